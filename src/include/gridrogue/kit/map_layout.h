/*
 * Where the cells of a map stand on a screen or a page: which part is in view, how wide a cell is,
 * and whether rows are staggered for hexagons or the map is shrunk to fit.
 *
 * With two columns to a cell, and each row one column to the right of the last, the six cells that
 * touch are those of GR_MOVES_HEX:
 *
 *      N NE
 *     W . E
 *      SW S
 */
#ifndef GRIDROGUE_KIT_MAP_LAYOUT_H
#define GRIDROGUE_KIT_MAP_LAYOUT_H

#include "gridrogue.h"

typedef struct gr_map_shape {
    int32_t width, height; /* in cells */
    int32_t pitch;         /* columns for a cell, from 1 */
    bool staggered;
    bool shrunk; /* to fit its area, so that one place stands for a block of cells */
} gr_map_shape;

/* It starts as all zero, and remembers how far it has scrolled from one frame to the next. */
typedef struct gr_map_layout {
    gr_map_shape shape;
    gr_rect area;    /* on the screen */
    gr_point scale;  /* the columns and rows of cells that one place stands for */
    gr_point origin; /* the place at the area's top left; negative where a small map is centred */
} gr_map_layout;

/* Lays a map out in `area`, without scrolling. */
void gr_map_layout_arrange(gr_map_layout *layout, gr_map_shape shape, gr_rect area);

/*
 * Scrolls to keep `focus` in view. A map that fits is centred. A larger one stays still until the
 * focus comes within `margin` places of an edge, and then jumps to centre it, since scrolling at
 * each step would send the whole screen each time.
 */
void gr_map_layout_follow(gr_map_layout *layout, gr_point focus, int32_t margin);

/* A layout for printing: at most `most` columns and rows from 0,0, with `focus` near the middle. */
gr_map_layout gr_map_layout_page(gr_map_shape shape, gr_point most, gr_point focus);

/* Each converts a position, and says whether it is both in view and on the map. */
bool gr_map_layout_to_screen(const gr_map_layout *layout, gr_point cell, gr_point *screen);
bool gr_map_layout_to_cell(const gr_map_layout *layout, gr_point screen, gr_point *cell);

/* A rectangle of the map that holds every cell in view. */
gr_rect gr_map_layout_cells(const gr_map_layout *layout);

#endif
