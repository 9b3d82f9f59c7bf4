/* A player for `simulate`: where it goes. How the careful one fights is in tactics.c. */
#include "assist/bot/bot.h"

#include "assist/bot/tactics.h"
#include "assist/known_paths.h"
#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/player_map.h"

enum {
    STANDOFF_LIMIT = 25,   /* after these commands without a blow, it gets on with its errand */
    STANDOFF_RESPITE = 15, /* for these */
    LONG_STALEMATE = 600,  /* commands without news, after which it gives up tactics */
    LEAST_PATIENCE = 5000  /* commands without news, beyond four for each cell, that mean stuck */
};

void bot_free(struct bot *bot)
{
    autopilot_free(&bot->autopilot);
}

static bool step_towards(const struct game *game, enum layer layer, gr_point goal,
                         struct command *command)
{
    const struct known_path way = find_known_path(game, layer, goal);
    if (way.length < 2)
        return false;
    *command = command_step(way.cells[0], way.cells[1]);
    return game_check(game, *command) == ACCEPTED;
}

/* With care if it can, and otherwise over traps and through sleepers. */
static bool head_for(const struct game *game, gr_point goal, struct command *command)
{
    return step_towards(game, LAYER_CAREFUL, goal, command) ||
           step_towards(game, LAYER_WALK, goal, command);
}

static bool holds_prize(const struct game *game, gr_point cell)
{
    return known_pile_at(game, cell) && !holds_loot(game, cell);
}

static bool leave(const struct game *game, struct command *command)
{
    gr_point goal;
    *command = (struct command){.type = COMMAND_DESCEND};
    if (game_check(game, *command) == ACCEPTED)
        return true;
    const bool known = game->prizes > 0 ? find_nearest(game, LAYER_WALK, holds_prize, &goal)
                                        : find_exit(game, &goal);
    return known && head_for(game, goal, command);
}

static bool can_open_door_beside(const struct game *game, gr_point cell, gr_point *door)
{
    for (gr_direction side = GR_EAST; side <= GR_NORTH; side++) {
        *door = gr_neighbour(cell, side);
        const struct terrain_kind *terrain = floor_terrain(game->map.floor, *door);
        if (terrain->base == TERRAIN_SPIKED_DOOR ||
            (terrain->base == TERRAIN_LOCKED_DOOR && terrain->key &&
             inventory_find(&game->player, terrain->key->info.id)))
            return true;
    }
    return false;
}

static bool is_beside_door_to_open(const struct game *game, gr_point cell)
{
    gr_point door;
    return can_open_door_beside(game, cell, &door);
}

static bool open_a_lock(const struct game *game, enum layer layer, struct command *command)
{
    gr_point beside;
    gr_point door;
    return find_nearest(game, layer, is_beside_door_to_open, &beside) &&
           can_open_door_beside(game, beside, &door) && head_for(game, door, command);
}

static bool force_a_way(const struct game *game, struct command *command)
{
    gr_point goal;
    return (find_nearest(game, LAYER_WALK, is_worth_a_visit, &goal) &&
            head_for(game, goal, command)) ||
           open_a_lock(game, LAYER_WALK, command);
}

static bool explore(struct bot *bot, const struct game *game, struct command *command)
{
    bot->autopilot.ignores_danger = true;
    if (autopilot_next(&bot->autopilot, game, command))
        return true;
    const struct stop stop = bot->autopilot.stop;
    autopilot_free(&bot->autopilot);
    if (stop.reason == STOP_IN_THE_WAY) {
        *command = command_step(game->player.at, stop.at);
        return true;
    }
    bot->explored = true;
    return false;
}

static bool hit_what_is_beside(const struct game *game, struct command *command)
{
    const struct monster *monster = visible_monster_beside(game);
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

static void read_events(struct bot *bot, const struct game *game)
{
    if (bot->depth != game->depth) {
        bot_free(bot);
        *bot = (struct bot){bot->careless, .depth = game->depth};
    }
    bot->idle_commands++;
    LIST_EACH (event, game->events) {
        const enum event_type type = event->type;
        if (type == EVENT_TOOK || type == EVENT_KILLED || type == EVENT_UNLOCKED ||
            type == EVENT_HARMED || type == EVENT_WOKE)
            bot->explored = false;
        if (type == EVENT_TOOK || type == EVENT_KILLED || type == EVENT_FOUND)
            bot->idle_commands = 0;
        if (type == EVENT_HIT || type == EVENT_KILLED || type == EVENT_STRUCK || type == EVENT_SHOT)
            bot->standoff = 0;
    }
}

static bool fight(struct bot *bot, const struct game *game, struct command *command)
{
    if (bot->careless || bot->idle_commands > LONG_STALEMATE)
        return hit_what_is_beside(game, command);
    if (bot->standoff >= STANDOFF_LIMIT) {
        bot->standoff = (bot->standoff + 1) % (STANDOFF_LIMIT + STANDOFF_RESPITE);
        return false;
    }
    const bool acts = choose_tactic(bot, game, command);
    bot->standoff += acts;
    return acts;
}

/* The careful bot leaves unseen ground behind when it is hunted or badly hurt. */
static bool is_in_a_hurry(const struct bot *bot, const struct game *game)
{
    const struct player *player = &game->player;
    return game->roused ||
           (!bot->careless && game->prizes == 0 && player->hp * 3 <= player->max_hp);
}

static bool go_on(struct bot *bot, const struct game *game, struct command *command)
{
    if (is_in_a_hurry(bot, game) && leave(game, command))
        return true;
    if (!bot->explored && explore(bot, game, command))
        return true;
    return open_a_lock(game, LAYER_CAREFUL, command) || leave(game, command) ||
           force_a_way(game, command);
}

bool bot_next(struct bot *bot, const struct game *game, struct command *command)
{
    read_events(bot, game);
    if (game->fate != FATE_PLAYING ||
        (size_t)bot->idle_commands > LEAST_PATIENCE + 4 * floor_area(game->floor))
        return false;
    if (game->offers.count > 0) {
        *command = (struct command){COMMAND_CHOOSE, .slot = bot->careless ? 0 : best_offer(game)};
        return true;
    }
    if (!fight(bot, game, command))
        return go_on(bot, game, command);
    autopilot_free(&bot->autopilot);
    return true;
}
