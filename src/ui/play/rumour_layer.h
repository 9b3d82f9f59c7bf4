/* The layer of the map for what the player has only heard of. */
#ifndef UI_PLAY_RUMOUR_LAYER_H
#define UI_PLAY_RUMOUR_LAYER_H

#include "ui/play/map_drawing.h"

/* A caption names the thing, or where an exit leads. It is left out where it would hide anything.
 */
void draw_rumours(const struct map_drawing *drawing, bool captioned);

#endif
