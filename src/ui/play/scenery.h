/* The lowest layer of the map: terrain in its light, and what stands and lies on it. */
#ifndef UI_PLAY_SCENERY_H
#define UI_PLAY_SCENERY_H

#include "ui/play/map_drawing.h"

void draw_scenery(const struct map_drawing *drawing);

#endif
