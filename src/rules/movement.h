/* Puts an actor on a cell, and carries out what enter_cell says that the cell does. */
#ifndef RULES_MOVEMENT_H
#define RULES_MOVEMENT_H

#include "rules/game.h"

/* Gives a cell another of the level's terrains. */
void change_terrain(struct game *game, gr_point cell, int32_t terrain);

/* Likewise, for many cells at once: the caller then updates vision. */
void set_terrain(struct game *game, gr_point cell, int32_t terrain);

/* What entering a cell would do to an actor. */
static inline struct cell_entry entry_for(const struct game *game, const struct actor *actor,
                                          gr_point cell)
{
    return enter_cell(floor_terrain(game->floor, cell), actor_mover(actor));
}

/* Whether its gait allows a monster's step, and nobody is in the way. */
bool monster_can_step(struct game *game, const struct actor *monster, gr_direction direction);

/* The cell must be vacant. The time that it takes is the caller's to charge. */
void move_actor(struct game *game, struct actor *actor, gr_point to);

/* Throws a monster up to so many cells, which costs it a turn. False if it has no room at all. */
bool hurl_monster(struct game *game, struct actor *monster, gr_direction direction, int32_t cells);

/* Whoever is on a cell that has just become a pit falls in. */
void suffer_new_ground(struct game *game, gr_point cell);

/* The two change places. The first is put down first. */
void swap_actors(struct game *game, struct actor *first, struct actor *second);

#endif
