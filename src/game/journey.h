/* Walks a traveller through an atlas to a win, as the game would let the player. */
#ifndef GAME_JOURNEY_H
#define GAME_JOURNEY_H

#include "game/command.h"
#include "game/locks.h"

/* A step, the use of an item, or the descent. */
struct directive {
    enum command_type type;
    gr_direction direction;
    const struct item_kind *item;
};

struct solution {
    LIST(struct directive) list;
};

/*
 * Visits the stops in turn, fetching a key for each that is a lock, and then takes the prizes and
 * an exit. Each leg goes by the least harm. If another level follows, it also gathers the keys that
 * can be had unhurt. Returns false if the traveller dies, and then changes nothing. With `solution`
 * NULL it goes from node to node, and spends no time on the cells between.
 */
bool journey_make(struct atlas *atlas, const struct cells *stops, struct traveller *traveller,
                  struct solution *solution);

/* The harm on the way to an exit if every lock were open. No win can take less. */
int64_t journey_least_harm(struct atlas *atlas);

#endif
