/*
 * The passing of time. Each turn gives a monster its speed in energy. Then come rounds, in which
 * all that can pay for an action sense, plan, and act, the nearest to its goal first.
 */
#include "rules/turn.h"

#include "rules/monsters/active_set.h"
#include "rules/monsters/behaviours.h"
#include "rules/monsters/pathing.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/wander_search.h"
#include "rules/player_map.h"

/* Members of a pack this near to the player, as sound goes, know what any one of them senses. */
enum { PACK_EARSHOT = 32 };

static bool is_ready(const struct monster *monster)
{
    return monster->hp > 0 && monster->state != STATE_ASLEEP && monster->energy >= TURN_ENERGY;
}

static bool hears_pack(const struct game *game, const struct monster *monster)
{
    if (monster->kind->behaviour != BEHAVIOUR_PACK || monster->oblivious > 0)
        return false;
    gr_wave *sound = layer_wave(game->grids, LAYER_SOUND, WAVE_FROM_PLAYER);
    return check_memory(gr_wave_reach(sound, game->player.at, monster->at, PACK_EARSHOT)) == GR_OK;
}

/* The list is indexed, because a noise may add to it. Those added have no energy to act yet. */
static void gather_moves(struct game *game)
{
    bool pack_knows = false;
    game->moves.count = 0;
    for (size_t i = 0; i < game->active.count; i++) {
        struct monster *monster = &game->monsters.at[game->active.at[i]];
        if (!is_ready(monster))
            continue;
        monster_perceive(game, monster);
        pack_knows =
            pack_knows || (monster_has_found_player(game, monster) && hears_pack(game, monster));
        LIST_ADD(game->moves, (struct move_plan){.monster = monster});
    }
    LIST_EACH (move, game->moves) {
        if (pack_knows && !monster_has_found_player(game, move->monster) &&
            hears_pack(game, move->monster))
            monster_hunt(game, move->monster, game->player.at);
        *move = plan_move(game, move->monster, monster_waypoint(game, move->monster));
    }
}

/* Says whether any monster acted. */
static bool play_round(struct game *game)
{
    gather_moves(game);
    if (game->moves.count == 0)
        return false;
    plan_together(game);
    LIST_EACH (move, game->moves) {
        /* One that was pushed aside has lost its action, as its steps no longer start from it. */
        const bool pushed = !gr_point_equal(move->monster->at, move->from);
        if (pushed)
            move->monster->energy -= TURN_ENERGY;
        else if (is_ready(move->monster) && game->fate == FATE_PLAYING)
            monster_act(game, move);
    }
    return game->fate == FATE_PLAYING;
}

/* One that has taken aim since the player's command holds it, however slow that command is. */
static void give_energy(struct game *game, int32_t commanded_on)
{
    LIST_EACH (index, game->active) {
        struct monster *monster = &game->monsters.at[*index];
        const bool holds_aim = monster->aiming && monster->aimed_on > commanded_on;
        if (monster->state != STATE_ASLEEP && !holds_aim)
            monster->energy += monster->kind->speed;
        if (monster->oblivious > 0 && --monster->oblivious == 0 && monster->state == STATE_ASLEEP) {
            monster_alert(game, monster, monster->at);
            monster->energy = 0;
        }
    }
}

/* So the state that the player is shown is the one that the monster will act on. */
static void update_senses(struct game *game)
{
    for (size_t i = 0; i < game->active.count; i++) {
        struct monster *monster = &game->monsters.at[game->active.at[i]];
        if (monster->hp > 0)
            monster_perceive(game, monster);
    }
}

static void clear_smoke(struct game *game)
{
    size_t kept = 0;
    LIST_EACH (puff, game->smoke) {
        if (puff->until > game->turn)
            game->smoke.at[kept++] = *puff;
        else
            ground_cover(game->grids, puff->at, COVER_SMOKE, false);
    }
    if (kept < game->smoke.count)
        vision_update(game, game->player.at);
    game->smoke.count = kept;
}

static void pass_turn(struct game *game, int32_t commanded_on)
{
    game->turn++;
    active_set_update(game);
    give_energy(game, commanded_on);
    while (play_round(game))
        continue;
    clear_smoke(game);
    update_senses(game);
}

/* In haste, the first of each two actions takes no time. */
static bool outruns_time(struct game *game)
{
    if (game->player.haste == 0)
        return false;
    if (--game->player.haste == 0)
        emit_event(game, (struct event){EVENT_SLOWED, .at = game->player.at});
    return game->player.haste % 2 == 1;
}

void pass_time(struct game *game, int32_t turns)
{
    const int32_t commanded_on = game->turn;
    if (game->fate == FATE_DEAD)
        game->turn++;
    for (; turns > 0 && game->fate == FATE_PLAYING; turns--)
        if (!outruns_time(game))
            pass_turn(game, commanded_on);
}
