/* What the player sees now, and remembers. Nothing here tells of a cell that was never seen. */
#ifndef GAME_CHART_H
#define GAME_CHART_H

#include "game/game.h"

/* A chart of `floor` on which nothing is seen. */
struct chart chart_blank(const struct floor *floor);
void chart_free(struct chart *chart);

/* Makes the derived part of the chart, and the view, from the stored part. */
void chart_settle(struct game *game);

/* Looks around, notes what is in view, and tells of what is new. */
void chart_look(struct game *game);

/* Keeps the view true after a change to what blocks sight at `cell`. */
void chart_review(struct game *game, gr_point cell);

/* Notes the whole floor and its items. */
void chart_reveal(struct game *game);

static inline bool chart_has_seen(const struct game *game, gr_point cell)
{
    return floor_contains(game->floor, cell) && game->chart.seen[floor_index(game->floor, cell)];
}

static inline bool chart_sees(const struct game *game, gr_point cell)
{
    return gr_sight_sees(game->sight, cell);
}

/* Whether grass, smoke or the like hides whoever stands on a cell from all but neighbours. */
bool cell_conceals(const struct game *game, gr_point cell);

/* A hunter is too loud to be hidden, so nothing can strike from where it is not seen. */
bool monster_in_view(const struct game *game, const struct monster *monster);

/* Each gives what the player knows to be on a cell, or NULL. */
const struct monster *chart_monster_at(const struct game *game, gr_point cell);
const struct monster_kind *chart_sleeper_at(const struct game *game, gr_point cell);
const struct pile *chart_pile_at(const struct game *game, gr_point cell);
const struct room *chart_room_at(const struct game *game, gr_point cell);

/* The nearest monster that the player could strike, or NULL. */
const struct monster *chart_monster_beside(const struct game *game);

/* The monster that is `rank`th nearest of those in view. */
static inline const struct monster *chart_visible(const struct game *game, size_t rank)
{
    return &game->monsters.at[game->visible.at[rank]];
}

#endif
