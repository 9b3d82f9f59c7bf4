/* The steps of a proof, from the quickest to the most thorough. */
#include "solver/prove_game.h"

#include "solver/floor_walk.h"
#include "solver/plain.h"
#include "solver/reachability.h"
#include "solver/replay.h"

/*
 * A search for one exit, and one that is all but hopeless, get one part in so many of the budget.
 */
enum { EXIT_SEARCH_SHARE = 20, LAST_HOPE_SHARE = 20 };

struct solver {
    const struct adventure *adventure;
    uint64_t seed;
    struct solver_hooks hooks;
    struct game_proof proof;
    bool ran_out; /* the last search did not meet every position */

    /* The last two are kept only for a plain chain. */
    bool is_chain;
    int32_t visited;      /* how many floors have been visited */
    struct means richest; /* the most that those floors could give */
};

static void blame(struct solver *solver, int32_t level_number, const struct actor *player)
{
    actor_free(&solver->proof.player);
    solver->proof.level_number = level_number;
    solver->proof.player = actor_copy(player);
}

/* ---- Walking --------------------------------------------------------------------------------- */

static void visit_floor(struct solver *solver, const struct game *game,
                        const struct lock_analysis *analysis)
{
    solver->visited = game->level_number;
    means_gather(&solver->richest, game);
    if (solver->hooks.visit_floor)
        solver->hooks.visit_floor(solver->hooks.context, game, analysis, &solver->richest);
}

static bool walk_chain_floor(struct solver *solver, struct game *game)
{
    struct lock_analysis analysis = lock_analysis_make(game);

    blame(solver, game->level_number, &game->player);
    visit_floor(solver, game, &analysis);

    const bool arrived = walk_analysed_floor(&analysis, game, &solver->proof.solution);
    lock_analysis_free(&analysis);
    return arrived;
}

/* Takes an exit that wins, or else the one to the deepest level that is new. */
static bool walk_onwards(struct solver *solver, struct game *game, bool *been)
{
    const struct exit_list exits = list_exits(game);
    const struct terrain_kind *best = NULL;
    int32_t deepest = 0;

    been[game->level_number] = true;
    for (size_t i = 0; i < exits.count; i++) {
        const int32_t to = exit_destination(game_level(game), exits.at[i], game->seed);
        const int32_t depth = to == 0 ? INT32_MAX : adventure_depth(game->adventure, to);
        if (!been[to] && depth > deepest) {
            best = exits.at[i];
            deepest = depth;
        }
    }
    return best && walk_floor(game, best, &solver->proof.solution);
}

static bool win_by_walking(struct solver *solver)
{
    struct game *game = start_proof(solver->adventure, solver->seed, 1);
    bool *been = gr_allocate(solver->adventure->levels.count + 1, sizeof *been);

    blame(solver, 1, &game->player);
    while (game->fate == FATE_PLAYING &&
           (solver->is_chain ? walk_chain_floor(solver, game) : walk_onwards(solver, game, been)) &&
           solution_play(&solver->proof.solution, game,
                         (struct solution_step){.command.type = COMMAND_DESCEND}))
        continue;

    const bool won = game->fate == FATE_WON;
    free(been);
    game_free(game);
    return won;
}

/* ---- Ruling a win out ------------------------------------------------------------------------ */

/* Whether no player could ever win the floor of a plain chain that was visited last. */
static bool is_floor_hopeless(const struct solver *solver)
{
    struct game *game = start_proof(solver->adventure, solver->seed, solver->visited);
    const bool hopeless = is_unwinnable_even_with(&solver->richest, game);

    game_free(game);
    return hopeless;
}

static bool is_hopeless(struct solver *solver)
{
    if (solver->is_chain)
        return is_floor_hopeless(solver);

    struct reachability *reachability = reachability_new(solver->adventure, solver->seed, 0);
    const bool hopeless = !reachability->may_win;
    if (hopeless)
        solver->proof.level_number = deepest_reachable_level(reachability);
    reachability_free(reachability);
    return hopeless;
}

/* ---- Searching ------------------------------------------------------------------------------- */

/* Visits the floors of a plain chain that the search came to, and the walk did not. */
static void visit_searched_floors(struct solver *solver, const struct state_search *search)
{
    while (solver->is_chain && (size_t)solver->visited < solver->adventure->levels.count &&
           search->levels[solver->visited].stage.game) {
        struct game *game = game_new_at(solver->adventure, solver->seed, solver->visited + 1,
                                        &search->levels[solver->visited].stage.game->player, true);
        struct lock_analysis analysis = lock_analysis_make(game);
        visit_floor(solver, game, &analysis);
        lock_analysis_free(&analysis);
        game_free(game);
    }
}

