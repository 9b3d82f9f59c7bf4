/*
 * A sandbox is a small game of its own, made from what the player knows: the map round the player,
 * and the monsters in view. A command can be tried in it by the real rules, and nothing is learned
 * that the player could not have worked out.
 */
#ifndef ASSIST_SANDBOX_H
#define ASSIST_SANDBOX_H

#include "rules/game.h"

/* What a sandbox makes of all that the player cannot see. */
enum assumption {
    ASSUME_ROCK,  /* the unseen is solid, and what is remembered has not changed */
    ASSUME_FLOOR, /* the unseen is open, as are doors out of view, and all that are awake hunt */
    ASSUME_WATER, /* likewise, for swimmers */

    ASSUMPTION_COUNT
};

/* Its cell 0,0 is the corner of `window`, which must hold the player. The caller frees it. */
struct game *sandbox_new(const struct game *game, gr_rect window, enum assumption assumption);

static inline gr_point sandbox_cell(gr_rect window, gr_point cell)
{
    return (gr_point){cell.x - window.x, cell.y - window.y};
}

#endif
