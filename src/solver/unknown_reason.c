/* Finds the floors on which monsters that move, or breath, could make the difference. */
#include "solver/unknown_reason.h"

#include "rules/aside.h"
#include "rules/conditions.h"
#include "solver/bounds.h"
#include "solver/floor_walk.h"
#include "solver/plain.h"

static const unsigned by_any_monster =
    1U << TRIGGER_SEEN | 1U << TRIGGER_HIT | 1U << TRIGGER_AMBUSH | 1U << TRIGGER_HURT;
static const unsigned by_breath =
    1U << TRIGGER_SPRINT | 1U << TRIGGER_VAULT | 1U << TRIGGER_SHOVE | 1U << TRIGGER_SLAM;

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

/* A bit for each type of trigger that may do the player good. Any creature's weight counts as a
 * sighting. */
static unsigned find_helpful_triggers(const struct relevance *relevance, const struct game *game)
{
    const struct level *level = game_level(game);
    unsigned types = 0;

    for (size_t i = 0; i < level->events.count; i++) {
        const struct event *event = &level->events.at[i];
        if (bearing_of(relevance, game->level_number, i) != BEARING_FULL ||
            event->ending == ENDING_LOST)
            continue;
        GR_LIST_EACH (trigger, event->when) {
            const bool weighs = trigger->type == TRIGGER_COVER || trigger->type == TRIGGER_UNCOVER;
            const bool by_anybody =
                weighs ? !*trigger->object : trigger->type == TRIGGER_KILL && !*trigger->subject;
            types |= 1U << (by_anybody ? TRIGGER_SEEN : trigger->type);
        }
    }
    return types;
}

/* Whether it could matter that a monster which stays in the proof would really move. */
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
    const unsigned helpful = find_helpful_triggers(relevance, game);
    const bool of_monsters =
        ((movers.left_aside || movers.staying) && (helpful & by_any_monster || may_swap(game))) ||
        (movers.staying && place_of_monsters_matters(relevance, game, movers));
    const bool of_breath =
        may_have_breath(game) &&
        (helpful & by_breath || relevance->has_timers || game->monsters.count > 0 ||
         game_level(game)->clouds.count > 0 || floor_has_harm(game));

    return (unsigned)of_monsters << UNKNOWN_MONSTERS | (unsigned)of_breath << UNKNOWN_BREATH;
}
