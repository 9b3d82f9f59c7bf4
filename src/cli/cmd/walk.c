/* gridrogue walk: the depth-first walker, and auto-explore. */
#include "assist/lone_explorer.h"
#include "cli/open_map.h"
#include "cli/print_map.h"
#include "cli/print_number.h"
#include "cli/progress.h"
#include "cli/subcommands.h"

static const char *const facings[] = {
    [GR_EAST] = " east", [GR_SOUTH] = " south", [GR_WEST] = " west", [GR_NORTH] = " north"};

/* Returns false once there is no point in printing more. */
static bool print_line(gr_point cell, const char *rest)
{
    print_number(cell.x, 0);
    putchar_unlocked(',');
    print_number(cell.y, 0);
    fputs(rest, stdout);
    putchar_unlocked('\n');
    return !ferror(stdout) && progress_continues();
}

static void print_search(gr_walker *walker)
{
    gr_frame frame;

    progress_start_writing();
    while (gr_check_memory(gr_walker_next(walker, &frame)) == GR_OK)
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

static void draw_visited(struct printed_map *map, const gr_walker *walker)
{
    for (gr_point cell = {0, 0}; cell.y < map->floor->height; cell.y++)
        for (cell.x = 0; cell.x < map->floor->width; cell.x++)
            if (gr_walker_visited(walker, cell))
                printed_map_put(map, cell, ANNOTATION_DEAD_END);
}

static void print_with_ends(struct printed_map *map, const struct opened_map *opened)
{
    printed_map_put_ends(map, opened);
    progress_start_writing();
    print_map(map);
    printed_map_free(map);
}

static enum exit_status walk(const struct opened_map *opened, const gr_grid *grid, bool trace,
                             bool on_map)
{
    gr_walker *walker = gr_check_alloc(gr_walker_new(grid));
    size_t count = 0;

    gr_check_memory(gr_walker_start(walker, opened->from, opened->to));
    if (trace && !on_map)
        print_search(walker);

    const bool arrived = gr_check_memory(gr_walker_finish(walker)) == GR_OK;
    const gr_frame *route = arrived ? gr_walker_route(walker, &count) : NULL;
    if (on_map) {
        struct printed_map map = printed_map_of(opened->floor);
        if (trace)
            draw_visited(&map, walker);
        for (size_t i = 0; i < count; i++)
            printed_map_put(&map, route[i].cell, ANNOTATION_ROUTE);
        print_with_ends(&map, opened);
    } else if (!trace) {
        print_route(route, count);
    }
    gr_walker_free(walker);
    if (!arrived)
        complain("no path from %d,%d to %d,%d", opened->from.x, opened->from.y, opened->to.x,
                 opened->to.y);
    return arrived ? EXIT_DONE : EXIT_NO;
}

static void explore(const struct opened_map *opened, const gr_grid *grid, bool on_map)
{
    struct lone_explorer explorer = lone_explorer_start(grid, opened->from, opened->level->sight);

    if (on_map) {
        struct printed_map map = printed_map_of(opened->floor);
        while (lone_explorer_step(&explorer))
            printed_map_put(&map, explorer.at, ANNOTATION_ROUTE);
        print_with_ends(&map, opened);
    } else {
        progress_start_writing();
        while (print_line(explorer.at, "") && lone_explorer_step(&explorer))
            continue;
    }
    lone_explorer_free(&explorer);
}

static enum exit_status run_walk(const struct arguments *arguments)
{
    const bool exploring = GIVEN(arguments, EXPLORE);
    enum exit_status status = EXIT_DONE;
    struct opened_map opened;

    if (GIVEN(arguments, MOVES) && !exploring) {
        complain("--moves needs --explore: the walker only steps east, south, west and north");
        return EXIT_UNUSABLE;
    }
    if (!open_map(&opened, arguments->operands[0], arguments,
                  (exploring ? NEEDS_FROM : NEEDS_BOTH_ENDS) | ALLOWS_AFLOAT))
        return EXIT_UNUSABLE;

    progress_start("Walking");
    gr_grid *grid = floor_grid_from(opened.floor, opened.moves, opened.from);
    if (exploring)
        explore(&opened, grid, GIVEN(arguments, MAP));
    else
        status = walk(&opened, grid, GIVEN(arguments, TRACE), GIVEN(arguments, MAP));
    gr_grid_free(grid);
    close_map(&opened);
    return status;
}

const struct subcommand walk_subcommand = {
    .name = "walk",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .options = OPTION(FROM) | OPTION(TO) | OPTION(MOVES) | OPTION(TRACE) | OPTION(MAP) |
               OPTION(EXPLORE) | OPTION(WALLS) | OPTION(SEED),
    .summary = "search depth-first, or auto-explore",
    .details = "Tries east, south, west and north from each cell, and backs out of dead ends.\n"
               "It prints the route as lines such as \"3,5 east\".\n"
               "With --trace, it prints the whole search, even if there is no route.\n"
               "With --explore, it prints an X,Y for each cell that auto-explore stands on, the "
               "start first; only that heeds --moves.\n"
               "On the --map, * is the route and : is a dead end.\n",
    .run = run_walk,
};
