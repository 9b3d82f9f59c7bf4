/* Draws a map for watching: square, staggered for hexagons, or shrunk to fit. */
#ifndef UI_WATCH_MAP_PAINTER_H
#define UI_WATCH_MAP_PAINTER_H

#include "gridrogue/kit.h"
#include "level/floor.h"
#include "ui/tints.h"

struct tile {
    uint32_t glyph;
    gr_style style;
    enum tint tint;
};

static inline gr_style tile_style(struct tile tile)
{
    return tile.tint == TINT_NONE ? tile.style : tinted(tile.style, tile.tint);
}

/* It starts as all zero but for `floor`. */
struct map_painter {
    const struct floor *floor;
    gr_canvas *canvas;
    gr_camera camera;
};

/* Chooses how cells are laid out in `area`. An overview is shrunk until it fits. */
void painter_arrange(struct map_painter *painter, gr_canvas *canvas, gr_rect area, bool hexagonal,
                     bool overview);

/* Draws every cell in view, as `choose` changes it from the look of its terrain. */
typedef struct tile tile_chooser(const void *context, gr_point cell, struct tile terrain);
void painter_paint(const struct map_painter *painter, tile_chooser *choose, const void *context);

void painter_mark(const struct map_painter *painter, gr_point cell, struct tile tile);

/* Draws on a rectangle's outermost cells, with `lines` such as U"─│┌┐└┘". */
void painter_outline(const struct map_painter *painter, gr_rect rect, const uint32_t *lines,
                     gr_style style);

#endif
