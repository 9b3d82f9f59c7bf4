/* Tests conditions against a game. */
#include "rules/conditions.h"

#include "rules/inventory.h"
#include "rules/monsters/characters.h"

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

static bool is_so(const struct game *game, const struct condition *condition)
{
    if (condition->type == CONDITION_HAPPENED)
        return find_happening(game, condition->subject) != NULL;
    if (condition->type == CONDITION_WITH)
        return is_with(game, condition->subject);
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