/* Leaves each level's stage as it was on first arriving, and blames the deepest. */
static void review_search(struct solver *solver, struct state_search *search)
{
    struct game_proof *proof = &solver->proof;
    int32_t deepest = 1;

    for (int32_t number = 1; (size_t)number <= solver->adventure->levels.count; number++) {
        const struct search_level *level = &search->levels[number - 1];
        if (!level->stage.game)
            continue;
        deepest = number;
        if (level->arrival != ROOT_NODE)
            state_search_visit(search, level->arrival);
    }

    const struct search_level *last = &search->levels[deepest - 1];
    const struct level *level = adventure_level(solver->adventure, deepest);
    blame(solver, deepest, &last->stage.game->player);
    proof->positions = search->graph.nodes.count - FIRST_NODE;
    proof->met_deadline = search->met_deadline;
    proof->unfired.count = 0;
    for (size_t i = 0; i < level_written_events(level); i++)
        if (!last->has_fired[i] && bearing_of(&search->relevance, deepest, i) == BEARING_FULL)
            GR_LIST_ADD(proof->unfired, &level->events.at[i]);
}

static enum answer search_for_win(struct solver *solver, struct test_player tests, int64_t share)
{
    struct game_proof *proof = &solver->proof;
    struct state_search *search = state_search_run(
        (struct search_options){solver->adventure, solver->seed, tests, .share = share,
                                .go_on = solver->hooks.go_on, .context = solver->hooks.context});

    proof->solution.list.count = 0;

    const enum replay_result result =
        search->has_won ? replay_win(search, &proof->solution) : REPLAY_FAILED;
    const unsigned unknown_reasons =
        search->has_won ? 1U << UNKNOWN_MONSTERS : search->unknown_reasons;
    solver->ran_out = search->unknown_reasons >> UNKNOWN_BUDGET & 1;
    proof->has_solution = result == REPLAY_WON;
    for (proof->reason = UNKNOWN_BUDGET;
         unknown_reasons && !(unknown_reasons >> proof->reason & 1);)
        proof->reason++;
    review_search(solver, search);
    visit_searched_floors(solver, search);
    state_search_free(search);
    if (result != REPLAY_FAILED)
        return ANSWER_YES;
    return !unknown_reasons || (solver->is_chain && is_floor_hopeless(solver)) ? ANSWER_NO
                                                                               : ANSWER_UNKNOWN;
}

static bool has_tests(const struct adventure *adventure)
{
    GR_LIST_EACH (level, adventure->levels)
        if ((*level)->tests.count > 0)
            return true;
    return false;
}

/*
 * Searches again, now also from where each test ends. `untested` is the answer without tests. Most
 * hopeless games are simply broken, so such a game gets the whole budget only if a test gets past
 * the level that was to blame.
 */
static enum answer search_with_tests(struct solver *solver, enum answer untested, bool hopeless)
{
    const struct test_player tests = {solver->hooks.play_test, solver->hooks.context};
    struct game_proof *proof = &solver->proof;
    const int32_t blamed = proof->level_number;
    enum answer answer = search_for_win(solver, tests, hopeless ? LAST_HOPE_SHARE : 0);

    if (answer == ANSWER_UNKNOWN && proof->level_number <= blamed)
        answer = untested;
    else if (answer == ANSWER_UNKNOWN && hopeless)
        answer = search_for_win(solver, tests, 0);

    /* What ruled a win out had the monsters aside, so it says nothing of where a test ends. */
    if (answer == ANSWER_NO && solver->ran_out &&
        monsters_may_open_a_win(solver->adventure, solver->seed)) {
        proof->reason = UNKNOWN_AFTER_TEST;
        return ANSWER_UNKNOWN;
    }
    return answer;
}

static enum answer decide(struct solver *solver)
{
    solver->proof.has_solution = win_by_walking(solver);
    if (solver->proof.has_solution)
        return ANSWER_YES;

    const bool hopeless = is_hopeless(solver);
    const enum answer answer =
        hopeless ? ANSWER_NO : search_for_win(solver, (struct test_player){0}, 0);
    if (answer == ANSWER_YES || !solver->hooks.play_test || !has_tests(solver->adventure))
        return answer;
    return search_with_tests(solver, answer, hopeless);
}

struct game_proof prove_game(const struct adventure *adventure, uint64_t seed,
                             struct solver_hooks hooks)
{
    struct actor player = player_new(adventure->levels.at[0]);
    struct solver solver = {adventure, seed, hooks, .is_chain = is_plain_chain(adventure),
                            .richest = means_of(&player)};

    solver.proof.answer = decide(&solver);
    means_free(&solver.richest);
    actor_free(&player);
    return solver.proof;
}

void game_proof_free(struct game_proof *proof)
{
    free(proof->solution.list.at);
    free((void *)proof->unfired.at);
    actor_free(&proof->player);
}

enum answer can_reach_exit(const struct adventure *adventure, uint64_t seed, int32_t level_number,
                           const struct terrain_kind *exit)
{
    struct state_search *search = state_search_run((struct search_options){
        adventure, seed, .level_number = level_number, .exit = exit, .share = EXIT_SEARCH_SHARE});
    const enum answer answer = search->has_won           ? ANSWER_YES
                               : search->unknown_reasons ? ANSWER_UNKNOWN
                                                         : ANSWER_NO;

    state_search_free(search);
    return answer;
}
