/* Warns of what a level file says to no effect, which its author cannot have meant. */
#ifndef CHECK_IDLE_SETTINGS_H
#define CHECK_IDLE_SETTINGS_H

#include "gridrogue/kit.h"
#include "level/level.h"

/* `depth` is the level's in its adventure, from 1. */
void warn_of_idle_settings(const struct level *level, int32_t depth, gr_diagnostics *diagnostics);

#endif
