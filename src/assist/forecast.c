/* Plays a command in a sandbox, once for each assumption about the unseen. */
#include "assist/forecast.h"

#include "assist/event_forecast.h"
#include "assist/sandbox.h"
#include "rules/breath.h"
#include "rules/clouds.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/monsters/behaviours.h"
#include "rules/player_map.h"
#include "rules/step.h"
#include "rules/turn.h"

/* How far a sandbox reaches beyond the monsters that matter, for the ways round that they weigh. */
enum { SANDBOX_MARGIN = 12 };

/* A command that is being tried. */
struct trial {
    const struct game *game;
    struct command command;
    gr_point to;   /* where it leaves the player */
    int32_t turns; /* that it takes */
    gr_rect window;
    bool matters[ASSUMPTION_COUNT];
    bool monster_hurt;    /* in some sandbox, as by a stray shot */
    bool monster_blocked; /* in some sandbox, by another, and more than one round was played */
    bool has_fugitive;    /* in view: what is unseen decides whose way it stands in */
    bool left_to_chance;  /* in some sandbox, a monster chose at random */
};

/* A step at any other cell is a bump, which leaves the player where it was. */
static bool is_known_way_in(const struct game *game, gr_point cell)
{
    const struct cell_entry entry =
        enter_cell(known_terrain(game, cell), actor_mover(&game->player));
    return entry.turns > 0 && (!entry.key || inventory_count(&game->player, entry.key) > 0);
}

/* Whether a monster has time to strike, if nothing is in its way. */
static bool is_near_enough(const struct trial *trial, const struct actor *monster)
{
    const int32_t reach = monster_reach(monster, trial->turns);
    return reach > 0 &&
           (monster->aiming || steps_between(trial->game->floor, monster->at, trial->to) <= reach);
}

/* A cloud harms before it spreads or fades, so that matters only to a command of several turns. */
static bool clouds_may_change(const struct trial *trial)
{
    for (size_t i = 0; trial->turns > 1 && i < trial->game->clouds.count; i++) {
        const struct cloud *cloud = &trial->game->clouds.at[i];
        if (gr_rect_contains(trial->window, cloud->at) &&
            (cloud_kind(cloud)->burns || cloud_kind(cloud)->fades_to.count > 0))
            return true;
    }
    return false;
}

/* Sizes the window for the monsters that are near enough. False if there is nothing to play out. */
static bool set_up(struct trial *trial)
{
    const struct game *game = trial->game;
    int32_t furthest = 0;

    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *monster = visible_monster(game, rank);
        trial->has_fugitive |= monster_is_fugitive(monster);
        if (!is_near_enough(trial, monster))
            continue;
        furthest = GR_MAX(furthest, steps_between(game->floor, monster->at, game->player.at));
        trial->matters[ASSUME_FLOOR] |=
            !has_back_turned(game, monster) || known_terrain(game, trial->to)->noise > 0;
        trial->matters[ASSUME_WATER] |= monster->kind->gait == GAIT_SWIM;
    }
    trial->window =
        square_around(game->player.at, furthest + SANDBOX_MARGIN, floor_bounds(game->floor));
    return furthest > 0 || clouds_may_change(trial);
}

static gr_point nearest_of_kind(const struct game *game, const struct kind_info *kind)
{
    size_t rank = 0;

    while (rank + 1 < game->visible.count && &visible_monster(game, rank)->kind->info != kind)
        rank++;
    return visible_monster(game, rank)->at;
}

static int64_t health_of_monsters(const struct game *game)
{
    int64_t health = 0;

    MONSTERS_EACH (monster, game)
        health += monster->hp;
    return health;
}

static struct forecast play_out(struct trial *trial, enum assumption assumption)
{
    struct game *sandbox = sandbox_new(trial->game, trial->window, assumption);
    struct forecast forecast = {0};

    const int64_t health = health_of_monsters(sandbox);
    const gr_rng rng = sandbox->rng;

