/* What an actor carries. */
#include "rules/inventory.h"

#include <string.h>

#include "gridrogue/kit.h"

enum { MAX_STACK = 1000000000 };

const struct item_stack *inventory_find(const struct actor *actor, const char *id)
{
    GR_LIST_EACH (stack, actor->inventory)
        if (strcasecmp(stack->kind->info.id, id) == 0)
            return stack;
    return NULL;
}

const struct item_stack *inventory_find_effect(const struct actor *actor, enum effect effect)
{
    GR_LIST_EACH (stack, actor->inventory)
        if (stack->kind->effect == effect)
            return stack;
    return NULL;
}

void inventory_add(struct actor *actor, struct item_stack stack)
{
    const struct item_stack *same = inventory_find(actor, stack.kind->info.id);
    if (!same)
        GR_LIST_ADD(actor->inventory, stack);
    else if (same->count < MAX_STACK)
        actor->inventory.at[inventory_slot(actor, same)].count += stack.count;
}

int32_t inventory_count(const struct actor *actor, const struct item_kind *kind)
{
    const struct item_stack *stack = inventory_find(actor, kind->info.id);
    return stack ? stack->count : 0;
}

struct item_stack inventory_take(struct actor *actor, const struct item_kind *kind, int32_t count)
{
    const struct item_stack *stack = inventory_find(actor, kind->info.id);
    if (!stack)
        return (struct item_stack){kind, 0};

    const size_t slot = inventory_slot(actor, stack);
    const struct item_stack taken = {stack->kind, GR_MIN(count, stack->count)};
    if ((actor->inventory.at[slot].count -= taken.count) == 0)
        GR_LIST_REMOVE(actor->inventory, slot);
    return taken;
}
