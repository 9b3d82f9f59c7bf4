/* How monsters learn where the player is, by sight and by scent. */
#include "rules/monsters/senses.h"

#include "rules/clouds.h"
#include "rules/hearing.h"
#include "rules/monsters/active_set.h"
#include "rules/monsters/characters.h"
#include "rules/movement.h"
#include "rules/noise.h"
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
    monster->felled = false;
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

/* A tracker pays no heed to scent that lies where it cannot go, or it would stand there for ever.
 */
static bool heeds_scent_on(const struct game *game, const struct actor *monster, gr_point cell)
{
    if (!(monster->kind->senses & SENSE_TRAIL))
        return true;

    const struct cell_entry entry = entry_for(game, monster, cell);
    return entry.turns > 0 && !harm_lasts(entry) && !game_object_at(game, cell);
}

/* Finds the freshest scent within a monster's reach. At the end of a trail, there is none. */
static bool pick_up_scent(const struct game *game, struct actor *monster, gr_point *found)
{
    const int32_t oldest = monster->kind->senses & SENSE_TRAIL
                               ? 0
                               : GR_MAX((int32_t)game->scent.count - SCENT_STEPS, 0);

    for (int32_t i = (int32_t)game->scent.count - 1;
         i >= oldest && game->faded_scent + i >= monster->scent; i--) {
        *found = game->scent.at[i];
        const bool underfoot = gr_point_equal(*found, monster->at);
        if (underfoot || (can_touch(&game->grids, monster->at, *found) &&
                          heeds_scent_on(game, monster, *found))) {
            monster->scent = game->faded_scent + i + underfoot;
            return !underfoot;
        }
    }
    return false;
}

/* Where a broken trail goes on or, with no more of it, where the player is. It tries each once. */
static gr_point trail_beyond_gap(const struct game *game, struct actor *monster)
{
    for (int32_t i = GR_MAX(monster->scent - game->faded_scent, 0); (size_t)i < game->scent.count;
         i++) {
        if (!heeds_scent_on(game, monster, game->scent.at[i]))
            continue;
        monster->scent = game->faded_scent + i + 1;
        return game->scent.at[i];
    }
    return game->player.at;
}

static void note_sighting(struct game *game)
{
    raise_trigger(game, TRIGGER_SEEN, "");
    if (keeps_sightings(&game->player)) {
        game->player.seen_at = game->player.at;
        game->player.seen_on = game->turn + 1;
    }
}

static void foe_perceive(struct game *game, struct actor *monster)
{
    const bool touches = can_strike_target(game, monster) && !has_back_turned(game, monster);
    if (monster->oblivious > 0 && !touches)
        return;

    const unsigned senses = monster->kind->senses;
    const bool sees =
        touches || (senses & (SENSE_SIGHT | SENSE_ALWAYS) && sees_target(game, monster));
    gr_point scent;

    if (sees)
        note_sighting(game);
    if (sees || game->roused || senses & SENSE_ALWAYS) {
        monster->scent = game->faded_scent + (int32_t)game->scent.count - 1;
        monster_hunt(game, monster, target_of(game, monster)->at);
    } else if (senses & (SENSE_SCENT | SENSE_TRAIL) && pick_up_scent(game, monster, &scent)) {
        monster_hunt(game, monster, scent);
    } else if (monster->state == STATE_HUNTING) {
        monster->state = STATE_SEARCHING;
    } else if (monster->state == STATE_WANDERING && senses & SENSE_TRAIL) {
        monster_alert(game, monster, trail_beyond_gap(game, monster));
    }
}

void monster_perceive(struct game *game, struct actor *monster)
{
    if (monster->state == STATE_ASLEEP)
        return;
    if (is_foe(monster))
        foe_perceive(game, monster);
    else
        character_perceive(game, monster);
}

/* One that has a trail to follow has not lost the player, and nor has one that never gave chase. */
static bool has_lost_track(const struct actor *monster)
{
    return monster->hp > 0 && is_foe(monster) && monster->state == STATE_SEARCHING &&
           monster->met && monster->kind->speed > 0 && monster->kind->gait != GAIT_SWIM &&
           !(monster->kind->senses & SENSE_TRAIL);
}

void tell_of_lost_track(struct game *game)
{
    const struct actor *searcher = NULL;

    if (!reads_the_hunt(game) || game->player.seen_on == 0 ||
        game->turn + 1 - game->player.seen_on != TURNS_TO_LOSE_TRACK)
        return;
    GR_LIST_EACH (id, game->active) {
        const struct actor *monster = game_actor(game, *id);
        if (has_lost_track(monster) && (!searcher || monster->seen_on > searcher->seen_on))
            searcher = monster;
    }
    if (searcher)
        emit_notice(game, (struct notice){NOTICE_LOST_TRACK, &searcher->kind->info,
                                          .at = searcher->seen_at});
}
