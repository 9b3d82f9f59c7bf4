/* Which monsters a proof's game has. */
#include "rules/aside.h"

#include "rules/inventory.h"

static bool has_flood(const struct game *game)
{
    GR_LIST_EACH (placed, game->floor->items)
        if (placed->kind->effect == EFFECT_FLOOD)
            return true;
    return inventory_find_effect(&game->player, EFFECT_FLOOD) != NULL;
}

/* Whether it is a swimmer that can neither be hurt nor get out of its one cell of water. */
static bool is_stranded(const struct game *game, const struct monster_placement *placed)
{
    const struct mover mover = {.gait = placed->kind->gait};
    bool stranded = mover.gait == GAIT_SWIM && game->player.damage == 0;

    /* A diagonal step needs the cells beside it too. */
    DIRECTIONS_EACH (side)
        stranded =
            stranded &&
            !(crosses_side(game->floor, side) &&
              enter_cell(floor_terrain(game->floor, gr_neighbour(placed->at, side)), mover).turns);
    return stranded;
}

void add_placed_monsters(struct game *game)
{
    const bool may_flood = game->monsters_aside && has_flood(game);

    GR_LIST_EACH (placed, game->floor->monsters)
        if (!game_leaves_aside(game, placed->kind) || (!may_flood && is_stranded(game, placed)))
            game_add_monster(game, monster_new(placed->kind, placed->at,
                                               starting_state(placed->kind, placed->state)));
}

bool could_have_followed(const struct game *game, const struct actor *follower)
{
    if (!follower->met)
        return false;

    gr_wave *wave = gr_check_alloc(gr_wave_new(walking_grid(&game->grids)));
    const bool reaches =
        gr_check_memory(gr_wave_reach(wave, game->player.at, follower->at, 0)) == GR_OK;

    gr_wave_free(wave);
    return reaches;
}
