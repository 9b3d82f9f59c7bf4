/* Proves each level of an adventure in turn, with what the player brings from those before. */
#include "check/prove_chain.h"

#include <inttypes.h>
#include <string.h>

#include "base/minmax.h"
#include "base/strbuf.h"
#include "check/explain.h"
#include "check/level_tests.h"

#include "level/generate/weighted_draw.h"

/* A large level gets fewer seeds, so that it takes about as long as a small one. */
enum { MOST_SEEDS = 200, FEWEST_SEEDS = 2, CELLS_FOR_ALL_SEEDS = 2000000 };

/* What the player may have on arriving at a level. */
struct arrival {
    struct actor poorest; /* took no key, and opened every lock */
    struct actor typical; /* followed the solution */
    struct actor richest; /* took everything, spent nothing and is unhurt */
};

/* The checking of one level, over all of its seeds. */
struct level_check {
    const struct level *level;
    int32_t depth;
    const struct check_options *options;
    const struct arrival *arrival;
    struct diagnostics *diagnostics;
    bool is_random;
    bool won_by_test; /* with items, perhaps, of which the solver knows nothing */
    bool warned;      /* one seed's warnings are enough */
};

static bool is_random(const struct level *level)
{
    const struct glyph_map *glyph_map = &level->glyph_map;
    if (!glyph_map->cells)
        return true;
    for (size_t code = 0; code < level->legend.count; code++)
        if (level->legend.at[code].type == SYMBOL_CHOICE &&
            memchr(glyph_map->cells, (int)code,
                   (size_t)glyph_map->width * (size_t)glyph_map->height))
            return true;
    return false;
}

static int64_t count_seeds(const struct level_check *check, const struct floor *floor)
{
    const int64_t affordable = CELLS_FOR_ALL_SEEDS / (int64_t)floor_area(floor);
    return check->is_random ? MIN(MAX(affordable, FEWEST_SEEDS), MOST_SEEDS) : 1;
}

/* Monsters and items have no depth unless they are given one, which is easy to forget. */
static void warn_of_empty_draws(const struct level_check *check)
{
    const struct level *level = check->level;
    const int32_t depth = recipe_depth(&level->recipe, check->depth);
    bool no_monster = level->recipe.monsters > 0, no_item = level->recipe.items > 0;

    LIST_EACH (kind, level->monsters)
        no_monster &= !rarity_suits(kind->rarity, depth);
    LIST_EACH (kind, level->items)
        no_item &= !rarity_suits(kind->rarity, depth);
    if (level->glyph_map.cells || !(no_monster || no_item))
        return;
    report_warning(check->diagnostics, level->info.where,
                   "%s no effect, as none is found at depth %d",
                   !no_item     ? "monsters has"
                   : no_monster ? "monsters and items have"
                                : "items has",
                   depth);
    report_note(check->diagnostics, "Give one \"depth = %d\", or name it in \"supplies\".", depth);
}

/* ---- One floor ------------------------------------------------------------------------------- */

static bool is_lost_even_so(struct floor *floor, const struct actor *richest)
{
    struct actor player = actor_copy(richest);
    struct proof proof = proof_make(floor, &player, NULL);
    const bool lost = proof.verdict != VERDICT_WINNABLE && proof.verdict != VERDICT_UNKNOWN;
    proof_free(&proof);
    actor_free(&player);
    return lost;
}

/* Warns of wasted and missing keys, as they would affect a player who brings none from earlier
 * levels. */
static void warn_of_keys(const struct level_check *check, const struct explain_context *context,
                         const struct proof *proof)
{
    if (check->depth == 1) {
        warn_of_wasted_key(context, proof);
        return;
    }
    struct proof poorest = *proof;
    poorest.locks = lock_search(proof->graph, &check->arrival->poorest, true);
    if (poorest.locks.can_win == ANSWER_NO) {
        report_warning(
            check->diagnostics, locate_on_floor(context->floor, context->floor->start),
            "%sthe level needs a key from an earlier one, and the player may come without it",
            context->when);
        report_note(check->diagnostics, "There is no way back up. Put the key on this level.");
    } else {
        warn_of_wasted_key(context, &poorest);
    }
    lock_findings_free(&poorest.locks);
}

static void explain_proof(const struct level_check *check, const struct explain_context *context,
                          struct floor *floor, const struct proof *proof)
{
    if (proof->verdict == VERDICT_WINNABLE) {
        if (!check->warned) {
            warn_of_keys(check, context, proof);
            warn_of_unreached(context, proof);
        }
    } else if (proof->verdict == VERDICT_UNKNOWN || check->depth == 1 ||
               is_lost_even_so(floor, &check->arrival->richest)) {
        explain_verdict(context, proof);
        if (check->depth > 1 && check->level->player.items.count > 0)
            report_note(check->diagnostics, "[player] counts only in the first level of a chain.");
    } else {
        report_warning(check->diagnostics, locate_on_floor(floor, proof->blame),
                       "%scheck does not know whether the level can be won", context->when);
        report_note(
            check->diagnostics,
            "It takes more keys or health than the way found through the earlier levels leaves.");
    }
}

