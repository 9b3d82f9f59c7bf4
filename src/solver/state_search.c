/* Tries the moves from one node after another, and adds the positions that they lead to. */
#include "solver/state_search.h"

#include "rules/conditions.h"
#include "rules/vision.h"
#include "solver/floor_walk.h"
#include "solver/search_outcome.h"
#include "solver/unknown_reason.h"

enum { NODES_BETWEEN_POLLS = 256 };

static void restore(struct state_search *search, uint32_t node)
{
    const struct position *position = &node_at(search, node)->position;

    position_restore(&search->store, &level_of(search, position->floor.level_number)->stage,
                     position);
}

struct search_level *state_search_visit(struct state_search *search, uint32_t node)
{
    struct search_level *level =
        level_of(search, node_at(search, node)->position.floor.level_number);

    restore(search, node);
    free_area_find(&level->finder.area, node_at(search, node)->urgency);
    return level;
}

/* ---- The rounds of a node -------------------------------------------------------------------- */

static struct attempt attempt_from(const struct state_search *search, uint32_t node,
                                   struct transition transition)
{
    return (struct attempt){node,
                            transition,
                            {.from = node, .at = transition.move.from},
                            .kept = node_at(search, node)->position.kept};
}

static const struct event *event_just_fired(const struct state_search *search,
                                            const struct game *game, int32_t since)
{
    const struct level *level = game_level(game);

    for (size_t i = 0; i < level->events.count; i++) {
        const struct happening *happening = find_happening(game, level->events.at[i].info.id);
        if (happening && happening->turn > since &&
            bearing_of(&search->relevance, game->level_number, i) == BEARING_FULL)
            return &level->events.at[i];
    }
    return NULL;
}

static void try_command(struct state_search *search, struct search_level *level,
                        struct attempt attempt)
{
    const struct game *game = level->stage.game;
    struct search_move *move = &attempt.transition.move;
    const bool steps = move->step.command.type == COMMAND_STEP;
    const gr_point to = steps ? gr_neighbour(move->from, move->step.command.direction) : move->from;
    const bool pushes = game_object_at(game, to), unlocks = floor_terrain(game->floor, to)->key;
    const int32_t hp = game->player.hp, turn = game->turn;

    if (!try_move(&level->finder, move)) {
        note_firings(search, game);
        return;
    }
    if (search->options.keeps_edges) {
        attempt.edge.at = to;
        attempt.edge.event = event_just_fired(search, game, turn);
        attempt.edge.is_decisive =
            (unlocks || attempt.edge.event) && !pushes && game->player.hp >= hp;
    }
    stage_tidy(&level->stage);
    add_outcome(search, game, &attempt);
}

static void try_descent(struct state_search *search, const struct game *game,
                        struct attempt attempt)
{
    attempt.edge.is_decisive = true;
    if (search->options.exit) {
        if (floor_terrain(game->floor, game->player.at) == search->options.exit &&
            game->prizes == 0)
            add_win(search, &attempt);
    } else if (game_check(game, (struct command){.type = COMMAND_DESCEND}) == ACCEPTED) {
        add_descent(search, game, attempt);
    }
}

static bool must_stop(const struct state_search *search)
{
    const int64_t share = GR_MAX(search->options.share, 1);

    return (search->has_won && !search->options.keeps_edges) ||
           (int64_t)search->graph.nodes.count > MAX_POSITIONS / share ||
           search->work > MAX_SEARCH_WORK / share;
}

/*
 * Tries the moves that have been listed for a node, and says whether the budget allowed them all.
 */
static bool try_moves(struct state_search *search, struct search_level *level, uint32_t node)
{
    search->work += level->finder.work;
    level->finder.work = 0;
    GR_LIST_EACH (move, level->finder.moves) {
        const struct attempt attempt =
            attempt_from(search, node, (struct transition){BY_MOVE, .move = *move});
        if (must_stop(search))
            return false;
        restore(search, node);
        if (move->step.command.type == COMMAND_DESCEND) {
            place_player(&level->finder.area, move->from);
            try_descent(search, level->stage.game, attempt);
        } else {
            try_command(search, level, attempt);
        }
    }
    return true;
}

/* Walks to each exit as the regions suggest, which gets through most floors in one move. */
static enum round try_walks(struct state_search *search, uint32_t node)
{
    struct search_level *level =
        level_of(search, node_at(search, node)->position.floor.level_number);
    struct game *game = level->stage.game;

    restore(search, node);

