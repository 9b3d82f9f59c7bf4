/* Plays a floor through to an exit without a search, opening its locks as an analysis advises. */
#ifndef SOLVER_FLOOR_WALK_H
#define SOLVER_FLOOR_WALK_H

#include "solver/lock_analysis.h"
#include "solver/solution.h"

/*
 * Plays the game to an exit, unhurt if that can be done, and says whether it got there with
 * every prize. A failure proves nothing. Either way, the analysis no longer describes the floor.
 */
bool walk_analysed_floor(const struct lock_analysis *analysis, struct game *game,
                         struct solution *solution);

/* Whether any cell of the floor harms the player. */
bool floor_has_harm(const struct game *game);

/* Analyses the floor and walks it, to one kind of exit. */
bool walk_floor(struct game *game, const struct terrain_kind *exit, struct solution *solution);

struct exit_list {
    const struct terrain_kind *at[MAX_TERRAINS];
    size_t count;
};

/* The kinds of exit that the floor has. */
struct exit_list list_exits(const struct game *game);

#endif
