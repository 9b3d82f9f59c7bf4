/* Proves each level of an adventure in turn, with what the player brings from those before. */
#include "cli/check_floors.h"

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

#include "cli/check_proof.h"
#include "cli/check_tests.h"
#include "cli/progress.h"
#include "level/lottery.h"

/* A large level gets fewer seeds, so that it takes about as long as a small one. */
enum { MOST_SEEDS = 200, FEWEST_SEEDS = 2, CELLS_FOR_ALL_SEEDS = 2000000 };

/* What the player may have on arriving at a level. */
struct arrival {
    struct traveller poorest; /* took no key, and opened every lock */
    struct traveller typical; /* followed the solution */
    struct traveller richest; /* took everything, spent nothing and is unhurt */
};

/* The trials of one level. */
struct trial {
    const struct level *level;
    int32_t depth;
    const struct arrival *arrival;
    struct report *report;
    bool is_random;
    bool won_by_test; /* with items, perhaps, of which the solver knows nothing */
    bool warned;      /* one seed's warnings are enough */
};

static bool is_random(const struct level *level)
{
    const struct plan *plan = &level->plan;
    if (!plan->cells)
        return true;
    for (size_t code = 0; code < level->legend.count; code++)
        if (level->legend.at[code].type == SYMBOL_CHOICE &&
            memchr(plan->cells, (int)code, (size_t)plan->width * (size_t)plan->height))
            return true;
    return false;
}

static int64_t count_seeds(const struct trial *trial, const struct floor *floor)
{
    const int64_t affordable = CELLS_FOR_ALL_SEEDS / (int64_t)floor_area(floor);
    return trial->is_random ? MIN(MAX(affordable, FEWEST_SEEDS), MOST_SEEDS) : 1;
}

/* Monsters and items have no depth unless they are given one, which is easy to forget. */
static void warn_of_empty_draws(const struct trial *trial)
{
    const struct level *level = trial->level;
    const int32_t depth = recipe_depth(&level->recipe, trial->depth);
    bool no_monster = level->recipe.monsters > 0, no_item = level->recipe.items > 0;

    LIST_EACH (kind, level->monsters)
        no_monster &= !rarity_suits(kind->rarity, depth);
    LIST_EACH (kind, level->items)
        no_item &= !rarity_suits(kind->rarity, depth);
    if (level->plan.cells || !(no_monster || no_item))
        return;
    report_warning(trial->report, level->is.where, "%s no effect, as none is found at depth %d",
                   !no_item     ? "monsters has"
                   : no_monster ? "monsters and items have"
                                : "items has",
                   depth);
    report_note(trial->report, "Give one \"depth = %d\", or name it in \"supplies\".", depth);
}

/* ---- One floor ------------------------------------------------------------------------------- */

static bool is_lost_even_so(struct floor *floor, const struct traveller *richest)
{
    struct traveller traveller = traveller_copy(richest);
    struct proof proof = proof_make(floor, &traveller, NULL);
    const bool lost = proof.verdict != VERDICT_WINNABLE && proof.verdict != VERDICT_UNKNOWN;
    proof_free(&proof);
    traveller_free(&traveller);
    return lost;
}

/* Keys that the solution happened to bring must not hide what may befall a player without them. */
static void warn_of_keys(const struct trial *trial, const struct hearing *hearing,
                         const struct proof *proof)
{
    if (trial->depth == 1) {
        tell_of_waste(hearing, proof);
        return;
    }
    struct proof poorest = *proof;
    poorest.locks = locks_search(proof->atlas, &trial->arrival->poorest, true);
    if (poorest.locks.can_win == ANSWER_NO) {
        report_warning(
            trial->report, locate_on_floor(hearing->floor, hearing->floor->start),
            "%sthe level needs a key from an earlier one, and the player may come without it",
            hearing->when);
        report_note(trial->report, "There is no way back up. Put the key on this level.");
    } else {
        tell_of_waste(hearing, &poorest);
    }
    lock_findings_free(&poorest.locks);
}

static void tell_of_proof(const struct trial *trial, const struct hearing *hearing,
                          struct floor *floor, const struct proof *proof)
{
    if (proof->verdict == VERDICT_WINNABLE) {
        if (!trial->warned) {
            warn_of_keys(trial, hearing, proof);
            tell_of_unreached(hearing, proof);
        }
    } else if (proof->verdict == VERDICT_UNKNOWN || trial->depth == 1 ||
               is_lost_even_so(floor, &trial->arrival->richest)) {
        tell_verdict(hearing, proof);
        if (trial->depth > 1 && trial->level->player.items.count > 0)
            report_note(trial->report, "[player] counts only in the first level of a chain.");
    } else {
        report_warning(trial->report, locate_on_floor(floor, proof->blame),
                       "%scheck does not know whether the level can be won", hearing->when);
        report_note(
            trial->report,
            "It takes more keys or health than the way found through the earlier levels leaves.");
    }
}

