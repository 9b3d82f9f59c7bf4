/* gridrogue walk: the depth-first walker, and auto-explore. */
#include "cli/picture.h"
#include "cli/progress.h"
#include "cli/subcommand.h"
#include "cli/subject.h"
#include "game/survey.h"

static const char *const facings[] = {
    [GR_EAST] = " east", [GR_SOUTH] = " south", [GR_WEST] = " west", [GR_NORTH] = " north"};

/* Returns false once there is no point in printing more. */
static bool print_line(gr_point cell, const char *rest)
{
    print_number(cell.x, 0);
    putchar_unlocked(',');
    print_number(cell.y, 0);
    fputs_unlocked(rest, stdout);
    putchar_unlocked('\n');
    return !ferror_unlocked(stdout) && progress_continues();
}

static void print_search(gr_walker *walker)
{
    gr_frame frame;

    progress_start_writing();
    while (must_fit(gr_walker_next(walker, &frame)) == GR_OK)
        if (!print_line(frame.cell, facings[frame.facing]))
            return;
}

static void print_route(const gr_frame *route, size_t count)
{
    progress_start_writing();
    for (size_t i = 0; i < count; i++)
        if (!print_line(route[i].cell, facings[route[i].facing]))
            return;
}

static void draw_visited(struct picture *picture, const gr_walker *walker)
{
    for (gr_point cell = {0, 0}; cell.y < picture->floor->height; cell.y++)
        for (cell.x = 0; cell.x < picture->floor->width; cell.x++)
            if (gr_walker_visited(walker, cell))
                picture_put(picture, cell, OVERLAY_DEAD_END);
}

static void print_with_ends(struct picture *picture, const struct subject *subject)
{
    picture_put_ends(picture, subject);
    progress_start_writing();
    picture_print(picture);
    picture_free(picture);
}

static enum exit_status walk(const struct subject *subject, const gr_grid *grid, bool trace,
                             bool on_map)
{
    gr_walker *walker = must_have(gr_walker_new(grid));
    size_t count = 0;

    must_fit(gr_walker_start(walker, subject->from, subject->to));
    if (trace && !on_map)
        print_search(walker);

    const bool arrived = must_fit(gr_walker_finish(walker)) == GR_OK;
    const gr_frame *route = arrived ? gr_walker_route(walker, &count) : NULL;
    if (on_map) {
        struct picture picture = picture_of(subject->floor);
        if (trace)
            draw_visited(&picture, walker);
        for (size_t i = 0; i < count; i++)
            picture_put(&picture, route[i].cell, OVERLAY_ROUTE);
        print_with_ends(&picture, subject);
    } else if (!trace) {
        print_route(route, count);
    }
    gr_walker_free(walker);
    if (!arrived)
        complain("no path from %d,%d to %d,%d", subject->from.x, subject->from.y, subject->to.x,
                 subject->to.y);
    return arrived ? EXIT_DONE : EXIT_NO;
}

static void explore(const struct subject *subject, const gr_grid *grid, bool on_map)
{
    struct survey survey = survey_start(grid, subject->from, subject->level->sight);

    if (on_map) {
        struct picture picture = picture_of(subject->floor);
        while (survey_step(&survey))
            picture_put(&picture, survey.at, OVERLAY_ROUTE);
        print_with_ends(&picture, subject);
    } else {
        progress_start_writing();
        while (print_line(survey.at, "") && survey_step(&survey))
            continue;
    }
    survey_free(&survey);
}

static enum exit_status run_walk(const struct arguments *arguments)
{
    const bool exploring = GIVEN(arguments, EXPLORE);
    enum exit_status status = EXIT_DONE;
    struct subject subject;

    if (GIVEN(arguments, MOVES) && !exploring) {
        complain("--moves needs --explore: the walker only steps east, south, west and north");
        return EXIT_UNUSABLE;
    }
    if (!subject_open(&subject, arguments->operands[0], arguments,
                      exploring ? END_FROM : ENDS_BOTH))
        return EXIT_UNUSABLE;

    progress_start("Walking");
    gr_grid *grid = floor_grid(subject.floor, subject.moves);
    if (exploring)
        explore(&subject, grid, GIVEN(arguments, MAP));
    else
        status = walk(&subject, grid, GIVEN(arguments, TRACE), GIVEN(arguments, MAP));
    gr_grid_free(grid);
    subject_close(&subject);
    return status;
}

const struct subcommand walk_subcommand = {
    .name = "walk",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .options = OPTION(FROM) | OPTION(TO) | OPTION(MOVES) | OPTION(TRACE) | OPTION(MAP) |
               OPTION(EXPLORE) | OPTION(SEED),
    .summary = "search depth-first, or auto-explore",
    .details = "Tries east, south, west and north from each cell, and backs out of dead ends.\n"
               "It prints the route as lines such as \"3,5 east\".\n"
               "With --trace, it prints the whole search, even if there is no route.\n"
               "With --explore, it prints an X,Y for each cell that auto-explore stands on, the "
               "start first; only that heeds --moves.\n"
               "On the --map, * is the route and : is a dead end.\n",
    .run = run_walk,
};
