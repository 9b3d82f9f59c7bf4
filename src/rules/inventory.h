/* What the player carries. Items are matched by id, so they keep their use from floor to floor. */
#ifndef RULES_INVENTORY_H
#define RULES_INVENTORY_H

#include "rules/game.h"

/* These give the stack in the pack, or NULL. */
const struct item_stack *inventory_find(const struct player *player, const char *id);
const struct item_stack *inventory_find_effect(const struct player *player, enum effect effect);

void inventory_add(struct player *player, struct item_stack stack);

/* Takes up to `count` from one of the inventory's stacks, which goes when it is empty. */
struct item_stack inventory_take(struct player *player, const struct item_stack *stack,
                                 int32_t count);

static inline size_t inventory_slot(const struct player *player, const struct item_stack *stack)
{
    return (size_t)(stack - player->inventory.at);
}

#endif