/* Returns the verdict. If the floor can be won, the player becomes what leaves it. */
static enum verdict try_floor(struct level_check *check, struct floor *floor, uint64_t seed,
                              struct actor *player, struct solution *solution)
{
    struct diagnostics *diagnostics = check->diagnostics;
    const int32_t warnings = diagnostics->warnings;
    char *when = check->is_random ? format_text("with seed %" PRIu64 ", ", seed) : copy_text("");
    const struct explain_context context = {diagnostics, floor, when};
    if (floor->left_out) {
        report_error(diagnostics,
                     floor->left_out->where.source ? floor->left_out->where
                                                   : check->level->info.where,
                     "%sthere is no room for \"%s\" on a floor of %dx%d", when, floor->left_out->id,
                     floor->width, floor->height);
        report_note(diagnostics,
                    "Raise the size of %s. A vault needs two cells to spare on every side.",
                    check->level->info.name);
    }

    struct proof proof = proof_make(floor, player, solution);
    const enum verdict verdict = proof.verdict;
    if (verdict == VERDICT_WINNABLE || !check->won_by_test)
        explain_proof(check, &context, floor, &proof);
    check->warned |= diagnostics->warnings > warnings;
    proof_free(&proof);
    free(when);
    return verdict;
}

/* ---- The chain ------------------------------------------------------------------------------- */

static void try_other_seeds(struct level_check *check, uint64_t first, int64_t count, size_t levels)
{
    const int32_t errors = check->diagnostics->errors;
    enum verdict verdict = VERDICT_WINNABLE;
    for (int64_t i = 1;
         i < count && verdict == VERDICT_WINNABLE && check->diagnostics->errors == errors; i++) {
        if (!check->options->go_on((size_t)((check->depth - 1) * count + i),
                                   levels * (size_t)count))
            return;
        struct floor *floor = floor_build(check->level, first + (uint64_t)i, check->depth);
        struct actor player = actor_copy(&check->arrival->typical);
        verdict = try_floor(check, floor, first + (uint64_t)i, &player, NULL);
        actor_free(&player);
        floor_free(floor);
    }
}

static void widen_extremes(struct arrival *arrival, const struct floor *floor)
{
    LIST_EACH (item, floor->items)
        inventory_add(&arrival->richest, (struct item_stack){item->kind, item->kind->count});
    LIST_EACH (terrain, floor->level->terrains) {
        if (!terrain->key || inventory_count(&arrival->poorest, terrain->key) == 0)
            continue;
        int32_t locks = 0;
        for (size_t i = 0; i < floor_area(floor); i++)
            locks += floor->terrain[i] == terrain - floor->level->terrains.at;
        inventory_take(&arrival->poorest, terrain->key, locks);
    }
}

/* A level's tests start on that level, as `play` would if given its file. */
static bool run_tests_from(const struct adventure *adventure, size_t first, script_player *play,
                           struct diagnostics *diagnostics)
{
    struct adventure rest = *adventure;
    rest.levels.at += first;
    rest.levels.count -= first;
    return run_level_tests(&rest, play, diagnostics);
}

bool prove_chain(const struct adventure *adventure, const struct check_options *options,
                 struct solution *solution, struct diagnostics *diagnostics)
{
    const uint64_t seed = options->seed;
    const size_t count = adventure->levels.count;
    const struct level *first = adventure->levels.at[0];
    struct arrival arrival = {player_new(first), player_new(first), player_new(first)};
    bool solved = true;
    for (size_t i = 0; i < count && options->go_on(i, count); i++) {
        const struct level *level = adventure->levels.at[i];
        struct level_check check = {level,    (int32_t)i + 1, options,
                                    &arrival, diagnostics,    .is_random = is_random(level)};
        warn_of_empty_draws(&check);
        check.won_by_test =
            run_tests_from(adventure, i, options->play, diagnostics) && !check.is_random;

        struct floor *floor = floor_build(level, seed, check.depth);
        struct actor leaving = actor_copy(&arrival.typical);
        const bool won = try_floor(&check, floor, seed, &leaving, solution) == VERDICT_WINNABLE &&
                         !floor->left_out;
        if (won)
            try_other_seeds(&check, seed, count_seeds(&check, floor), adventure->levels.count);
        solved &= won;
        actor_free(&arrival.typical);
        arrival.typical = leaving;
        widen_extremes(&arrival, floor);
        floor_free(floor);
    }
    actor_free(&arrival.poorest);
    actor_free(&arrival.typical);
    actor_free(&arrival.richest);
    return solved && options->go_on(count, count);
}
