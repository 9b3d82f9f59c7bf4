/* A player for `simulate`: where it goes. standing_fight.c has how it fights. */
#include "assist/bot/bot.h"

#include "assist/bot/standing_fight.h"
#include "assist/bot/upgrade_choice.h"
#include "assist/known_paths.h"
#include "assist/news.h"
#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/nemesis.h"
#include "rules/piles.h"
#include "rules/player_map.h"
#include "rules/step.h"

enum {
    STANDOFF_LIMIT = 25,   /* after these commands without a blow, it goes on exploring */
    STANDOFF_RESPITE = 15, /* for these */
    LONG_STALEMATE = 600,  /* commands without progress, after which it gives up tactics */
    LEAST_PATIENCE =
        5000 /* commands without progress, beyond four for each cell, that mean stuck */
};

static void forget_floor(struct bot *bot)
{
    autopilot_free(&bot->autopilot);
    navigator_free(&bot->navigator);
    runner_free(&bot->runner);
    free(bot->way.at);
}

void bot_free(struct bot *bot)
{
    forget_floor(bot);
    curiosity_free(&bot->curiosity);
}

/* A character that does not make way would only be talked to, again and again. */
static bool gets_through(const struct game *game, struct command step)
{
    const struct actor *monster =
        visible_monster_at(game, gr_neighbour(game->player.at, step.direction));

    return game_check(game, step) == ACCEPTED &&
           (!monster || is_foe(monster) || lets_player_past(game, monster));
}

static bool follow_way(struct bot *bot, struct command *command)
{
    const struct game *game = bot->navigator.game;
    const gr_point next = bot->way.count > 0 ? bot->way.at[--bot->way.count] : NOWHERE;

    *command = command_step(game->player.at, next);
    if (steps_between(game->floor, game->player.at, next) == 1 && gets_through(game, *command))
        return true;
    bot->way.count = 0;
    return false;
}

static bool set_out(struct bot *bot, enum layer layer, gr_point goal, struct command *command)
{
    const struct known_path way = find_known_path(&bot->navigator, layer, goal);

    bot->way.count = 0;
    for (size_t i = way.length; i > 1; i--)
        GR_LIST_ADD(bot->way, way.cells[i - 1]);
    return follow_way(bot, command);
}

/* With care if it can, and otherwise over traps and through sleepers. */
static bool head_for(struct bot *bot, gr_point goal, struct command *command)
{
    return set_out(bot, LAYER_CAREFUL, goal, command) || set_out(bot, LAYER_WALK, goal, command);
}

static bool holds_prize(struct navigator *navigator, gr_point cell)
{
    return is_prize(known_pile_at(navigator->game, cell));
}

static bool leave(struct bot *bot, struct command *command)
{
    struct navigator *navigator = &bot->navigator;
    const struct game *game = navigator->game;
    gr_point goal;
    *command = (struct command){.type = COMMAND_DESCEND};
    if (is_way_on(navigator, game->player.at) && game_check(game, *command) == ACCEPTED)
        return true;
    const bool known = game->prizes > 0 ? find_nearest(navigator, LAYER_WALK, holds_prize, &goal)
                                        : find_exit(navigator, &goal) && is_way_on(navigator, goal);
    return known && head_for(bot, goal, command);
}

