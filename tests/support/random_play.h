/* Random play, on levels where anything may happen. */
#ifndef TESTS_SUPPORT_RANDOM_PLAY_H
#define TESTS_SUPPORT_RANDOM_PLAY_H

#include "support/random_command.h"

/* A small game that has every section and key, and whose levels lead to each other. */
#define MEDLEY SOURCE_DIR "/tests/data/medley"

/* Writes a small level with monsters of every habit, and every item. Returns `name`. */
const char *write_crowded_level(const char *name, int variety);

/* Writes a game of two small levels that lead to each other, with all that an adventure can have.
 */
const char *write_eventful_game(const char *folder, int variety);

#endif
