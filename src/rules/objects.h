/* Objects, which stop steps but not sight, and which the player can push. */
#ifndef RULES_OBJECTS_H
#define RULES_OBJECTS_H

#include "rules/game.h"

void objects_rebuild(struct game *game);

/* The cell must be vacant. */
void object_add(struct game *game, const struct object_kind *kind, gr_point cell);
void object_move(struct game *game, struct object *object, gr_point to);

static inline bool has_room_for_object(const struct game *game, gr_point cell)
{
    return terrain_is_open(floor_terrain(game->floor, cell)) && game_is_vacant(game, cell);
}

/* Says what is on a cell. `number` is 1 + the object's place in the list, or 0 for none. */
void index_object(struct game *game, gr_point cell, size_t number);

#endif
