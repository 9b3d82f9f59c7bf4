/* Opens the map that a command is asked about. */
#include "cli/subject.h"

#include "cli/progress.h"
#include "cli/subcommand.h"
#include "level/formats/ends.h"
#include "level/load.h"

bool is_on_map(const struct floor *floor, const char *option, gr_point cell)
{
    if (!floor_contains(floor, cell))
        complain("%s %d,%d is outside the map, which runs from 0,0 to %d,%d", option, cell.x,
                 cell.y, floor->width - 1, floor->height - 1);
    return floor_contains(floor, cell);
}

static bool can_stand_on(const struct floor *floor, const char *option, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(floor, cell);

    if (is_on_map(floor, option, cell) && terrain->cost == 0)
        complain("%s %d,%d is solid: %s", option, cell.x, cell.y, terrain->is.name);
    return terrain->cost > 0;
}

static bool is_exit(const struct floor *floor, gr_point cell)
{
    return floor_terrain(floor, cell)->base == TERRAIN_EXIT;
}

/* Of equally near exits, or if none can be reached, the first in reading order. */
static gr_point nearest_exit(const struct subject *subject)
{
    const struct floor *floor = subject->floor;
    LIST(gr_point) exits = {0};
    gr_point nearest = floor->exit;

    for (gr_point cell = {0, floor->exit.y}; cell.y < floor->height; cell.y++)
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            if (is_exit(floor, cell))
                LIST_ADD(exits, cell);
    if (exits.count > 1) {
        gr_grid *grid = floor_grid(floor, subject->moves);
        gr_wave *wave = must_have(gr_wave_new(grid));
        must_fit(gr_wave_flood(wave, &subject->from, 1, 0));
        LIST_EACH (exit, exits)
            if (gr_wave_distance(wave, *exit) < gr_wave_distance(wave, nearest))
                nearest = *exit;
        gr_wave_free(wave);
        gr_grid_free(grid);
    }
    free(exits.at);
    return nearest;
}

static bool settle_ends(struct subject *subject, const struct arguments *arguments,
                        enum ends needed)
{
    const struct floor *floor = subject->floor;

    subject->has_from = GIVEN(arguments, FROM) || floor->has_start;
    subject->from = GIVEN(arguments, FROM) ? arguments->from : floor->start;
    subject->has_to = GIVEN(arguments, TO) || floor->has_exit;
    subject->to = GIVEN(arguments, TO) ? arguments->to : floor->exit;

    const bool lacks_from = needed & END_FROM && !subject->has_from;
    const bool lacks_to = needed & END_TO && !subject->has_to;
    if (lacks_from)
        complain("the map has no start; give --from X,Y");
    if (lacks_to)
        complain("the map has no exit; give --to X,Y");
    return !lacks_from && !lacks_to &&
           (!subject->has_from || can_stand_on(floor, "--from", subject->from)) &&
           (!subject->has_to || can_stand_on(floor, "--to", subject->to));
}

bool subject_open(struct subject *subject, const char *path, const struct arguments *arguments,
                  enum ends needed)
{
    struct report report = {.out = progress_messages()};

    progress_start_reading(path);
    *subject = (struct subject){.level = level_load(path, NEED_FLOOR, &report)};
    if (subject->level) {
        if (needed & ENDS_SUPPLIED)
            supply_ends(subject->level);
        subject->floor = floor_build(subject->level, arguments->seed, 1);
        subject->moves = GIVEN(arguments, MOVES) ? arguments->moves : subject->level->moves;
    }
    progress_stop();
    if (!subject->level || !settle_ends(subject, arguments, needed)) {
        subject_close(subject);
        return false;
    }
    if (needed != ENDS_NONE && subject->has_from && subject->has_to && !GIVEN(arguments, TO))
        subject->to = nearest_exit(subject);
    return true;
}

void subject_close(struct subject *subject)
{
    floor_free(subject->floor);
    level_free(subject->level);
}
