/* Fills the plan of a level or a vault. */
#ifndef LEVEL_PLAN_H
#define LEVEL_PLAN_H

#include "level/level.h"
#include "level/report.h"

/*
 * A cell's code is its index into the legend. Every legend starts with the built-in terrain, so
 * TERRAIN_WALL and its like are codes, and then has the start.
 */
enum { CODE_START = BUILTIN_TERRAIN_COUNT, NO_CODE = -1, START_GLYPH = '@' };

/* Makes a plan of rock, with `rows` for the caller to fill. Its level frees it. */
void plan_start(struct plan *plan, int32_t width, int32_t height);
void plan_free(struct plan *plan);

/* The code of a symbol, which joins the legend if it is new. NO_CODE if the legend is full. */
int plan_code(struct level *level, struct symbol symbol);

/* The code of a glyph written at `at`. Reports one that means nothing, and returns NO_CODE. */
int plan_glyph_code(struct level *level, uint32_t glyph, struct location at, struct report *report);

/* Where a cell was written: `x` characters on from its row's location. */
struct location plan_locate(const struct plan *plan, gr_point cell);

#endif
