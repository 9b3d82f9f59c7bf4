/*
 * The top layer of the map: brief effects for what the last command did. They only wash
 * backgrounds, so the first frame already shows all that the player needs for the next key.
 */
#ifndef UI_PLAY_EFFECTS_H
#define UI_PLAY_EFFECTS_H

#include "ui/play/map_drawing.h"

enum { EFFECT_FRAMES = 4, EFFECT_FRAME_MS = 45 };

/* Whether the last command did anything that the effects would show. */
bool has_effects(const struct game *game);

/* Draws the view's frame of them, if it has one. */
void draw_effects(const struct map_drawing *drawing);

#endif
