/* The layer of the map for what the player has only heard of. */
#ifndef UI_PLAY_RUMOUR_LAYER_H
#define UI_PLAY_RUMOUR_LAYER_H

#include "ui/play/map_drawing.h"

void draw_rumours(const struct map_drawing *drawing);

/* Names each thing, or where an exit leads, unless that would hide what is already drawn. */
void caption_rumours(const struct map_drawing *drawing);

#endif
