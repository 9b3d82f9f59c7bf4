/* Finds the word that was probably meant. */
#ifndef GRIDROGUE_KIT_SPELLING_H
#define GRIDROGUE_KIT_SPELLING_H

#include <stddef.h>

enum { GR_MAX_SPELLED_SIZE = 64 };

/* Start with `gr_spelling spelling = {.word = word};`, then offer each candidate. */
typedef struct gr_spelling {
    const char *word;
    const char *nearest; /* NULL while no candidate is near enough */
    size_t edits;
    /* For the end of a message: `; did you mean "x"?`, or empty. */
    char hint[GR_MAX_SPELLED_SIZE + 32];
} gr_spelling;

/* Letter case is ignored. Of candidates that are equally near, the first is kept. */
void gr_spelling_offer(gr_spelling *spelling, const char *candidate);

#endif
