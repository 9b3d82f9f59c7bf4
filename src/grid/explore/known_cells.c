/* Records which cells an explorer has seen, and measures the unseen area. */
#include "grid/explore/known_cells.h"

#include <stdlib.h>

enum { MAX_POCKET_CELLS = 200 };

bool gr_known_cells_init(struct known_cells *known, const gr_grid *grid)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    const int64_t area = (int64_t)bounds.w * bounds.h;

    *known = (struct known_cells){
        .grid = grid,
        .cells = calloc(grid->size, sizeof *known->cells),
        .unseen_count = area,
        .unseen_sum_x = area * (bounds.w - 1) / 2,
        .unseen_sum_y = area * (bounds.h - 1) / 2,
        /* A diagonal that may not cut corners reaches nothing that two cardinal steps do not. */
        .frontier_directions = (uint8_t)allowed_directions(grid->moves, 0),
    };
    return known->cells && gr_bitmap_init(&known->seen, bounds.w, bounds.h);
}

void gr_known_cells_destroy(struct known_cells *known)
{
    free(known->cells);
    gr_bitmap_destroy(&known->seen);
}

bool gr_known_cells_reveal(struct known_cells *known, gr_point cell)
{
    struct known_cell *here = known_cell_at(known, cell);

    if (here->flags & CELL_SEEN)
        return false;
    here->flags = CELL_SEEN;
    gr_bitmap_set(&known->seen, cell, true);
    for (gr_direction direction = GR_EAST; direction <= GR_NORTH_EAST; direction++) {
        const gr_point neighbour = neighbour_of(cell, direction);
        if (!grid_contains(known->grid, neighbour) || is_seen(known, neighbour)) {
            here->seen_neighbours |= (uint8_t)DIRECTION_BIT(direction);
            known_cell_at(known, neighbour)->seen_neighbours |=
                (uint8_t)DIRECTION_BIT(opposite_direction(direction));
        }
    }
    known->unseen_count--;
    known->unseen_sum_x -= cell.x;
    known->unseen_sum_y -= cell.y;
    return true;
}

gr_point gr_known_cells_unseen_centre(const struct known_cells *known)
{
    return (gr_point){(int32_t)(known->unseen_sum_x / known->unseen_count),
                      (int32_t)(known->unseen_sum_y / known->unseen_count)};
}

/* Counts the unseen cells in the row of `middle`, from `west` cells before it to `east` after. */
static inline int32_t unseen_in_row(const struct known_cells *known, gr_point middle, int32_t west,
                                    int32_t east)
{
    if (!grid_contains(known->grid, middle))
        return 0;

    const int32_t first = max_i32(middle.x - west, 0);
    const int32_t end = min_i32(middle.x + east + 1, known->grid->width);
    const uint64_t run = (UINT64_C(1) << (end - first)) - 1;
    return __builtin_popcountll(run & ~bits_from(&known->seen.rows, middle.y, first));
}

/* The range has the shape that sight has: a circle on squares, and a hexagon on hexagons. */
int32_t gr_known_cells_count_unseen(const struct known_cells *known, gr_point cell, int32_t radius)
{
    const bool hex = known->grid->moves == GR_MOVES_HEX;
    int32_t half_width = radius;
    int32_t count = unseen_in_row(known, cell, radius, radius);

    for (int32_t dy = 1; dy <= radius; dy++) {
        while (half_width * half_width + dy * dy > radius * radius)
            half_width--;
        /* These are for the row above. The row below is the same, turned through a half circle. */
        const int32_t west = hex ? radius - dy : half_width, east = hex ? radius : half_width;
        count += unseen_in_row(known, (gr_point){cell.x, cell.y - dy}, west, east) +
                 unseen_in_row(known, (gr_point){cell.x, cell.y + dy}, east, west);
    }
    return count;
}

/*
 * Floods the unseen area around `first`, and stops as soon as it is too large for a pocket. Nor is
 * it one if it leaves the grid's window, beyond which nothing can be revealed.
 */
static bool is_pocket(struct known_cells *known, gr_point first)
{
    gr_point pocket[MAX_POCKET_CELLS + 4];
    size_t count = 1;
    bool leaves_window = false;

    pocket[0] = first;
    known_cell_at(known, first)->flags = CELL_IN_POCKET;
    for (size_t i = 0; i < count && count <= MAX_POCKET_CELLS; i++)
#pragma GCC unroll 4
        for (gr_direction direction = GR_EAST; direction <= GR_NORTH; direction++) {
            const gr_point neighbour = neighbour_of(pocket[i], direction);
            if (!grid_stores(known->grid, neighbour)) {
                leaves_window |= grid_contains(known->grid, neighbour);
            } else if (!known_cell_at(known, neighbour)->flags) {
                known_cell_at(known, neighbour)->flags = CELL_IN_POCKET;
                pocket[count++] = neighbour;
            }
        }
    for (size_t i = 0; i < count; i++)
        known_cell_at(known, pocket[i])->flags = 0;
    return count <= MAX_POCKET_CELLS && !leaves_window;
}

bool gr_known_cells_borders_only_pockets(struct known_cells *known, uint32_t index)
{
    const gr_point cell = grid_point(known->grid, index);

    for (unsigned directions = unseen_directions(known, index); directions;
         directions &= directions - 1)
        if (!is_pocket(known, neighbour_of(cell, first_direction(directions))))
            return false;
    return true;
}