    const struct exit_list exits = list_exits(game);
    for (size_t i = 0; i < exits.count && !search->options.keeps_edges && !search->options.exit;
         i++) {
        struct solution walk = {0};
        restore(search, node);
        vision_look_around(game);
        const bool arrived = walk_floor(game, exits.at[i], &walk);
        const struct attempt attempt = attempt_from(
            search, node, (struct transition){BY_WALK, .walk = (uint32_t)search->walks.count});
        GR_LIST_ADD(search->walks, walk);
        search->work +=
            (int64_t)floor_area(game->floor) + WORK_TO_KEEP_A_WORD * (int64_t)walk.list.count;
        if (game->fate == FATE_WON)
            add_win(search, &attempt);
        else if (arrived)
            try_descent(search, game, attempt);
    }
    return ROUND_COMMON;
}

static enum round try_common_moves(struct state_search *search, uint32_t node)
{
    struct search_level *level = state_search_visit(search, node);

    if (is_area_met(search, &level->finder.area, node))
        return ROUND_DONE;

    const bool is_last = find_common_moves(&level->finder) || !may_have_rare_moves(&level->finder);
    if (!try_moves(search, level, node))
        return ROUND_COMMON;
    return is_last ? ROUND_DONE : ROUND_RARE;
}

static enum round try_rare_moves(struct state_search *search, uint32_t node)
{
    struct search_level *level = state_search_visit(search, node);

    find_rare_moves(&level->finder);
    return try_moves(search, level, node) ? ROUND_DONE : ROUND_RARE;
}

/* Tries one round of moves from a node, and returns the round that should come next. */
typedef enum round round_player(struct state_search *search, uint32_t node);

static void expand(struct state_search *search, uint32_t node)
{
    static round_player *const rounds[] = {
        [ROUND_WALKS] = try_walks,
        [ROUND_COMMON] = try_common_moves,
        [ROUND_RARE] = try_rare_moves,
    };
    const enum round round = node_at(search, node)->round;
    const enum round next = round == ROUND_DONE ? round : rounds[round](search, node);

    node_at(search, node)->round = next;
    if (next != ROUND_DONE)
        enqueue(&search->graph, node);
}

/* ---- The whole search ------------------------------------------------------------------------ */

static void add_starts(struct state_search *search)
{
    const struct search_options *options = &search->options;
    const struct level *first = options->adventure->levels.at[0];

    add_arrival(search,
                start_proof(options->adventure, options->seed, GR_MAX(options->level_number, 1)),
                (struct attempt){.is_first_arrival = true});
    for (size_t i = 0; options->tests.play && i < first->tests.count && !search->has_won; i++) {
        const struct attempt attempt = {.transition.test = &first->tests.at[i],
                                        .gain = PROGRESS_OF_A_TEST};
        struct game *game = start_by_test(options->adventure, options->seed, options->tests,
                                          attempt.transition.test);
        if (game->fate == FATE_WON) {
            add_win(search, &attempt);
            game_free(game);
        } else {
            add_arrival(search, game, attempt);
        }
    }
}

struct state_search *state_search_run(struct search_options options)
{
    struct state_search *search = gr_allocate(1, sizeof *search);

    *search =
        (struct state_search){options, relevance_new(options.adventure),
                              gr_allocate(options.adventure->levels.count, sizeof *search->levels),
                              part_store_new(), .graph = search_graph_new()};
    add_starts(search);
    for (size_t count = 1; search->graph.queue.list.count > 0 && !must_stop(search); count++) {
        if (options.go_on && count % NODES_BETWEEN_POLLS == 0 && !options.go_on(options.context))
            break;
        expand(search, heap_pop(&search->graph.queue).node);
    }
    if (search->graph.queue.list.count > 0)
        search->unknown_reasons |= 1U << UNKNOWN_BUDGET;
    return search;
}

void state_search_free(struct state_search *search)
{
    for (size_t i = 0; i < search->options.adventure->levels.count; i++) {
        stage_free(&search->levels[i].stage);
        move_finder_free(&search->levels[i].finder);
        push_distances_free(&search->levels[i].distances);
        free(search->levels[i].has_fired);
    }
    GR_LIST_EACH (walk, search->walks)
        free(walk->list.at);
    free(search->walks.at);
    free(search->edges.at);
    free(search->levels);
    free(search->store.words.at);
    facts_free(&search->facts);
    search_graph_free(&search->graph);
    relevance_free(&search->relevance);
    free(search);
}
