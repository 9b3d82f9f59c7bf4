/* Where the parts of the play screen go. The last row is left for the hints. */
#ifndef UI_PLAY_LAYOUT_H
#define UI_PLAY_LAYOUT_H

#include "level/floor.h"

enum {
    STANDARD_WIDTH = 80,
    STANDARD_HEIGHT = 24,
    LEAST_FOR_PANEL = 44 /* columns; below them, the top row stands in for it */
};

struct screen_layout {
    gr_rect map, panel, log;
    gr_rect legend; /* empty, unless there is room to spare */
    int32_t pitch;  /* the columns for a cell of the map */
    bool large;     /* each part has a heading in the row above it */
};

struct screen_layout lay_out_screen(const gr_canvas *canvas, const struct floor *floor);

/*
 * The foot holds a menu, long news or a long description, in place of the log and the legend. The
 * map gives up what other rows it needs, and scrolls, so that nothing round the player is covered.
 */
gr_rect largest_foot(const gr_canvas *canvas, const struct screen_layout *layout);
gr_rect take_foot(const gr_canvas *canvas, struct screen_layout *layout, int32_t rows);

#endif
