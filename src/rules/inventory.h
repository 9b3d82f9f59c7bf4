/* What an actor carries. Items are matched by id, so they keep their use from floor to floor. */
#ifndef RULES_INVENTORY_H
#define RULES_INVENTORY_H

#include "rules/actor.h"

/* These give a stack of the inventory, or NULL. */
const struct item_stack *inventory_find(const struct actor *actor, const char *id);
const struct item_stack *inventory_find_effect(const struct actor *actor, enum effect effect);

int32_t inventory_count(const struct actor *actor, const struct item_kind *kind);

void inventory_add(struct actor *actor, struct item_stack stack);

/* To be called by whatever else changes the list. */
void inventory_drop_index(struct actor *actor);

/* Takes up to `count` of a kind, and returns what was taken. A stack goes when it is empty. */
struct item_stack inventory_take(struct actor *actor, const struct item_kind *kind, int32_t count);

static inline size_t inventory_slot(const struct actor *actor, const struct item_stack *stack)
{
    return (size_t)(stack - actor->inventory.at);
}

#endif
