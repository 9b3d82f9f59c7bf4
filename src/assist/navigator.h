/*
 * Grids and workspaces over what the player knows. The forecast, explore, travel, the bots and the
 * screens do all their searching here, so that none of them writes to the game.
 */
#ifndef ASSIST_NAVIGATOR_H
#define ASSIST_NAVIGATOR_H

#include "rules/player_map.h"

/* Start with the game, and the rest zero. It catches up with the game whenever it is used. */
struct navigator {
    const struct game *game;

    uint64_t revision;   /* of the game, when the rest was made */
    size_t changes_read; /* of the player's map, since then */
    int32_t firings;     /* of the game, when `irreversible` was made */
    bool irreversible[MAX_TERRAINS];
    struct terrain_grids grids;
    gr_explorer *explorer;
    gr_sight *sight, *known_sight;
};

void navigator_free(struct navigator *navigator);

/* The known terrain. On its careful layer, sleepers, prizes and irreversible ground are avoided. */
struct terrain_grids *known_grids(struct navigator *navigator);

/* An explorer of the careful layer, which has been shown all that the player has seen. */
gr_explorer *navigator_explorer(struct navigator *navigator);

/* What can be seen of the known terrain from a cell. It lasts until the next call. */
const gr_sight *known_view_from(struct navigator *navigator, gr_point cell, int32_t radius);

/* Likewise, what one that sees in a cone would see of it. */
const gr_sight *known_cone_of(struct navigator *navigator, const struct actor *monster);

/* The line of fire from the player to a cell, with both ends. It has no cells if that is unseen. */
const gr_point *line_of_fire(struct navigator *navigator, gr_point to, size_t *count);

#endif
