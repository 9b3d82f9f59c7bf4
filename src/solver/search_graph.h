/*
 * The positions that a search has met, how it came to each, and which to look at next.
 *
 * A position is novel if it has a fact that none before it had with as much progress. Novel ones
 * come first, and of those the ones with most progress, which finds most wins in few positions. The
 * rest follow, so nothing is missed. This is best-first width search, after Lipovetzky and Geffner.
 */
#ifndef SOLVER_SEARCH_GRAPH_H
#define SOLVER_SEARCH_GRAPH_H

#include "solver/heap.h"
#include "solver/moves.h"

/* ROOT_NODE stands for the time before the game begins, and WON_NODE for having won it. */
enum { ROOT_NODE, WON_NODE, FIRST_NODE };

/* How one node led to another. */
struct transition {
    enum transition_type { BY_MOVE, BY_WALK } type;

    /* An index into the search's walks; a descent follows the walk. */
    uint32_t walk;

    const struct level_test *test; /* the test that was played after a descent, or NULL */
    struct search_move move;
};

/* A node is looked at up to three times, and each time tries more moves. */
enum round { ROUND_WALKS, ROUND_COMMON, ROUND_RARE, ROUND_DONE };

struct search_node {
    struct position position;
    uint64_t hash;
    uint32_t parent;
    struct transition transition;
    int32_t progress, achievements;
    struct urgency urgency;
    uint16_t pushes; /* as estimate_pushes gives them */
    enum round round : 8;
    bool is_novel;
};

/* The health and slack with which a position has been met. More of both is never worse. */
struct record {
    int32_t hp, slack;
    uint32_t node;
    uint32_t next; /* the next record of the same position, or 0 */
};

struct search_graph {
    GR_LIST(struct search_node) nodes;
    struct heap queue;
    gr_table records_by_key;
    GR_LIST(struct record) records;
    gr_table facts_met;
};

struct search_graph search_graph_new(void);
void search_graph_free(struct search_graph *graph);

/*
 * Returns an earlier record of the position that is as good. Else keeps this one, and returns NULL.
 */
const struct record *find_as_good(struct search_graph *graph, uint64_t key, struct record record);

/* Says whether a fact is new at that much progress, and remembers it. */
bool is_novel_fact(struct search_graph *graph, uint64_t fact, int32_t progress);

/* Puts a node in its place in the queue, for its next round. */
void enqueue(struct search_graph *graph, uint32_t node);

#endif
