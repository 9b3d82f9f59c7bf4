/*
 * The passing of time. Each turn gives a monster its speed in energy. Then come rounds, in which
 * all that can pay for an action sense, plan, and act, the nearest to its goal first.
 */
#include "rules/turn.h"

#include "rules/breath.h"
#include "rules/clouds.h"
#include "rules/hearing.h"
#include "rules/monsters/active_set.h"
#include "rules/monsters/behaviours.h"
#include "rules/monsters/pathing.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/status.h"
#include "rules/monsters/wander_search.h"
#include "rules/nemesis.h"
#include "rules/vision.h"

/* Members of a pack this near to the player, as sound goes, know what any one of them senses. */
enum { PACK_EARSHOT = 32 };

static bool is_ready(const struct actor *monster)
{
    return monster->hp > 0 && monster->state != STATE_ASLEEP && monster->energy >= TURN_ENERGY;
}

static bool hears_pack(struct game *game, const struct actor *monster)
{
    if (monster->kind->behaviour != BEHAVIOUR_PACK || !is_foe(monster) || monster->oblivious > 0)
        return false;
    gr_wave *sound = layer_wave(&game->grids, LAYER_SOUND, WAVE_FROM_PLAYER);
    return gr_check_memory(gr_wave_reach(sound, game->player.at, monster->at, PACK_EARSHOT)) ==
           GR_OK;
}

/* Lists and plans the round's moves. A noise may add to the active list, so it is read by index. */
static void gather_moves(struct game *game)
{
    bool pack_knows = false;
    unsigned gaits = 0;
    game->plans.count = 0;
    for (size_t i = 0; i < game->active.count; i++) {
        struct actor *monster = game_actor(game, game->active.at[i]);
        if (!is_ready(monster))
            continue;
        monster_perceive(game, monster);
        pack_knows =
            pack_knows || (monster_has_found_target(game, monster) && hears_pack(game, monster));
        GR_LIST_ADD(game->plans, (struct move_plan){.monster = monster->id});
    }
    GR_LIST_EACH (move, game->plans) {
        struct actor *monster = game_actor(game, move->monster);
        if (pack_knows && !monster_has_found_target(game, monster) && hears_pack(game, monster))
            monster_hunt(game, monster, game->player.at);
        move->waypoint = monster_waypoint(game, monster);
        gaits |= 1U << monster->kind->gait;
    }

    /* One gait at a time, so that a vast floor needs only one flood from the player at once. */
    for (enum gait gait = 0; gait < GAIT_COUNT; gait++) {
        for (size_t i = 0; gaits >> gait & 1 && i < game->plans.count; i++) {
            struct move_plan *move = &game->plans.at[i];
            struct actor *monster = game_actor(game, move->monster);
            if (monster->kind->gait == gait)
                *move = plan_move(game, monster, move->waypoint);
        }
    }
}

/* A foe that the player could not have known of holds its blow, so that each is foreseeable. */
static void act_fairly(struct game *game, const struct move_plan *move, int32_t commanded_on)
{
    struct actor *monster = game_actor(game, move->monster);

    if (was_unannounced(game, monster, commanded_on) &&
        (monster->aiming || is_lunging(monster) || can_strike_target(game, monster)))
        delay_monster(game, monster, 0);
    else
        monster_act(game, monster, move);
}

/* Says whether any monster acted. */
static bool play_round(struct game *game, int32_t commanded_on)
{
    gather_moves(game);
    if (game->plans.count == 0)
        return false;
    plan_together(game);
    GR_LIST_EACH (move, game->plans) {
        /* One that was pushed aside has lost its action, as its steps no longer start from it. */
        struct actor *monster = game_actor(game, move->monster);
        if (!gr_point_equal(monster->at, move->from))
            monster->energy -= TURN_ENERGY;
        else if (is_ready(monster) && game->fate == FATE_PLAYING)
            act_fairly(game, move, commanded_on);
    }
    return game->fate == FATE_PLAYING;
}

/* Whether its way to the player on a layer is longer, not counting the ground that it is on. */
static bool has_longer_way(struct game *game, const struct actor *monster, enum layer layer,
                           int32_t length)
{
    gr_wave *wave = layer_wave(&game->grids, layer, WAVE_FROM_PLAYER);
    const int32_t underfoot = gr_grid_cost(layer_grid(&game->grids, layer), monster->at);

    return gr_check_memory(gr_wave_reach(wave, game->player.at, monster->at,
                                         2 * length + underfoot)) == GR_OK &&
           gr_wave_distance(wave, monster->at) - underfoot + 1 > length;
}

