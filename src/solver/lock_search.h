/* Searches the orders in which a region graph's locks can be opened. */
#ifndef SOLVER_LOCK_SEARCH_H
#define SOLVER_LOCK_SEARCH_H

#include "gridrogue/kit.h"
#include "rules/inventory.h"
#include "solver/region_graph.h"

/* The search gives up after this many steps. A step is a look at one link, item or lock. */
enum { LOCK_SEARCH_BUDGET = 100000000 };

enum answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN };

struct cells {
    GR_LIST(gr_point) list;
};

/* To win is to be able to reach every prize and an exit. */
struct lock_findings {
    enum answer can_win;
    enum answer can_lose;         /* keys can be spent so that no win is left */
    struct cells winning, losing; /* the locks to open, in order */
    bool *reachable;              /* for each node; if the budget ran out, it errs towards true */
};

/*
 * Unless the search is `thorough`, it stops at the first win, and only `can_win` and `winning` are
 * set.
 */
struct lock_findings lock_search(const struct region_graph *graph, const struct actor *player,
                                 bool thorough);
void lock_findings_free(struct lock_findings *findings);

#endif
