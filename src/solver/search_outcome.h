/* Adds to a search the outcome of each move that state_search.c tries: a win, a node or neither. */
#ifndef SOLVER_SEARCH_OUTCOME_H
#define SOLVER_SEARCH_OUTCOME_H

#include "solver/state_search.h"

enum {
    WORK_TO_KEEP_A_WORD = 6, /* charging for what is kept bounds the search's memory too */
    PROGRESS_OF_A_LEVEL = 256,
    PROGRESS_OF_A_TEST = PROGRESS_OF_A_LEVEL / 2
};

/* A move whose outcome is being worked out. */
struct attempt {
    uint32_t from;
    struct transition transition;
    struct search_edge edge;
    part_id kept;
    int32_t gain; /* the progress that it makes, if it comes to another level */
    bool changes_level, is_first_arrival;
};

static inline struct search_node *node_at(const struct state_search *search, uint32_t node)
{
    return &search->graph.nodes.at[node];
}

static inline struct search_level *level_of(const struct state_search *search, int32_t number)
{
    return &search->levels[number - 1];
}

void add_win(struct state_search *search, const struct attempt *attempt);

/* Adds the position of a game that is ready for packing, unless one as good has been met. */
void add_outcome(struct state_search *search, const struct game *game,
                 const struct attempt *attempt);

/* Takes over a game that is no stage's, and has just come to a level or played a test on it. */
void add_arrival(struct state_search *search, struct game *game, struct attempt attempt);

/* Adds where the exit under the player leads. The game is left as it is. */
void add_descent(struct state_search *search, const struct game *game, struct attempt attempt);

/* Notes which events have fired, so that a failed search can name those that never did. */
void note_firings(struct state_search *search, const struct game *game);

/* Whether a node as good has been expanded from another cell of the same free area. */
bool is_area_met(struct state_search *search, const struct free_area *area, uint32_t node);

#endif