/*
 * It must be too far off to strike, even with the extra step, so that no blow comes unforeseen.
 * Sound's way has no slow ground to lengthen it, and its own may cut a corner that it can smash.
 */
static bool gains_a_step(struct game *game, const struct actor *monster)
{
    const int32_t gains = monster->kind->gains;

    if (gains == 0 || game->turn % gains != 0 || monster->state != STATE_HUNTING ||
        monster->energy != 0)
        return false;

    const int32_t reach = monster_reach(monster, 1) + 1;
    return steps_between(game->floor, monster->at, game->player.at) > reach ||
           (has_longer_way(game, monster, LAYER_SOUND, reach) &&
            has_longer_way(game, monster, monster_layer(monster), reach));
}

/*
 * A monster that took aim during the player's command gains no energy until the next, so that the
 * player can always answer the signal.
 */
static void give_energy(struct game *game, int32_t commanded_on)
{
    GR_LIST_EACH (id, game->active) {
        struct actor *monster = game_actor(game, *id);
        const bool holds_aim = monster->aiming && monster->aimed_on > commanded_on;
        if (monster->state != STATE_ASLEEP && !holds_aim)
            monster->energy +=
                monster->kind->speed + (gains_a_step(game, monster) ? TURN_ENERGY : 0);
        if (monster->oblivious > 0 && --monster->oblivious == 0 && monster->state == STATE_ASLEEP) {
            monster_alert(game, monster, monster->at);
            monster->energy = 0;
        }
    }
}

/* Updates each monster's senses, so that the screen shows the state that it will act on. */
static void update_senses(struct game *game)
{
    for (size_t i = 0; i < game->active.count; i++) {
        struct actor *monster = game_actor(game, game->active.at[i]);
        if (monster->hp == 0)
            continue;
        monster_perceive(game, monster);
        count_towards_lunge(game, monster);
    }
}

/* The turns that one command takes, in which the player can answer nothing. */
struct interval {
    int32_t commanded_on;
    bool caught_in_cloud; /* by what monsters did, and so unharmed by it until the next command */
};

static bool is_in_harmful_cloud(const struct game *game)
{
    return cloud_harm(game, &game->player, game->player.at) > 0;
}

static void pass_turn(struct game *game, struct interval *interval)
{
    const bool was_clear = !is_in_harmful_cloud(game);

    game->turn++;
    active_set_update(game);
    give_energy(game, interval->commanded_on);
    while (!game->monsters_aside && play_round(game, interval->commanded_on))
        continue;
    interval->caught_in_cloud |= was_clear && is_in_harmful_cloud(game);
    clouds_pass_turn(game, interval->caught_in_cloud);
    if (game->lighting.dark)
        vision_update(game, game->player.at); /* lights may have moved */
    nemesis_pass_turn(game);
    update_senses(game);
    tell_of_lost_track(game);
    breath_pass_turn(game);
}

int32_t most_actions(const struct actor *monster, int32_t turns)
{
    const int32_t speed = monster->kind->speed;
    const int32_t energy = monster->state == STATE_ASLEEP ? -speed : monster->energy;

    return GR_MAX(energy + turns * speed, 0) / TURN_ENERGY;
}

int32_t monster_reach(const struct actor *monster, int32_t turns)
{
    const int32_t actions = most_actions(monster, turns);
    return actions + (actions > 0 && is_lunging(monster)) +
           (monster->kind->gains > 0 ? turns - 1 : 0);
}

/* In haste, the first of each two actions takes no time. */
static bool spends_free_action(struct game *game)
{
    if (game->player.haste == 0)
        return false;
    if (--game->player.haste == 0)
        emit_notice(game, (struct notice){NOTICE_SLOWED, .at = game->player.at});
    return game->player.haste % 2 == 1;
}

int32_t turns_passing(const struct game *game, int32_t turns)
{
    const int32_t haste = game->player.haste, hasty = GR_MIN(turns, haste);
    const int32_t free_actions = haste / 2 - (haste - hasty) / 2;

    return GR_MAX(turns - free_actions, 1);
}

void pass_time(struct game *game, int32_t turns)
{
    struct interval interval = {.commanded_on = game->turn};
    if (game->fate != FATE_PLAYING && turns > 0)
        game->turn += game->ended_by ? turns_passing(game, turns) : 1;
    for (; turns > 0 && game->fate == FATE_PLAYING; turns--)
        if (!spends_free_action(game))
            pass_turn(game, &interval);
}
