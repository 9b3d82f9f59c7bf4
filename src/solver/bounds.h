/*
 * Shows, without a search, that a floor cannot be won. It grants the player all that could possibly
 * help, so it is never wrong; where it cannot tell, the search must.
 */
#ifndef SOLVER_BOUNDS_H
#define SOLVER_BOUNDS_H

#include "solver/lock_analysis.h"

/* The most that a player could have gathered, by any way of playing. */
struct means {
    struct actor player; /* who holds every item */
    unsigned effects;    /* a bit for the effect of each of those items */
    int64_t healing;     /* from all of them, and from upgrades */
};

struct means means_of(const struct actor *player);
void means_free(struct means *means);

/* Adds all that lies on the floor of a game that has just arrived, or is on offer there. */
void means_gather(struct means *means, const struct game *game);

static inline bool means_include(const struct means *means, enum effect effect)
{
    return means->effects >> effect & 1;
}

/* Whether those means could take the player anywhere that walking and keys do not. */
bool may_go_beyond_walking(const struct means *means, const struct lock_analysis *analysis);

/* Whether a plain floor, on which the game has just arrived, is lost even with those means. */
bool is_unwinnable_even_with(const struct means *means, struct game *game);

/* Whether a player who has just come to a floor, for the first time, can never leave it. */
bool is_lost_on_arrival(struct game *game);

/*
 * Whether the player could change a level's terrain so as to open a wall, or to make or unmake an
 * exit. No bound holds for such a level.
 */
bool can_open_walls_or_exits(const struct level *level);

#endif
