/* A player for `simulate`: where it goes. How the careful one fights is in tactics.c. */
#include "assist/bot/bot.h"

#include "assist/bot/tactics.h"
#include "assist/known_paths.h"
#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/piles.h"
#include "rules/player_map.h"

enum {
    STANDOFF_LIMIT = 25,   /* after these commands without a blow, it goes on exploring */
    STANDOFF_RESPITE = 15, /* for these */
    LONG_STALEMATE = 600,  /* commands without progress, after which it gives up tactics */
    LEAST_PATIENCE =
        5000 /* commands without progress, beyond four for each cell, that mean stuck */
};

void bot_free(struct bot *bot)
{
    autopilot_free(&bot->autopilot);
    navigator_free(&bot->navigator);
}

static bool step_towards(struct navigator *navigator, enum layer layer, gr_point goal,
                         struct command *command)
{
    const struct known_path way = find_known_path(navigator, layer, goal);
    if (way.length < 2)
        return false;
    *command = command_step(way.cells[0], way.cells[1]);
    return game_check(navigator->game, *command) == ACCEPTED;
}

/* With care if it can, and otherwise over traps and through sleepers. */
static bool head_for(struct navigator *navigator, gr_point goal, struct command *command)
{
    return step_towards(navigator, LAYER_CAREFUL, goal, command) ||
           step_towards(navigator, LAYER_WALK, goal, command);
}

static bool holds_prize(struct navigator *navigator, gr_point cell)
{
    return is_prize(known_pile_at(navigator->game, cell));
}

static bool leave(struct navigator *navigator, struct command *command)
{
    const struct game *game = navigator->game;
    gr_point goal;
    *command = (struct command){.type = COMMAND_DESCEND};
    if (game_check(game, *command) == ACCEPTED)
        return true;
    const bool known = game->prizes > 0 ? find_nearest(navigator, LAYER_WALK, holds_prize, &goal)
                                        : find_exit(navigator, &goal);
    return known && head_for(navigator, goal, command);
}

static bool can_open_door_beside(const struct game *game, gr_point cell, gr_point *door)
{
    for (gr_direction side = GR_EAST; side <= GR_NORTH; side++) {
        *door = gr_neighbour(cell, side);
        const struct terrain_kind *terrain = known_terrain(game, *door);
        if (terrain_is_fastened(terrain) &&
            (!terrain->key || inventory_count(&game->player, terrain->key) > 0))
            return true;
    }
    return false;
}

static bool is_beside_door_to_open(struct navigator *navigator, gr_point cell)
{
    gr_point door;
    return can_open_door_beside(navigator->game, cell, &door);
}

static bool open_a_lock(struct navigator *navigator, enum layer layer, struct command *command)
{
    gr_point beside;
    gr_point door;
    return find_nearest(navigator, layer, is_beside_door_to_open, &beside) &&
           can_open_door_beside(navigator->game, beside, &door) &&
           head_for(navigator, door, command);
}

static bool force_a_way(struct navigator *navigator, struct command *command)
{
    gr_point goal;
    return (find_nearest(navigator, LAYER_WALK, is_worth_a_visit, &goal) &&
            head_for(navigator, goal, command)) ||
           open_a_lock(navigator, LAYER_WALK, command);
}

static bool explore(struct bot *bot, struct navigator *navigator, struct command *command)
{
    bot->autopilot.ignores_danger = true;
    if (autopilot_next(&bot->autopilot, navigator, command))
        return true;
    const struct stop stop = bot->autopilot.stop;
    autopilot_free(&bot->autopilot);
    if (stop.reason == STOP_IN_THE_WAY) {
        *command = command_step(navigator->game->player.at, stop.at);
        return true;
    }
    bot->explored = true;
    return false;
}

static bool hit_what_is_beside(const struct game *game, struct command *command)
{
    const struct actor *monster = visible_monster_beside(game);
    if (!monster || game->player.damage == 0)
        return false;
    *command = command_step(game->player.at, monster->at);
    return true;
}

static size_t best_offer(const struct game *game)
{
    static const int worth[TALENT_COUNT] = {
        [TALENT_ARMOUR] = 5, [TALENT_DAMAGE] = 4,   [TALENT_HEALING] = 3,
        [TALENT_HEALTH] = 2, [TALENT_THROWING] = 1,
    };
    size_t best = 0;
    for (size_t i = 1; i < game->offers.count; i++)
        if (worth[game->offers.at[i]->talent] > worth[game->offers.at[best]->talent])
            best = i;
    return best;
}

static void read_notices(struct bot *bot, const struct game *game)
{
    if (bot->level_number != game->level_number) {
        bot_free(bot);
        *bot =
            (struct bot){bot->careless, .navigator.game = game, .level_number = game->level_number};
    }
    bot->idle_commands++;
    GR_LIST_EACH (notice, game->notices) {
        const enum notice_type type = notice->type;
        if (type == NOTICE_TOOK || type == NOTICE_KILLED || type == NOTICE_UNLOCKED ||
            type == NOTICE_HARMED || type == NOTICE_WOKE)
            bot->explored = false;
        if (type == NOTICE_TOOK || type == NOTICE_KILLED || type == NOTICE_FOUND)
            bot->idle_commands = 0;
        if (type == NOTICE_HIT || type == NOTICE_KILLED || type == NOTICE_STRUCK ||
            type == NOTICE_SHOT)
            bot->standoff = 0;
    }
}

static bool fight(struct bot *bot, struct navigator *navigator, struct command *command)
{
    if (bot->careless || bot->idle_commands > LONG_STALEMATE)
        return hit_what_is_beside(navigator->game, command);
    if (bot->standoff >= STANDOFF_LIMIT) {
        bot->standoff = (bot->standoff + 1) % (STANDOFF_LIMIT + STANDOFF_RESPITE);
        return false;
    }
    const bool acts = choose_tactic(bot, navigator, command);
    bot->standoff += acts;
    return acts;
}

/* The careful bot leaves unseen ground behind when it is hunted or badly hurt. */
static bool is_in_a_hurry(const struct bot *bot, const struct game *game)
{
    const struct actor *player = &game->player;
    return game->roused ||
           (!bot->careless && game->prizes == 0 && player->hp * 3 <= player->max_hp);
}

static bool go_on(struct bot *bot, struct navigator *navigator, struct command *command)
{
    if (is_in_a_hurry(bot, navigator->game) && leave(navigator, command))
        return true;
    if (!bot->explored && explore(bot, navigator, command))
        return true;
    return open_a_lock(navigator, LAYER_CAREFUL, command) || leave(navigator, command) ||
           force_a_way(navigator, command);
}

bool bot_next(struct bot *bot, const struct game *game, struct command *command)
{
    struct navigator *navigator = &bot->navigator;

    read_notices(bot, game);
    if (game->fate != FATE_PLAYING ||
        (size_t)bot->idle_commands > LEAST_PATIENCE + 4 * floor_area(game->floor))
        return false;
    if (game->offers.count > 0) {
        *command = (struct command){COMMAND_CHOOSE, .slot = bot->careless ? 0 : best_offer(game)};
        return true;
    }
    if (!fight(bot, navigator, command))
        return go_on(bot, navigator, command);
    autopilot_free(&bot->autopilot);
    return true;
}
