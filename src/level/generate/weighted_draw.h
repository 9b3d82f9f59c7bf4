/* Draws kinds by weight from those that suit a depth. */
#ifndef LEVEL_GENERATE_WEIGHTED_DRAW_H
#define LEVEL_GENERATE_WEIGHTED_DRAW_H

#include "gridrogue/kit.h"
#include "level/level.h"

/* A draw that is all zero is empty. */
struct weighted_draw {
    gr_weights *weights;
    size_t count, dealt;
    GR_LIST(size_t) rounds; /* for each index, the round in which it was last dealt, from 1 */
};

bool rarity_suits(struct rarity rarity, int32_t depth);

/* Adds `index` if its rarity suits the depth. */
void weighted_draw_add(struct weighted_draw *draw, size_t index, struct rarity rarity,
                       int32_t depth);

/* These two return an index that was added, so there must be one. */
size_t weighted_draw_pick(const struct weighted_draw *draw, gr_rng *rng);

/* Picks as weighted_draw_pick does, but avoids repeats until every index has had its turn. */
size_t weighted_draw_deal(struct weighted_draw *draw, gr_rng *rng);

void weighted_draw_free(struct weighted_draw *draw);

#endif
