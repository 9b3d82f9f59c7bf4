/* Draws kinds by weight from those that suit a depth. */
#ifndef LEVEL_LOTTERY_H
#define LEVEL_LOTTERY_H

#include "level/level.h"

struct ticket {
    size_t index;
    uint64_t weight_so_far; /* its own, and that of the tickets before it */
    size_t round;           /* in which it was last dealt, from 1 */
};

/* All zero is an empty one. */
struct lottery {
    LIST(struct ticket) tickets;
    size_t dealt;
};

bool rarity_suits(struct rarity rarity, int32_t depth);

/* Enters `index` if its rarity suits the depth. */
void lottery_enter(struct lottery *lottery, size_t index, struct rarity rarity, int32_t depth);

/* These two return an index that was entered, so there must be one. */
size_t lottery_draw(const struct lottery *lottery, gr_rng *rng);

/* Like a draw, but it avoids repeating itself until all have had their turn. */
size_t lottery_deal(struct lottery *lottery, gr_rng *rng);

void lottery_free(struct lottery *lottery);

#endif
