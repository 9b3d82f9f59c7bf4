/* The upgrades that a floor offers, and what taking one does. */
#include "rules/upgrades.h"

#include "gridrogue/kit.h"

static bool has_upgrade(const struct actor *player, const struct upgrade_kind *upgrade)
{
    GR_LIST_EACH (had, player->upgrades)
        if (strcmp((*had)->info.id, upgrade->info.id) == 0)
            return true;
    return false;
}

static bool offers_talent(const struct game *game, enum talent talent)
{
    GR_LIST_EACH (offer, game->offers)
        if ((*offer)->talent == talent)
            return true;
    return false;
}

void draw_offers(struct game *game)
{
    while (game->offers.count < (size_t)game_level(game)->offers) {
        const struct upgrade_kind *drawn = NULL;
        uint32_t choices = 0;
        GR_LIST_EACH (upgrade, game_level(game)->upgrades)
            if (!has_upgrade(&game->player, upgrade) && !offers_talent(game, upgrade->talent) &&
                gr_rng_below(&game->rng, ++choices) == 0)
                drawn = upgrade;
        if (!drawn)
            break;
        GR_LIST_ADD(game->offers, drawn);
    }
}

static void raise_by(int32_t *value, int32_t gain)
{
    *value = GR_MIN(*value + gain, MAX_HP);
}

/* Other talents are looked up where they matter, with actor_talent. */
void take_offer(struct game *game, size_t slot)
{
    struct actor *player = &game->player;
    const struct upgrade_kind *upgrade = game->offers.at[slot];

    game->offers.count = 0;
    GR_LIST_ADD(player->upgrades, upgrade);
    if (upgrade->talent == TALENT_HEALTH) {
        raise_by(&player->max_hp, upgrade->power);
        raise_by(&player->hp, upgrade->power);
    }
    if (upgrade->talent == TALENT_DAMAGE)
        raise_by(&player->damage, upgrade->power);
    terrain_grids_set_player(&game->grids, actor_mover(player));
    game->revision++;
    emit_notice(game, (struct notice){NOTICE_UPGRADED, .what = &upgrade->info, .at = player->at});
}
