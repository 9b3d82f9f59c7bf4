/* What lies over cells for a while. */
#include "rules/clouds.h"

#include "rules/vision.h"

/* `number` is 1 + the cloud's place in the list, or 0 for none. */
static void index_cloud(struct game *game, gr_point cell, size_t number)
{
    cell_index_set(&game->cloud_cells, cell, (uint32_t)number);
    terrain_grids_override(&game->grids, cell, OVERRIDE_OPAQUE, number > 0);
}

void clouds_rebuild(struct game *game)
{
    game->cloud_cells = cell_index_new(game->floor);
    for (size_t i = 0; i < game->clouds.count; i++)
        index_cloud(game, game->clouds.at[i].at, i + 1);
}

void cloud_add(struct game *game, gr_point cell, int32_t turns)
{
    if (!cloud_at(game, cell)) {
        GR_LIST_ADD(game->clouds, (struct cloud){.at = cell});
        index_cloud(game, cell, game->clouds.count);
    }
    /* The turn on which it is made does not count. */
    game->clouds.at[cell_index_at(&game->cloud_cells, cell) - 1].until = game->turn + turns + 1;
}

void clouds_pass_turn(struct game *game)
{
    size_t kept = 0;

    GR_LIST_EACH (cloud, game->clouds) {
        const bool stays = cloud->until > game->turn;
        if (stays)
            game->clouds.at[kept++] = *cloud;
        index_cloud(game, cloud->at, stays ? kept : 0);
    }
    if (kept < game->clouds.count)
        vision_update(game, game->player.at);
    game->clouds.count = kept;
}
