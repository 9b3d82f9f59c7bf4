/* Words the solver's findings about one floor as messages about its file. */
#include "check/explain.h"

#include "check/explain_adventure.h"
#include "check/reach.h"
#include "level/glyph_map.h"
#include "solver/floor_walk.h"
#include "solver/plain.h"
#include "solver/state_search.h"

enum { MOST_LOCKS_LISTED = 100 };

gr_location locate_on_floor(const struct floor *floor, gr_point cell)
{
    const struct level *level = floor->level;
    const gr_location at =
        level->glyph_map.cells ? glyph_map_locate(&level->glyph_map, cell) : level->info.where;
    return at.source ? at : level->info.where;
}

static const char *const remedies[] = {
    [VERDICT_EXIT_WALLED_OFF] = "Open a way to it. A diagonal step cannot cut a corner.",
    [VERDICT_PRIZE_WALLED_OFF] = "Open a way to it: the exit is shut until every prize is taken.",
    [VERDICT_NO_KEY] =
        "Put one within reach, or name another with \"key =\" in the lock's terrain.",
    [VERDICT_KEY_OUT_OF_REACH] = "Move it to the near side of the lock, or add another.",
    [VERDICT_TOO_FEW_KEYS] = "Add a key or take away a lock: each lock uses one up.",
};

static bool has_keys(const struct floor *floor)
{
    GR_LIST_EACH (item, floor->items)
        if (item->kind->effect == EFFECT_KEY)
            return true;
    return false;
}

char *describe_cause(const struct floor *floor, const struct lock_analysis *analysis)
{
    const gr_point at = analysis->blame;
    const struct terrain_kind *lock = floor_terrain(floor, at);

    if (analysis->verdict == VERDICT_EXIT_WALLED_OFF ||
        analysis->verdict == VERDICT_PRIZE_WALLED_OFF)
        return gr_format_text(
            "the %s at %d,%d cannot be reached, as it is walled off from the start",
            analysis->verdict == VERDICT_EXIT_WALLED_OFF ? "exit" : "prize", at.x, at.y);
    if (!lock->key)
        return gr_copy_text("there are too few keys to reach both the exit and every prize");
    if (analysis->verdict == VERDICT_NO_KEY)
        return gr_format_text("the %s at %d,%d is in the way, and there is no %s to open it%s",
                              lock->info.name, at.x, at.y, lock->key->info.name,
                              has_keys(floor) ? "; the keys here fit other locks" : "");
    if (analysis->verdict == VERDICT_KEY_OUT_OF_REACH)
        return gr_format_text(
            "the %s at %d,%d is in the way, and the %s at %d,%d lies behind a lock or a wall",
            lock->info.name, at.x, at.y, lock->key->info.name, analysis->key.x, analysis->key.y);
    return gr_format_text("there are too few keys, and no %s is left for the %s at %d,%d",
                          lock->key->info.name, lock->info.name, at.x, at.y);
}

static void warn_of_budget(const struct explain_context *context, const char *question)
{
    gr_report_warning(context->diagnostics, locate_on_floor(context->floor, context->floor->start),
                      "%scheck does not know whether %s", context->when, question);
    gr_report_note(context->diagnostics,
                   "Its budget is %d million steps of search, among %d locks at most.",
                   LOCK_SEARCH_BUDGET / 1000000, MAX_GATES);
    gr_report_note(context->diagnostics, "Named keys, or fewer locks, leave fewer orders to try.");
}

static const char *const unknown_notes[] = {
    [UNKNOWN_MONSTERS] = "It may hang on a monster, such as one to change places with.",
    [UNKNOWN_BREATH] = "It may hang on a move that costs a breath.",
    [UNKNOWN_TRIGGER] = "It may hang on a trigger that the search does not follow.",
    [UNKNOWN_AFTER_TEST] =
        "Only a monster could open the way, and the search from where the tests end ran out.",
};

static void explain_unknown(const struct explain_context *context, enum unknown_reason reason)
{
    gr_report_warning(context->diagnostics, locate_on_floor(context->floor, context->floor->start),
                      "%scheck does not know whether the level can be won", context->when);
    if (reason == UNKNOWN_BUDGET)
        gr_report_note(context->diagnostics,
                       "It found no win in %d million positions, or %d million steps of search.",
                       MAX_POSITIONS / 1000000, MAX_SEARCH_WORK / 1000000);
    else
        gr_report_note(context->diagnostics, "%s", unknown_notes[reason]);
    gr_report_note(context->diagnostics,
                   "A [test] whose commands leave the level would settle it.");
}

/*
 * Returns the first monster on the shortest way to the exit. Failing that, any monster is to blame
 * if no terrain harms.
 */
