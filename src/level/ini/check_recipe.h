/* Reports a recipe from which no sound floor could be generated. */
#ifndef LEVEL_INI_CHECK_RECIPE_H
#define LEVEL_INI_CHECK_RECIPE_H

#include "level/ini/schema.h"

/* Checks the keys that a [level] section has just given, whether the level's own or its game's. */
void check_recipe(const struct level *level, const gr_ini_section *settings,
                  gr_diagnostics *diagnostics);

#endif
