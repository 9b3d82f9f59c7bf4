/* The trail that the player leaves. */
#ifndef RULES_SCENT_H
#define RULES_SCENT_H

#include "rules/game.h"

static inline size_t scent_kept(const struct game *game)
{
    return game_level(game)->nemesis.count > 0 ? TRAIL_STEPS : SCENT_STEPS;
}

void wipe_scent(struct game *game, gr_point cell);

/* Leaves the player's scent where the player stands. */
void leave_scent(struct game *game);

#endif
