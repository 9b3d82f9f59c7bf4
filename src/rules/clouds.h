/* What lies over cells for a while, without changing their terrain: smoke, which blocks sight. */
#ifndef RULES_CLOUDS_H
#define RULES_CLOUDS_H

#include "rules/game.h"

void clouds_rebuild(struct game *game);

/* Puts a cloud on a cell, or renews the one that is there. The caller then updates vision. */
void cloud_add(struct game *game, gr_point cell, int32_t turns);

/* Removes the clouds whose time is up. */
void clouds_pass_turn(struct game *game);

static inline const struct cloud *cloud_at(const struct game *game, gr_point cell)
{
    const uint32_t number = cell_index_at(&game->cloud_cells, cell);
    return number ? &game->clouds.at[number - 1] : NULL;
}

#endif
