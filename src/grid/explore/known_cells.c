/* Keeps the explorer's chart, and measures the unseen ground on it. */
#include "grid/explore/known_cells.h"

#include <stdlib.h>

enum { POCKET_CELLS = 200 };

bool gr_chart_open(struct chart *chart, const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    const int64_t area = (int64_t)bounds.w * bounds.h;

    *chart = (struct chart){
        .grid = grid,
        .cells = calloc(grid->size, sizeof *chart->cells),
        .unseen_count = area,
        .unseen_sum_x = area * (bounds.w - 1) / 2,
        .unseen_sum_y = area * (bounds.h - 1) / 2,
        /* A diagonal that cuts no corner reaches nothing that two straight steps do not. */
        .onward = (uint8_t)ways_in_reach(grid->moves, 0),
    };
    return chart->cells && gr_bitmap_open(&chart->seen, bounds.w, bounds.h);
}

void gr_chart_close(struct chart *chart)
{
    free(chart->cells);
    gr_bitmap_close(&chart->seen);
}

bool gr_chart_reveal(struct chart *chart, gr_point cell)
{
    struct chart_cell *here = chart_at(chart, cell);

    if (here->marks & CHART_SEEN)
        return false;
    here->marks = CHART_SEEN;
    gr_bitmap_set(&chart->seen, cell, true);
    for (gr_direction way = GR_EAST; way <= GR_NORTH_EAST; way++) {
        const gr_point beside = cell_beside(cell, way);
        if (!grid_holds(chart->grid, beside) || chart_seen(chart, beside)) {
            here->seen_round |= (uint8_t)WAY(way);
            chart_at(chart, beside)->seen_round |= (uint8_t)WAY(opposite_way(way));
        }
    }
    chart->unseen_count--;
    chart->unseen_sum_x -= cell.x;
    chart->unseen_sum_y -= cell.y;
    return true;
}

gr_point gr_chart_unseen_centre(const struct chart *chart)
{
    return (gr_point){(int32_t)(chart->unseen_sum_x / chart->unseen_count),
                      (int32_t)(chart->unseen_sum_y / chart->unseen_count)};
}

static inline int32_t unseen_in_row(const struct chart *chart, gr_point middle, int32_t reach)
{
    if (!grid_holds(chart->grid, middle))
        return 0;

    const int32_t first = greater(middle.x - reach, 0);
    const int32_t end = lesser(middle.x + reach + 1, chart->grid->width);
    const uint64_t run = (UINT64_C(1) << (end - first)) - 1;
    return __builtin_popcountll(run & ~bits_from(&chart->seen.rows, middle.y, first));
}

int32_t gr_chart_unseen_near(const struct chart *chart, gr_point cell, int32_t radius)
{
    int32_t reach = radius;
    int32_t count = unseen_in_row(chart, cell, reach);

    for (int32_t dy = 1; dy <= radius; dy++) {
        while (reach * reach + dy * dy > radius * radius)
            reach--;
        count += unseen_in_row(chart, (gr_point){cell.x, cell.y - dy}, reach) +
                 unseen_in_row(chart, (gr_point){cell.x, cell.y + dy}, reach);
    }
    return count;
}

/* Floods the unseen ground from `first`, but only until it proves too large. */
static bool is_pocket(struct chart *chart, gr_point first)
{
    gr_point pocket[POCKET_CELLS + 4];
    size_t count = 1;

    pocket[0] = first;
    chart_at(chart, first)->marks = CHART_IN_POCKET;
    for (size_t i = 0; i < count && count <= POCKET_CELLS; i++)
#pragma GCC unroll 4
        for (gr_direction way = GR_EAST; way <= GR_NORTH; way++) {
            const gr_point beside = cell_beside(pocket[i], way);
            if (!chart_at(chart, beside)->marks && grid_holds(chart->grid, beside)) {
                chart_at(chart, beside)->marks = CHART_IN_POCKET;
                pocket[count++] = beside;
            }
        }
    for (size_t i = 0; i < count; i++)
        chart_at(chart, pocket[i])->marks = 0;
    return count <= POCKET_CELLS;
}

bool gr_chart_borders_only_pockets(struct chart *chart, uint32_t index)
{
    const gr_point cell = grid_point(chart->grid, index);

    for (unsigned ways = chart_unseen_ways(chart, index); ways; ways &= ways - 1)
        if (!is_pocket(chart, cell_beside(cell, first_way(ways))))
            return false;
    return true;
}
