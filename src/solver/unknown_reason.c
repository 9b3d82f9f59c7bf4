/* Finds the floors on which something that the search leaves out could make the difference. */
#include "solver/unknown_reason.h"

#include "rules/aside.h"
#include "rules/conditions.h"
#include "solver/bounds.h"
#include "solver/floor_walk.h"
#include "solver/plain.h"

/*
 * These stop the build when the rules gain something that could make a proof false. If it cannot
 * help a player to win with monsters aside, just give the new count. Otherwise:
 *
 * - bounds.c and reachable_cells.c must grant an effect or a talent, or plain.c must exclude it;
 * - moves.c must try an effect, and free_area.c must know of a talent that changes what a step
 * does;
 * - relevance.c must name a condition's subject, and facts.c must list what it asks about.
 */
_Static_assert(EFFECT_COUNT == 18, "the solver must know every effect: see the comment above");
_Static_assert(TALENT_COUNT == 19, "the solver must know every talent: see the comment above");
_Static_assert(CONDITION_TYPE_COUNT == 8, "the solver must know every condition: see above");

/* What it takes to raise a trigger. */
enum cause {
    CAUSE_UNKNOWN,
    CAUSE_SEARCHED, /* free_area.c keeps clear of it, and moves.c tries each way to raise it */
    CAUSE_MONSTER,  /* any monster would do, and so would one that is left aside */
    CAUSE_BREATH
};

/* A trigger that is missing here leads to no false proof: the search says that it does not know. */
static const enum cause trigger_causes[TRIGGER_TYPE_COUNT] = {
    [TRIGGER_ARRIVE] = CAUSE_SEARCHED,  [TRIGGER_ENTER] = CAUSE_SEARCHED,
    [TRIGGER_STEP] = CAUSE_SEARCHED,    [TRIGGER_BUMP] = CAUSE_SEARCHED,
    [TRIGGER_TAKE] = CAUSE_SEARCHED,    [TRIGGER_USE] = CAUSE_SEARCHED,
    [TRIGGER_KILL] = CAUSE_SEARCHED,    [TRIGGER_TURN] = CAUSE_SEARCHED,
    [TRIGGER_AFTER] = CAUSE_SEARCHED,   [TRIGGER_COVER] = CAUSE_SEARCHED,
    [TRIGGER_UNCOVER] = CAUSE_SEARCHED, [TRIGGER_WAIT] = CAUSE_SEARCHED,
    [TRIGGER_SEEN] = CAUSE_MONSTER,     [TRIGGER_HIT] = CAUSE_MONSTER,
    [TRIGGER_AMBUSH] = CAUSE_MONSTER,   [TRIGGER_HURT] = CAUSE_MONSTER,
    [TRIGGER_SPRINT] = CAUSE_BREATH,    [TRIGGER_VAULT] = CAUSE_BREATH,
    [TRIGGER_SHOVE] = CAUSE_BREATH,     [TRIGGER_SLAM] = CAUSE_BREATH,
};

/* The monsters that move, of those that a floor has or may come to have. */
struct movers {
    bool left_aside, staying, following;
};

static void count_mover(struct movers *movers, const struct monster_kind *kind)
{
    movers->left_aside |= !stays_in_a_proof(kind);
    movers->staying |= stays_in_a_proof(kind) && kind->speed > 0;
    movers->following |= stays_in_a_proof(kind) && kind->follows;
}

static struct movers find_movers(const struct game *game)
{
    const struct level *level = game_level(game);
    struct movers movers = {.left_aside = level->nemesis.count > 0};

    MONSTERS_EACH (monster, game)
        if (monster->kind->has_role)
            count_mover(&movers, monster->kind);
    GR_LIST_EACH (placed, game->floor->monsters)
        count_mover(&movers, placed->kind);
    GR_LIST_EACH (event, level->events) {
        GR_LIST_EACH (spawn, event->spawns)
            if (spawn->what.type == SYMBOL_MONSTER)
                count_mover(&movers, &level->monsters.at[spawn->what.index]);
        GR_LIST_EACH (change, event->changes)
            if (change->from.type == SYMBOL_MONSTER && !change->removes)
                count_mover(&movers, &level->monsters.at[change->to.index]);
    }
    return movers;
}

