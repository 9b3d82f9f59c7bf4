/* What the player sees now, and remembers. Nothing here tells of a cell that was never seen. */
#ifndef RULES_PLAYER_MAP_H
#define RULES_PLAYER_MAP_H

#include "rules/game.h"

/* A chart of `floor` on which nothing is seen. */
struct player_map player_map_new(const struct floor *floor);
void player_map_free(struct player_map *map);

/* Makes the derived part of the player's map, and the view, from the stored part. */
void player_map_rebuild(struct game *game);

/* Looks around, notes what is in view, and tells of what is new. */
void player_map_update(struct game *game);

/* Keeps the view true after a change to what blocks sight at `cell`. */
void vision_update(struct game *game, gr_point cell);

/* Notes the whole floor and its items. */
void player_map_reveal(struct game *game);

static inline bool player_has_seen(const struct game *game, gr_point cell)
{
    return floor_contains(game->floor, cell) && game->map.seen[floor_index(game->floor, cell)];
}

static inline bool player_sees(const struct game *game, gr_point cell)
{
    return gr_sight_sees(game->sight, cell);
}

/* Whether grass, smoke or the like hides whoever stands on a cell from all but neighbours. */
bool cell_conceals(const struct game *game, gr_point cell);

/* A hunter is too loud to be hidden, so nothing can strike from where it is not seen. */
bool monster_in_view(const struct game *game, const struct monster *monster);

/* Each gives what the player knows to be on a cell, or NULL. */
const struct monster *visible_monster_at(const struct game *game, gr_point cell);
const struct monster_kind *known_sleeper_at(const struct game *game, gr_point cell);
const struct pile *known_pile_at(const struct game *game, gr_point cell);
const struct room *known_room_at(const struct game *game, gr_point cell);

/* The nearest monster that the player could strike, or NULL. */
const struct monster *visible_monster_beside(const struct game *game);

/* The monster that is `rank`th nearest of those in view. */
static inline const struct monster *visible_monster(const struct game *game, size_t rank)
{
    return &game->monsters.at[game->visible.at[rank]];
}

#endif
