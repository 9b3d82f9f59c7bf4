/* Finds routes and fields on an opened map, with whole numbers standing in for the root of 2. */
#include "cli/router.h"

/*
 * The Moving AI scenarios take the root of 2 to these nine decimals. With more, a long route would
 * differ from its published length in the last places.
 */
static const double diagonal_length = 1.414213562;

/*
 * These ratios are convergents of the root of 2. Each orders two routes as the root does, unless
 * their counts of diagonals differ by its `straight` or more. The first overflows beyond a cost of
 * 903,000 steps, so each next one is tried in turn, and the last fits any level.
 */
static const struct {
    int32_t straight, diagonal;
} ratios[] = {{2378, 3363}, {408, 577}, {70, 99}, {12, 17}, {2, 3}};

struct router router_from(const struct opened_map *opened, gr_point start)
{
    gr_grid *grid = floor_grid_from(opened->floor, opened->moves, start);

    return (struct router){grid, gr_check_alloc(gr_path_new(grid)), opened->octile, 1};
}

void router_free(struct router *router)
{
    gr_path_free(router->path);
    gr_grid_free(router->grid);
}

/* Sets the step costs for an attempt, counted from 0. False if there are none left to try. */
static bool begin_attempt(struct router *router, size_t attempt)
{
    if (!router->octile || attempt == GR_COUNT_OF(ratios))
        return attempt == 0;
    router->straight = ratios[attempt].straight;
    gr_grid_set_step_costs(router->grid, router->straight, ratios[attempt].diagonal);
    return true;
}

bool router_find(struct router *router, route_finder *find, gr_point from, gr_point to)
{
    gr_status status = GR_OVERFLOW;

    for (size_t attempt = 0; status == GR_OVERFLOW && begin_attempt(router, attempt); attempt++)
        status = gr_check_memory(find(router->path, from, to));
    return status == GR_OK;
}

double router_cost(const struct router *router)
{
    if (!router->octile)
        return gr_path_cost(router->path);

    size_t count;
    const gr_point *points = gr_path_points(router->path, &count);
    int32_t all = 0, diagonal = 0;

    for (size_t i = 1; i < count; i++) {
        const int32_t cost = gr_grid_cost(router->grid, points[i]);
        all += cost;
        diagonal += cost * ((points[i].x != points[i - 1].x) & (points[i].y != points[i - 1].y));
    }
    return all - diagonal + diagonal * diagonal_length;
}

gr_wave *router_flood(struct router *router, gr_point from)
{
    gr_wave *wave = gr_check_alloc(gr_wave_new(router->grid));
    gr_status status = GR_OVERFLOW;

    for (size_t attempt = 0; status == GR_OVERFLOW && begin_attempt(router, attempt); attempt++)
        status = gr_check_memory(gr_wave_flood(wave, &from, 1, 0));
    return wave;
}
