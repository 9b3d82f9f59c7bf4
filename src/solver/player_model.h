/* The player as the solver sees them: health, keys and healing. */
#ifndef SOLVER_PLAYER_MODEL_H
#define SOLVER_PLAYER_MODEL_H

#include "base/list.h"
#include "rules/game.h"

/* Items are told apart by id, as they may come from different levels. */
struct traveller {
    int32_t hp, max_hp;
    LIST(struct item_stack) inventory;
};

/* The player at the start of a run. */
struct traveller traveller_new(const struct level *level);
struct traveller traveller_copy(const struct traveller *traveller);
void traveller_free(struct traveller *traveller);

int32_t traveller_count(const struct traveller *traveller, const struct item_kind *kind);

/* A negative count takes away, but never more than there is. */
void traveller_give(struct traveller *traveller, const struct item_kind *kind, int32_t count);

/* If `harm` would kill, uses the weakest healing and returns it. Otherwise NULL. */
const struct item_kind *traveller_brace(struct traveller *traveller, int32_t harm);

#endif
