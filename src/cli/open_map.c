/* Opens the map that a command is asked about. */
#include "cli/open_map.h"

#include "cli/progress.h"
#include "cli/router.h"
#include "cli/subcommands.h"
#include "gridrogue/kit.h"
#include "level/import/default_endpoints.h"
#include "level/load.h"

bool is_on_map(const struct floor *floor, const char *option, gr_point cell)
{
    if (!floor_contains(floor, cell))
        complain("%s %d,%d is outside the map, which runs from 0,0 to %d,%d", option, cell.x,
                 cell.y, floor->width - 1, floor->height - 1);
    return floor_contains(floor, cell);
}

static bool can_stand_on(const struct floor *floor, const char *option, gr_point cell,
                         enum map_use use)
{
    const struct terrain_kind *terrain = floor_terrain(floor, cell);
    const bool solid =
        terrain->cost == 0 && !(use & ALLOWS_AFLOAT && terrain_is_navigable(terrain));

    if (is_on_map(floor, option, cell) && solid)
        complain("%s %d,%d is solid: %s", option, cell.x, cell.y, terrain->info.name);
    return !solid;
}

static bool is_exit(const struct floor *floor, gr_point cell)
{
    return terrain_is_exit(floor_terrain(floor, cell));
}

/* Of equally near exits, or if none can be reached, the first in reading order. */
static gr_point nearest_exit(const struct opened_map *opened)
{
    const struct floor *floor = opened->floor;
    GR_LIST(gr_point) exits = {0};
    gr_point nearest = floor->exit;

    for (gr_point cell = {0, floor->exit.y}; cell.y < floor->height; cell.y++)
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            if (is_exit(floor, cell))
                GR_LIST_ADD(exits, cell);
    if (exits.count > 1) {
        struct router router = router_from(opened, opened->from);
        gr_wave *wave = router_flood(&router, opened->from);
        GR_LIST_EACH (exit, exits)
            if (gr_wave_distance(wave, *exit) < gr_wave_distance(wave, nearest))
                nearest = *exit;
        gr_wave_free(wave);
        router_free(&router);
    }
    free(exits.at);
    return nearest;
}

static bool choose_ends(struct opened_map *opened, const struct arguments *arguments,
                        enum map_use use)
{
    const struct floor *floor = opened->floor;

    opened->has_from = GIVEN(arguments, FROM) || floor->has_start;
    opened->from = GIVEN(arguments, FROM) ? arguments->from : floor->start;
    opened->has_to = GIVEN(arguments, TO) || floor->has_exit;
    opened->to = GIVEN(arguments, TO) ? arguments->to : floor->exit;

    const bool lacks_from = use & NEEDS_FROM && !opened->has_from;
    const bool lacks_to = use & NEEDS_TO && !opened->has_to;
    if (lacks_from)
        complain("the map has no start; give --from X,Y");
    if (lacks_to)
        complain("the map has no exit; give --to X,Y");
    return !lacks_from && !lacks_to &&
           (!opened->has_from || can_stand_on(floor, "--from", opened->from, use)) &&
           (!opened->has_to || can_stand_on(floor, "--to", opened->to, use));
}

bool open_map(struct opened_map *opened, const char *path, const struct arguments *arguments,
              enum map_use use)
{
    gr_diagnostics diagnostics = progress_diagnostics();

    if (arguments->octile && !(use & ALLOWS_OCTILE)) {
        complain("only path can measure octile moves; --moves 8 takes the same steps");
        return false;
    }
    progress_start_reading(path);
    *opened = (struct opened_map){
        .level = level_load_with_walls(path, arguments->walls, NEED_FLOOR, &diagnostics)};
    if (opened->level) {
        if (use & SUPPLIES_ENDS)
            supply_endpoints(opened->level);
        opened->floor = floor_build(opened->level, arguments->seed, 1);
        opened->moves = GIVEN(arguments, MOVES) ? arguments->moves : opened->level->moves;
        opened->octile = arguments->octile;
    }
    progress_stop();
    if (!opened->level || !choose_ends(opened, arguments, use)) {
        close_map(opened);
        return false;
    }
    if (use & NEEDS_BOTH_ENDS && opened->has_from && opened->has_to && !GIVEN(arguments, TO))
        opened->to = nearest_exit(opened);
    return true;
}

void close_map(struct opened_map *opened)
{
    floor_free(opened->floor);
    level_free(opened->level);
}
