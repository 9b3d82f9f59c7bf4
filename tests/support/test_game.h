/* A game on a level that is drawn in the test, played in the words of text mode. */
#ifndef TESTS_SUPPORT_TEST_GAME_H
#define TESTS_SUPPORT_TEST_GAME_H

#include "assist/navigator.h"

/* Writes a level file from any sections, and rows that each end with \n. Returns `name`. */
const char *write_level(const char *name, const char *sections, const char *rows);

/* Each starts a game, and ends the one before. It lasts until the test ends. */
struct game *begin(const char *sections, const char *rows);
struct game *begin_file(const char *path, uint64_t seed);

/* Gives commands to that game, and returns all that it says. Each must be understood. */
const char *say(const char *commands);

/* Gives the same commands so many times. */
void repeat(const char *commands, int times);

/* The level's monsters are numbered row by row. */
struct actor *monster(size_t number);

/* The navigator of the game that was begun last. */
struct navigator *navigator_of(const struct game *game);

#endif
