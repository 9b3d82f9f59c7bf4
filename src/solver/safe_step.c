/* Rules out each way in which taking an item or opening a door could spoil a win. */
#include "solver/safe_step.h"

#include "rules/piles.h"

enum harm_in_taking { HARM_UNKNOWN, HARM_NONE, HARM_POSSIBLE };

static bool does_the_same(const struct item_kind *a, const struct item_kind *b)
{
    return !b || (a->effect == b->effect && a->power == b->power && a->range == b->range);
}

/* Items with one id share a stack, so taking a weak one could spoil another level's strong one. */
static bool may_harm_to_take(const struct free_area *area, const struct item_kind *kind)
{
    const struct game *game = area->game;

    GR_LIST_EACH (level, game->adventure->levels)
        if (!does_the_same(kind, level_item(*level, kind->info.id)))
            return true;
    return set_has_id(&area->relevance->items_named, kind->info.id) || kind->info.light > 0 ||
           kind->effect == EFFECT_UPGRADE ||
           (kind->effect == EFFECT_PRIZE && game_level(game)->pursuers.count > 0);
}

static bool is_harmless_to_take(struct move_finder *finder, const struct pile *pile)
{
    const struct game *game = finder->area.game;

    if ((size_t)(pile - game->piles.at) >= game->floor->items.count)
        return !may_harm_to_take(&finder->area, pile->stack.kind);

    uint8_t *harm = &finder->harm_in_taking[pile->stack.kind - game_level(game)->items.at];
    if (*harm == HARM_UNKNOWN)
        *harm = may_harm_to_take(&finder->area, pile->stack.kind) ? HARM_POSSIBLE : HARM_NONE;
    return *harm == HARM_NONE;
}

bool step_only_helps(struct move_finder *finder, gr_point from, gr_point to)
{
    const struct free_area *area = &finder->area;
    const struct game *game = area->game;
    const struct terrain_kind *terrain = floor_terrain(game->floor, to);
    const struct cell_entry entry = enter_cell(terrain, game->grids.player);
    const struct pile *pile = game_pile_at(game, to);
    const bool opens = entry.becomes != NO_TERRAIN;
    const size_t before = (size_t)(terrain - game_level(game)->terrains.at),
                 after = opens ? (size_t)entry.becomes : before;

    if (finder->walls_can_change || !area->can_roam || area->is_watched ||
        area->urgency.slack != NO_DEADLINE || (!pile && !opens))
        return false;
    if (entry.turns == 0 || entry.harm > 0 || entry.key || !area->is_free[after] ||
        finder->is_involved[before] || finder->is_involved[after] || !game_is_vacant(game, to) ||
        is_loud(area, to) || crosses_threshold(area, from, to))
        return false;
    return (!opens ||
            (!is_obstacle(&game_level(game)->terrains.at[after]) && game->monsters.count == 0)) &&
           (!pile || is_harmless_to_take(finder, pile));
}
