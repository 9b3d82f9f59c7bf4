/* Tries the moves from one node after another, and adds the positions that they lead to. */
#include "solver/state_search.h"

#include "rules/conditions.h"
#include "rules/vision.h"
#include "solver/bounds.h"
#include "solver/doubt.h"

enum {
    WORK_TO_KEEP_A_WORD = 6, /* which bounds the search's memory too */
    WORK_FOR_AN_ARRIVAL = 100,
    PROGRESS_OF_A_LEVEL = 256,
    NODES_BETWEEN_POLLS = 256
};

/* A position is known by the player's cell until it is expanded, and then by its free area. */
enum position_key { BY_CELL, BY_AREA_CELL };

/* A move that is being made. */
struct attempt {
    uint32_t from;
    struct way_taken way;
    struct search_edge edge;
    part_id kept;
    int32_t gain; /* in progress, if it has come to another level */
    bool changes_level, is_first_arrival;
};

static struct search_node *node_at(const struct state_search *search, uint32_t node)
{
    return &search->graph.nodes.at[node];
}

static struct search_level *level_of(const struct state_search *search, int32_t number)
{
    return &search->levels[number - 1];
}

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

/* ---- Adding nodes ---------------------------------------------------------------------------- */

static void add_edge(struct state_search *search, struct search_edge edge, uint32_t to,
                     bool is_exact)
{
    edge.to = to;
    edge.is_exact = is_exact;
    if (search->options.keeps_edges)
        GR_LIST_ADD(search->edges, edge);
}

/* Says whether an earlier node is as good, and if so links to that. */
static bool is_met(struct state_search *search, uint64_t key, struct record record,
                   struct search_edge edge)
{
    const struct record *earlier = find_as_good(&search->graph, key, record);

    if (earlier)
        add_edge(search, edge, earlier->node,
                 earlier->hp == record.hp && earlier->slack == record.slack);
    return earlier != NULL;
}

static uint64_t cell_key(const struct game *game, enum position_key key, size_t cell)
{
    return gr_zobrist_key(2 * (uint32_t)game->level_number + key, (uint32_t)cell);
}

static void win(struct state_search *search, const struct attempt *attempt)
{
    add_edge(search, attempt->edge, WON_NODE, true);
    if (search->has_won)
        return;
    search->has_won = true;
    node_at(search, WON_NODE)->parent = attempt->from;
    node_at(search, WON_NODE)->way = attempt->way;
}

static void note_firings(struct state_search *search, const struct game *game)
{
    bool *has_fired = level_of(search, game->level_number)->has_fired;

    for (size_t i = 0; i < game_level(game)->events.count; i++)
        has_fired[i] |= game->events.fired[i];
}

static void keep_node(struct state_search *search, const struct game *game,
                      const struct attempt *attempt, uint64_t cell)
{
    const struct facts *facts = &search->facts;
    const struct search_node *parent = node_at(search, attempt->from);
    const size_t words = search->store.words.count;
    struct search_node node = {
        position_pack(&search->store, game, &parent->position),
        facts->hash,
        attempt->from,
        attempt->way,
        .progress =
            parent->progress +
            (attempt->changes_level ? attempt->gain : facts->achievements - parent->achievements),
        .achievements = facts->achievements,
        .urgency = facts->urgency,
        .pushes = (uint16_t)GR_MIN(
            estimate_pushes(&level_of(search, game->level_number)->distances, game), UINT16_MAX),
        .round = attempt->is_first_arrival ? ROUND_WALKS : ROUND_COMMON,
    };

    node.position.kept = attempt->kept;
    node.is_novel = is_novel_fact(&search->graph, cell, node.progress) || attempt->way.test;
    GR_LIST_EACH (fact, facts->list)
        node.is_novel |= is_novel_fact(&search->graph, *fact, node.progress);
    search->work += WORK_TO_KEEP_A_WORD * (int64_t)(search->store.words.count - words);
    search->met_deadline |= facts->urgency.slack != NO_DEADLINE;
    GR_LIST_ADD(search->graph.nodes, node);
    enqueue(&search->graph, (uint32_t)search->graph.nodes.count - 1);
}

