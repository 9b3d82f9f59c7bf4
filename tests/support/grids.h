/* Grids for the library's tests, and plain references to compare its answers with. */
#ifndef TESTS_SUPPORT_GRIDS_H
#define TESTS_SUPPORT_GRIDS_H

#include "gridrogue.h"

enum { MOVE_RULES = GR_MOVES_HEX + 1 };

/* A grid from rows: `#` is solid and opaque, a digit is a cost, and all else is plain floor. */
#define drawn_grid(moves, ...) grid_from_rows((moves), (const char *const[]){__VA_ARGS__, NULL})
gr_grid *grid_from_rows(gr_moves moves, const char *const *rows);

gr_grid *open_grid(int32_t width, int32_t height, gr_moves moves);

/* One corridor that runs east along row 0, west along row 2, and so on. The height must be odd. */
gr_grid *winding_corridor(int32_t width, int32_t height, uint8_t cost);

/* About `walls` cells in 100 are solid and opaque, and `costly` in 100 of the rest cost more. */
gr_grid *random_grid(gr_rng *rng, int32_t width, int32_t height, gr_moves moves, uint32_t walls,
                     uint32_t costly);

/* A grid of any shape, density and costs, a few thousand cells at most, with an open cell. */
gr_grid *any_grid(gr_rng *rng, gr_moves moves);

/* Gives the grid one of several pairs of step costs, which include the default and each limit. */
void choose_step_costs(gr_rng *rng, gr_grid *grid);

/* Makes a few cells solid, plain or costly, and leaves an open cell. */
void edit_at_random(gr_rng *rng, gr_grid *grid);

gr_point random_cell(gr_rng *rng, const gr_grid *grid);
gr_point random_open_cell(gr_rng *rng, const gr_grid *grid);

/* The step rule, worked out from the costs alone. */
bool reference_can_step(const gr_grid *grid, gr_point from, gr_direction direction);

/* What a step between two neighbours costs, if the cell that it enters costs 1. */
int32_t reference_step_cost(const gr_grid *grid, gr_point from, gr_point to);

/* Requires that each step of a route is legal, and adds up their costs. */
int32_t cost_of_route(const gr_grid *grid, const gr_point *points, size_t count);

/* The least cost to each cell, row by row, or GR_UNREACHED. The caller frees it. */
int32_t *reference_distances(const gr_grid *grid, const gr_source *sources, size_t count);

/* Requires that two workspaces hold the same route, point for point, or that neither has one. */
void assert_same_route(const gr_path *a, const gr_path *b);

/* Returns where a hunter is after so many steps down a wave, or where it has no step. */
gr_point after_steps(const gr_wave *wave, gr_point at, uint32_t hunter, int32_t steps);

#endif
