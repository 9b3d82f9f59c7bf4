/* What items do when they are used. */
#ifndef RULES_ITEM_EFFECTS_H
#define RULES_ITEM_EFFECTS_H

#include "rules/command.h"

enum aim { AIM_NONE, AIM_CELL, AIM_MONSTER };

enum aim item_aim(const struct item_kind *kind);

/* Whether an item could be used now, on `target` if it is aimed. */
enum refusal item_check(const struct game *game, const struct item_kind *kind, gr_point target);

/* Only an item that is used up has an effect of its own to apply. */
bool item_is_used_up(const struct item_kind *kind);
void item_use(struct game *game, const struct item_kind *kind, gr_point target);

/* Whether it puts the player on the cell that it is aimed at. */
bool item_moves_player(const struct item_kind *kind);

/* Whether it is aimed at others, and not at a place for the player to go. */
static inline bool item_is_thrown(const struct item_kind *kind)
{
    return item_aim(kind) != AIM_NONE && !item_moves_player(kind);
}

#endif
