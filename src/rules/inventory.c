/* What an actor carries. */
#include "rules/inventory.h"

#include <string.h>
#include <strings.h>

#include "gridrogue/kit.h"

enum { MAX_STACK = 1000000000, LEAST_INDEXED = 64 };

const struct item_stack *inventory_find(const struct actor *actor, const char *id)
{
    uint32_t slot;

    /* Ids are kept in lower case, though the player may type one in another. */
    if (actor->slots.count > 0 && !strpbrk(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        return gr_table_find(&actor->slots, gr_text_key(id), &slot) ? &actor->inventory.at[slot]
                                                                    : NULL;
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
    if (actor->inventory.count < LEAST_INDEXED)
        return;
    for (size_t slot = actor->slots.count; slot < actor->inventory.count; slot++)
        *gr_table_entry(&actor->slots, gr_text_key(actor->inventory.at[slot].kind->info.id)) =
            (uint32_t)slot;
}

int32_t inventory_count(const struct actor *actor, const struct item_kind *kind)
{
    const struct item_stack *stack = inventory_find(actor, kind->info.id);
    return stack ? stack->count : 0;
}

void inventory_drop_index(struct actor *actor)
{
    gr_table_free(&actor->slots);
}

struct item_stack inventory_take(struct actor *actor, const struct item_kind *kind, int32_t count)
{
    const struct item_stack *stack = inventory_find(actor, kind->info.id);
    if (!stack)
        return (struct item_stack){kind, 0};

    const size_t slot = inventory_slot(actor, stack);
    const struct item_stack taken = {stack->kind, GR_MIN(count, stack->count)};
    if ((actor->inventory.at[slot].count -= taken.count) == 0) {
        GR_LIST_REMOVE(actor->inventory, slot);
        inventory_drop_index(actor);
    }
    return taken;
}
