/* Proves an adventure with each of its seeds, and warns of what it finds on each floor. */
#include "check/check_chain.h"

#include <inttypes.h>

#include "check/explain.h"
#include "check/idle_settings.h"
#include "check/unreached.h"
#include "gridrogue/kit.h"
#include "rules/inventory.h"

/* An adventure with a large level gets fewer seeds, so that it takes about as long as another. */
enum { MOST_SEEDS = 200, FEWEST_SEEDS = 2, CELLS_FOR_ALL_SEEDS = 2000000 };

struct chain_check {
    const struct check_options *options;
    gr_diagnostics *diagnostics;
    bool random;
    bool *warned; /* of each floor: one seed's warnings are enough */
    size_t seeds_done, seeds;

    /* For the seed that is being tried. */
    char *seed_named;     /* "with seed 7, " */
    struct actor poorest; /* who took no key on the floors so far, and opened every lock */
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

/* ---- Each floor ------------------------------------------------------------------------------ */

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
static void warn_of_floor(const struct chain_check *check, const struct explain_context *context,
                          int32_t depth, const struct lock_analysis *analysis,
                          const struct means *means)
{
    struct lock_analysis poorest = *analysis;

    if (depth > 1)
        poorest.locks = lock_search(analysis->graph, &check->poorest, true);
    const bool has_warning = poorest.locks.can_win == ANSWER_NO ||
                             poorest.locks.can_lose != ANSWER_NO || has_unreached(analysis);
    if (has_warning && !may_go_beyond_walking(means, analysis)) {
        warn_of_keys(context, &poorest);
        warn_of_unreached(context, analysis);
    }
    if (depth > 1)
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
    struct chain_check *check = state;
    const struct explain_context context = {check->diagnostics, game->floor,
                                            level_is_random(game_level(game)) ? check->seed_named
                                                                              : ""};
    const int32_t warnings = check->diagnostics->warnings;
    bool *warned = &check->warned[game->depth - 1];

    if (game->floor->left_out)
        report_left_out(&context);
    if (analysis->verdict == VERDICT_OPEN && !*warned)
        warn_of_floor(check, &context, game->depth, analysis, means);
    *warned |= check->diagnostics->warnings > warnings;
    spend_keys(&check->poorest, game->floor);
}

/* ---- Each seed ------------------------------------------------------------------------------- */

static bool try_tests(void *state, struct arrival arrival, struct actor *leaving)
{
    const struct chain_check *check = state;

    return leave_by_test(arrival, check->options->play, leaving);
}

static bool go_on(void *state)
{
    const struct chain_check *check = state;

    return check->options->go_on(check->seeds_done, check->seeds);
}

static struct game_proof try_seed(struct chain_check *check, const struct adventure *adventure,
                                  uint64_t seed)
{
    check->seed_named = gr_format_text("with seed %" PRIu64 ", ", seed);
    check->poorest = player_new(adventure->levels.at[0]);

    struct game_proof proof =
        prove_game(adventure, seed, (struct solver_hooks){check, visit_floor, try_tests, go_on});
    if (proof.answer != ANSWER_YES && go_on(check))
        explain_proof(&proof, (struct arrival){adventure, seed, proof.depth, &proof.player},
                      check->random ? check->seed_named : "", check->diagnostics);

    check->seeds_done++;
    actor_free(&check->poorest);
    free(check->seed_named);
    return proof;
}

struct game_proof check_chain(const struct adventure *adventure,
                              const struct check_options *options, gr_diagnostics *diagnostics)
{
    struct chain_check check = {options, diagnostics, .seeds = count_seeds(adventure),
                                .warned = gr_allocate(adventure->levels.count, sizeof(bool))};

    for (size_t i = 0; i < adventure->levels.count; i++) {
        warn_of_idle_settings(adventure->levels.at[i], (int32_t)i + 1, diagnostics);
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
    free(check.warned);
    return first;
}
