/* Finds room for what comes onto a floor in mid-game. No chance is involved. */
#ifndef RULES_PLACEMENT_H
#define RULES_PLACEMENT_H

#include "rules/game.h"

typedef bool ground_test(const struct game *game, gr_point cell);

/* Whether a cell is open and has no object on it. */
bool has_footing(const struct game *game, gr_point cell);

/* Finds the first cell of `area` that passes a test, in ever larger squares round `centre`. */
bool find_outwards(const struct game *game, gr_rect area, gr_point centre, ground_test *test,
                   gr_point *found);

/* Finds a vacant cell for a monster, as few steps from the player as may be. */
bool find_room_near_player(struct game *game, const struct monster_kind *kind, gr_point *found);

/* Moves a monster off the cell on which the player has arrived. With nowhere to go, it is lost. */
void move_out_of_the_way(struct game *game, struct actor *monster);

/* Adds monsters, items or objects to `area`, outwards from `centre`, for as long as there is room.
 * A cloud may drift beyond it. */
void spawn_in(struct game *game, const struct spawn *spawn, gr_rect area, gr_point centre);

#endif
