/* Where the running bot goes, and by which way. What it does about foes is in running_fight.c. */
#include "assist/bot/runner.h"

#include "assist/bot/running_fight.h"
#include "rules/clouds.h"
#include "rules/conditions.h"
#include "rules/hearing.h"
#include "rules/inventory.h"
#include "rules/nemesis.h"
#include "rules/piles.h"
#include "rules/player_map.h"
#include "rules/rumours.h"
#include "rules/vision.h"

/* What things are worth, in the cost of the way to them. */
enum {
    WORTH_OF_AN_UPGRADE = 150,
    WORTH_OF_HEALING = 60,
    WORTH_OF_A_RUMOUR = 30,
    WORTH_OF_AN_ITEM = 12
};

enum {
    GOAL_LIFE = 6,
    AMPLE_LEAD = 80, /* with less, things are worth less in proportion */
    PATIENCE = 60    /* idle commands, after which it goes straight on */
};

void runner_free(struct runner *runner)
{
    guessed_map_free(&runner->map);
    free(runner->obstacles.at);
    free(runner->given_up.at);
    *runner = (struct runner){0};
}

/* ---- The goal -------------------------------------------------------------------------------- */

struct choice_of_goal {
    const struct runner *runner;
    const struct game *game;
    const gr_wave *distances;
    gr_point best;
    int64_t least; /* of the ranks so far */
};

static void consider(struct choice_of_goal *choice, gr_point cell, int64_t worth)
{
    const int32_t distance = gr_wave_distance(choice->distances, cell);

    GR_LIST_EACH (given_up, choice->runner->given_up)
        if (gr_point_equal(*given_up, cell))
            return;
    if (distance <= worth && distance < choice->least) {
        choice->least = distance;
        choice->best = cell;
    }
}

/* A prize, which wakes everything, waits until the way out is known. */
static int64_t worth_of(const struct runner *runner, const struct game *game,
                        const struct item_kind *kind)
{
    if (kind->effect == EFFECT_PRIZE)
        return game->map.exits.count > 0 ? INT32_MAX - 1 : -1;
    if (runner->style != BOT_CAREFUL)
        return runner->style == BOT_DIVER ? 1 : INT32_MAX - 1;

    const int64_t worth = kind->effect == EFFECT_UPGRADE ? WORTH_OF_AN_UPGRADE
                          : kind->effect == EFFECT_HEAL
                              ? WORTH_OF_HEALING * (2 - (game->player.hp > game->player.max_hp / 2))
                          : kind->rumoured ? WORTH_OF_A_RUMOUR
                                           : WORTH_OF_AN_ITEM;
    if (runner->idle >= PATIENCE)
        return 1; /* or it might turn to and fro for ever, as its lead comes and goes */
    return game->roused ? worth / 5 : worth * GR_MIN(game->player.lead, AMPLE_LEAD) / AMPLE_LEAD;
}

static void consider_prizes(struct choice_of_goal *choice)
{
    const struct game *game = choice->game;
    gr_point cell;

    GR_LIST_EACH (pile, game->piles)
        if (pile->seen && pile->stack.count > 0)
            consider(choice, pile->at, worth_of(choice->runner, game, pile->stack.kind));
    GR_LIST_EACH (rumour, game->rumours)
        if (!rumour->is_exit && rumour_is_open(game, rumour) &&
            find_rumoured_cell(choice->distances, game, rumour, &cell))
            consider(choice, cell,
                     worth_of(choice->runner, game, (const struct item_kind *)rumour->what));
}

static void consider_exits(struct choice_of_goal *choice)
{
    const struct game *game = choice->game;
    gr_point cell;

    GR_LIST_EACH (exit, game->map.exits)
        if (game->prizes == 0 && known_terrain(game, *exit)->harm < game->player.hp &&
            conditions_hold(game, known_terrain(game, *exit)->conditions))
            consider(choice, *exit, INT32_MAX - 1);
    GR_LIST_EACH (rumour, game->rumours)
        if (rumour->is_exit && rumour_is_open(game, rumour) &&
            find_rumoured_cell(choice->distances, game, rumour, &cell))
            consider(choice, cell, INT32_MAX - 1);
}

