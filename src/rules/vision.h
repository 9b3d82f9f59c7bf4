/* Who can see what. One cast from the player serves both ways, since sight is symmetric. */
#ifndef RULES_VISION_H
#define RULES_VISION_H

#include "rules/game.h"

/* Makes the view for a floor that has just been entered or loaded. */
void vision_rebuild(struct game *game);

/* Keeps the view true after the player has moved to `cell`, or the cell has changed. */
void vision_update(struct game *game, gr_point cell);

/* Casts the view again, and lists the monsters in it. */
void vision_look_around(struct game *game);

/*
 * Whether the view is cast only for the commands that need it, and not kept up at each step. That
 * is so in a proof's game with no monster in it to look, and no darkness that a condition asks
 * about.
 */
static inline bool view_is_lazy(const struct game *game)
{
    const bool light_matters =
        game->lighting.dark && (game->lighting.is_asked_about || game->player.upgrades.count > 0);

    return game->monsters_aside && game->monsters.count == 0 && !light_matters;
}

/* Whether the player would see a cell if it were lit. */
static inline bool in_line_of_sight(const struct game *game, gr_point cell)
{
    return gr_sight_sees(game->sight, cell);
}

static inline bool player_sees(const struct game *game, gr_point cell)
{
    return in_line_of_sight(game, cell) && (!game->lighting.dark || shows_in_the_dark(game, cell));
}

/* The cells that the player sees, each once. */
const gr_point *cells_in_view(const struct game *game, size_t *count);

/* Whether grass, smoke or darkness hides whoever stands on a cell from all but neighbours. */
bool cell_conceals(const struct game *game, gr_point cell);

/* A hunter is too loud to be hidden, so nothing can strike from where it is not seen. */
bool monster_in_view(const struct game *game, const struct actor *monster);

/* Whether only a neighbour could see the player. */
bool player_is_hidden(const struct game *game);

/* Hiding is of no use while a neighbour sees the player, or once every foe knows the place. */
static inline bool is_hidden_from_the_hunt(const struct game *game)
{
    return player_is_hidden(game) && game->player.seen_on <= game->turn && !game->roused;
}

static inline bool sees_in_a_cone(const struct actor *monster)
{
    return monster->kind->cone > 0 && monster->state == STATE_WANDERING;
}

/* Casts the view of such a monster, on the grid that `sight` was made for. */
void cast_cone(gr_sight *sight, const struct game *game, const struct actor *monster);

/* Whether a monster sees in a cone, and the player is outside it. */
bool has_back_turned(const struct game *game, const struct actor *monster);

/* Whether a monster sees its target. It must be in the player's line of sight. */
bool sees_target(const struct game *game, const struct actor *monster);

/* Each gives a monster in view, or NULL: any on a cell, or the nearest foe that the player could
 * strike. */
const struct actor *visible_monster_at(const struct game *game, gr_point cell);
const struct actor *visible_monster_beside(const struct game *game);

/* The foe that is `rank`th nearest of those in view. */
static inline const struct actor *visible_monster(const struct game *game, size_t rank)
{
    return game_actor(game, game->visible.at[rank]);
}

/* Whether it is in view, or was until this very command hid it, as by slamming a door. */
bool is_watched(const struct game *game, const struct actor *monster);

/* Emits a notice about a monster, if it is watched. */
void emit_if_seen(struct game *game, const struct actor *monster, struct notice notice);

#endif