    game_apply(sandbox, trial->command);
    MONSTERS_EACH (monster, sandbox)
        trial->monster_blocked |= monster->detouring && most_actions(monster, trial->turns) > 1;
    trial->left_to_chance |= sandbox->rng.state != rng.state;
    trial->monster_hurt |= health_of_monsters(sandbox) < health;

    GR_LIST_EACH (notice, sandbox->notices) {
        if (is_attack_on_player(notice) && !forecast.attacker) {
            forecast.attacker = notice->who;
            forecast.attacker_at = nearest_of_kind(trial->game, notice->who);
        }
    }
    forecast.damage = trial->game->player.hp - sandbox->player.hp;
    forecast.killer = assumption == ASSUME_ROCK ? sandbox->killer : NULL;
    game_free(sandbox);
    return forecast;
}

static bool is_hidden(const struct game *game, gr_point cell)
{
    return !player_sees(game, cell) ||
           (cell_conceals(game, cell) && known_terrain(game, cell)->cost > 0);
}

static bool is_shut(const struct game *game, gr_point cell)
{
    return terrain_is_shut(known_terrain(game, cell));
}

static bool any_cell(const struct game *game, gr_rect area,
                     bool (*test)(const struct game *game, gr_point cell))
{
    for (gr_point cell = {0, area.y}; cell.y < area.y + area.h; cell.y++)
        for (cell.x = area.x; cell.x < area.x + area.w; cell.x++)
            if (test(game, cell))
                return true;
    return false;
}

static bool aims_at(const struct game *game, const struct actor *monster, gr_point cell)
{
    const int32_t steps = steps_between(game->floor, monster->at, cell);

    return steps <= monster->kind->range &&
           gr_point_equal(line_cell(game->floor, monster->at, monster->aim, steps), cell);
}

/*
 * Whether it may strike for reasons that no sandbox covers. Any monster out of view may corner a
 * fugitive, wake a sleeper, take a stray shot, change who makes way, open a door, or stand in a
 * charger's lane so that it walks up instead. Any cell out of view may hide a stalker.
 */
static bool is_unpredictable(const struct trial *trial, const struct actor *monster)
{
    const struct game *game = trial->game;
    const gr_rect between = rect_between(monster->at, trial->to);
    const bool only_releases = monster->aiming && most_actions(monster, trial->turns) == 1;
    const bool charges = monster->kind->behaviour == BEHAVIOUR_CHARGE && !only_releases;
    const bool stalks = monster->kind->behaviour == BEHAVIOUR_STALK;

    if (only_releases && !aims_at(game, monster, trial->to))
        return false;
    if (events_may_follow(game, trial->command.type, trial->to, trial->turns))
        return true;
    if (charges && trial->left_to_chance)
        return true;
    if (trial->monster_hurt || trial->monster_blocked || charges || trial->has_fugitive ||
        monster->state == STATE_ASLEEP || (stalks && trial->turns > 1) ||
        (monster->aiming && any_cell(game, between, is_shut)))
        return any_cell(game, trial->window, is_hidden);
    return stalks && any_cell(game, between, is_hidden);
}

static struct forecast run_trial(struct trial *trial)
{
    struct forecast forecast = {0};

    for (enum assumption assumption = 0; assumption < ASSUMPTION_COUNT; assumption++) {
        const int32_t damage = forecast.damage;

        if (trial->matters[assumption])
            forecast = play_out(trial, assumption);
        /* A trap that is out of sight may have been sprung, but that cannot be counted on. */
        forecast.damage = GR_MAX(forecast.damage, damage);
        if (forecast.attacker || forecast.killer)
            return forecast;
    }

    for (size_t rank = 0; rank < trial->game->visible.count && !forecast.attacker; rank++) {
        const struct actor *monster = visible_monster(trial->game, rank);
        if (is_near_enough(trial, monster) && is_unpredictable(trial, monster)) {
            forecast.attacker = &monster->kind->info;
            forecast.attacker_at = monster->at;
        }
    }
    return forecast;
}

/* A bump becomes a wait, so that nothing is learned of what it would set off. */
static struct trial plan_trial(const struct game *game, struct command command)
{
    const gr_point ahead = gr_neighbour(game->player.at, command.direction);
    const struct actor *monster = visible_monster_at(game, ahead);
    struct trial trial = {game, command, game->player.at, 1, .matters = {[ASSUME_ROCK] = true}};

