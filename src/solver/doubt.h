/* What a search leaves out, and so cannot rule out when it finds no win. */
#ifndef SOLVER_DOUBT_H
#define SOLVER_DOUBT_H

#include "solver/relevance.h"

enum doubt {
    DOUBT_BUDGET,   /* the search ran out, or was stopped */
    DOUBT_MONSTERS, /* a win may hang on what a monster does, or on changing places with one */
    DOUBT_BREATH    /* or on a move that costs a breath */
};

/* A bit for each doubt about a game that has just come to a level. */
unsigned doubts_on_arrival(const struct relevance *relevance, struct game *game);

#endif
