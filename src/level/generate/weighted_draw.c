/* Draws kinds by weight from those that suit a depth. */
#include "level/generate/weighted_draw.h"

/* A deal passes over at most this many used entries, so that its time is bounded. */
enum { MOST_PASSED_OVER = 64 };

bool rarity_suits(struct rarity rarity, int32_t depth)
{
    return rarity.depth.low <= depth && depth <= rarity.depth.high && rarity.weight > 0;
}

static uint64_t total_weight(const struct weighted_draw *draw)
{
    const size_t count = draw->entries.count;
    return count ? draw->entries.at[count - 1].running_total : 0;
}

void weighted_draw_add(struct weighted_draw *draw, size_t index, struct rarity rarity,
                       int32_t depth)
{
    const uint64_t running_total = total_weight(draw) + (uint64_t)rarity.weight;
    if (rarity_suits(rarity, depth))
        GR_LIST_ADD(draw->entries, (struct weighted_entry){index, running_total, 0});
}

static struct weighted_entry *pick_entry(const struct weighted_draw *draw, gr_rng *rng)
{
    struct weighted_entry *entries = draw->entries.at;
    size_t low = 0;
    size_t high = draw->entries.count - 1;
    const uint64_t roll = gr_rng_next(rng) % entries[high].running_total;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (roll < entries[middle].running_total)
            high = middle;
        else
            low = middle + 1;
    }
    return &entries[low];
}

size_t weighted_draw_pick(const struct weighted_draw *draw, gr_rng *rng)
{
    return pick_entry(draw, rng)->index;
}

size_t weighted_draw_deal(struct weighted_draw *draw, gr_rng *rng)
{
    const size_t round = 1 + draw->dealt++ / draw->entries.count;
    struct weighted_entry *entry = pick_entry(draw, rng);
    for (int passed = 0; entry->round == round && passed < MOST_PASSED_OVER; passed++)
        entry = pick_entry(draw, rng);
    entry->round = round;
    return entry->index;
}

void weighted_draw_free(struct weighted_draw *draw)
{
    free(draw->entries.at);
}
