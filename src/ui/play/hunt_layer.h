/*
 * The layer of the map for reading the hunt: the way that guards face, the player's scent,
 * footsteps, and the places where the two sides last saw each other.
 */
#ifndef UI_PLAY_HUNT_LAYER_H
#define UI_PLAY_HUNT_LAYER_H

#include "ui/play/map_drawing.h"

struct hunt_mark {
    uint32_t character;
    gr_style style;
    const char *meaning;
};

enum { MARK_FOOTSTEPS, MARK_NEMESIS, MARK_PRESUMED, HUNT_MARK_COUNT };

extern const struct hunt_mark hunt_marks[HUNT_MARK_COUNT];

extern const struct wash fresh_scent;

/* The scent is drawn only while the view's threats are on. */
void draw_hunt(const struct map_drawing *drawing);

#endif
