/* The part of a map that an area of the screen shows, a column for each cell. */
#ifndef TERM_VIEWPORT_H
#define TERM_VIEWPORT_H

#include "gridrogue.h"

/* It starts as all zero. */
struct viewport {
    gr_rect area;    /* on the screen */
    gr_point origin; /* the cell at the area's top left; negative where a small map is centred */
};

/*
 * Puts the view in `area`, and keeps `focus` in it. A map that fits is centred. A larger one stays
 * still until the focus comes within `margin` cells of an edge, and then jumps to centre it, since
 * scrolling at each step would send the whole screen each time.
 */
void viewport_follow(struct viewport *view, gr_rect area, gr_rect map, gr_point focus,
                     int32_t margin);

/* Each converts a position, and says whether it is within the view. */
bool viewport_to_screen(const struct viewport *view, gr_point cell, gr_point *screen);
bool viewport_to_cell(const struct viewport *view, gr_point screen, gr_point *cell);

/* The cells in view. Some may lie beyond the map. */
gr_rect viewport_cells(const struct viewport *view);

#endif
