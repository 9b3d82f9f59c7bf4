/* What the player carries. */
#include "game/pack.h"

#include <string.h>

enum { MAX_STACK = 1000000000 };

const struct stack *pack_find(const struct player *player, const char *id)
{
    LIST_EACH (stack, player->pack)
        if (strcasecmp(stack->kind->is.id, id) == 0)
            return stack;
    return NULL;
}

const struct stack *pack_find_effect(const struct player *player, enum effect effect)
{
    LIST_EACH (stack, player->pack)
        if (stack->kind->effect == effect)
            return stack;
    return NULL;
}

void pack_add(struct player *player, struct stack stack)
{
    const struct stack *same = pack_find(player, stack.kind->is.id);
    if (!same)
        LIST_ADD(player->pack, stack);
    else if (same->count < MAX_STACK)
        player->pack.at[pack_slot(player, same)].count += stack.count;
}

struct stack pack_take(struct player *player, const struct stack *stack, int32_t count)
{
    const size_t slot = pack_slot(player, stack);
    struct stack *held = &player->pack.at[slot];
    const struct stack taken = {held->kind, count < held->count ? count : held->count};
    held->count -= taken.count;
    if (held->count == 0)
        memmove(held, held + 1, (--player->pack.count - slot) * sizeof *held);
    return taken;
}
