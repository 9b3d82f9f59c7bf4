/* What lies over cells for a while, without changing their terrain: smoke, fire and gas. */
#ifndef RULES_CLOUDS_H
#define RULES_CLOUDS_H

#include "rules/game.h"

/* The cells of a floor that can have a cloud at once. It bounds a turn's work, and a save's size.
 */
enum { MAX_CLOUDS = 1000000 };

void clouds_rebuild(struct game *game);

/*
 * Puts a cloud on a cell for so many turns, in place of any that is there. A NULL kind is smoke.
 * Fire does not lie on water, and none is added beyond MAX_CLOUDS. The caller then updates vision.
 */
void cloud_add(struct game *game, gr_point cell, const struct cloud_kind *kind, int32_t turns);

/* Fills so many of the cells that air reaches soonest from `from`. */
void cloud_release(struct game *game, gr_point from, const struct cloud_kind *kind, int32_t cells);

/* Likewise, for all that a terrain, an item or a monster releases. */
void clouds_release_from(struct game *game, gr_point from, const struct kind_info *source);

/*
 * Clouds act on those in them, and then fire spreads, and then those whose time is up fade.
 * With `spare_player`, they act only on monsters.
 */
void clouds_pass_turn(struct game *game, bool spare_player);

const struct cloud_kind *cloud_kind(const struct cloud *cloud);

/* What ending a turn on a cell would take from an actor. */
int32_t cloud_harm(const struct game *game, const struct actor *actor, gr_point cell);

/* Whether the cloud on a cell would harm an actor, now or once it has faded into another. */
bool cloud_endangers(const struct game *game, const struct actor *actor, gr_point cell);

static inline const struct cloud *cloud_at(const struct game *game, gr_point cell)
{
    const uint32_t number = game->clouds.count > 0 ? cell_index_at(&game->cloud_cells, cell) : 0;
    return number ? &game->clouds.at[number - 1] : NULL;
}

/* Says what is on a cell. `number` is 1 + the cloud's place in the list, or 0 for none. */
void index_cloud(struct game *game, gr_point cell, size_t number);

#endif
