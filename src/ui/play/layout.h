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
    gr_rect legend;   /* empty, unless there is room to spare */
    int32_t pitch;    /* the columns for a cell of the map */
    gr_rect long_log; /* the most that the log may grow to, which leaves the panel clear */
    bool large;       /* the map is framed, and each part has a heading in the row above it */
};

struct screen_layout lay_out_screen(const gr_canvas *canvas, const struct floor *floor);

#endif
