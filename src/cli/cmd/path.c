/* gridrogue path: shortest routes, and the field of distances. */
#include "cli/open_map.h"
#include "cli/print_field.h"
#include "cli/print_number.h"
#include "cli/progress.h"
#include "cli/query_file.h"
#include "cli/router.h"
#include "cli/subcommands.h"

enum { NO_ROUTE = -1 };

static void print_cost(double cost, bool octile)
{
    if (octile)
        printf("%.8f", cost);
    else
        print_number((int32_t)cost, 0);
}

/* Prints the answers only at the end, so that they do not run into the progress line. */
static void answer_list(const struct opened_map *opened, const struct queries *queries)
{
    struct router on_land = {0}, afloat = {0};
    const size_t count = queries->points.count / 2;
    double *costs = gr_allocate(count, sizeof *costs);
    size_t answered = 0;

    for (; answered < count && progress_update(answered, count); answered++) {
        const gr_point *ends = &queries->points.at[2 * answered];
        struct router *router =
            terrain_is_navigable(floor_terrain(opened->floor, ends[0])) ? &afloat : &on_land;
        if (!router->grid)
            *router = router_from(opened, ends[0]);

        const bool found = router_find(router, gr_path_find, ends[0], ends[1]);
        costs[answered] = found ? router_cost(router) : NO_ROUTE;
    }
    router_free(&on_land);
    router_free(&afloat);
    progress_stop();
    for (size_t i = 0; i < answered; i++) {
        if (costs[i] == NO_ROUTE)
            fputs("none", stdout);
        else
            print_cost(costs[i], opened->octile);
        putchar_unlocked('\n');
    }
    free(costs);
}

static void print_length(const struct router *router)
{
    size_t count;

    gr_path_points(router->path, &count);
    if (count == 0) {
        puts("no path");
        return;
    }
    const double cost = router_cost(router);
    printf("%zu steps", count - 1);
    if (cost != (double)(count - 1)) {
        fputs(", cost ", stdout);
        print_cost(cost, router->octile);
    }
    putchar('\n');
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

static enum exit_status answer_one(const struct opened_map *opened, bool field)
{
    struct router router = router_from(opened, opened->from);
    struct printed_map map = printed_map_of(opened->floor);
    const bool answered =
        !opened->has_to || router_find(&router, gr_path_find_straight, opened->from, opened->to);
    gr_wave *wave = field ? router_flood(&router, opened->from) : NULL;

    draw_route(&map, opened, router.path);

    progress_start_writing();
    if (opened->has_to)
        print_length(&router);
    if (field)
        print_field(&map, &router, wave);
    else
        print_map(&map);
    gr_wave_free(wave);
    printed_map_free(&map);
    router_free(&router);
    return answered ? EXIT_DONE : EXIT_NO;
}

static enum exit_status search(struct opened_map *opened, const struct arguments *arguments)
{
    const bool listed = GIVEN(arguments, QUERIES);
    enum exit_status status = EXIT_DONE;
    struct queries queries = {0};

    if (listed &&
        !queries_read_routes(&queries, arguments, opened->floor->width, opened->floor->height))
        return EXIT_UNUSABLE;
    if (queries.is_scenario && !GIVEN(arguments, MOVES)) {
        opened->moves = GR_MOVES_8;
        opened->octile = true;
    }
    progress_start("Searching");

    if (listed)
        answer_list(opened, &queries);
    else
        status = answer_one(opened, GIVEN(arguments, FIELD));
    free(queries.points.at);
    return status;
}

static enum exit_status run_path(const struct arguments *arguments)
{
    const enum map_use use = GIVEN(arguments, QUERIES) ? NEEDS_NO_ENDS
                             : GIVEN(arguments, FIELD) ? NEEDS_FROM | ALLOWS_AFLOAT
                                                       : NEEDS_BOTH_ENDS | ALLOWS_AFLOAT;
    struct opened_map opened;

    if (!open_map(&opened, arguments->operands[0], arguments, use | ALLOWS_OCTILE))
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
               "LIST.\n"
               "LIST may instead be a Moving AI scenario (.scen), whose moves are octile unless "
               "--moves is given.\n"
               "Octile moves are as 8, with diagonals of length 1.414213562; their costs have 8 "
               "decimals, or 1 in a field.\n",
    .run = run_path,
};
