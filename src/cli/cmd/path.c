/* gridrogue path: shortest routes, and the field of distances. */
#include "cli/open_map.h"
#include "cli/print_map.h"
#include "cli/print_number.h"
#include "cli/progress.h"
#include "cli/query_file.h"
#include "cli/subcommands.h"

/* A grid, and the workspace that finds routes on it. */
struct router {
    gr_grid *grid;
    gr_path *path;
};

static struct router router_from(const struct opened_map *opened, gr_point start)
{
    gr_grid *grid = floor_grid_from(opened->floor, opened->moves, start);

    return (struct router){grid, gr_check_alloc(gr_path_new(grid))};
}

static void router_free(struct router *router)
{
    gr_path_free(router->path);
    gr_grid_free(router->grid);
}

/* Prints the answers only at the end, so that they do not run into the progress line. */
static void answer_list(const struct opened_map *opened, const struct queries *queries)
{
    struct router on_land = {0}, afloat = {0};
    const size_t count = queries->points.count / 2;
    int32_t *costs = gr_allocate(count, sizeof *costs);
    size_t answered = 0;

    for (; answered < count && progress_update(answered, count); answered++) {
        const gr_point *ends = &queries->points.at[2 * answered];
        struct router *router =
            terrain_is_navigable(floor_terrain(opened->floor, ends[0])) ? &afloat : &on_land;
        if (!router->grid)
            *router = router_from(opened, ends[0]);

        const bool found = gr_check_memory(gr_path_find(router->path, ends[0], ends[1])) == GR_OK;
        costs[answered] = found ? gr_path_cost(router->path) : GR_UNREACHED;
    }
    router_free(&on_land);
    router_free(&afloat);
    progress_stop();
    for (size_t i = 0; i < answered; i++) {
        if (costs[i] == GR_UNREACHED)
            fputs_unlocked("none", stdout);
        else
            print_number(costs[i], 0);
        putchar_unlocked('\n');
    }
    free(costs);
}

static void print_length(const gr_path *path)
{
    size_t count;

    gr_path_points(path, &count);
    if (count == 0)
        puts("no path");
    else if ((size_t)gr_path_cost(path) == count - 1)
        printf("%zu steps\n", count - 1);
    else
        printf("%zu steps, cost %d\n", count - 1, gr_path_cost(path));
}

static void draw_route(struct printed_map *map, const struct opened_map *opened,
                       const gr_path *path)
{
    size_t count;
    const gr_point *route = gr_path_points(path, &count);

    for (size_t i = 0; i < count; i++)
        printed_map_put(map, route[i], ANNOTATION_ROUTE);
    printed_map_put_ends(map, opened);
}

static bool keep_greatest(void *context, gr_point cell, int32_t distance)
{
    int32_t *greatest = context;

    (void)cell;
    if (distance > *greatest)
        *greatest = distance;
    return true;
}

/* A distance is tinted by its share of the greatest, and is bold on the route. */
static void print_field_cell(struct printed_map *map, gr_point cell, int32_t distance,
                             int32_t greatest, int width)
{
    const uint32_t sign = map->cells[floor_index(map->floor, cell)];

    if (distance == GR_UNREACHED) {
        gr_ansi_set_style(&map->writer, GR_PLAIN);
        for (int column = 1; column < width; column++)
            putchar_unlocked(' ');
        print_sign(map, sign);
        return;
    }
    if (map->writer.colours) {
        const int64_t heat = (int64_t)distance * HEAT_STEPS / (greatest + 1);
        gr_ansi_set_style(&map->writer,
                          tinted(GR_STYLE(GR_COLOUR_PLAIN, sign < ANNOTATION_COUNT ? GR_BOLD : 0),
                                 (enum tint)(TINT_HEAT + heat)));
    }
    print_number(distance, width);
}

static void print_field(struct printed_map *map, const gr_wave *wave)
{
    const struct floor *floor = map->floor;
    int32_t greatest = 0;

    gr_wave_visit(wave, keep_greatest, &greatest);
    const int width = digits_in(greatest) + 1;
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        if (!progress_update((size_t)cell.y, (size_t)floor->height))
            return;
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            print_field_cell(map, cell, gr_wave_distance(wave, cell), greatest, width);
        gr_ansi_end_line(&map->writer);
    }
}

static enum exit_status answer_one(const struct opened_map *opened, const gr_grid *grid,
                                   gr_path *path, bool field)
{
    struct printed_map map = printed_map_of(opened->floor);
    gr_wave *wave = field ? gr_check_alloc(gr_wave_new(grid)) : NULL;
    const bool answered =
        !opened->has_to ||
        gr_check_memory(gr_path_find_straight(path, opened->from, opened->to)) == GR_OK;

    if (field)
        gr_check_memory(gr_wave_flood(wave, &opened->from, 1, 0));
    draw_route(&map, opened, path);

    progress_start_writing();
    if (opened->has_to)
        print_length(path);
    if (field)
        print_field(&map, wave);
    else
        print_map(&map);
    gr_wave_free(wave);
    printed_map_free(&map);
    return answered ? EXIT_DONE : EXIT_NO;
}

static enum exit_status search(const struct opened_map *opened, const struct arguments *arguments)
{
    const bool listed = GIVEN(arguments, QUERIES);
    enum exit_status status = EXIT_DONE;
    struct queries queries = {0};

    if (listed && !queries_read(&queries, arguments, 2))
        return EXIT_UNUSABLE;
    progress_start("Searching");

    if (listed) {
        answer_list(opened, &queries);
    } else {
        struct router router = router_from(opened, opened->from);
        status = answer_one(opened, router.grid, router.path, GIVEN(arguments, FIELD));
        router_free(&router);
    }
    free(queries.points.at);
    return status;
}

static enum exit_status run_path(const struct arguments *arguments)
{
    const enum ends needed = GIVEN(arguments, QUERIES) ? ENDS_NONE
                             : GIVEN(arguments, FIELD) ? END_FROM | ENDS_AFLOAT
                                                       : ENDS_BOTH | ENDS_AFLOAT;
    struct opened_map opened;

    if (!open_map(&opened, arguments->operands[0], arguments, needed))
        return EXIT_UNUSABLE;

    const enum exit_status status = search(&opened, arguments);
    close_map(&opened);
    return status;
}

const struct subcommand path_subcommand = {
    .name = "path",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .options = OPTION(FROM) | OPTION(TO) | OPTION(MOVES) | OPTION(FIELD) | OPTION(QUERIES) |
               OPTION(WALLS) | OPTION(SEED),
    .summary = "find a shortest route",
    .details = "Prints \"N steps\", with the cost where it differs, or \"no path\".\n"
               "The map follows, with the route as * from @ to >.\n"
               "Only walls, rock and locked doors stop it.\n"
               "With --field, each cell shows its distance from the start, as a heat map on a "
               "terminal; a map without a goal then has no first line.\n"
               "With --queries, it prints the least cost, or \"none\", for each line X,Y X,Y of "
               "LIST.\n",
    .run = run_path,
};
