/*
 * A search over the positions of a whole game, from level to level, by the real rules. It meets
 * every position that is not plainly worse than another.
 */
#ifndef SOLVER_STATE_SEARCH_H
#define SOLVER_STATE_SEARCH_H

#include "solver/push_distance.h"
#include "solver/search_graph.h"
#include "solver/test_playback.h"

/* What a search may spend. Any game of a million states is within both. */
enum { MAX_POSITIONS = 2000000, MAX_SEARCH_WORK = 400000000 };

/* All that the search keeps for one level. */
struct search_level {
    struct stage stage; /* without a game until the level is reached */
    struct move_finder finder;
    struct push_distances distances;
    bool *has_fired;  /* for each event, in any position */
    uint32_t arrival; /* the first node on it */
};

/* A move between two nodes. */
struct search_edge {
    uint32_t from, to;
    bool is_exact;    /* `to` has just the health and slack that the move left, and no more */
    bool is_decisive; /* it takes an exit, spends a key or fires an event, with no push or wound */
    gr_point at;      /* the cell that it was made on */
    const struct event *event; /* the first with a full bearing that it fired, or NULL */
};

struct search_options {
    const struct adventure *adventure;
    uint64_t seed;
    struct test_player tests; /* if it has a function, the levels' tests are tried too */

    /* If this is given, the search starts on that level, and to come to such an exit is to win. */
    int32_t level_number;
    const struct terrain_kind *exit;

    bool keeps_edges;             /* if so, it does not stop at the first win */
    int64_t share;                /* it has 1 in so many parts of the budget; 0 is all of it */
    bool (*go_on)(void *context); /* it may stop the search, unless it is NULL */
    void *context;
};

struct state_search {
    struct search_options options;
    struct relevance relevance;
    struct search_level *levels;
    struct part_store store;
    struct search_graph graph;
    struct facts facts;
    GR_LIST(struct solution) walks;
    GR_LIST(struct search_edge) edges;
    int64_t work; /* in cells and words looked at */
    bool has_won; /* WON_NODE then has its parent and transition */
    bool met_deadline;
    unsigned unknown_reasons; /* a bit for each reason why finding no win would prove nothing */
};

/* Searches until it has won, or met every position, or spent its budget. */
struct state_search *state_search_run(struct search_options options);
void state_search_free(struct state_search *search);

/* Restores a node's position into its level's stage, and finds its free area. */
struct search_level *state_search_visit(struct state_search *search, uint32_t node);

#endif