/* Returns the verdict. If the floor can be won, the traveller becomes what leaves it. */
static enum verdict try_floor(struct trial *trial, struct floor *floor, uint64_t seed,
                              struct traveller *traveller, struct solution *solution)
{
    struct report *report = trial->report;
    const int32_t warnings = report->warnings;
    char *when = trial->is_random ? format_text("with seed %" PRIu64 ", ", seed) : copy_text("");
    const struct hearing hearing = {report, floor, when};
    if (floor->left_out) {
        report_error(
            report, floor->left_out->where.source ? floor->left_out->where : trial->level->is.where,
            "%sthere is no room for \"%s\" on a floor of %dx%d", when, floor->left_out->id,
            floor->width, floor->height);
        report_note(report, "Raise the size of %s. A vault needs two cells to spare on every side.",
                    trial->level->is.name);
    }

    struct proof proof = proof_make(floor, traveller, solution);
    const enum verdict verdict = proof.verdict;
    if (verdict == VERDICT_WINNABLE || !trial->won_by_test)
        tell_of_proof(trial, &hearing, floor, &proof);
    trial->warned |= report->warnings > warnings;
    proof_free(&proof);
    free(when);
    return verdict;
}

/* ---- The chain ------------------------------------------------------------------------------- */

static void try_other_seeds(struct trial *trial, uint64_t first, int64_t count, size_t levels)
{
    const int32_t errors = trial->report->errors;
    enum verdict verdict = VERDICT_WINNABLE;
    for (int64_t i = 1; i < count && verdict == VERDICT_WINNABLE && trial->report->errors == errors;
         i++) {
        if (!progress_update((size_t)((trial->depth - 1) * count + i), levels * (size_t)count))
            return;
        struct floor *floor = floor_build(trial->level, first + (uint64_t)i, trial->depth);
        struct traveller traveller = traveller_copy(&trial->arrival->typical);
        verdict = try_floor(trial, floor, first + (uint64_t)i, &traveller, NULL);
        traveller_free(&traveller);
        floor_free(floor);
    }
}

static void widen_extremes(struct arrival *arrival, const struct floor *floor)
{
    LIST_EACH (item, floor->items)
        traveller_give(&arrival->richest, item->kind, item->kind->count);
    LIST_EACH (terrain, floor->level->terrains) {
        if (!terrain->key || traveller_count(&arrival->poorest, terrain->key) == 0)
            continue;
        int32_t locks = 0;
        for (size_t i = 0; i < floor_area(floor); i++)
            locks += floor->terrain[i] == terrain - floor->level->terrains.at;
        traveller_give(&arrival->poorest, terrain->key, -locks);
    }
}

/* A level's tests start on that level, as `play` would if given its file. */
static bool run_tests_from(const struct adventure *adventure, size_t first, struct report *report)
{
    struct adventure rest = *adventure;
    rest.levels.at += first;
    rest.levels.count -= first;
    return run_level_tests(&rest, report);
}

bool check_floors(const struct adventure *adventure, uint64_t seed, struct solution *solution,
                  struct report *report)
{
    const struct level *first = adventure->levels.at[0];
    struct arrival arrival = {traveller_new(first), traveller_new(first), traveller_new(first)};
    bool solved = true;
    for (size_t i = 0; i < adventure->levels.count && !progress_was_interrupted(); i++) {
        const struct level *level = adventure->levels.at[i];
        struct trial trial = {level, (int32_t)i + 1, &arrival, report,
                              .is_random = is_random(level)};
        warn_of_empty_draws(&trial);
        trial.won_by_test = run_tests_from(adventure, i, report) && !trial.is_random;

        struct floor *floor = floor_build(level, seed, trial.depth);
        struct traveller leaving = traveller_copy(&arrival.typical);
        const bool won = try_floor(&trial, floor, seed, &leaving, solution) == VERDICT_WINNABLE &&
                         !floor->left_out;
        if (won)
            try_other_seeds(&trial, seed, count_seeds(&trial, floor), adventure->levels.count);
        solved &= won;
        traveller_free(&arrival.typical);
        arrival.typical = leaving;
        widen_extremes(&arrival, floor);
        floor_free(floor);
    }
    traveller_free(&arrival.poorest);
    traveller_free(&arrival.typical);
    traveller_free(&arrival.richest);
    return solved && !progress_was_interrupted();
}
