/* A depth-first search over the floors of a game: each way of leaving one is tried on the next. */
#include "solver/prove_game.h"

#include "rules/inventory.h"
#include "solver/state_search.h"

/* What starting a floor costs of the search's budget, beyond one for each cell. */
enum { WORK_FOR_AN_ARRIVAL = 100, STEPS_BETWEEN_POLLS = 256 };

struct solver {
    struct solver_hooks hooks;
    struct game_proof proof;
    struct solution *ways; /* through each floor */
    struct search_memory memory;
    struct means richest; /* of all the floors that have been reached */
    bool settled;         /* no more searching can change the answer */
    bool searched;        /* from then on, arriving on a floor is charged to the budget */
};

static bool win_from(struct solver *solver, struct arrival arrival);

struct game *arrive(struct arrival arrival)
{
    return game_new_at(arrival.adventure, arrival.seed, arrival.depth, arrival.player, true);
}

static bool win_below(struct solver *solver, struct arrival arrival, const struct actor *leaving)
{
    arrival.depth++;
    arrival.player = leaving;
    return win_from(solver, arrival);
}

static void doubt(struct solver *solver, enum doubt reason)
{
    solver->proof.answer = ANSWER_UNKNOWN;
    solver->proof.doubt = reason;
    solver->settled |= reason == DOUBT_BUDGET;
}

static void blame(struct solver *solver, int32_t depth, const struct actor *player)
{
    actor_free(&solver->proof.player);
    solver->proof.depth = depth;
    solver->proof.player = actor_copy(player);
}

/* ---- The ways through one floor -------------------------------------------------------------- */

/* Walks the way that the regions suggest. On reaching an exit, `*leaving` is the player. */
static bool walk_floor(struct solver *solver, struct arrival arrival, struct actor *leaving)
{
    struct game *game = arrive(arrival);
    struct lock_analysis analysis = lock_analysis_make(game);
    struct solution *way = &solver->ways[arrival.depth - 1];

    solver->memory.work +=
        solver->searched ? WORK_FOR_AN_ARRIVAL + (int64_t)floor_area(game->floor) : 0;
    if (arrival.depth > solver->proof.depth) {
        blame(solver, arrival.depth, arrival.player);
        means_gather(&solver->richest, game);
        if (solver->hooks.visit_floor)
            solver->hooks.visit_floor(solver->hooks.context, game, &analysis, &solver->richest);
    }
    way->list.count = 0;

    const bool left = lock_analysis_play(&analysis, game, way);
    if (left)
        *leaving = actor_copy(&game->player);
    lock_analysis_free(&analysis);
    game_free(game);
    return left;
}

/* If no player could ever win the deepest floor, the floors above need not be searched. */
static void settle_if_hopeless(struct solver *solver, struct arrival arrival)
{
    struct game *game = arrive(arrival);

    if (is_unwinnable_even_with(&solver->richest, game)) {
        solver->proof.answer = ANSWER_NO;
        solver->settled = true;
        blame(solver, arrival.depth, &game->player);
    }
    game_free(game);
}

static bool is_lost_on_arrival(struct arrival arrival)
{
    struct game *game = arrive(arrival);
    struct means means = means_of(&game->player);

    means_gather(&means, game);
    const bool lost = is_unwinnable_even_with(&means, game);
    means_free(&means);
    game_free(game);
    return lost;
}

/* Whether the player could change places with a monster that the proof leaves aside. */
static bool may_swap(struct game *game)
{
    struct means means = means_of(&game->player);
    bool may = false;

    means_gather(&means, game);
    if (means_include(&means, EFFECT_SWAP)) {
        struct lock_analysis analysis = lock_analysis_make(game);
        const bool sees_further = may_go_beyond_walking(&means, &analysis);
        may = game_level(game)->pursuers.count > 0;
        GR_LIST_EACH (placed, game->floor->monsters)
            may |= !game_monster_at(game, placed->at) &&
                   (sees_further || lock_analysis_reaches(&analysis, placed->at));
        lock_analysis_free(&analysis);
    }
    means_free(&means);
    return may;
}

static bool may_go_on(struct solver *solver, const struct state_search *search)
{
    const bool asks = solver->hooks.go_on && search->next % STEPS_BETWEEN_POLLS == 0;

    if (!solver->settled &&
        (is_over_budget(&solver->memory) || (asks && !solver->hooks.go_on(solver->hooks.context))))
        doubt(solver, DOUBT_BUDGET);
    return !solver->settled;
}

