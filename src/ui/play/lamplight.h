/*
 * The coloured light on the map. It is cast from the lamps that the player knows of, over
 * the terrain that the player knows, so neither a glow nor a shadow gives anything away.
 */
#ifndef UI_PLAY_LAMPLIGHT_H
#define UI_PLAY_LAMPLIGHT_H

#include "rules/game.h"
#include "ui/play/palette.h"

struct lamplight {
    const struct game *game;
    struct palette palette;
    gr_rect window; /* the part of the floor that `grid` stands for */
    gr_grid *grid;  /* this and `light` are NULL if no lamp is near */
    gr_light *light;
};

/* Casts the light that could fall on the cells that are `shown`. */
struct lamplight lamplight_cast(const struct game *game, gr_rect shown);
void lamplight_free(struct lamplight *lamplight);

/* The light on a cell in view. It falls off in a few steps, which are cheap to send. */
gr_rgb lamplight_at(const struct lamplight *lamplight, gr_point cell);

/* A surface with the glow of the lamps that are known to shine on it, in view or not. */
gr_colour lamplight_tint(const struct lamplight *lamplight, gr_point cell, gr_colour surface);

#endif
