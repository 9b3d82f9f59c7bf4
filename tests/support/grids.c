/* Grids for the library's tests, and plain references to compare its answers with. */
#include "support/grids.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "grid/grid.h"
#include "support/test.h"

gr_grid *grid_from_rows(gr_moves moves, const char *const *rows)
{
    const int32_t width = (int32_t)strlen(rows[0]);
    int32_t height = 0;
    while (rows[height])
        height++;

    gr_grid *grid = gr_grid_new(width, height, moves);
    for (int32_t y = 0; y < height; y++) {
        require(strlen(rows[y]) == (size_t)width, "row %d is ragged", y);
        for (int32_t x = 0; x < width; x++) {
            const unsigned char glyph = rows[y][x];
            gr_grid_set(grid, (gr_point){x, y}, isdigit(glyph) ? glyph - '0' : glyph != '#',
                        glyph != '#');
        }
    }
    return grid;
}

gr_grid *open_grid(int32_t width, int32_t height, gr_moves moves)
{
    gr_rng rng = gr_rng_seed(0, 0);
    return random_grid(&rng, width, height, moves, 0, 0);
}

gr_grid *winding_corridor(int32_t width, int32_t height, uint8_t cost)
{
    gr_grid *grid = gr_grid_new(width, height, GR_MOVES_8);

    gr_grid_fill(grid, gr_grid_bounds(grid), cost, true);
    for (int32_t y = 1; y < height; y += 2)
        gr_grid_fill(grid, (gr_rect){y % 4 == 3, y, width - 1, 1}, 0, false);
    return grid;
}

/* Costs are mostly low, so that the routes through a cell and round it often tie. */
static uint8_t random_cost(gr_rng *rng)
{
    return (uint8_t)gr_rng_between(rng, 2, gr_rng_below(rng, 8) ? 4 : UINT8_MAX);
}

gr_grid *random_grid(gr_rng *rng, int32_t width, int32_t height, gr_moves moves, uint32_t walls,
                     uint32_t costly)
{
    const size_t size = (size_t)width * height;
    gr_grid *grid = gr_grid_new(width, height, moves);
    uint8_t *costs = calloc(size, 1);

    for (size_t i = 0; i < size; i++)
        if (gr_rng_below(rng, 100) >= walls)
            costs[i] = gr_rng_below(rng, 100) < costly ? random_cost(rng) : 1;
    gr_grid_load(grid, costs, NULL);
    free(costs);
    return grid;
}

gr_grid *any_grid(gr_rng *rng, gr_moves moves)
{
    static const uint32_t walls[] = {0, 1, 4, 12, 25, 40}, costly[] = {0, 0, 0, 3, 20, 100};
    const int32_t length = gr_rng_between(rng, 1, 140), breadth = gr_rng_between(rng, 1, 24);
    const bool wide = gr_rng_below(rng, 2);
    const uint32_t density = walls[gr_rng_below(rng, ROWS(walls))];
    gr_grid *grid = random_grid(rng, wide ? length : breadth, wide ? breadth : length, moves,
                                density, costly[gr_rng_below(rng, ROWS(costly))]);

    gr_grid_set(grid, random_cell(rng, grid), 1, true);
    return grid;
}

void choose_step_costs(gr_rng *rng, gr_grid *grid)
{
    static const int32_t pairs[][2] = {{1, 1},    {1, 1},       {1, 1},      {1, 2},
                                       {2, 3},    {7, 7},       {70, 99},    {2378, 3363},
                                       {63, 126}, {2048, 4096}, {4095, 4096}};
    const int32_t *pair = pairs[gr_rng_below(rng, ROWS(pairs))];

    require(gr_grid_set_step_costs(grid, pair[0], pair[1]) == GR_OK, "step costs refused");
}

void edit_at_random(gr_rng *rng, gr_grid *grid)
{
    const uint8_t cost = gr_rng_below(rng, 8) ? 0 : random_cost(rng);

    gr_grid_set(grid, random_cell(rng, grid), cost, cost > 0);
    gr_grid_set(grid, random_cell(rng, grid), 0, false);
    gr_grid_set(grid, random_cell(rng, grid), 1, true);
}

gr_point random_cell(gr_rng *rng, const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    const int32_t x = gr_rng_between(rng, 0, bounds.w - 1);
    return (gr_point){x, gr_rng_between(rng, 0, bounds.h - 1)};
}

gr_point random_open_cell(gr_rng *rng, const gr_grid *grid)
{
    gr_point cell = random_cell(rng, grid);
    while (!gr_grid_cost(grid, cell))
        cell = random_cell(rng, grid);
    return cell;
}