static const struct actor *monster_in_the_way(struct game *game)
{
    gr_path *path = layer_path(&game->grids, LAYER_DOORS_OPEN);
    size_t count;

    gr_check_memory(gr_path_find(path, game->player.at, game->floor->exit));
    const gr_point *cells = gr_path_points(path, &count);
    for (size_t i = 0; i < count; i++)
        if (game_monster_at(game, cells[i]))
            return game_monster_at(game, cells[i]);
    return floor_has_harm(game) ? NULL : game_monster_after(game, PLAYER_ID);
}

/* The walls and locks would allow a win, so it is harm or a monster that forbids one. */
static void explain_harm(const struct explain_context *context, struct game *game)
{
    static const char deadly[] = "crosses enough harmful terrain to kill the player";
    const struct actor *statue = game->player.damage == 0 ? monster_in_the_way(game) : NULL;

    if (!statue) {
        gr_report_error(context->diagnostics, locate_on_floor(game->floor, game->floor->exit),
                        "%sthe level cannot be won: every way to win %s", context->when, deadly);
        gr_report_note(context->diagnostics,
                       "Leave a safer way, or give the player more health or healing.");
        return;
    }
    gr_report_error(context->diagnostics, locate_on_floor(game->floor, statue->at),
                    "%sthe level cannot be won: every way to win is blocked by a monster that can "
                    "neither move nor be hurt%s%s",
                    context->when, floor_has_harm(game) ? ", or " : "",
                    floor_has_harm(game) ? deadly : "");
    gr_report_note(context->diagnostics, "Leave a way round it, or give the player some damage.");
}

void explain_loss(const struct explain_context *context, struct game *game)
{
    struct lock_analysis analysis = lock_analysis_make(game);

    if (analysis.verdict == VERDICT_UNKNOWN && !floor_has_harm(game))
        analysis.verdict = VERDICT_TOO_FEW_KEYS;
    if (analysis.verdict == VERDICT_OPEN || analysis.verdict == VERDICT_UNKNOWN) {
        explain_harm(context, game);
    } else {
        char *cause = describe_cause(context->floor, &analysis);
        gr_report_error(context->diagnostics, locate_on_floor(context->floor, analysis.blame),
                        "%sthe level cannot be won: %s", context->when, cause);
        gr_report_note(context->diagnostics, "%s", remedies[analysis.verdict]);
        draw_reach(context, (struct reach){.analysis = &analysis},
                   analysis.verdict == VERDICT_EXIT_WALLED_OFF ? game->player.at : analysis.blame);
        free(cause);
    }
    lock_analysis_free(&analysis);
}

void explain_proof(const struct game_proof *proof, const struct adventure *adventure, uint64_t seed,
                   const char *when, gr_diagnostics *diagnostics)
{
    struct game *game = game_new_at(adventure, seed, proof->level_number, &proof->player, true);
    const struct explain_context context = {diagnostics, game->floor, when};

    if (proof->answer == ANSWER_UNKNOWN) {
        explain_unknown(&context, proof->reason);
    } else {
        if (is_plain_chain(adventure))
            explain_loss(&context, game);
        else
            explain_lost_adventure(&context, proof, game);
        if (game->floor->monsters.count > game->monsters.count)
            gr_report_note(diagnostics, "Monsters are left aside. If one is meant to open the way, "
                                        "add a [test] that wins.");
        if (proof->level_number > 1 && is_plain_chain(adventure))
            gr_report_note(diagnostics,
                           "No way of playing the levels before it brings enough to win this one.");
        if (proof->level_number > 1 && !game_level(game)->story.start &&
            game_level(game)->player.items.count > 0)
            gr_report_note(diagnostics, "[player] counts only in the first level of a chain.");
    }
    game_free(game);
}

void warn_of_wasted_key(const struct explain_context *context, const struct lock_analysis *analysis)
{
    if (analysis->locks.can_lose == ANSWER_UNKNOWN)
        warn_of_budget(context, "a key can be wasted");
    if (analysis->locks.can_lose != ANSWER_YES)
        return;
    const struct cells *way = &analysis->locks.losing;
    const gr_point last = way->list.at[way->list.count - 1];
    gr_report_warning(context->diagnostics, locate_on_floor(context->floor, last),
                      "%sa key can be wasted, so that the level can no longer be won",
                      context->when);
    for (size_t i = 0; i < GR_MIN(way->list.count, MOST_LOCKS_LISTED); i++) {
        const gr_point at = way->list.at[i];
        gr_report_note(context->diagnostics, "%s the %s at %d,%d,", i ? "then" : "Open",
                       floor_terrain(context->floor, at)->info.name, at.x, at.y);
    }
    if (way->list.count > MOST_LOCKS_LISTED)
        gr_report_note(context->diagnostics, "then %zu more, ending at %d,%d,",
                       way->list.count - MOST_LOCKS_LISTED, last.x, last.y);
    gr_report_note(context->diagnostics,
                   "and no key is left for the way on. Add a key, or give these locks named keys.");
}
