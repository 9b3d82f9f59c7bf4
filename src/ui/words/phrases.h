/* Small pieces of English: names with their articles, and bearings. */
#ifndef UI_WORDS_PHRASES_H
#define UI_WORDS_PHRASES_H

#include <stdio.h>

#include "rules/game.h"

/* What a template may mention. */
struct phrase_args {
    const struct kind_info *who, *what;
    int32_t amount;
    gr_point from, at; /* the player's cell, and the one spoken of */
};

/*
 * Fills in a template of the program's own, and gives it a capital if it starts with a gap. The
 * caller frees the result.
 *
 *     {who}    the rat         {a who}   a rat          {n}      3
 *     {what}   the dart        {a what}  a dart, or 3 darts
 *     {name}   Old Kennel      {about}   its description
 *     {where}  3 north and 1 east        {cell}  12,4
 */
char *phrase(const char *template, struct phrase_args args);

/* Writes a filled-in template. */
void write_phrase(FILE *out, const char *template, struct phrase_args args);

#endif
