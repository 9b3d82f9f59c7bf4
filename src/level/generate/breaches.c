/*
 * Sets the terrain that a recipe lists under `breaches` into the thin walls of a generated floor.
 */
#include "level/generate/generator.h"

/* Whether a wall has floor before and behind it, and more wall to either side. */
static bool is_thin_wall(const struct generator *generator, gr_point cell)
{
    if (*generator_terrain(generator, cell) != TERRAIN_WALL ||
        *generator_flags(generator, cell) & CELL_VAULT)
        return false;
    for (gr_direction across = GR_EAST; across <= GR_SOUTH; across++) {
        const gr_direction along = GR_SOUTH - across;
        if (is_plain_floor(generator, gr_neighbour(cell, across)) &&
            is_plain_floor(generator, gr_neighbour(cell, across + 2)) &&
            *generator_terrain(generator, gr_neighbour(cell, along)) == TERRAIN_WALL &&
            *generator_terrain(generator, gr_neighbour(cell, along + 2)) == TERRAIN_WALL)
            return true;
    }
    return false;
}

void breach_walls(struct generator *generator)
{
    const weighted_list breaches = generator->recipe->breaches;
    struct cell_pool walls = {0};
    gr_point cell;

    for (cell.y = 1; breaches.count > 0 && cell.y < generator->floor->height - 1; cell.y++)
        for (cell.x = 1; cell.x < generator->floor->width - 1; cell.x++)
            if (is_thin_wall(generator, cell))
                cell_pool_add(&walls, cell);

    GR_LIST_EACH (listed, breaches) {
        for (int32_t left = listed->amount;
             left > 0 && take_random_cell(generator, &walls, &cell);) {
            if (!is_thin_wall(generator, cell))
                continue;
            *generator_terrain(generator, cell) = (uint8_t)listed->symbol.index;
            left--;
        }
    }
    free(walls.list.at);
}