static bool can_open_door_beside(const struct game *game, gr_point cell, gr_point *door)
{
    DIRECTIONS_EACH (side) {
        *door = gr_neighbour(cell, side);
        const struct terrain_kind *terrain = known_terrain(game, *door);
        if (crosses_side(game->floor, side) && terrain_is_fastened(terrain) &&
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

static bool open_a_lock(struct bot *bot, enum layer layer, struct command *command)
{
    struct navigator *navigator = &bot->navigator;
    gr_point beside;
    gr_point door;
    return find_nearest(navigator, layer, is_beside_door_to_open, &beside) &&
           can_open_door_beside(navigator->game, beside, &door) && head_for(bot, door, command);
}

static bool force_a_way(struct bot *bot, struct command *command)
{
    struct navigator *navigator = &bot->navigator;
    gr_point goal;
    return (find_nearest(navigator, LAYER_WALK, is_worth_a_visit, &goal) &&
            head_for(bot, goal, command)) ||
           open_a_lock(bot, LAYER_WALK, command);
}

static bool explore(struct bot *bot, struct navigator *navigator, struct command *command)
{
    bot->autopilot.ignores_danger = true;
    if (autopilot_next(&bot->autopilot, navigator, command))
        return true;
    const struct stop stop = bot->autopilot.stop;
    autopilot_free(&bot->autopilot);
    *command = command_step(navigator->game->player.at, stop.at);
    if (stop.reason == STOP_IN_THE_WAY && gets_through(navigator->game, *command))
        return true;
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

static void read_notices(struct bot *bot, const struct game *game)
{
    if (bot->level_number != game->level_number) {
        forget_floor(bot);
        *bot = (struct bot){bot->style, bot->family, .navigator.game = game,
                            .level_number = game->level_number, .curiosity = bot->curiosity};
    }
    curiosity_observe(&bot->curiosity, game);
    if (game->notices.count > 0 || bot->changes_read != game->map.changes.count)
        bot->way.count = 0;
    bot->changes_read = game->map.changes.count;
    if (was_eventful(game) || bot->curiosity.discovered_at == bot->curiosity.commands ||
        game->company.count > 0)
        bot->at_a_loss = false; /* an exit may be open now, if only while a follower is at hand */
    if (was_eventful(game))
        bot->explored = false;
    bot->idle_commands++;
    GR_LIST_EACH (notice, game->notices) {
        const enum notice_type type = notice->type;
        if (type == NOTICE_TOOK || type == NOTICE_KILLED || type == NOTICE_UNLOCKED ||
            type == NOTICE_HARMED || type == NOTICE_WOKE || type == NOTICE_MOVED_OBJECT)
            bot->explored = bot->at_a_loss = false;
        if (type == NOTICE_TOOK || type == NOTICE_KILLED || type == NOTICE_FOUND ||
            type == NOTICE_REVEALED)
            bot->idle_commands = 0;
        if (type == NOTICE_HIT || type == NOTICE_KILLED || type == NOTICE_STRUCK ||
            type == NOTICE_SHOT)
            bot->standoff = 0;
    }
}

static bool fight(struct bot *bot, struct navigator *navigator, struct command *command)
{
    if (bot->style == BOT_CARELESS || bot->idle_commands > LONG_STALEMATE)
        return hit_what_is_beside(navigator->game, command);
    if (bot->standoff >= STANDOFF_LIMIT) {
        bot->standoff = (bot->standoff + 1) % (STANDOFF_LIMIT + STANDOFF_RESPITE);
        return false;
    }
    const bool acts = stand_and_fight(bot, navigator, command);
    bot->standoff += acts;
    return acts;
}

/* The careful bot leaves unseen ground behind when it is hunted or badly hurt. */
static bool is_in_a_hurry(const struct bot *bot, const struct game *game)
{
    const struct actor *player = &game->player;
    return game->roused ||
           (bot->style == BOT_CAREFUL && game->prizes == 0 && player->hp * 3 <= player->max_hp);
}

/* An attempt on a foe goes on for as long as the foe is there. */
static bool give_attempt(struct bot *bot, struct command *command)
{
    const struct game *game = bot->navigator.game;
    const struct actor *monster =
        visible_monster_at(game, gr_neighbour(game->player.at, bot->attempt.command.direction));

    *command = bot->attempt.command;
    bot->curiosity.given = game_check(game, *command) == ACCEPTED;
    bot->has_attempt = bot->curiosity.given && command->type == COMMAND_STEP && monster &&
                       is_foe(monster) && hits_to_kill(&game->player, monster) > 1;
    return bot->curiosity.given;
}

static bool try_something(struct bot *bot, struct command *command)
{
    const struct game *game = bot->navigator.game;

    while (bot->has_attempt || curiosity_next(&bot->curiosity, &bot->navigator, &bot->attempt)) {
        bot->has_attempt = true;
        if (gr_point_equal(game->player.at, bot->attempt.from)
                ? give_attempt(bot, command)
                : head_for(bot, bot->attempt.from, command))
            return true;
        bot->has_attempt = false;
    }
    return false;
}

static bool go_on(struct bot *bot, struct navigator *navigator, struct command *command)
{
    if (follow_way(bot, command))
        return true;
    if (is_in_a_hurry(bot, navigator->game) && leave(bot, command))
        return true;
    if (!bot->explored && explore(bot, navigator, command))
        return true;
    if (!bot->at_a_loss && (open_a_lock(bot, LAYER_CAREFUL, command) || leave(bot, command) ||
                            force_a_way(bot, command)))
        return true;
    bot->at_a_loss = true;
    return try_something(bot, command);
}

/* Events can supply items and foes without end, but there are only so many discoveries. */
static bool is_out_of_patience(const struct bot *bot, const struct game *game)
{
    const size_t patience = LEAST_PATIENCE + 4 * floor_area(game->floor);

    return (size_t)bot->idle_commands > patience ||
           bot->curiosity.commands - bot->curiosity.discovered_at > 4 * patience;
}

static bool run(struct bot *bot, struct command *command)
{
    return runner_next(&bot->runner, bot->style, &bot->navigator, command);
}

bool bot_next(struct bot *bot, const struct game *game, struct command *command)
{
    struct navigator *navigator = &bot->navigator;

    read_notices(bot, game);
    if (game->fate != FATE_PLAYING || is_out_of_patience(bot, game))
        return false;
    if (pick_best_upgrade(game, bot->style, bot->family, command))
        return true;

    const bool runs = bot->style == BOT_DIVER || (bot->style == BOT_CAREFUL && nemesis_kind(game));
    const bool acts = (runs && run(bot, command)) || fight(bot, navigator, command) ||
                      (bot->style == BOT_BRAWLER && game->rumours.count > 0 && run(bot, command));
    if (!acts)
        return go_on(bot, navigator, command);
    autopilot_free(&bot->autopilot);
    bot->way.count = 0;
    return true;
}
