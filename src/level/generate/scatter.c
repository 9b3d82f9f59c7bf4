/* Scatters patches of terrain over a generated floor. */
#include "level/generate/generator.h"

/* After so many patches fail to start, the floor counts as full. */
enum { FAILURES_IN_A_ROW = 100 };

static bool can_cover(const struct generator *generator, gr_point cell,
                      const struct terrain_kind *kind)
{
    const uint8_t flags = *generator_flags(generator, cell);
    if (!is_plain_floor(generator, cell))
        return false;
    return terrain_is_harmless(kind) || (!(flags & (CELL_BESIDE_VAULT | CELL_EXPOSED)) &&
                                         floor_can_spare(generator->floor, cell));
}

/*
 * Grows a patch of at most `size` cells, and returns how many it has. A cell joins the front once
 * for each neighbour in the patch, so bays fill in first and the patch comes out rounded.
 */
static int64_t grow_patch(struct generator *generator, uint8_t terrain, int64_t size,
                          struct cell_pool *front)
{
    const struct terrain_kind *kind = &generator->floor->level->terrains.at[terrain];
    int64_t grown = 0;
    front->list.count = 0;
    cell_pool_add(front, pick_random_cell(generator, &generator->plain_floor));
    for (gr_point cell; grown < size && take_random_cell(generator, front, &cell);) {
        if (!can_cover(generator, cell, kind))
            continue;
        *generator_terrain(generator, cell) = terrain;
        grown++;
        for (int side = 0; side < SIDES; side++)
            cell_pool_add(front, gr_neighbour(cell, (gr_direction)side));
    }
    return grown;
}

void scatter_terrain(struct generator *generator)
{
    struct cell_pool front = {0};
    GR_LIST_EACH (listed, generator->recipe->scatter) {
        const int32_t patch = generator->floor->level->terrains.at[listed->symbol.index].patch;
        int64_t wanted = ((int64_t)generator->plain_floor.list.count * listed->amount + 50) / 100;
        for (int failures = 0; wanted > 0 && failures < FAILURES_IN_A_ROW;) {
            const int64_t size =
                gr_rng_between(generator->rng, patch - patch / 2, patch + patch / 2);
            const int64_t grown = grow_patch(generator, (uint8_t)listed->symbol.index,
                                             size < wanted ? size : wanted, &front);
            failures = grown > 0 ? 0 : failures + 1;
            wanted -= grown;
        }
    }
    free(front.list.at);
}
