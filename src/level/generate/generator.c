/* Generates a floor from its level's recipe, one stage after another. */
#include "level/generate/generator.h"

/*
 * If a required vault or supply does not fit, the floor is generated again, until this many cells
 * have been generated in all.
 */
enum { CELLS_TO_SPEND = 100000 };

bool take_random_cell(struct generator *generator, struct cell_pool *pool, gr_point *cell)
{
    if (pool->list.count == 0)
        return false;
    struct packed_cell *packed =
        &pool->list.at[gr_rng_below(generator->rng, (uint32_t)pool->list.count)];
    *cell = (gr_point){packed->x, packed->y};
    *packed = pool->list.at[--pool->list.count];
    return true;
}

bool is_plain_floor(const struct generator *generator, gr_point cell)
{
    return floor_contains(generator->floor, cell) &&
           *generator_terrain(generator, cell) == TERRAIN_FLOOR &&
           !(*generator_flags(generator, cell) & (CELL_VAULT | CELL_BRIDGE)) &&
           !gr_point_equal(cell, generator->floor->start);
}

int32_t ring_length(gr_rect rect)
{
    return 2 * (rect.w + 1 + rect.h + 1);
}

gr_point ring_cell(gr_rect rect, int32_t place)
{
    const int32_t across = rect.w + 1;
    const int32_t half = ring_length(rect) / 2;
    const int32_t along = place % half;
    const gr_point gone =
        along < across ? (gr_point){along, 0} : (gr_point){across, along - across};
    if (place % (2 * half) < half)
        return (gr_point){rect.x - 1 + gone.x, rect.y - 1 + gone.y};
    return (gr_point){rect.x + rect.w - gone.x, rect.y + rect.h - gone.y};
}

static void list_floor_and_lakes(struct generator *generator)
{
    for (gr_point cell = {0, 0}; cell.y < generator->floor->height; cell.y++) {
        for (cell.x = 0; cell.x < generator->floor->width; cell.x++) {
            if (*generator_flags(generator, cell) & (CELL_VAULT | CELL_BRIDGE))
                continue;
            if (*generator_terrain(generator, cell) == TERRAIN_FLOOR)
                cell_pool_add(&generator->plain_floor, cell);
            else if (*generator_terrain(generator, cell) == TERRAIN_WATER)
                cell_pool_add(&generator->lakes, cell);
        }
    }
}

static struct floor *attempt(const struct level *level, int32_t depth, gr_rng *rng)
{
    const struct recipe *recipe = &level->recipe;
    struct floor *floor = floor_new(level, recipe->width, recipe->height);
    struct generator generator = {.floor = floor, .recipe = recipe, .depth = depth, .rng = rng};
    generator.placer = (struct placer){floor, rng, .depth = depth};
    generator.flags = gr_allocate(floor_area(floor), sizeof *generator.flags);

    lay_out_floor(&generator);
    place_vaults(&generator);
    if (styles[recipe->layout].has_rooms)
        place_doors(&generator);
    name_areas(&generator);
    list_floor_and_lakes(&generator);
    place_start_and_exit(&generator);
    breach_walls(&generator);
    furnish_places(&generator);
    scatter_terrain(&generator);
    place_monsters_and_items(&generator);
    surface_bridges(&generator);
    turn_hidden_walls_to_rock(&generator);

    placer_free(&generator.placer);
    free(generator.flags);
    free(generator.areas.at);
    free(generator.furnishings.at);
    free(generator.landmarks.at);
    free(generator.plain_floor.list.at);
    free(generator.lakes.list.at);
    return floor;
}

struct floor *generate_floor(const struct level *level, int32_t depth, gr_rng *rng)
{
    struct floor *floor = attempt(level, depth, rng);
    const size_t area = floor_area(floor);
    for (size_t spent = area; floor->left_out && spent < CELLS_TO_SPEND; spent += area) {
        floor_free(floor);
        floor = attempt(level, depth, rng);
    }
    return floor;
}
