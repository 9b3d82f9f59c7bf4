/* What the player remembers. Nothing here tells of a cell that was never seen. */
#ifndef RULES_PLAYER_MAP_H
#define RULES_PLAYER_MAP_H

#include "rules/vision.h"

/* A map of `floor` on which nothing is seen. */
struct player_map player_map_new(const struct floor *floor);

/* A copy for a copy of its floor. */
struct player_map player_map_copy(const struct player_map *map, const struct floor *floor);
void player_map_free(struct player_map *map);

/* Looks around, notes what is in view, and emits an event for each thing that is new. */
void player_map_update(struct game *game);

/* Notes what one cell's terrain looks like: a secret, like what it passes for. */
void player_map_note_terrain(struct game *game, gr_point cell);

/* Notes the whole floor and its items. */
void player_map_reveal(struct game *game);

/* Notes that a monster was last seen lying on a cell or, with NULL, that none was. */
void player_map_set_sleeper(struct game *game, gr_point cell, struct actor *monster);

/* Lists a cell among the map's changes. */
void player_map_note_change(struct game *game, gr_point cell);

static inline bool player_has_seen(const struct game *game, gr_point cell)
{
    return floor_contains(game->floor, cell) && game->map.seen[floor_index(game->floor, cell)];
}

/* It is rock where nothing was seen. */
static inline const struct terrain_kind *known_terrain(const struct game *game, gr_point cell)
{
    return floor_terrain(game->map.floor, cell);
}

/* Each gives what the player knows to be on a cell, or NULL. */
const struct monster_kind *known_sleeper_at(const struct game *game, gr_point cell);
const struct pile *known_pile_at(const struct game *game, gr_point cell);
const struct object *known_object_at(const struct game *game, gr_point cell);
const struct room *known_room_at(const struct game *game, gr_point cell);

#endif
