/* Lets monsters in behind the player: some steps away, on the side that is far from the exits. */
#ifndef RULES_ENTRANCES_H
#define RULES_ENTRANCES_H

#include "rules/game.h"

/* They come in hunting, if they are foes. `spawns` is a run of so many that are all `behind`. */
void spawn_behind(struct game *game, const struct spawn *spawns, size_t count);

#endif
