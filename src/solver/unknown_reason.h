/* What a search leaves out, and so cannot rule out when it finds no win. */
#ifndef SOLVER_UNKNOWN_REASON_H
#define SOLVER_UNKNOWN_REASON_H

#include "solver/relevance.h"

enum unknown_reason {
    UNKNOWN_BUDGET,   /* the search ran out, or was stopped */
    UNKNOWN_MONSTERS, /* a win may hang on what a monster does, or on changing places with one */
    UNKNOWN_BREATH    /* or on a move that costs a breath */
};

/* A bit for each doubt about a game that has just come to a level. */
unsigned unknown_reasons_on_arrival(const struct relevance *relevance, struct game *game);

#endif
