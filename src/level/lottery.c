/* Draws kinds by weight from those that suit a depth. */
#include "level/lottery.h"

/* A deal passes over at most this many used tickets, so that its time is bounded. */
enum { MOST_PASSED_OVER = 64 };

bool rarity_suits(struct rarity rarity, int32_t depth)
{
    return rarity.depth.low <= depth && depth <= rarity.depth.high && rarity.weight > 0;
}

static uint64_t total_weight(const struct lottery *lottery)
{
    const size_t count = lottery->tickets.count;
    return count ? lottery->tickets.at[count - 1].weight_so_far : 0;
}

void lottery_enter(struct lottery *lottery, size_t index, struct rarity rarity, int32_t depth)
{
    const uint64_t weight_so_far = total_weight(lottery) + (uint64_t)rarity.weight;
    if (rarity_suits(rarity, depth))
        LIST_ADD(lottery->tickets, (struct ticket){index, weight_so_far, 0});
}

static struct ticket *draw_ticket(const struct lottery *lottery, gr_rng *rng)
{
    struct ticket *tickets = lottery->tickets.at;
    size_t low = 0;
    size_t high = lottery->tickets.count - 1;
    const uint64_t roll = gr_rng_next(rng) % tickets[high].weight_so_far;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (roll < tickets[middle].weight_so_far)
            high = middle;
        else
            low = middle + 1;
    }
    return &tickets[low];
}

size_t lottery_draw(const struct lottery *lottery, gr_rng *rng)
{
    return draw_ticket(lottery, rng)->index;
}

size_t lottery_deal(struct lottery *lottery, gr_rng *rng)
{
    const size_t round = 1 + lottery->dealt++ / lottery->tickets.count;
    struct ticket *ticket = draw_ticket(lottery, rng);
    for (int passed = 0; ticket->round == round && passed < MOST_PASSED_OVER; passed++)
        ticket = draw_ticket(lottery, rng);
    ticket->round = round;
    return ticket->index;
}

void lottery_free(struct lottery *lottery)
{
    free(lottery->tickets.at);
}
