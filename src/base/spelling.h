/* Finds the word that was probably meant. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <stddef.h>

enum { MAX_SPELLED_SIZE = 64 };

/* Start with `struct spelling spelling = {.word = word};`, then offer each candidate. */
struct spelling {
    const char *word;
    const char *nearest; /* NULL while no candidate is near enough */
    size_t edits;
    /* For the end of a message: `; did you mean "x"?`, or empty. */
    char hint[MAX_SPELLED_SIZE + 32];
};

/* Letter case is ignored. Of candidates that are equally near, the first is kept. */
void spelling_offer(struct spelling *spelling, const char *candidate);

#endif
