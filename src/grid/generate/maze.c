/* Generates a maze: one way between any two cells, burrowed between the odd rows and columns. */
#include <stdlib.h>
#include <string.h>

#include "grid/generate/draft.h"

/* A random row or column of junctions, for a side of this length. */
static int32_t pick_junction(gr_rng *rng, int32_t side)
{
    return 2 * gr_rng_between(rng, 0, (side - 3) / 2) + 1;
}

/* A random row or column between junctions. */
static int32_t pick_wall(gr_rng *rng, int32_t side)
{
    return 2 * gr_rng_between(rng, 1, (side - 3) / 2);
}

/* An even side has a line to spare. Doubling one line of walls takes it up, and opens no loop. */
static void stretch_to_rim(struct sketch *sketch, gr_rng *rng)
{
    if (sketch->width % 2 == 0) {
        const int32_t x = pick_wall(rng, sketch->width);
        for (int32_t y = 0; y < sketch->height; y++)
            memmove(sketch_at(sketch, x + 1, y), sketch_at(sketch, x, y),
                    (size_t)(sketch->width - x - 1));
    }
    if (sketch->height % 2 == 0) {
        const int32_t y = pick_wall(rng, sketch->height);
        memmove(sketch_at(sketch, 0, y + 1), sketch_at(sketch, 0, y),
                (size_t)(sketch->height - y - 1) * (size_t)sketch->width);
    }
}

gr_status gr_generate_maze(gr_grid *grid, gr_rng *rng)
{
    struct sketch sketch;
    gr_status status = gr_sketch_start(&sketch, grid);

    if (status == GR_OK) {
        const int32_t x = pick_junction(rng, sketch.width);
        const int32_t y = pick_junction(rng, sketch.height);
        gr_sketch_burrow(&sketch, (gr_point){x, y}, 2, SKETCH_ROCK, rng);
        stretch_to_rim(&sketch, rng);
        status = gr_grid_load(grid, sketch.cells, NULL);
    }
    free(sketch.cells);
    return status;
}
