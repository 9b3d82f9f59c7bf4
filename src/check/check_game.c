/* Proves an adventure with each of its seeds, and warns of what it finds on each floor. */
#include "check/check_game.h"

#include <inttypes.h>

#include "check/exits.h"
#include "check/explain_adventure.h"
#include "check/idle_events.h"
#include "check/idle_settings.h"
#include "check/unreached.h"
#include "gridrogue/kit.h"
#include "rules/inventory.h"
#include "solver/plain.h"

/* An adventure with a large level gets fewer seeds, so that it takes about as long as another. */
enum { MOST_SEEDS = 200, FEWEST_SEEDS = 2, CELLS_FOR_ALL_SEEDS = 2000000 };

/* So many seeds are looked at for what cannot be reached, in a game that is no plain chain. */
enum { SEEDS_SURVEYED = 10 };

struct checking {
    const struct check_options *options;
    gr_diagnostics *diagnostics;
    bool random;
    struct event_tally tally;
    bool *warned; /* for each floor, as one seed's warnings are enough */
    size_t seeds_done, seeds;

    /* These are for the seed that is being tried. */
    char *seed_named;     /* "with seed 7, " */
    struct actor poorest; /* a player who has opened every lock so far, and taken no key */
};

static size_t count_seeds(const struct adventure *adventure)
{
    int64_t largest = 1;

    GR_LIST_EACH (level, adventure->levels) {
        const gr_rect bounds = level_bounds(*level);
        largest = GR_MAX(largest, (int64_t)bounds.w * bounds.h);
    }
    return (size_t)GR_CLAMP(CELLS_FOR_ALL_SEEDS / largest, FEWEST_SEEDS, MOST_SEEDS);
}

/* ---- Each floor of a plain chain ------------------------------------------------------------- */

static struct explain_context context_of(const struct checking *check, const struct floor *floor)
{
    return (struct explain_context){check->diagnostics, floor,
                                    level_is_random(floor->level) ? check->seed_named : ""};
}

static void report_left_out(const struct explain_context *context)
{
    const struct floor *floor = context->floor;
    const struct kind_info *level = &floor->level->info, *thing = floor->left_out;

    gr_report_error(context->diagnostics, thing->where.source ? thing->where : level->where,
                    "%sthere is no room for \"%s\" on a floor of %dx%d", context->when, thing->id,
                    floor->width, floor->height);
    gr_report_note(context->diagnostics,
                   "Raise the size of %s. A vault needs two cells to spare on every side.",
                   level->name);
}

/* Warns of wasted and missing keys, as they would affect a player who brings none from above. */
static void warn_of_keys(const struct explain_context *context,
                         const struct lock_analysis *analysis)
{
    if (analysis->locks.can_win != ANSWER_NO) {
        warn_of_wasted_key(context, analysis);
        return;
    }
    gr_report_warning(
        context->diagnostics, locate_on_floor(context->floor, context->floor->start),
        "%sthe level needs a key from an earlier one, and the player may come without it",
        context->when);
    gr_report_note(context->diagnostics, "There is no way back up. Put the key on this level.");
}

/* The warnings know only of walking, so there are none where the player has other ways to go. */
static void warn_of_floor(const struct checking *check, const struct explain_context *context,
                          int32_t level_number, const struct lock_analysis *analysis,
                          const struct means *means)
{
    struct lock_analysis poorest = *analysis;

    if (level_number > 1)
        poorest.locks = lock_search(analysis->graph, &check->poorest, true);
    const bool has_warning = poorest.locks.can_win == ANSWER_NO ||
                             poorest.locks.can_lose != ANSWER_NO || has_unreached(analysis);
    if (has_warning && !may_go_beyond_walking(means, analysis)) {
        warn_of_keys(context, &poorest);
        warn_of_unreached(context, (struct reach){.analysis = analysis});
    }
    if (level_number > 1)
        lock_findings_free(&poorest.locks);
}

static void spend_keys(struct actor *player, const struct floor *floor)
{
    GR_LIST_EACH (terrain, floor->level->terrains) {
        if (!terrain->key || inventory_count(player, terrain->key) == 0)
            continue;
        int32_t locks = 0;
        for (size_t i = 0; i < floor_area(floor); i++)
            locks += floor->terrain[i] == terrain - floor->level->terrains.at;
        inventory_take(player, terrain->key, locks);
    }
}

static void visit_floor(void *state, const struct game *game, const struct lock_analysis *analysis,
                        const struct means *means)
{
    struct checking *check = state;
    const struct explain_context context = context_of(check, game->floor);
    const int32_t warnings = check->diagnostics->warnings;
    bool *warned = &check->warned[game->level_number - 1];

    if (game->floor->left_out)
        report_left_out(&context);
    if (analysis->verdict == VERDICT_OPEN && !*warned)
        warn_of_floor(check, &context, game->level_number, analysis, means);
    *warned |= check->diagnostics->warnings > warnings;
    spend_keys(&check->poorest, game->floor);
}

