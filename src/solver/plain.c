/* Looks through a level for anything that would keep its floors from being plain. */
#include "solver/plain.h"

#include "rules/inventory.h"

static bool level_is_plain(const struct level *level)
{
    bool may_appear[MAX_TERRAINS];

    if (level_has_events(level) || level->can_return || level->ways.count > 0 ||
        level->objects.count + level->clouds.count > 0 || level->player.breath > 0)
        return false;
    GR_LIST_EACH (kind, level->monsters)
        if (kind->has_role || kind->side != SIDE_FOE)
            return false;
    GR_LIST_EACH (kind, level->items)
        if (kind->effect == EFFECT_UPGRADE)
            return false;
    GR_LIST_EACH (kind, level->upgrades)
        if (kind->talent == TALENT_BREATH)
            return false;
    /* Finding which terrains appear takes a look at the whole map, and is seldom needed. */
    GR_LIST_EACH (terrain, level->terrains) {
        if (!terrain_is_secret(terrain) && !terrain->to && terrain->conditions.count == 0)
            continue;
        level_find_terrains(level, may_appear);
        if (may_appear[terrain - level->terrains.at])
            return false;
    }
    return true;
}

bool floor_is_plain(const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (monster->kind->has_role)
            return false;
    return level_is_plain(game_level(game)) && game->player.max_breath == 0 &&
           !inventory_find_effect(&game->player, EFFECT_CLOUD);
}

bool is_plain_chain(const struct adventure *adventure)
{
    GR_LIST_EACH (level, adventure->levels)
        if (!level_is_plain(*level))
            return false;
    return !adventure->tutorial;
}