/* Where a trigger names no object or victim, any monster can cover the plate, or be killed. */
static enum cause cause_of(const struct trigger *trigger)
{
    if ((waits_on_plate(trigger) && !*trigger->object) ||
        (trigger->type == TRIGGER_KILL && !*trigger->subject))
        return CAUSE_MONSTER;
    return trigger_causes[trigger->type];
}

/*
 * Returns a bit for the cause of each trigger that may do the player good. An unknown cause counts
 * for a harmful event too, since the search would not know how to avoid it.
 */
static unsigned find_causes(const struct relevance *relevance, const struct game *game)
{
    const struct level *level = game_level(game);
    unsigned causes = 0;

    for (size_t i = 0; i < level->events.count; i++) {
        const struct event *event = &level->events.at[i];
        const enum bearing bearing = bearing_of(relevance, game->level_number, i);
        const bool may_help = bearing == BEARING_FULL && event->ending != ENDING_LOST;
        GR_LIST_EACH (trigger, event->when)
            if (may_help || (bearing != BEARING_NONE && cause_of(trigger) == CAUSE_UNKNOWN))
                causes |= 1U << cause_of(trigger);
    }
    return causes;
}

/* A proof holds still the monsters that it keeps. This says whether their moving could matter. */
static bool place_of_monsters_matters(const struct relevance *relevance, const struct game *game,
                                      struct movers movers)
{
    const struct level *level = game_level(game);
    bool asks = false;

    GR_LIST_EACH (event, level->events)
        asks |= asks_for(event->conditions, CONDITION_WITH);
    GR_LIST_EACH (terrain, level->terrains)
        asks |= asks_for(terrain->conditions, CONDITION_WITH);
    return (asks && !movers.following) || game->player.damage == 0 || game->objects.count > 0 ||
           relevance->has_timers || floor_has_harm(game);
}

/* Whether the player could change places with a monster that the proof leaves aside. */
static bool may_swap(struct game *game)
{
    struct means means = means_of(&game->player);
    bool may = false;

    means_gather(&means, game);
    if (means_include(&means, EFFECT_SWAP)) {
        struct lock_analysis analysis = lock_analysis_make(game);
        const bool sees_further = !floor_is_plain(game) || may_go_beyond_walking(&means, &analysis);
        may = game_level(game)->pursuers.count > 0;
        GR_LIST_EACH (placed, game->floor->monsters)
            may |= !game_monster_at(game, placed->at) &&
                   (sees_further || lock_analysis_reaches(&analysis, placed->at));
        lock_analysis_free(&analysis);
    }
    means_free(&means);
    return may;
}

static bool may_have_breath(const struct game *game)
{
    GR_LIST_EACH (upgrade, game_level(game)->upgrades)
        if (upgrade->talent == TALENT_BREATH)
            return true;
    return game->player.max_breath > 0;
}

unsigned unknown_reasons_on_arrival(const struct relevance *relevance, struct game *game)
{
    const struct movers movers = find_movers(game);
    const unsigned causes = find_causes(relevance, game);
    const bool of_monsters = ((movers.left_aside || movers.staying) &&
                              (causes >> CAUSE_MONSTER & 1 || may_swap(game))) ||
                             (movers.staying && place_of_monsters_matters(relevance, game, movers));
    const bool of_breath =
        may_have_breath(game) &&
        (causes >> CAUSE_BREATH & 1 || relevance->has_timers || game->monsters.count > 0 ||
         game_level(game)->clouds.count > 0 || floor_has_harm(game));

    return (unsigned)of_monsters << UNKNOWN_MONSTERS | (unsigned)of_breath << UNKNOWN_BREATH |
           (causes >> CAUSE_UNKNOWN & 1) << UNKNOWN_TRIGGER;
}
