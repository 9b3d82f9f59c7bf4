/*
 * The moves of the state search.
 *
 * The player can stroll about the free area, the cells that a step does not change and that neither
 * harm nor wake, without anything happening. So a move is a stroll to some cell of it, and then one
 * command that has an effect. Commands that cannot help with monsters aside, such as haste, are
 * left out.
 */
#ifndef SOLVER_MOVES_H
#define SOLVER_MOVES_H

#include "solver/solution.h"

struct search_move {
    gr_point from;
    struct solution_step step;
};

struct move_finder {
    struct game *game;
    GR_LIST(gr_point) area; /* the free area, nearest to the player first */
    GR_LIST(struct search_move) moves;
    int64_t work; /* cells looked at so far */

    /* Only moves.c looks at the rest. */
    uint32_t *marks, mark; /* for each cell: the last pass that came to it */
    uint32_t area_mark;
    uint32_t *in_area;
    uint8_t *came_by; /* for each cell of the area, the direction of the step onto it */
    bool walls_can_change, has_obstacles, shutting_helps, has_sleeper;
    bool *harmless_to_take; /* for each of the level's items */
};

/* Borrows a game that has just arrived. */
struct move_finder move_finder_new(struct game *game);
void move_finder_free(struct move_finder *finder);

/* Fills `area`, from where the player stands. */
void find_free_area(struct move_finder *finder);

/*
 * Fills `moves`, from that area. Some moves can only help, such as picking an item up. If there is
 * one of those, it is the only move listed, and the result is true. It may leave the player
 * anywhere.
 */
bool find_moves(struct move_finder *finder);

/* Puts the player on a cell of the free area, as if by strolling there. */
void place_player(struct game *game, gr_point cell);

/* Makes a move at once. False if it fails, or turns out to be of no use. */
bool try_move(struct move_finder *finder, struct search_move move);

/* Strolls step by step to a cell of the free area, adding the steps to `solution`. */
bool stroll_to(struct move_finder *finder, gr_point cell, struct solution *solution);

#endif
