/* What the player carries. */
#include "rules/inventory.h"

#include <string.h>

enum { MAX_STACK = 1000000000 };

const struct item_stack *inventory_find(const struct player *player, const char *id)
{
    LIST_EACH (stack, player->inventory)
        if (strcasecmp(stack->kind->info.id, id) == 0)
            return stack;
    return NULL;
}

const struct item_stack *inventory_find_effect(const struct player *player, enum effect effect)
{
    LIST_EACH (stack, player->inventory)
        if (stack->kind->effect == effect)
            return stack;
    return NULL;
}

void inventory_add(struct player *player, struct item_stack stack)
{
    const struct item_stack *same = inventory_find(player, stack.kind->info.id);
    if (!same)
        LIST_ADD(player->inventory, stack);
    else if (same->count < MAX_STACK)
        player->inventory.at[inventory_slot(player, same)].count += stack.count;
}

struct item_stack inventory_take(struct player *player, const struct item_stack *stack,
                                 int32_t count)
{
    const size_t slot = inventory_slot(player, stack);
    struct item_stack *held = &player->inventory.at[slot];
    const struct item_stack taken = {held->kind, count < held->count ? count : held->count};
    held->count -= taken.count;
    if (held->count == 0)
        memmove(held, held + 1, (--player->inventory.count - slot) * sizeof *held);
    return taken;
}