/* ---- Each floor of any other game ------------------------------------------------------------ */

static void check_floor(struct checking *check, const struct adventure *adventure, uint64_t seed,
                        int32_t number)
{
    struct game *game = start_proof(adventure, seed, number);
    const struct explain_context context = context_of(check, game->floor);
    const int32_t warnings = check->diagnostics->warnings;

    if (game->floor->left_out)
        report_left_out(&context);
    if (!check->warned[number - 1] &&
        (level_is_generated(game_level(game)) || number == adventure->tutorial))
        warn_of_blocked_exits(&context, game);
    check->warned[number - 1] |= check->diagnostics->warnings > warnings;
    game_free(game);
}

static void survey_floors(struct checking *check, const struct adventure *adventure, uint64_t seed)
{
    struct reachability *reachability = reachability_new(adventure, seed, 0);

    for (size_t i = 0; i < adventure->levels.count; i++) {
        const struct floor_reachability *here = &reachability->floors[i];
        const int32_t warnings = check->diagnostics->warnings;
        if (!here->floor || check->warned[i])
            continue;
        const struct explain_context context = context_of(check, here->floor);
        warn_of_unreached(&context, (struct reach){.reachability = here});
        check->warned[i] = check->diagnostics->warnings > warnings;
    }
    event_tally_add(&check->tally, reachability);
}

/* A generated floor has far too many positions to look through. */
static bool is_all_drawn(const struct adventure *adventure)
{
    GR_LIST_EACH (level, adventure->levels)
        if (level_is_generated(*level))
            return false;
    return true;
}

/* ---- Each seed ------------------------------------------------------------------------------- */

static void try_test(void *state, struct game *game, const struct level_test *test)
{
    const struct checking *check = state;

    play_level_test(game, test, check->options->play);
}

static bool go_on(void *state)
{
    const struct checking *check = state;

    return check->options->go_on(check->seeds_done, check->seeds);
}

static void warn_of_adventure(struct checking *check, const struct adventure *adventure,
                              uint64_t seed, const char *when)
{
    for (int32_t number = 1; (size_t)number <= adventure->levels.count; number++)
        if (level_is_random(adventure_level(adventure, number)) ||
            (number == adventure->tutorial && check->seeds_done == 0))
            check_floor(check, adventure, seed, number);
    if (check->seeds_done < SEEDS_SURVEYED || !event_tally_is_full(&check->tally))
        survey_floors(check, adventure, seed);
    if (check->seeds_done > 0 || !is_all_drawn(adventure))
        return;

    const struct dead_end dead_end =
        find_dead_end((struct search_options){adventure, seed, .go_on = go_on, .context = check});
    if (dead_end.level_number > 0)
        warn_of_dead_end(adventure, dead_end, seed, when, check->diagnostics);
}

static struct game_proof try_seed(struct checking *check, const struct adventure *adventure,
                                  uint64_t seed)
{
    check->seed_named = gr_format_text("with seed %" PRIu64 ", ", seed);
    check->poorest = player_new(adventure->levels.at[0]);

    struct game_proof proof =
        prove_game(adventure, seed, (struct solver_hooks){check, visit_floor, try_test, go_on});
    const char *when = check->random ? check->seed_named : "";
    if (proof.answer != ANSWER_YES && go_on(check))
        explain_proof(&proof, adventure, seed, when, check->diagnostics);
    else if (go_on(check) && !is_plain_chain(adventure))
        warn_of_adventure(check, adventure, seed, when);

    check->seeds_done++;
    actor_free(&check->poorest);
    free(check->seed_named);
    return proof;
}

struct game_proof check_game(const struct adventure *adventure, const struct check_options *options,
                             gr_diagnostics *diagnostics)
{
    struct checking check = {options, diagnostics, .tally = {.adventure = adventure},
                             .seeds = count_seeds(adventure),
                             .warned = gr_allocate(adventure->levels.count, sizeof(bool))};

    for (size_t i = 0; i < adventure->levels.count; i++) {
        warn_of_idle_settings(adventure->levels.at[i], adventure_depth(adventure, (int32_t)i + 1),
                              diagnostics);
        run_level_tests(adventure, i, options->play, diagnostics);
        check.random |= level_is_random(adventure->levels.at[i]);
    }

    const int32_t errors = diagnostics->errors;
    const struct game_proof first = try_seed(&check, adventure, options->seed);
    bool won = first.answer == ANSWER_YES;
    while (won && check.random && check.seeds_done < check.seeds && diagnostics->errors == errors &&
           go_on(&check)) {
        struct game_proof other = try_seed(&check, adventure, options->seed + check.seeds_done);
        won = other.answer == ANSWER_YES;
        game_proof_free(&other);
    }
    if (won && check.tally.first && go_on(&check))
        warn_of_idle_events(&check.tally, diagnostics);
    event_tally_free(&check.tally);
    free(check.warned);
    return first;
}