static void choose_goal(struct runner *runner, const struct game *game)
{
    struct choice_of_goal choice = {runner, game, guessed_distances(&runner->map, game),
                                    .least = GR_UNREACHED};

    consider_prizes(&choice);
    if (choice.least == GR_UNREACHED)
        consider_exits(&choice);
    runner->has_goal = choice.least != GR_UNREACHED;
    runner->goal = choice.best;
    runner->goal_age = 0;
}

static bool goal_is_stale(const struct runner *runner, const struct game *game)
{
    return !runner->has_goal || runner->goal_age >= GOAL_LIFE ||
           gr_point_equal(runner->goal, game->player.at) ||
           (player_has_seen(game, runner->goal) && !known_pile_at(game, runner->goal) &&
            !terrain_is_exit(known_terrain(game, runner->goal)));
}

/* ---- The way --------------------------------------------------------------------------------- */

static void avoid_round(struct runner *runner, const struct game *game, gr_point centre,
                        int32_t reach, int32_t cost)
{
    const gr_rect around = square_around(centre, reach, floor_bounds(game->floor));

    GR_RECT_EACH (cell, around)
        GR_LIST_ADD(runner->obstacles,
                    (gr_obstacle){cell, (uint8_t)GR_CLAMP(
                                            cost / (1 + steps_between(game->floor, cell, centre)),
                                            1, UINT8_MAX)});
}

static void avoid_foe(struct runner *runner, const struct game *game, const struct actor *foe,
                      bool in_view)
{
    if (foe->id == game->nemesis && !is_felled(foe))
        avoid_round(runner, game, foe->at, 2, 14);
    else if (!in_view)
        avoid_round(runner, game, foe->at, 2, 4);
    else if (foe->state == STATE_ASLEEP)
        avoid_round(runner, game, foe->at, cost_of_fight(game, foe) > 0,
                    2 + cost_of_fight(game, foe) * 3);
    else
        avoid_round(runner, game, foe->at, 2, 3 + cost_of_fight(game, foe) * 2);
}

static void list_obstacles(struct runner *runner, const struct game *game)
{
    GR_LIST_EACH (id, game->visible)
        avoid_foe(runner, game, game_actor(game, *id), true);
    GR_LIST_EACH (id, game->heard)
        avoid_foe(runner, game, game_actor(game, *id), false);
    GR_LIST_EACH (id, game->company)
        if (game_actor(game, *id)->kind->speed == 0)
            GR_LIST_ADD(runner->obstacles, (gr_obstacle){game_actor(game, *id)->at, 0});
    GR_LIST_EACH (cloud, game->clouds)
        if (player_sees(game, cloud->at) && cloud_harm(game, &game->player, cloud->at) > 0)
            GR_LIST_ADD(runner->obstacles, (gr_obstacle){cloud->at, 20});
}

static struct known_path find_way(struct runner *runner, const struct game *game)
{
    struct known_path way = {0};

    runner->obstacles.count = 0;
    if (runner->idle < PATIENCE && runner->style != BOT_BRAWLER)
        list_obstacles(runner, game);
    runner->goal_age++;
    while (way.length == 0) {
        if (goal_is_stale(runner, game))
            choose_goal(runner, game);
        if (!runner->has_goal)
            break;
        way.cells = guessed_way(
            &runner->map, game, runner->goal,
            (gr_path_options){runner->obstacles.at, .count = runner->obstacles.count}, &way.length);
        if (way.length == 0)
            GR_LIST_ADD(runner->given_up, runner->goal);
        runner->has_goal = way.length > 0;
    }
    return way;
}

bool runner_next(struct runner *runner, enum bot_style style, struct navigator *navigator,
                 struct command *command)
{
    const struct game *game = navigator->game;
    runner->style = style;
    runner->idle = runner->known == game->map.cells_seen ? runner->idle + 1 : 0;
    runner->known = game->map.cells_seen;

    const struct known_path way = find_way(runner, game);

    *command = (struct command){.type = COMMAND_DESCEND};
    if (way.length < 2)
        return way.length == 1 && game_check(game, *command) == ACCEPTED;

    *command = command_step(way.cells[0], way.cells[1]);
    if (runner->idle >= 2 * PATIENCE || style == BOT_BRAWLER)
        return game_check(game, *command) == ACCEPTED;

    const bool acts = fight_on_the_run(navigator, way, runner->waited, command);
    runner->waited = command->type == COMMAND_WAIT ? runner->waited + 1 : 0;
    return acts;
}
