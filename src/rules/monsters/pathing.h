/* Which steps take a monster where it wants to be, or away from it. */
#ifndef RULES_MONSTERS_PATHING_H
#define RULES_MONSTERS_PATHING_H

#include "rules/game.h"

enum {
    PACK_REACH = 40, /* further from the player than this, a pack runs together */
    MAX_PACK = 8     /* so many split up, the nearest first, as each costs a flood */
};

/* The start of a monster's way, from its own cell. */
struct route {
    gr_point cells[PACK_REACH];
    size_t length;
};

/* The shortest steps to `waypoint`. All that go to the player share one flood. */
struct move_plan plan_move(struct game *game, struct actor *monster, gr_point waypoint);

/* The way that a monster would take down a wave, short of the source. */
struct route trace_route(const gr_wave *wave, const struct actor *monster);

/* Makes one pack member's route costly to the others, until layers_restore_costs. */
void leave_route_to(struct terrain_grids *grids, const struct actor *mate, struct route route);

/* Sorts game->plans, nearest first, and gives other steps to packs and to the blocked. */
void plan_together(struct game *game);

/* Takes the best step of a move that is free. False if there is none. */
bool take_step(struct game *game, struct actor *monster, const struct move_plan *move);

/* Takes a step down the flee map from its goal. False if it is cornered. */
bool flee_one_step(struct game *game, struct actor *monster);

#endif
