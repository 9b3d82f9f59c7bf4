/* What the player carries. Items are matched by id, so they keep their use from floor to floor. */
#ifndef GAME_PACK_H
#define GAME_PACK_H

#include "game/game.h"

/* These give the stack in the pack, or NULL. */
const struct stack *pack_find(const struct player *player, const char *id);
const struct stack *pack_find_effect(const struct player *player, enum effect effect);

void pack_add(struct player *player, struct stack stack);

/* Takes up to `count` from one of the pack's stacks, which goes when it is empty. */
struct stack pack_take(struct player *player, const struct stack *stack, int32_t count);

static inline size_t pack_slot(const struct player *player, const struct stack *stack)
{
    return (size_t)(stack - player->pack.at);
}

#endif
