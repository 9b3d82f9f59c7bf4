/* Draws kinds by weight from those that suit a depth. */
#include "level/generate/weighted_draw.h"

/* A deal passes over at most this many used entries, so that its time is bounded. */
enum { MOST_PASSED_OVER = 64 };

bool rarity_suits(struct rarity rarity, int32_t depth)
{
    return rarity.depth.low <= depth && depth <= rarity.depth.high && rarity.weight > 0;
}

void weighted_draw_add(struct weighted_draw *draw, size_t index, struct rarity rarity,
                       int32_t depth)
{
    if (!rarity_suits(rarity, depth))
        return;
    if (!draw->weights)
        draw->weights = gr_check_alloc(gr_weights_new());
    gr_check_memory(gr_weights_add(draw->weights, (uint32_t)index, rarity.weight));
    draw->count++;
    while (draw->rounds.count <= index)
        GR_LIST_ADD(draw->rounds, 0);
}

size_t weighted_draw_pick(const struct weighted_draw *draw, gr_rng *rng)
{
    uint32_t index = 0;
    gr_weights_draw(draw->weights, rng, &index);
    return index;
}

size_t weighted_draw_deal(struct weighted_draw *draw, gr_rng *rng)
{
    const size_t round = 1 + draw->dealt++ / draw->count;
    size_t index = weighted_draw_pick(draw, rng);
    for (int passed = 0; draw->rounds.at[index] == round && passed < MOST_PASSED_OVER; passed++)
        index = weighted_draw_pick(draw, rng);
    draw->rounds.at[index] = round;
    return index;
}

void weighted_draw_free(struct weighted_draw *draw)
{
    gr_weights_free(draw->weights);
    free(draw->rounds.at);
}
