/*
 * What could ever be reached, had or fired in a game, if nothing were ever lost, spent or shut, and
 * no time, harm, object or monster stood in the way. Planners call this the delete relaxation.
 * Whatever it rules out cannot happen with monsters aside. It takes a few floods of each floor,
 * however many positions the game has.
 */
#ifndef SOLVER_REACHABILITY_H
#define SOLVER_REACHABILITY_H

#include "rules/game.h"

enum cell_reachability {
    CELL_SIGHTED = 1, /* it could be in view */
    CELL_REACHED = 2, /* the player could stand on it */
    CELL_BESIDE = 4,  /* or next to it */
    CELL_ENTRY = 8,   /* the player could arrive on it */
    CELL_EXISTS = 16  /* holds of every cell */
};

struct floor_reachability {
    struct floor *floor; /* as it is built, or NULL if the player cannot come to it */
    uint8_t *cells;      /* of enum cell_reachability */
    bool *may_fire;      /* for each event */
    bool has_changed;    /* the present look at the floor has added to `may_be` */
    uint32_t looked_at;  /* what `findings` was at the last look */

    /* For each terrain, the cells that could have it, or NULL if none could. */
    bool *may_be[MAX_TERRAINS];

    /* For each terrain, all that holds of any cell that could have it. */
    uint8_t terrains[MAX_TERRAINS];
};

struct reachability {
    const struct adventure *adventure;
    uint64_t seed;
    struct floor_reachability *floors; /* for each level */
    bool stays;                        /* no exit is taken */
    bool with_monsters;                /* monsters are granted all that they could do to help */
    bool has_mover;                    /* a monster that can move could be met */
    bool may_win;

    /* Ids of what could be had, have happened, be met, and be pushed. */
    gr_table items, events, monsters, objects;
    gr_table kinds_met; /* of monster, by address */
    unsigned effects;   /* a bit for the effect of each of those items */
    uint32_t findings;  /* rises whenever one of those, or an entry, is added */
};

/* Starts from the first level if `only_level` is 0. Otherwise it starts on that one, and stays. */
struct reachability *reachability_new(const struct adventure *adventure, uint64_t seed,
                                      int32_t only_level);
void reachability_free(struct reachability *reachability);

/* Whether monsters that move could make a game winnable that is not so with monsters aside. */
bool monsters_may_open_a_win(const struct adventure *adventure, uint64_t seed);

/* The highest number of any level that the player could come to, the tutorial aside. */
int32_t deepest_reachable_level(const struct reachability *reachability);

/* The first of some conditions that can never hold, or NULL. */
const struct condition *impossible_condition(const struct reachability *reachability,
                                             condition_list conditions);

/* The first prize on a floor that can never be taken, or NULL. */
const struct item_placement *impossible_prize(const struct floor_reachability *floor);

static inline bool may_have_effect(const struct reachability *reachability, enum effect effect)
{
    return reachability->effects >> effect & 1;
}

static inline bool may_reach_cell(const struct floor_reachability *floor, gr_point cell)
{
    return floor->cells[floor_index(floor->floor, cell)] & CELL_REACHED;
}

#endif
