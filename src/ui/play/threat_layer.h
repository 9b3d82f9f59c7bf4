/* The layer of the map that shows where monsters can strike, and how they will come. */
#ifndef UI_PLAY_THREAT_LAYER_H
#define UI_PLAY_THREAT_LAYER_H

#include "ui/play/map_drawing.h"

/* For a cell where the player would be hurt. */
extern const struct wash struck;

/* A signalled shot or charge is shown even while the view's threats are off. */
void draw_threats(const struct map_drawing *drawing);

/* Says on one row what the colours and marks mean. */
void draw_threat_key(gr_canvas *canvas, gr_rect row);

#endif
