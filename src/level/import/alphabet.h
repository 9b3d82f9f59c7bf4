/* What the characters of an imported map's rows stand for. */
#ifndef LEVEL_IMPORT_ALPHABET_H
#define LEVEL_IMPORT_ALPHABET_H

#include "level/glyph_map.h"

struct alphabet {
    int16_t codes[UINT8_MAX + 1]; /* the legend's code for each byte, or NO_CODE */
    const char *advice;           /* a sentence for whoever wrote another */
};

void alphabet_start(struct alphabet *alphabet, const char *advice);
void alphabet_add(struct alphabet *alphabet, const char *glyphs, int code);

/* Reports a character that has no code, and gives the advice. */
void alphabet_refuse(const struct alphabet *alphabet, uint32_t glyph, gr_location at,
                     gr_diagnostics *diagnostics);

#endif