/* Adds where a move has led, unless that has been met already. The game is ready for packing. */
static void add_outcome(struct state_search *search, const struct game *game,
                        const struct attempt *attempt)
{
    const uint32_t node = (uint32_t)search->graph.nodes.count;
    const uint64_t cell = cell_key(game, BY_CELL, floor_index(game->floor, game->player.at));

    note_firings(search, game);
    if (game->fate == FATE_WON && !search->options.exit)
        win(search, attempt);
    if (game->fate != FATE_PLAYING)
        return;
    facts_gather(&search->facts, &search->relevance, game, &search->store, attempt->kept);
    search->work += 1 + (int64_t)(search->facts.list.count + game->piles.count +
                                  game_level(game)->events.count) /
                            8;
    if (is_met(search, search->facts.hash ^ cell,
               (struct record){game->player.hp, search->facts.urgency.slack, .node = node},
               attempt->edge))
        return;
    add_edge(search, attempt->edge, node, true);
    keep_node(search, game, attempt, cell);
}

/* ---- From one level to another --------------------------------------------------------------- */

static void open_level(struct state_search *search, struct game *game)
{
    struct search_level *level = level_of(search, game->level_number);

    level->stage = stage_new(game);
    level->finder = move_finder_new(&search->relevance, game);
    level->distances = push_distances_new(&level->finder.area);
    level->has_fired = gr_allocate(game_level(game)->events.count, sizeof(bool));
}

/* The kept floors after a descent: less the one that was entered, and with the one that was left.
 */
static part_id pack_kept_floors(struct state_search *search, struct game *game, part_id before)
{
    const struct kept_floors old = kept_floors_at(&search->store, before);
    GR_LIST(struct kept_floor) floors = {0};

    GR_LIST_EACH (kept, old)
        if (kept->floor.level_number != game->level_number)
            GR_LIST_ADD(floors, *kept);
    GR_LIST_EACH (left, game->kept) {
        stage_compare(&level_of(search, (*left)->level_number)->stage, *left);
        GR_LIST_ADD(floors, (struct kept_floor){
                                floor_pack(&search->store, *left, &(struct packed_floor){0}),
                                hash_kept_floor(&search->facts, &search->relevance, *left)});
        game_free(*left);
    }
    game->kept.count = 0;

    const part_id kept =
        part_add(&search->store, (struct part){floors.at, floors.count * sizeof *floors.at});
    free(floors.at);
    return kept;
}

/* The newest node is that game's position. */
static void assess_arrival(struct state_search *search, struct game *game, bool is_first)
{
    const uint32_t node = (uint32_t)search->graph.nodes.count - 1;
    struct search_level *level = level_of(search, game->level_number);

    if (level->arrival == ROOT_NODE)
        level->arrival = node;
    if (is_first && is_lost_on_arrival(game))
        node_at(search, node)->round = ROUND_DONE;
    else
        search->doubts |= doubts_on_arrival(&search->relevance, game);
}

/* Takes over a game that is not a stage's, and has just come to a level or played a test on it. */
static void add_arrival(struct state_search *search, struct game *game, struct attempt attempt)
{
    const size_t words = search->store.words.count, nodes = search->graph.nodes.count;
    struct search_level *level = level_of(search, game->level_number);

    attempt.changes_level = true;
    attempt.kept = pack_kept_floors(search, game, attempt.kept);
    search->work += WORK_FOR_AN_ARRIVAL + (int64_t)floor_area(game->floor) +
                    WORK_TO_KEEP_A_WORD * (int64_t)(search->store.words.count - words);
    if (!level->stage.game)
        open_level(search, game);
    stage_compare(&level->stage, game);
    add_outcome(search, game, &attempt);
    if (search->graph.nodes.count == nodes)
        search->store.words.count = words;
    else
        assess_arrival(search, game, attempt.is_first_arrival);
    if (game != level->stage.game)
        game_free(game);
}

