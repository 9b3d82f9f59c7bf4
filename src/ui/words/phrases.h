/* Small pieces of English: names with their articles, and bearings. */
#ifndef UI_WORDS_PHRASES_H
#define UI_WORDS_PHRASES_H

#include <stdio.h>

#include "level/sentences.h"
#include "rules/game.h"

/* Text mode counts the cells to a place. Beside a map, it is enough to point. */
enum bearings { BEARINGS_EXACT, BEARINGS_ROUGH };

/* What a template may mention. */
struct phrase_args {
    const struct kind_info *who, *what;
    int32_t amount;
    gr_point at;             /* the cell spoken of */
    const struct game *game; /* needed for {where}, and for the gaps that tell of the game */
    enum bearings bearings;
};

/*
 * Fills in the gaps of a template, which level/sentences.c lists, and gives a capital to a gap that
 * starts a sentence. What fills a gap is never itself read as a template. The caller frees the
 * result.
 */
char *phrase(const char *template, struct phrase_args args);

/* Writes a filled-in template. */
void write_phrase(FILE *out, const char *template, struct phrase_args args);

/* Fills in a sentence as the game words it. NULL if it is to be left unsaid. */
char *word_sentence(const struct game *game, enum sentence sentence, struct phrase_args args);

#endif
