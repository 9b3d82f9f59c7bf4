/* Darkness, and the light that lifts it. Only the light near the player is worked out. */
#ifndef RULES_LIGHTING_H
#define RULES_LIGHTING_H

#include "level/floor.h"

struct game;

/* All zero is that of a floor without darkness. */
struct lighting {
    bool *dark;          /* laid out like the terrain */
    bool is_asked_about; /* by a condition that a player without upgrades could meet */
    gr_light *light;
    GR_LIST(gr_lamp) lamps;
    GR_LIST(gr_point) view; /* the cells in the line of sight that are not lost in the dark */
};

/* Finds the dark cells of the game's floor, unless they have been given. */
void lighting_rebuild(struct game *game);
void lighting_free(struct lighting *lighting);

/* Casts the light that could fall in the player's sight, after that has been cast. */
void lighting_update(struct game *game);

/* Whether a cell near the player is dark, and no light falls on it. */
bool is_unlit(const struct game *game, gr_point cell);

/* Whether a cell in the line of sight can be made out. */
bool shows_in_the_dark(const struct game *game, gr_point cell);

#endif