/* The real descent is made in a copy, which has just the one kept floor that it may need. */
static void descend(struct state_search *search, const struct game *game, struct attempt attempt)
{
    const int32_t to =
        exit_destination(game_level(game), floor_terrain(game->floor, game->player.at), game->seed);
    const struct kept_floor *kept =
        find_kept_floor(kept_floors_at(&search->store, attempt.kept), to);

    if (to == 0) {
        win(search, &attempt);
        return;
    }

    struct game *copy = game_copy(game);
    if (kept) {
        floor_restore(&search->store, &level_of(search, to)->stage, &kept->floor);
        GR_LIST_ADD(copy->kept, game_copy_stored(level_of(search, to)->stage.game));
    }
    attempt.is_first_arrival = !kept && to != game->level_number;
    attempt.gain = attempt.is_first_arrival ? PROGRESS_OF_A_LEVEL : 0;
    game_apply(copy, (struct command){.type = COMMAND_DESCEND});
    add_arrival(search, copy, attempt);

    const struct level *level = adventure_level(game->adventure, to);
    for (uint32_t i = 0;
         attempt.is_first_arrival && search->options.tests.play && i < level->tests.count; i++) {
        struct attempt tested = attempt;
        tested.way.test = &level->tests.at[i];
        tested.gain += PROGRESS_OF_A_LEVEL / 2;
        tested.is_first_arrival = false;
        copy = game_copy(game);
        descend_by_test(copy, search->options.tests, tested.way.test);
        add_arrival(search, copy, tested);
    }
}

/* ---- The rounds of a node -------------------------------------------------------------------- */

static struct attempt attempt_from(const struct state_search *search, uint32_t node,
                                   struct way_taken way)
{
    return (struct attempt){node,
                            way,
                            {.from = node, .at = way.move.from},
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
    struct search_move *move = &attempt.way.move;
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
            win(search, &attempt);
    } else if (game_check(game, (struct command){.type = COMMAND_DESCEND}) == ACCEPTED) {
        descend(search, game, attempt);
    }
}

static bool must_stop(const struct state_search *search)
{
    const int64_t share = GR_MAX(search->options.share, 1);

    return (search->has_won && !search->options.keeps_edges) ||
           (int64_t)search->graph.nodes.count > MAX_POSITIONS / share ||
           search->work > MAX_SEARCH_WORK / share;
}

/* Says whether it tried them all. */
static bool try_moves(struct state_search *search, struct search_level *level, uint32_t node)
{
    search->work += level->finder.work;
    level->finder.work = 0;
    GR_LIST_EACH (move, level->finder.moves) {
        const struct attempt attempt =
            attempt_from(search, node, (struct way_taken){BY_MOVE, .move = *move});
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
            search, node, (struct way_taken){BY_WALK, .walk = (uint32_t)search->walks.count});
        GR_LIST_ADD(search->walks, walk);
        search->work +=
            (int64_t)floor_area(game->floor) + WORK_TO_KEEP_A_WORD * (int64_t)walk.list.count;
        if (game->fate == FATE_WON)
            win(search, &attempt);
        else if (arrived)
            try_descent(search, game, attempt);
    }
    return ROUND_COMMON;
}

/* With no deadline, all cells of the free area are one position. */
static bool is_area_met(struct state_search *search, const struct free_area *area, uint32_t node)
{
    size_t first = SIZE_MAX;

    if (area->cells.count == 1 || area->urgency.slack != NO_DEADLINE)
        return false;
    GR_LIST_EACH (cell, area->cells)
        first = GR_MIN(first, floor_index(area->game->floor, cell->at));
    return is_met(search, node_at(search, node)->hash ^ cell_key(area->game, BY_AREA_CELL, first),
                  (struct record){area->game->player.hp, NO_DEADLINE, .node = node},
                  (struct search_edge){.from = node});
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

static void expand(struct state_search *search, uint32_t node)
{
    static enum round (*const rounds[])(struct state_search * search,
                                        uint32_t node) = {[ROUND_WALKS] = try_walks,
                                                          [ROUND_COMMON] = try_common_moves,
                                                          [ROUND_RARE] = try_rare_moves};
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
        const struct attempt attempt = {.way.test = &first->tests.at[i],
                                        .gain = PROGRESS_OF_A_LEVEL / 2};
        struct game *game =
            start_by_test(options->adventure, options->seed, options->tests, attempt.way.test);
        if (game->fate == FATE_WON) {
            win(search, &attempt);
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
        search->doubts |= 1U << DOUBT_BUDGET;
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
