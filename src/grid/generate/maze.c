/* Generates a perfect maze, with its junctions on the odd rows and columns. */
#include <stdlib.h>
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

gr_status gr_generate_maze(gr_grid *grid, gr_rng *rng)
{
    struct draft draft;
    gr_status status = gr_draft_init(&draft, grid);

    if (status == GR_OK) {
        const int32_t x = pick_junction(rng, draft.width);
        const int32_t y = pick_junction(rng, draft.height);
        gr_draft_carve(&draft, (gr_point){x, y}, 2, DRAFT_ROCK, rng);
        stretch_even_sides(&draft, rng);
        status = gr_grid_load(grid, draft.cells, NULL);
    }
    free(draft.cells);
    return status;
}
