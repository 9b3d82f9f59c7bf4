/* Keeps the explorer's chart, and measures the unseen ground on it. */
#include "lib/chart.h"

#include <stdlib.h>

enum { POCKET_CELLS = 200 };

enum { STRAIGHT = 1 << GR_EAST | 1 << GR_SOUTH | 1 << GR_WEST | 1 << GR_NORTH };

/* A diagonal that cuts no corner reaches nothing that two straight steps do not. */
static const uint8_t onward_ways[] = {
    [GR_MOVES_4] = STRAIGHT,
    [GR_MOVES_8] = STRAIGHT,
    [GR_MOVES_8_CUT] = UINT8_MAX,
    [GR_MOVES_HEX] = STRAIGHT | 1 << GR_SOUTH_WEST | 1 << GR_NORTH_EAST,
};

bool gr_chart_open(gr_chart *chart, const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    const int64_t area = (int64_t)bounds.w * bounds.h;

    *chart = (gr_chart){
        .grid = grid,
        .bounds = bounds,
        .cells = calloc((size_t)area, sizeof *chart->cells),
        .unseen_count = area,
        .unseen_sum_x = area * (bounds.w - 1) / 2,
        .unseen_sum_y = area * (bounds.h - 1) / 2,
        .onward = onward_ways[gr_grid_moves(grid)],
    };
    return chart->cells != NULL;
}

void gr_chart_close(gr_chart *chart)
{
    free(chart->cells);
}

bool gr_chart_reveal(gr_chart *chart, gr_point cell)
{
    gr_chart_cell *here = gr_chart_at(chart, cell);

    if (here->marks & CHART_SEEN)
        return false;
    here->marks = CHART_SEEN;
    for (gr_direction way = GR_EAST; way <= GR_NORTH_EAST; way++) {
        const gr_point beside = gr_neighbour(cell, way);
        if (gr_chart_seen(chart, beside)) {
            here->seen_round |= (uint8_t)(1U << way);
            gr_chart_at(chart, beside)->seen_round |= (uint8_t)(1U << (way ^ 2));
        }
    }
    chart->unseen_count--;
    chart->unseen_sum_x -= cell.x;
    chart->unseen_sum_y -= cell.y;
    return true;
}

unsigned gr_chart_steps(const gr_chart *chart, gr_point cell)
{
    unsigned ways = gr_chart_at(chart, cell)->seen_round;

    /* Diagonal 4 + n passes between the straight directions n and n + 1. */
    if (gr_grid_moves(chart->grid) == GR_MOVES_8) {
        const unsigned sides = ways & STRAIGHT;
        ways &= STRAIGHT | (sides & (sides >> 1 | sides << 3)) << 4;
    }
    for (gr_direction way = GR_EAST; ways >> way; way++)
        if (ways >> way & 1 && !gr_grid_can_step(chart->grid, cell, way))
            ways &= ~(1U << way);
    return ways;
}

unsigned gr_chart_unseen_ways(const gr_chart *chart, gr_point cell)
{
    unsigned ways = chart->onward & ~(unsigned)gr_chart_at(chart, cell)->seen_round;

    for (gr_direction way = GR_EAST; ways >> way; way++)
        if (ways >> way & 1 && !gr_rect_contains(chart->bounds, gr_neighbour(cell, way)))
            ways &= ~(1U << way);
    return ways;
}

gr_point gr_chart_unseen_centre(const gr_chart *chart)
{
    return (gr_point){(int32_t)(chart->unseen_sum_x / chart->unseen_count),
                      (int32_t)(chart->unseen_sum_y / chart->unseen_count)};
}

static int32_t unseen_in_row(const gr_chart *chart, gr_point middle, int32_t reach)
{
    if (!gr_rect_contains(chart->bounds, middle))
        return 0;

    const gr_chart_cell *row = gr_chart_at(chart, (gr_point){0, middle.y});
    const int32_t first = middle.x > reach ? middle.x - reach : 0;
    const int32_t end = middle.x + reach < chart->bounds.w ? middle.x + reach + 1 : chart->bounds.w;
    int32_t count = end - first;
    for (int32_t x = first; x < end; x++)
        count -= row[x].marks & CHART_SEEN;
    return count;
}

int32_t gr_chart_unseen_near(const gr_chart *chart, gr_point cell, int32_t radius)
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
static bool is_pocket(gr_chart *chart, gr_point first)
{
    gr_point pocket[POCKET_CELLS + 4] = {first};
    size_t count = 1;

    gr_chart_at(chart, first)->marks = CHART_IN_POCKET;
    for (size_t i = 0; i < count && count <= POCKET_CELLS; i++)
        for (gr_direction way = GR_EAST; way <= GR_NORTH; way++) {
            const gr_point beside = gr_neighbour(pocket[i], way);
            if (gr_rect_contains(chart->bounds, beside) && !gr_chart_at(chart, beside)->marks) {
                gr_chart_at(chart, beside)->marks = CHART_IN_POCKET;
                pocket[count++] = beside;
            }
        }
    for (size_t i = 0; i < count; i++)
        gr_chart_at(chart, pocket[i])->marks = 0;
    return count <= POCKET_CELLS;
}

bool gr_chart_borders_only_pockets(gr_chart *chart, gr_point cell)
{
    const unsigned ways = gr_chart_unseen_ways(chart, cell);

    for (gr_direction way = GR_EAST; ways >> way; way++)
        if (ways >> way & 1 && !is_pocket(chart, gr_neighbour(cell, way)))
            return false;
    return true;
}
