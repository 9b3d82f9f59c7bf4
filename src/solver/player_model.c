/* The player as the solver sees them: health, keys and healing. */
#include "solver/player_model.h"

#include <string.h>

#include "base/minmax.h"

struct traveller traveller_new(const struct level *level)
{
    struct traveller traveller = {.hp = level->player.hp, .max_hp = level->player.hp};
    LIST_EACH (listed, level->player.items)
        traveller_give(&traveller, &level->items.at[listed->symbol.index], listed->amount);
    return traveller;
}

struct traveller traveller_copy(const struct traveller *traveller)
{
    struct traveller copy = {.hp = traveller->hp, .max_hp = traveller->max_hp};
    LIST_EACH (stack, traveller->inventory)
        if (stack->count > 0)
            LIST_ADD(copy.inventory, *stack);
    return copy;
}

void traveller_free(struct traveller *traveller)
{
    free(traveller->inventory.at);
}

static struct item_stack *find_stack(const struct traveller *traveller,
                                     const struct item_kind *kind)
{
    LIST_EACH (stack, traveller->inventory)
        if (strcmp(stack->kind->info.id, kind->info.id) == 0)
            return stack;
    return NULL;
}

int32_t traveller_count(const struct traveller *traveller, const struct item_kind *kind)
{
    const struct item_stack *stack = find_stack(traveller, kind);
    return stack ? stack->count : 0;
}

void traveller_give(struct traveller *traveller, const struct item_kind *kind, int32_t count)
{
    struct item_stack *stack = find_stack(traveller, kind);
    if (stack)
        stack->count = (int32_t)MIN(MAX((int64_t)stack->count + count, 0), INT32_MAX);
    else if (count > 0 && (kind->effect == EFFECT_KEY || kind->effect == EFFECT_HEAL))
        LIST_ADD(traveller->inventory, (struct item_stack){kind, count});
}

const struct item_kind *traveller_brace(struct traveller *traveller, int32_t harm)
{
    if (traveller->hp > harm || traveller->hp == traveller->max_hp)
        return NULL;
    struct item_stack *weakest = NULL;
    LIST_EACH (stack, traveller->inventory)
        if (stack->kind->effect == EFFECT_HEAL && stack->count > 0 &&
            (!weakest || stack->kind->power < weakest->kind->power))
            weakest = stack;
    if (!weakest)
        return NULL;
    weakest->count--;
    traveller->hp = MIN(traveller->hp + weakest->kind->power, traveller->max_hp);
    return weakest->kind;
}
