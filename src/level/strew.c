/* Strews things over a floor that is otherwise finished. */
#include "level/strew.h"

#include "level/definitions.h"
#include "level/place_symbol.h"

enum { GUESSES = 50 };

struct strewer {
    struct placer placer;
    bool *taken; /* laid out like the terrain */
};

static void mark_taken(const struct floor *floor, bool *taken)
{
    taken[floor_index(floor, floor->start)] = true;
    GR_LIST_EACH (monster, floor->monsters)
        taken[floor_index(floor, monster->at)] = true;
    GR_LIST_EACH (item, floor->items)
        taken[floor_index(floor, item->at)] = true;
    GR_LIST_EACH (object, floor->objects)
        taken[floor_index(floor, object->at)] = true;
}

/*
 * Whether a cell can be blocked without closing a way. It must have nothing beside it, so that no
 * two things can close one together.
 */
static bool is_out_of_the_way(const struct strewer *strewer, gr_point cell)
{
    const struct floor *floor = strewer->placer.floor;

    for (gr_direction side = GR_EAST; side <= GR_NORTH_EAST; side++) {
        const gr_point beside = gr_neighbour(cell, side);
        if (floor_contains(floor, beside) && (strewer->taken[floor_index(floor, beside)] ||
                                              terrain_is_shut(floor_terrain(floor, beside))))
            return false;
    }
    return floor_can_spare(floor, cell);
}

/* Tries random cells of the area, and then every cell in turn from the last of those. */
static bool find_bare_cell(const struct strewer *strewer, gr_rect area, bool may_block,
                           gr_point *cell)
{
    const struct floor *floor = strewer->placer.floor;
    const int32_t cells = area.w * area.h;

    for (int32_t tries = 0, number = 0; tries < GUESSES + cells; tries++) {
        number = tries < GUESSES ? (int32_t)gr_rng_below(strewer->placer.rng, (uint32_t)cells)
                                 : (number + 1) % cells;
        *cell = (gr_point){area.x + number % area.w, area.y + number / area.w};
        const struct terrain_kind *terrain = floor_terrain(floor, *cell);
        if (terrain_is_bare(terrain) && terrain_is_open(terrain) && !terrain_is_exit(terrain) &&
            !strewer->taken[floor_index(floor, *cell)] &&
            (!may_block || is_out_of_the_way(strewer, *cell)))
            return true;
    }
    return false;
}

static bool strew_in(struct strewer *strewer, const struct spawn *spawn, gr_rect area)
{
    struct floor *floor = strewer->placer.floor;
    const bool may_block = symbol_may_give(floor->level, spawn->what, SYMBOL_TERRAIN) ||
                           symbol_may_give(floor->level, spawn->what, SYMBOL_OBJECT);
    gr_point cell;

    for (int32_t i = 0; i < spawn->count; i++) {
        if (floor->monsters.count == MAX_MONSTERS ||
            !find_bare_cell(strewer, area, may_block, &cell))
            return false;
        strewer->taken[floor_index(floor, cell)] = true;
        place_on_terrain(&strewer->placer, cell, spawn->what);
    }
    return true;
}

/* On a generated floor, any number of rooms may have the id. The first is used. */
static bool strew(struct strewer *strewer, const struct spawn *spawn)
{
    const struct floor *floor = strewer->placer.floor;

    if (spawn->area.type == AREA_FLOOR)
        return strew_in(strewer, spawn, floor_bounds(floor));
    GR_LIST_EACH (room, floor->rooms)
        if (strcmp(room->info.id, spawn->area.room) == 0)
            return strew_in(strewer, spawn, room->rect);
    return true;
}

void strew_floor(struct floor *floor, int32_t depth, gr_rng *rng)
{
    if (floor->level->strewn.count == 0)
        return;

    struct strewer strewer = {{floor, rng, .depth = depth},
                              gr_allocate(floor_area(floor), sizeof(bool))};
    mark_taken(floor, strewer.taken);
    GR_LIST_EACH (spawn, floor->level->strewn)
        if (!floor->left_out && !strew(&strewer, spawn))
            floor->left_out = symbol_definition(floor->level, spawn->what);
    placer_free(&strewer.placer);
    free(strewer.taken);
}
