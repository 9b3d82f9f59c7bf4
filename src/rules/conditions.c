/* Tests conditions against a game. */
#include "rules/conditions.h"

#include "rules/inventory.h"
#include "rules/monsters/characters.h"
#include "rules/upgrades.h"

const struct happening *find_happening(const struct game *game, const char *id)
{
    uint32_t place;
    return gr_table_find(&game->happened, gr_text_key(id), &place) ? &game->happenings.at[place - 1]
                                                                   : NULL;
}

static bool is_with(const struct game *game, const char *id)
{
    MONSTERS_EACH (monster, game)
        if (strcmp(monster->kind->info.id, id) == 0 && is_at_hand(game, monster))
            return true;
    return false;
}

struct room_search {
    const struct floor *floor;
    const char *id;
    bool found;
};

static bool try_room(void *context, uint32_t index, gr_rect rect)
{
    struct room_search *search = context;

    (void)rect;
    search->found = strcmp(search->floor->rooms.at[index].info.id, search->id) == 0;
    return !search->found;
}

static bool is_in(const struct game *game, const char *id)
{
    struct room_search search = {game->floor, id, false};

    gr_quadtree_all_at(game->rooms, game->player.at, try_room, &search);
    return search.found;
}

static bool is_so(const struct game *game, const struct condition *condition)
{
    if (condition->type == CONDITION_HAPPENED)
        return find_happening(game, condition->subject) != NULL;
    if (condition->type == CONDITION_WITH)
        return is_with(game, condition->subject);
    if (condition->type == CONDITION_KNOWS)
        return has_upgrade(&game->player, condition->subject);
    if (condition->type == CONDITION_ON)
        return strcmp(floor_terrain(game->floor, game->player.at)->info.id, condition->subject) ==
               0;
    if (condition->type == CONDITION_IN)
        return is_in(game, condition->subject);
    if (condition->type == CONDITION_UNLIT)
        return is_unlit(game, game->player.at);
    if (condition->type == CONDITION_ROUSED)
        return game->roused;

    const struct item_stack *stack = inventory_find(&game->player, condition->subject);
    return stack && stack->count >= condition->count;
}

bool conditions_hold(const struct game *game, condition_list conditions)
{
    GR_LIST_EACH (condition, conditions)
        if (is_so(game, condition) == condition->negated)
            return false;
    return true;
}

bool asks_for(condition_list conditions, enum condition_type type)
{
    GR_LIST_EACH (condition, conditions)
        if (condition->type == type)
            return true;
    return false;
}
