/* How monsters learn where the player is: by sight, scent and noise. */
#include "rules/monsters/senses.h"

#include "rules/monsters/active_set.h"
#include "rules/monsters/characters.h"
#include "rules/triggers.h"
#include "rules/vision.h"

enum {
    PATIENCE = 40, /* actions for which a monster keeps after a goal where it senses nothing */
    HOWL = 5       /* how far the first of a pack to notice the player is heard */
};

static void set_goal(struct game *game, struct actor *monster, enum monster_state state,
                     gr_point goal)
{
    active_set_add(game, monster);
    if (monster->state == STATE_ASLEEP) {
        monster->energy = -monster->kind->speed;
        emit_if_seen(game, monster, (struct notice){.type = NOTICE_WOKE});
    }
    gr_direction_between(monster->goal, goal, &monster->heading);
    monster->state = is_foe(monster) ? state : STATE_WANDERING;
    monster->goal = is_foe(monster) ? goal : monster->at;
    monster->patience = PATIENCE;
    monster->progress = 0;
    monster->oblivious = 0;
}

void monster_alert(struct game *game, struct actor *monster, gr_point goal)
{
    set_goal(game, monster, STATE_SEARCHING, goal);
}

void monster_hunt(struct game *game, struct actor *monster, gr_point goal)
{
    const bool surprised = monster->state == STATE_WANDERING && is_foe(monster);
    set_goal(game, monster, STATE_HUNTING, goal);
    if (!surprised)
        return;
    if (monster->met && monster->kind->speed > 0)
        emit_if_seen(game, monster, (struct notice){.type = NOTICE_ALERTED});
    if (monster->kind->behaviour == BEHAVIOUR_PACK)
        make_noise(game, (struct noise){monster->at, HOWL, .goal = goal});
}

/* Finds the freshest scent within a monster's reach. At the end of a trail, there is none. */
static bool pick_up_scent(const struct game *game, struct actor *monster, gr_point *found)
{
    for (int32_t i = (int32_t)game->scent.count - 1;
         i >= 0 && game->faded_scent + i >= monster->scent; i--) {
        *found = game->scent.at[i];
        const bool underfoot = gr_point_equal(*found, monster->at);
        if (underfoot || can_touch(&game->grids, monster->at, *found)) {
            monster->scent = game->faded_scent + i + underfoot;
            return !underfoot;
        }
    }
    return false;
}

void monster_perceive(struct game *game, struct actor *monster)
{
    if (monster->state == STATE_ASLEEP)
        return;
    if (!is_foe(monster)) {
        character_perceive(game, monster);
        return;
    }

    const struct actor *target = target_of(game, monster);
    const bool touches = can_strike_target(game, monster);
    if (monster->oblivious > 0 && !touches)
        return;

    const unsigned senses = monster->kind->senses;
    gr_point scent;
    if (is_awaited(game, TRIGGER_SEEN) && (touches || senses & (SENSE_SIGHT | SENSE_ALWAYS)) &&
        sees_target(game, monster))
        raise_trigger(game, TRIGGER_SEEN, "");
    if (touches || game->roused || (senses & SENSE_ALWAYS) ||
        ((senses & SENSE_SIGHT) && sees_target(game, monster))) {
        monster->scent = game->faded_scent + (int32_t)game->scent.count - 1;
        monster_hunt(game, monster, target->at);
    } else if ((senses & SENSE_SCENT) && is_player(target) &&
               pick_up_scent(game, monster, &scent)) {
        monster_hunt(game, monster, scent);
    } else if (monster->state == STATE_HUNTING) {
        monster->state = STATE_SEARCHING;
    }
}

struct noise_visit {
    struct game *game;
    struct noise noise;
};

static bool hear(void *context, gr_point cell, int32_t distance)
{
    (void)distance;
    const struct noise_visit *visit = context;
    struct actor *monster = game_monster_at(visit->game, cell);
    if (!monster || !is_foe(monster) || (monster->state == STATE_ASLEEP && monster->oblivious > 0))
        return true;
    const bool busy = monster->state == STATE_HUNTING || monster->oblivious > 0;
    if (busy && visit->noise.lure == 0)
        return true;
    monster_alert(visit->game, monster, visit->noise.goal);
    monster->oblivious = visit->noise.lure;
    monster->aiming = false;
    return true;
}

void make_noise(struct game *game, struct noise noise)
{
    if (noise.loudness <= 0 || game->monsters.count == 0)
        return;
    gr_wave *sound = layer_wave(&game->grids, LAYER_SOUND, WAVE_SCRATCH);
    gr_check_memory(gr_wave_flood(sound, &noise.at, 1, noise.loudness));
    gr_wave_visit(sound, hear, &(struct noise_visit){game, noise});
}

void player_makes_noise(struct game *game, int32_t noise)
{
    const gr_point at = game->player.at;
    make_noise(game, (struct noise){at, loudness_of(&game->player, noise), .goal = at});
}

void leave_scent(struct game *game)
{
    if (terrain_is_liquid(floor_terrain(game->floor, game->player.at)) ||
        actor_talent(&game->player, TALENT_SCENTLESS) > 0)
        return;
    if (game->scent.count >= SCENT_STEPS) {
        GR_LIST_REMOVE(game->scent, 0);
        game->faded_scent++;
    }
    GR_LIST_ADD(game->scent, game->player.at);
}
