/* Finds the levels in a game's folder that are no part of the game. */
#ifndef CLI_STRAY_LEVELS_H
#define CLI_STRAY_LEVELS_H

#include "level/adventure.h"

/* If `path` is a game's game.ini, warns of the levels in its folder that nothing leads to. */
void warn_of_stray_levels(const char *path, const struct adventure *adventure,
                          gr_diagnostics *diagnostics);

#endif
