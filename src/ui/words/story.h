/* The story of a run in words, from its chronicle. */
#ifndef UI_WORDS_STORY_H
#define UI_WORDS_STORY_H

#include <stdio.h>

#include "rules/game.h"

/* What hunts the player on a level, or NULL. */
const struct kind_info *hunter_on(const struct game *game, int32_t level_number);

/* A line on the closest call, if there was one. */
void tell_closest_call(FILE *out, const struct game *game);

/* A line for each floor: its turns, where the player went, and the least health and lead. */
void tell_floors(FILE *out, const struct game *game);

#endif
