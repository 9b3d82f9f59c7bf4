/* Words for what the player looks at. They tell of nothing that the player has not seen. */
#ifndef UI_WORDS_DESCRIBE_H
#define UI_WORDS_DESCRIBE_H

#include <stdio.h>

#include "rules/game.h"

/* What a monster is doing: in a word, and as the end of a sentence. */
struct monster_label {
    const char *word;
    const char *predicate;
    gr_colour colour;
};

struct monster_label monster_label(const struct actor *monster);

/* "A hound, 3 north and 1 east, is hunting you." */
void describe_sighting(FILE *out, const struct game *game, const struct actor *monster);

/* A line each for the monster, object, item, terrain and smallest room on a cell. */
void describe_cell(FILE *out, const struct game *game, gr_point cell);

/* "The Kennels: hounds, doors", or only the name of a level that has no label. */
void describe_level(FILE *out, const struct level *level);

/* Where an exit leads and what it asks for, as sentences that each start with a blank. */
void describe_exit(FILE *out, const struct game *game, const struct terrain_kind *exit);

/* A line that names the player's upgrades, if there are any. */
void describe_upgrades(FILE *out, const struct actor *player);

/* The character that the player knows a cell by, its colour, and whether that is only a memory. */
struct appearance {
    uint32_t character;
    gr_colour colour;
    bool remembered;
    bool notable; /* it is not plain terrain */
};

struct appearance cell_appearance(const struct game *game, gr_point cell);

/* What is really there, for an author who reveals the map. */
struct appearance true_appearance(const struct game *game, gr_point cell);

#endif
