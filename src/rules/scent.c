/* Lays the trail, and wipes it out. */
#include "rules/scent.h"

#include "rules/clouds.h"

void wipe_scent(struct game *game, gr_point cell)
{
    GR_LIST_EACH (scent, game->scent)
        if (gr_point_equal(*scent, cell))
            *scent = NOWHERE;
}

void leave_scent(struct game *game)
{
    const struct cloud *cloud = cloud_at(game, game->player.at);

    if ((cloud && cloud_kind(cloud)->masks_scent) ||
        terrain_is_liquid(floor_terrain(game->floor, game->player.at)) ||
        actor_talent(&game->player, TALENT_SCENTLESS) > 0)
        return;
    if (game->scent.count >= scent_kept(game)) {
        GR_LIST_REMOVE(game->scent, 0);
        game->faded_scent++;
    }
    GR_LIST_ADD(game->scent, game->player.at);
}
