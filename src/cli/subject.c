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
    if (subject->level && settle_ends(subject, arguments, needed))
        return true;
    subject_close(subject);
    return false;
}

void subject_close(struct subject *subject)
{
    floor_free(subject->floor);
    level_free(subject->level);
}