bool reference_can_step(const gr_grid *grid, gr_point from, gr_direction direction)
{
    const gr_point to = gr_neighbour(from, direction);
    if (!gr_grid_cost(grid, to))
        return false;
    if (to.x == from.x || to.y == from.y)
        return true;

    switch (gr_grid_moves(grid)) {
    case GR_MOVES_8:
        return gr_grid_cost(grid, (gr_point){from.x, to.y}) &&
               gr_grid_cost(grid, (gr_point){to.x, from.y});
    case GR_MOVES_HEX:
        return direction == GR_SOUTH_WEST || direction == GR_NORTH_EAST;
    default:
        return gr_grid_moves(grid) == GR_MOVES_8_CUT;
    }
}

int32_t reference_step_cost(const gr_grid *grid, gr_point from, gr_point to)
{
    const bool diagonal = from.x != to.x && from.y != to.y && gr_grid_moves(grid) != GR_MOVES_HEX;
    return (int32_t)(diagonal ? grid->diagonal : grid->straight);
}

int32_t cost_of_route(const gr_grid *grid, const gr_point *points, size_t count)
{
    int32_t cost = 0;

    for (size_t i = 1; i < count; i++) {
        gr_direction direction;
        require(gr_direction_between(points[i - 1], points[i], &direction) &&
                    reference_can_step(grid, points[i - 1], direction),
                "step %zu is not legal", i);
        cost += reference_step_cost(grid, points[i - 1], points[i]) * gr_grid_cost(grid, points[i]);
    }
    return cost;
}

/* Lowers the distances of a cell's neighbours, and says whether any changed. */
static bool relax(const gr_grid *grid, int32_t *distances, gr_point from)
{
    const int32_t width = gr_grid_bounds(grid).w, here = distances[from.y * width + from.x];
    bool changed = false;

    for (int direction = 0; here != GR_UNREACHED && direction < GR_DIRECTIONS; direction++) {
        const gr_point to = gr_neighbour(from, direction);
        const int32_t there = here + reference_step_cost(grid, from, to) * gr_grid_cost(grid, to);
        if (reference_can_step(grid, from, direction) && there < distances[to.y * width + to.x]) {
            distances[to.y * width + to.x] = there;
            changed = true;
        }
    }
    return changed;
}

/*
 * This is the Bellman-Ford algorithm, which has no queue to get wrong. It scans forwards and
 * backwards, by rows and by columns, and skips a cell whose distance has not changed since it was
 * last relaxed.
 */
int32_t *reference_distances(const gr_grid *grid, const gr_source *sources, size_t count)
{
    const int32_t width = gr_grid_bounds(grid).w, size = width * gr_grid_bounds(grid).h;
    int32_t *distances = calloc(size, sizeof *distances);
    int32_t *relaxed_at = calloc(size, sizeof *relaxed_at);

    for (int32_t i = 0; i < size; i++)
        distances[i] = relaxed_at[i] = GR_UNREACHED;
    for (const gr_source *source = sources; source < sources + count; source++)
        if (source->value < distances[source->cell.y * width + source->cell.x])
            distances[source->cell.y * width + source->cell.x] = source->value;

    bool changed = true;
    for (int sweep = 0; changed; sweep++) {
        changed = false;
        for (int32_t i = 0; i < size; i++) {
            const int32_t n = sweep % 2 ? size - 1 - i : i, height = size / width;
            const int32_t place = sweep / 2 % 2 ? n % height * width + n / height : n;
            if (relaxed_at[place] == distances[place])
                continue;
            relaxed_at[place] = distances[place];
            changed |= relax(grid, distances, (gr_point){place % width, place / width});
        }
    }
    free(relaxed_at);
    return distances;
}

void assert_same_route(const gr_path *a, const gr_path *b)
{
    size_t count, other_count;
    const gr_point *points = gr_path_points(a, &count), *others = gr_path_points(b, &other_count);

    require(count == other_count && gr_path_cost(a) == gr_path_cost(b),
            "%zu points cost %d, but %zu cost %d", count, gr_path_cost(a), other_count,
            gr_path_cost(b));
    for (size_t i = 0; i < count; i++)
        require(gr_point_equal(points[i], others[i]), "the routes part at point %zu", i);
}

gr_point after_steps(const gr_wave *wave, gr_point at, uint32_t hunter, int32_t steps)
{
    while (steps-- > 0 && gr_wave_step(wave, at, hunter, &at) == GR_OK)
        continue;
    return at;
}
