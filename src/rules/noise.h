/* Noises, and the monsters that they alert. */
#ifndef RULES_NOISE_H
#define RULES_NOISE_H

#include "rules/game.h"

struct noise {
    gr_point at;
    int32_t loudness; /* how far it spreads, where nothing echoes */
    gr_point goal;    /* where those that hear it go */
    int32_t lure;     /* for this many turns, even hunters heed nothing else */
};

void make_noise(struct game *game, struct noise noise);

/* Makes a noise where the player stands. Upgrades may soften it. */
void player_makes_noise(struct game *game, int32_t loudness);

/* How many steps away such a noise would be heard, if the player made it on a cell. */
int32_t reach_of_player_noise(const struct game *game, gr_point cell, int32_t loudness);

#endif
