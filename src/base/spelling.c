/* Finds the nearest spelling, by edit distance. */
#include "gridrogue/kit.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static bool same(char a, char b)
{
    return tolower((uint8_t)a) == tolower((uint8_t)b);
}

/* How many bytes must be added, dropped, changed or swapped with a neighbour to make `a` `b`. */
static size_t count_edits(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint8_t edits[GR_MAX_SPELLED_SIZE + 1][GR_MAX_SPELLED_SIZE + 1];

    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            int best = (int)(i + j);
            if (i > 0 && j > 0)
                best = GR_MIN(GR_MIN(edits[i - 1][j], edits[i][j - 1]) + 1,
                              edits[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                best = GR_MIN(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = (uint8_t)best;
        }
    }
    return edits[a_length][b_length];
}

void gr_spelling_offer(gr_spelling *spelling, const char *candidate)
{
    const size_t length = strnlen(spelling->word, GR_MAX_SPELLED_SIZE + 1);
    const size_t candidate_length = strnlen(candidate, GR_MAX_SPELLED_SIZE + 1);
    if (length > GR_MAX_SPELLED_SIZE || candidate_length > GR_MAX_SPELLED_SIZE)
        return;

    /* Further than a third of the word is another word, not a slip. */
    const size_t allowed = (length + 2) / 3;
    const size_t edits = count_edits(spelling->word, length, candidate, candidate_length);
    if (edits > allowed || (spelling->nearest && edits >= spelling->edits))
        return;
    spelling->nearest = candidate;
    spelling->edits = edits;
    snprintf(spelling->hint, sizeof spelling->hint, "; did you mean \"%s\"?", candidate);
}
