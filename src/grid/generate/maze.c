/* Generates a maze, with its junctions on the odd rows and columns. */
#include <string.h>

#include "grid/generate/draft.h"

/* Picks a row or column of junctions, for a side of this length. */
static int32_t pick_junction(gr_rng *rng, int32_t side)
{
    return 2 * gr_rng_between(rng, 0, (side - 3) / 2) + 1;
}

/* Picks a row or column that lies between junctions. */
static int32_t pick_wall(gr_rng *rng, int32_t side)
{
    return 2 * gr_rng_between(rng, 1, (side - 3) / 2);
}

/* An even side leaves one line unused. Doubling a line of walls fills it, and opens no loop. */
static void stretch_even_sides(struct draft *draft, gr_rng *rng)
{
    if (draft->width % 2 == 0) {
        const int32_t x = pick_wall(rng, draft->width);
        for (int32_t y = 0; y < draft->height; y++)
            memmove(draft_at(draft, x + 1, y), draft_at(draft, x, y),
                    (size_t)(draft->width - x - 1));
    }
    if (draft->height % 2 == 0) {
        const int32_t y = pick_wall(rng, draft->height);
        memmove(draft_at(draft, 0, y + 1), draft_at(draft, 0, y),
                (size_t)(draft->height - y - 1) * (size_t)draft->width);
    }
}

/* Opens some of the walls that stand between two junctions. Each one closes a loop. */
static void add_loops(struct draft *draft)
{
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1 + y % 2; x < draft->width - 1; x += 2)
            if (draft_lies_between(draft, x, y, DRAFT_FLOOR) &&
                draft_chance(draft, draft->options.loops))
                *draft_at(draft, x, y) = DRAFT_FLOOR;
}

void gr_draw_maze(struct draft *draft)
{
    const int32_t x = pick_junction(draft->rng, draft->width);
    const int32_t y = pick_junction(draft->rng, draft->height);

    gr_draft_carve(draft, (gr_point){x, y}, 2, DRAFT_ROCK);
    if (draft->options.loops > 0)
        add_loops(draft);
    stretch_even_sides(draft, draft->rng);
    gr_draft_replace(draft, DRAFT_FLOOR, DRAFT_CORRIDOR);
}