    if (command.type == COMMAND_STEP && !monster && player_has_seen(game, ahead) &&
        !is_known_way_in(game, ahead))
        trial.command.type = COMMAND_WAIT;
    else if (command.type == COMMAND_STEP && (!monster || lets_player_past(game, monster)))
        trial.to = ahead;
    else if (command_costs_breath(command.type))
        trial.to = breath_move_end(game, command);

    if (!gr_point_equal(trial.to, game->player.at) && !known_object_at(game, trial.to))
        trial.turns = enter_cell(known_terrain(game, trial.to), actor_mover(&game->player)).turns -
                      (command.type == COMMAND_SPRINT);
    return trial;
}

/* With nothing to play out, only the ground and what lies over it can do harm. */
static struct forecast forecast_ground(const struct trial *trial)
{
    const struct game *game = trial->game;
    const struct terrain_kind *terrain = known_terrain(game, trial->to);
    const int32_t entering = gr_point_equal(trial->to, game->player.at)
                                 ? 0
                                 : enter_cell(terrain, actor_mover(&game->player)).harm;
    const int32_t damage = entering + trial->turns * cloud_harm(game, &game->player, trial->to);

    if (damage < game->player.hp)
        return (struct forecast){.damage = damage};
    return (struct forecast){.killer = entering >= game->player.hp
                                           ? &terrain->info
                                           : &cloud_kind(cloud_at(game, trial->to))->info,
                             .damage = damage};
}

struct forecast forecast_command(const struct game *game, struct command command)
{
    struct trial trial = plan_trial(game, command);
    return set_up(&trial) ? run_trial(&trial) : forecast_ground(&trial);
}

static struct command step(gr_direction side)
{
    return (struct command){COMMAND_STEP, .direction = side};
}

bool is_known_move(const struct game *game, gr_direction side)
{
    const gr_point to = gr_neighbour(game->player.at, side);

    return player_has_seen(game, to) && !visible_monster_at(game, to) &&
           is_known_way_in(game, to) && game_check(game, step(side)) == ACCEPTED;
}

bool is_harmless(const struct game *game, struct command command)
{
    const struct forecast forecast = forecast_command(game, command);
    return !forecast.attacker && forecast.damage == 0;
}

bool is_safe_step(const struct game *game, gr_direction side)
{
    return is_known_move(game, side) && is_harmless(game, step(side));
}

static bool changes_places(const struct game *game, gr_direction side)
{
    const struct actor *other = visible_monster_at(game, gr_neighbour(game->player.at, side));
    return other && lets_player_past(game, other);
}

bool is_safe_swap(const struct game *game, gr_direction side)
{
    return changes_places(game, side) && game_check(game, step(side)) == ACCEPTED &&
           is_harmless(game, step(side));
}

static const struct kind_info *killer_of_move(const struct game *game, struct command command)
{
    if (game_check(game, command) != ACCEPTED)
        return NULL;
    if (command_costs_breath(command.type))
        return forecast_command(game, command).killer;
    if (command.type == COMMAND_STEP)
        return is_known_move(game, command.direction) || changes_places(game, command.direction)
                   ? forecast_command(game, command).killer
                   : NULL;
    if (command.type != COMMAND_USE ||
        !item_moves_player(game->player.inventory.at[command.slot].kind))
        return NULL;

    const struct terrain_kind *terrain = known_terrain(game, command.target);
    return enter_cell(terrain, actor_mover(&game->player)).harm >= game->player.hp ? &terrain->info
                                                                                   : NULL;
}

const struct kind_info *avoidable_killer(const struct game *game, struct command command)
{
    const struct kind_info *killer = killer_of_move(game, command);
    bool avoidable = killer && !forecast_wait(game).killer;

    DIRECTIONS_EACH (other)
        avoidable = avoidable || (killer && game_check(game, step(other)) == ACCEPTED &&
                                  !forecast_command(game, step(other)).killer);
    return avoidable ? killer : NULL;
}
