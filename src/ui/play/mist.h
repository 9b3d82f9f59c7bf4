/* The sheet under the map, which shows wherever nothing is known. It tells nothing of the floor. */
#ifndef UI_PLAY_MIST_H
#define UI_PLAY_MIST_H

#include "ui/play/palette.h"

/* Fills the camera's area with banks of mist, which scroll with the map. */
void draw_mist(gr_canvas *canvas, const gr_camera *camera, const struct palette *palette);

#endif
