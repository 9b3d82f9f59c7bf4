/* Fits out a generated floor: the ground and doors of its places, and breaches in its walls. */
#include "level/generate/generator.h"

static bool is_plain_floor(const struct generator *generator, gr_point cell)
{
    return floor_contains(generator->floor, cell) &&
           *generator_terrain(generator, cell) == TERRAIN_FLOOR &&
           !(*generator_flags(generator, cell) & (CELL_VAULT | CELL_BRIDGE)) &&
           !gr_point_equal(cell, generator->floor->start);
}

static void fill_cell(struct generator *generator, weighted_list fill, gr_point cell)
{
    const int32_t roll = gr_rng_between(generator->rng, 1, 100);

    GR_LIST_EACH (listed, fill) {
        if (roll <= listed->running_total) {
            *generator_terrain(generator, cell) = (uint8_t)listed->symbol.index;
            return;
        }
    }
}

static void hang_doors(struct generator *generator, const struct furnishing *room)
{
    for (int32_t place = 0; room->place->doors != NO_TERRAIN && place < ring_length(room->rect);
         place++) {
        const gr_point cell = ring_cell(room->rect, place);
        const bool has_door = *generator_terrain(generator, cell) == TERRAIN_DOOR &&
                              !(*generator_flags(generator, cell) & CELL_VAULT);
        if (has_door || (is_plain_floor(generator, cell) && is_doorway(generator, cell)))
            *generator_terrain(generator, cell) = (uint8_t)room->place->doors;
    }
}

void furnish_places(struct generator *generator)
{
    GR_LIST_EACH (room, generator->furnishings) {
        hang_doors(generator, room);
        for (gr_point cell = {0, room->rect.y};
             room->place->fill.count > 0 && cell.y < room->rect.y + room->rect.h; cell.y++)
            for (cell.x = room->rect.x; cell.x < room->rect.x + room->rect.w; cell.x++)
                if (is_plain_floor(generator, cell))
                    fill_cell(generator, room->place->fill, cell);
    }
}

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
