/*
 * A breadth-first search over the positions of one floor, by the real rules. It finds every way of
 * leaving that is not plainly worse than another.
 */
#ifndef SOLVER_STATE_SEARCH_H
#define SOLVER_STATE_SEARCH_H

#include "gridrogue/kit.h"
#include "solver/moves.h"
#include "solver/position.h"

/* What all the searches of one proof may spend. Any game of a million states is within both. */
enum { MAX_POSITIONS = 2000000, MAX_SEARCH_WORK = 400000000 };

/* What those searches share. All zero is a fresh one. */
struct search_memory {
    gr_table best_health; /* with which each position has been met */
    int64_t positions;
    int64_t work; /* in cells and words looked at */
};

static inline bool is_over_budget(const struct search_memory *memory)
{
    return memory->positions > MAX_POSITIONS || memory->work > MAX_SEARCH_WORK;
}

/* Says whether this is the best health yet for a position. More is never worse than less. */
bool is_best_yet(struct search_memory *memory, uint64_t position, int32_t health);

struct search_node {
    size_t words; /* where its position starts */
    uint64_t hash;
    uint32_t parent; /* the first node is its own */
    struct search_move move;
};

struct state_search {
    struct search_memory *memory;
    struct position_codec codec;
    struct move_finder finder;
    word_list words;
    GR_LIST(struct search_node) nodes;
    size_t next; /* to be expanded */
};

/* Borrows a game that has just arrived. */
struct state_search state_search_new(struct game *game, struct search_memory *memory);
void state_search_free(struct state_search *search);

static inline bool state_search_is_done(const struct state_search *search)
{
    return search->next == search->nodes.count;
}

/* Expands one position. Returns true, with the player on an exit, if the floor can be left from it.
 */
bool state_search_step(struct state_search *search);

/* Plays from the start of the floor to the exit that the last step found. It ends the search. */
bool state_search_replay(struct state_search *search, struct solution *solution);

#endif
