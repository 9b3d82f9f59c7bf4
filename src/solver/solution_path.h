/* Walks a player through a region graph to a win, as the game would let the player. */
#ifndef SOLVER_SOLUTION_PATH_H
#define SOLVER_SOLUTION_PATH_H

#include "base/list.h"
#include "rules/command.h"
#include "solver/lock_search.h"

/* A step, the use of an item, or the descent. */
struct solution_step {
    enum command_type type;
    gr_direction direction;
    const struct item_kind *item;
};

struct solution {
    LIST(struct solution_step) list;
};

/* If `harm` would kill, uses the weakest healing that is carried, and returns it. Otherwise NULL.
 */
const struct item_kind *heal_before_harm(struct actor *player, int32_t harm);

/*
 * Visits the stops in turn, fetching a key for each that is a lock, and then takes the prizes and
 * an exit. Each leg goes by the least harm. If another level follows, it also gathers the keys that
 * can be had unhurt. Returns false if the player dies, and then changes nothing. With `solution`
 * NULL it goes from node to node, and spends no time on the cells between.
 */
bool walk_to_exit(struct region_graph *graph, const struct cells *stops, struct actor *player,
                  struct solution *solution);

/* The harm on the way to an exit if every lock were open. No win can take less. */
int64_t least_harm_to_exit(struct region_graph *graph);

#endif
