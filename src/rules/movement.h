/* Putting the player or a monster on a cell, and what the cell then does. */
#ifndef RULES_MOVEMENT_H
#define RULES_MOVEMENT_H

#include "rules/game.h"

void change_terrain(struct game *game, gr_point cell, enum builtin_terrain terrain);

/* Whether the step rule allows a monster's step, and nobody is in the way. */
bool monster_can_step(const struct game *game, const struct monster *monster,
                      gr_direction direction);

/* Each opens a door there and springs a trap. The cell must be vacant. */
void move_player(struct game *game, gr_point to);
void move_monster(struct game *game, struct monster *monster, gr_point to);

/* The two change places. */
void swap_with_player(struct game *game, struct monster *monster);
void swap_monsters(struct game *game, struct monster *first, struct monster *second);

#endif
