/*
 * The moves of the state search. A move is a walk to some cell of the free area, and then one
 * command that has an effect. Commands that cannot help with monsters aside are left out, and so
 * are those that cost a breath.
 */
#ifndef SOLVER_MOVES_H
#define SOLVER_MOVES_H

#include "solver/free_area.h"

struct search_move {
    gr_point from;
    struct solution_step step;
    int32_t times; /* how often try_move gave the step, as a foe may take several blows */
};

struct move_finder {
    struct free_area area;
    GR_LIST(struct search_move) moves;
    int64_t work; /* cells looked at so far */

    /* Only moves.c and safe_step.c look at the rest. */
    uint32_t *marks, mark; /* for each cell: the last pass that came to it */
    bool is_plain;         /* what a command does depends only on the cell that it is done to */
    bool walls_can_change, has_obstacles, shutting_helps;
    bool is_involved[MAX_TERRAINS]; /* an event that has a bearing waits on it, or changes it */
    uint8_t *harm_in_taking;        /* for each of the level's items */
};

/* Borrows the game, which must stay on its level. */
struct move_finder move_finder_new(const struct relevance *relevance, struct game *game);
void move_finder_free(struct move_finder *finder);

/*
 * These two fill `moves` from the free area, and may leave the player anywhere in it. The first
 * lists the few moves that most wins are made of, and the second the many ways to use an item.
 *
 * Some moves can only help, such as picking an item up. If the first finds one of those, it is the
 * only move listed, and the result is true.
 */
bool find_common_moves(struct move_finder *finder);
void find_rare_moves(struct move_finder *finder);

/* Tells quickly whether find_rare_moves could list anything. */
bool may_have_rare_moves(const struct move_finder *finder);

/* Makes a move, skipping its walk, and sets its `times`. False if it fails or is of no use. */
bool try_move(struct move_finder *finder, struct search_move *move);

#endif
