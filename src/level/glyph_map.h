/* Fills the glyph map of a level or a vault. */
#ifndef LEVEL_GLYPH_MAP_H
#define LEVEL_GLYPH_MAP_H

#include "gridrogue/kit.h"
#include "level/level.h"

/*
 * A cell's code is its index into the legend. Every legend starts with the built-in terrain, so
 * TERRAIN_WALL and its like are codes, and then has the start.
 */
enum { CODE_START = BUILTIN_TERRAIN_COUNT, NO_CODE = -1, START_GLYPH = '@' };

/* Makes a map of rock, with `rows` for the caller to fill. Its level frees it. */
void glyph_map_start(struct glyph_map *glyph_map, int32_t width, int32_t height);
void glyph_map_free(struct glyph_map *glyph_map);

/* The code of a symbol, which joins the legend if it is new. NO_CODE if the legend is full. */
int legend_code(struct level *level, struct symbol symbol);

/* The code of a glyph written at `at`. Reports one that means nothing, and returns NO_CODE. */
int glyph_code(struct level *level, uint32_t glyph, gr_location at, gr_diagnostics *diagnostics);

static inline size_t glyph_map_area(const struct glyph_map *glyph_map)
{
    return (size_t)glyph_map->width * (size_t)glyph_map->height;
}

static inline uint8_t *glyph_map_cell(const struct glyph_map *glyph_map, gr_point cell)
{
    return &glyph_map->cells[(size_t)cell.y * (size_t)glyph_map->width + (size_t)cell.x];
}

/* The reverse of glyph_map_cell. */
static inline gr_point glyph_map_point(const struct glyph_map *glyph_map, const uint8_t *cell)
{
    const int32_t index = (int32_t)(cell - glyph_map->cells);

    return (gr_point){index % glyph_map->width, index / glyph_map->width};
}

static inline bool glyph_map_has_code(const struct glyph_map *glyph_map, size_t code)
{
    return glyph_map->cells && memchr(glyph_map->cells, (int)code, glyph_map_area(glyph_map));
}

/* Where a cell was written: `x` characters on from its row's location. */
gr_location glyph_map_locate(const struct glyph_map *glyph_map, gr_point cell);

#endif
