/* Chooses whom to strike, and whom to throw at. */
#include "assist/quick_commands.h"

#include "rules/combat.h"
#include "rules/item_effects.h"
#include "rules/vision.h"

static bool can_be_struck(const struct game *game, const struct actor *foe)
{
    return steps_between(game->floor, game->player.at, foe->at) == 1 && !is_felled(foe) &&
           hits_to_kill(&game->player, foe) > 0 &&
           game_check(game, command_step(game->player.at, foe->at)) == ACCEPTED;
}

static int64_t harm_a_turn(const struct game *game, const struct actor *foe)
{
    return actor_can_act(foe)
               ? (int64_t)damage_dealt(foe, &game->player, foe->damage) * foe->kind->speed
               : 0;
}

static bool is_better_target(const struct game *game, const struct actor *foe,
                             const struct actor *rival)
{
    const int32_t hits = hits_to_kill(&game->player, foe);
    const int32_t rival_hits = hits_to_kill(&game->player, rival);
    const int64_t advantage = harm_a_turn(game, foe) * rival_hits - harm_a_turn(game, rival) * hits;

    return advantage > 0 || (advantage == 0 && hits < rival_hits);
}

struct command strike_or_wait(const struct game *game)
{
    const struct actor *best = NULL;

    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *foe = visible_monster(game, rank);
        if (can_be_struck(game, foe) && (!best || is_better_target(game, foe, best)))
            best = foe;
    }
    return best ? command_step(game->player.at, best->at) : (struct command){.type = COMMAND_WAIT};
}

/* A thing is best thrown near the nearest foe, and the player is best taken far from it. */
static int32_t rank_aim(const struct game *game, const struct item_kind *item, gr_point cell)
{
    if (game->visible.count == 0)
        return squared_distance(game->floor, cell, game->player.at);

    const int32_t squared = squared_distance(game->floor, cell, visible_monster(game, 0)->at);
    return item_moves_player(item) ? -squared : squared;
}

aim_list list_aims(const struct game *game, const struct item_kind *item)
{
    aim_list aims = {0};
    size_t count;
    const gr_point *cells = cells_in_view(game, &count);

    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (item_check(game, item, visible_monster(game, rank)->at) == ACCEPTED)
            GR_LIST_ADD(aims, visible_monster(game, rank)->at);
    if (aims.count > 0)
        return aims;
    for (size_t i = 0; i < count; i++) {
        if (gr_point_equal(cells[i], game->player.at) ||
            item_check(game, item, cells[i]) != ACCEPTED)
            continue;

        size_t place = aims.count;
        GR_LIST_ADD(aims, cells[i]);
        for (;
             place > 0 && rank_aim(game, item, aims.at[place - 1]) > rank_aim(game, item, cells[i]);
             place--)
            aims.at[place] = aims.at[place - 1];
        aims.at[place] = cells[i];
    }
    return aims;
}

bool throw_at_nearest(const struct game *game, size_t slot, struct command *command)
{
    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct command tried = {COMMAND_USE, .slot = slot,
                                      .target = visible_monster(game, rank)->at};
        const bool accepted = game_check(game, tried) == ACCEPTED;

        if (rank == 0 || accepted)
            *command = tried;
        if (accepted)
            break;
    }
    return game->visible.count > 0;
}

bool can_spend_breath(const struct game *game, enum command_type move)
{
    DIRECTIONS_EACH (side)
        if (game_check(game, (struct command){move, .direction = side}) == ACCEPTED)
            return true;
    return false;
}
