/* Ways over what the player knows, and what stands in the way where there is none. */
#ifndef ASSIST_KNOWN_PATHS_H
#define ASSIST_KNOWN_PATHS_H

#include "assist/navigator.h"

/* Cells from the player's own to a goal. They last until the next search. */
struct known_path {
    const gr_point *cells;
    size_t length; /* 0 if there is no way */
};

/*
 * The straightest of the shortest ways on a layer of the player's map. The goal itself may be a
 * trap, a lock or a prize, since it was asked for.
 */
struct known_path find_known_path(struct navigator *navigator, enum layer layer, gr_point goal);

/* Floods from the player's cell, even if the layer avoids it. Call layers_restore_costs after. */
const gr_wave *flood_from_player(struct navigator *navigator, enum layer layer, int32_t limit);

typedef bool cell_test(struct navigator *navigator, gr_point cell);

/* Finds the nearest cell on a layer of the player's map that passes a test: the first of equals. */
bool find_nearest(struct navigator *navigator, enum layer layer, cell_test *test, gr_point *found);

/* Likewise, for a test that needs a context. */
bool find_nearest_by(struct navigator *navigator, enum layer layer, gr_cell_test *test,
                     void *context, gr_point *found);

/* Whether a cell is an unbarred exit that wins, or that leads to a level not yet visited. */
bool is_way_on(struct navigator *navigator, gr_point cell);

/*
 * Finds an exit that has been seen: a way on, or else one that is not barred, or else any. Of
 * several, it takes the nearest that can be reached.
 */
bool find_exit(struct navigator *navigator, gr_point *exit);

/* Whether the player knows of an item there that is safe to take. */
bool holds_item(struct navigator *navigator, gr_point cell);

/* Whether something unseen lies beside a cell, or loot on it. */
bool is_worth_a_visit(struct navigator *navigator, gr_point cell);

/* Finds the nearest cell that is worth a visit, whatever trap, lock or gate lies before it. */
bool find_unvisited(struct navigator *navigator, gr_point *found);

/* Finds the first trap, lock, gate, sleeper or the like that keeps a careful walker from a goal. */
bool find_obstacle(struct navigator *navigator, gr_point goal, gr_point *obstacle);

/* What makes a cell unfit to step on: a harmful cloud over it, or else its terrain. */
const struct kind_info *known_hindrance(const struct game *game, gr_point cell);

/* The explorer's next step. False once no unseen ground can be reached with care. */
bool find_exploring_step(struct navigator *navigator, gr_point *next);

#endif