/* Makes `way` the commands of what the search has just found, and plays them in a fresh game. */
static bool confirm_by_play(struct state_search *search, struct arrival arrival,
                            struct solution *way)
{
    const struct actor *found = &search->codec.game->player;
    const uint64_t belongings = hash_belongings(found);
    const int32_t hp = found->hp;
    struct game *game = arrive(arrival);

    way->list.count = 0;
    bool leaves = state_search_replay(search, way);
    GR_LIST_EACH (step, way->list)
        leaves = leaves && solution_step_apply(game, *step);
    leaves = leaves && game_check(game, (struct command){.type = COMMAND_DESCEND}) == ACCEPTED &&
             game->player.hp == hp && hash_belongings(&game->player) == belongings;
    game_free(game);
    return leaves;
}

static bool win_by_search(struct solver *solver, struct arrival arrival)
{
    struct game *game = arrive(arrival);
    struct state_search search = state_search_new(game, &solver->memory);
    bool won = false;

    solver->searched = true;
    if (may_swap(game))
        doubt(solver, DOUBT_MONSTERS);
    while (!won && !state_search_is_done(&search) && may_go_on(solver, &search))
        won = state_search_step(&search) && win_below(solver, arrival, &game->player);
    /* The search takes no account of time, in which an enchanted sleep may end. */
    if (won && !confirm_by_play(&search, arrival, &solver->ways[arrival.depth - 1])) {
        doubt(solver, DOUBT_MONSTERS);
        won = false;
    }
    state_search_free(&search);
    game_free(game);
    return won;
}

static bool win_by_known_way(struct solver *solver, struct arrival arrival)
{
    struct actor leaving;

    if (!solver->hooks.try_known_way ||
        !solver->hooks.try_known_way(solver->hooks.context, arrival, &leaving))
        return false;

    const bool won = win_below(solver, arrival, &leaving);
    solver->proof.has_solution &= !won;
    actor_free(&leaving);
    return won;
}

static bool win_from(struct solver *solver, struct arrival arrival)
{
    const uint64_t key = gr_hash_step(hash_belongings(arrival.player), ~(uint64_t)arrival.depth);
    const bool deepest_yet = arrival.depth > solver->proof.depth;
    struct actor leaving;

    if ((size_t)arrival.depth > arrival.adventure->levels.count)
        return true;
    if (!is_best_yet(&solver->memory, key, arrival.player->hp))
        return false;

    if (walk_floor(solver, arrival, &leaving)) {
        const bool won = win_below(solver, arrival, &leaving);
        actor_free(&leaving);
        return won || (!solver->settled &&
                       (win_by_search(solver, arrival) || win_by_known_way(solver, arrival)));
    }
    const bool lost = is_lost_on_arrival(arrival);
    if ((!lost && win_by_search(solver, arrival)) || win_by_known_way(solver, arrival))
        return true;
    if (lost && deepest_yet && arrival.depth == solver->proof.depth)
        settle_if_hopeless(solver, arrival);
    return false;
}

/* ---- The whole game -------------------------------------------------------------------------- */

static void join_ways(struct solver *solver, size_t floors)
{
    for (struct solution *way = solver->ways; way < solver->ways + floors; way++) {
        GR_LIST_EACH (step, way->list)
            GR_LIST_ADD(solver->proof.solution.list, *step);
        GR_LIST_ADD(solver->proof.solution.list,
                    (struct solution_step){.command.type = COMMAND_DESCEND});
    }
}

struct game_proof prove_game(const struct adventure *adventure, uint64_t seed,
                             struct solver_hooks hooks)
{
    const size_t floors = adventure->levels.count;
    struct actor player = player_new(adventure->levels.at[0]);
    const struct arrival start = {adventure, seed, 1, &player};
    struct solver solver = {hooks,
                            {ANSWER_NO, .has_solution = true},
                            gr_allocate(floors, sizeof(struct solution)),
                            .richest = means_of(&player)};

    if (win_from(&solver, start)) {
        solver.proof.answer = ANSWER_YES;
        join_ways(&solver, solver.proof.has_solution ? floors : 0);
    }
    solver.proof.has_solution &= solver.proof.answer == ANSWER_YES;
    for (size_t i = 0; i < floors; i++)
        free(solver.ways[i].list.at);
    free(solver.ways);
    gr_table_free(&solver.memory.best_health);
    means_free(&solver.richest);
    actor_free(&player);
    return solver.proof;
}

void game_proof_free(struct game_proof *proof)
{
    free(proof->solution.list.at);
    actor_free(&proof->player);
}
