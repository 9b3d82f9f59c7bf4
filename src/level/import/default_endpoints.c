/* Puts a missing start or exit at the end of a long route. */
#include "level/import/default_endpoints.h"

#include "level/floor.h"
#include "level/glyph_map.h"

static bool is_plain(const struct floor *floor, gr_point cell)
{
    return floor->level->glyph_map.cells[floor_index(floor, cell)] == TERRAIN_FLOOR;
}

/* Finds plain floor in the region that has most of it. */
static bool find_largest_region(const struct floor *floor, const gr_grid *grid, gr_point *found)
{
    gr_regions *regions = gr_check_alloc(gr_regions_new(grid));
    gr_check_memory(gr_regions_label(regions));
    uint32_t *sizes = gr_allocate(gr_regions_count(regions) + 1, sizeof *sizes), largest = 0;

    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            if (is_plain(floor, cell) && ++sizes[gr_regions_at(regions, cell)] > largest) {
                largest++;
                *found = cell;
            }
        }
    }
    free(sizes);
    gr_regions_free(regions);
    return largest > 0;
}

/* The plain floor furthest from `from`, which is `from` itself if no other can be reached. */
static gr_point furthest(const struct floor *floor, gr_wave *wave, gr_point from)
{
    gr_point found = from;
    int32_t most = 0;

    gr_check_memory(gr_wave_flood(wave, &from, 1, 0));
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            const int32_t distance = is_plain(floor, cell) ? gr_wave_distance(wave, cell) : 0;
            if (distance > most && distance != GR_UNREACHED) {
                most = distance;
                found = cell;
            }
        }
    }
    return found;
}

static void put(struct glyph_map *glyph_map, const struct floor *floor, gr_point cell, uint8_t code)
{
    if (is_plain(floor, cell))
        glyph_map->cells[floor_index(floor, cell)] = code;
}

/* The cell furthest from any given one is an end of a long route, and in a maze of the longest. */
static void supply(struct glyph_map *glyph_map, const struct floor *floor)
{
    gr_grid *grid = floor_grid(floor, floor->level->moves);
    gr_wave *wave = gr_check_alloc(gr_wave_new(grid));
    gr_point known = floor->has_start ? floor->start : floor->exit;

    if (floor->has_start || floor->has_exit || find_largest_region(floor, grid, &known)) {
        const gr_point start = floor->has_start ? known : furthest(floor, wave, known);
        put(glyph_map, floor, start, CODE_START);
        if (!floor->has_exit)
            put(glyph_map, floor, furthest(floor, wave, start), TERRAIN_EXIT);
    }
    gr_wave_free(wave);
    gr_grid_free(grid);
}

void supply_endpoints(struct level *level)
{
    struct floor *floor = level->glyph_map.cells ? floor_build(level, 0, 1) : NULL;

    if (floor && !(floor->has_start && floor->has_exit))
        supply(&level->glyph_map, floor);
    floor_free(floor);
}
