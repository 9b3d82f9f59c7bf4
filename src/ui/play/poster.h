/* The story of a finished run on one sheet: for the end screen, and as text to share. */
#ifndef UI_PLAY_POSTER_H
#define UI_PLAY_POSTER_H

#include "rules/game.h"

struct poster {
    const struct game *game; /* whose chronicle has been started */
    size_t chapter;          /* whose map is shown */
    bool names_seed;
    const char *caption; /* under the map; it may be empty */
};

/* Draws on all but the last row, and returns where the floors' charts are. */
gr_rect poster_draw(gr_canvas *canvas, const struct poster *poster);

/* Writes it as text, with the map of every floor. */
void poster_write(const struct poster *poster, FILE *out);

#endif
