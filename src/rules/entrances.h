/* Lets monsters in some steps from the player: behind, or ahead on the way to an exit. */
#ifndef RULES_ENTRANCES_H
#define RULES_ENTRANCES_H

#include "rules/game.h"

/* They come in hunting, if they are foes. `spawns` is a run of so many with one kind of entrance.
 */
void spawn_pursuers(struct game *game, const struct spawn *spawns, size_t count);

#endif
