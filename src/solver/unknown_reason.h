/* What a search leaves out, and so why it may not know that there is no win when it finds none. */
#ifndef SOLVER_UNKNOWN_REASON_H
#define SOLVER_UNKNOWN_REASON_H

#include "solver/relevance.h"

enum unknown_reason {
    UNKNOWN_BUDGET,    /* the search ran out, or was stopped */
    UNKNOWN_MONSTERS,  /* a win may hang on what a monster does, or on changing places with one */
    UNKNOWN_BREATH,    /* a win may hang on a move that costs a breath */
    UNKNOWN_TRIGGER,   /* an event waits for a trigger that the search does not understand */
    UNKNOWN_AFTER_TEST /* only a test could win, and the search from where tests end ran out */
};

/* Returns a bit for each reason that holds of a game that has just come to a level. */
unsigned unknown_reasons_on_arrival(const struct relevance *relevance, struct game *game);

#endif
