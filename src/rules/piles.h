/* Items that lie on the floor. */
#ifndef RULES_PILES_H
#define RULES_PILES_H

#include "rules/game.h"

/* Makes the index of piles, and counts the prizes among them. */
void piles_rebuild(struct game *game);

/* Drops items on a cell or, if that is taken, on the first free one beside it. False if they find
 * no place. */
bool drop_pile(struct game *game, gr_point cell, struct item_stack stack);

/* Adds items to the player's inventory, and tells of it. */
void receive_items(struct game *game, enum notice_type how, struct item_stack stack);

/* Moves a pile into the player's inventory. */
void take_pile(struct game *game, struct pile *pile);

static inline bool is_prize(const struct pile *pile)
{
    return pile && pile->stack.kind->effect == EFFECT_PRIZE;
}

#endif
