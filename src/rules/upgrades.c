/* The upgrades that a floor offers, and what taking one does. */
#include "rules/upgrades.h"

#include "gridrogue/kit.h"
#include "rules/conditions.h"
#include "rules/inventory.h"

bool has_upgrade(const struct actor *player, const char *id)
{
    GR_LIST_EACH (had, player->upgrades)
        if (strcmp((*had)->info.id, id) == 0)
            return true;
    return false;
}

static bool is_kin(const struct upgrade_kind *a, const struct upgrade_kind *b)
{
    return a->family && b->family && strcmp(a->family, b->family) == 0;
}

static bool goes_with_offers(const struct game *game, const struct upgrade_kind *upgrade,
                             bool new_family)
{
    GR_LIST_EACH (offer, game->offers)
        if (*offer == upgrade ||
            ((*offer)->talent == upgrade->talent && upgrade->talent != TALENT_NONE) ||
            (new_family && is_kin(*offer, upgrade)))
            return false;
    return !has_upgrade(&game->player, upgrade->info.id);
}

static const struct upgrade_kind *draw_offer(struct game *game, bool new_family)
{
    const struct upgrade_kind *drawn = NULL;
    uint32_t choices = 0;

    GR_LIST_EACH (upgrade, game_level(game)->upgrades)
        if (goes_with_offers(game, upgrade, new_family) && gr_rng_below(&game->rng, ++choices) == 0)
            drawn = upgrade;
    return drawn;
}

void draw_offers(struct game *game, int32_t count)
{
    while (game->offers.count < (size_t)GR_MIN(count, MAX_OFFERS)) {
        const struct upgrade_kind *drawn = draw_offer(game, true);
        drawn = drawn ? drawn : draw_offer(game, false);
        if (!drawn)
            break;
        GR_LIST_ADD(game->offers, drawn);
    }
}

void redeem_upgrade_item(struct game *game)
{
    const struct item_stack *stack = inventory_find_effect(&game->player, EFFECT_UPGRADE);

    if (!stack || game->offers.count > 0)
        return;
    draw_offers(game, stack->kind->power);
    /* With nothing left to learn, the whole stack is of no use. */
    inventory_take(&game->player, stack->kind, game->offers.count > 0 ? 1 : stack->count);
    if (game->offers.count > 0)
        emit_notice(game, (struct notice){NOTICE_OFFERED, .at = game->player.at});
}

void upgrades_update(struct game *game)
{
    struct actor *player = &game->player;

    player->idle_upgrades = 0;
    for (size_t i = 0; i < GR_MIN(player->upgrades.count, MOST_CONDITIONAL_UPGRADES); i++)
        player->idle_upgrades |=
            (uint64_t)!conditions_hold(game, player->upgrades.at[i]->conditions) << i;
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
    if (upgrade->talent == TALENT_BREATH)
        player->breath = player->max_breath =
            GR_MIN(player->max_breath + upgrade->power, MAX_BREATH);
    terrain_grids_set_player(&game->grids, actor_mover(player));
    game->revision++;
    emit_notice(game, (struct notice){NOTICE_UPGRADED, .what = &upgrade->info, .at = player->at});
    redeem_upgrade_item(game);
}
