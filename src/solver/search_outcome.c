/* Tells new positions from those that have been met, and carries a search from level to level. */
#include "solver/search_outcome.h"

#include "solver/bounds.h"
#include "solver/unknown_reason.h"

enum { WORK_FOR_AN_ARRIVAL = 100 };

/* A position is known by the player's cell until it is expanded, and then by its free area. */
enum position_key { BY_CELL, BY_AREA_CELL };

/* ---- Adding nodes ---------------------------------------------------------------------------- */

static void add_edge(struct state_search *search, struct search_edge edge, uint32_t to,
                     bool is_exact)
{
    edge.to = to;
    edge.is_exact = is_exact;
    if (search->options.keeps_edges)
        GR_LIST_ADD(search->edges, edge);
}

/* Says whether an earlier node is as good, and if so makes the edge lead to that node. */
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

void add_win(struct state_search *search, const struct attempt *attempt)
{
    add_edge(search, attempt->edge, WON_NODE, true);
    if (search->has_won)
        return;
    search->has_won = true;
    node_at(search, WON_NODE)->parent = attempt->from;
    node_at(search, WON_NODE)->transition = attempt->transition;
}

void note_firings(struct state_search *search, const struct game *game)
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
        attempt->transition,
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
    node.is_novel = is_novel_fact(&search->graph, cell, node.progress) || attempt->transition.test;
    GR_LIST_EACH (fact, facts->list)
        node.is_novel |= is_novel_fact(&search->graph, *fact, node.progress);
    search->work += WORK_TO_KEEP_A_WORD * (int64_t)(search->store.words.count - words);
    search->met_deadline |= facts->urgency.slack != NO_DEADLINE;
    GR_LIST_ADD(search->graph.nodes, node);
    enqueue(&search->graph, (uint32_t)search->graph.nodes.count - 1);
}

void add_outcome(struct state_search *search, const struct game *game,
                 const struct attempt *attempt)
{
    const uint32_t node = (uint32_t)search->graph.nodes.count;
    const uint64_t cell = cell_key(game, BY_CELL, floor_index(game->floor, game->player.at));

    note_firings(search, game);
    if (game->fate == FATE_WON && !search->options.exit)
        add_win(search, attempt);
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

/* With no deadline, all cells of the free area are one position. */
bool is_area_met(struct state_search *search, const struct free_area *area, uint32_t node)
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

/* ---- From one level to another --------------------------------------------------------------- */

static void open_level(struct state_search *search, struct game *game)
{
    struct search_level *level = level_of(search, game->level_number);

    level->stage = stage_new(game);
    level->finder = move_finder_new(&search->relevance, game);
    level->distances = push_distances_new(&level->finder.area);
    level->has_fired = gr_allocate(game_level(game)->events.count, sizeof(bool));
}

/*
 * Packs the kept floors after a descent: the floor that was entered goes, and the one left joins.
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

/*
 * Ends the newest node, which is the game's position, if it is lost. Else notes what may be missed.
 */
static void assess_arrival(struct state_search *search, struct game *game, bool is_first)
{
    const uint32_t node = (uint32_t)search->graph.nodes.count - 1;
    struct search_level *level = level_of(search, game->level_number);

    if (level->arrival == ROOT_NODE)
        level->arrival = node;
    if (is_first && is_lost_on_arrival(game))
        node_at(search, node)->round = ROUND_DONE;
    else
        search->unknown_reasons |= unknown_reasons_on_arrival(&search->relevance, game);
}

void add_arrival(struct state_search *search, struct game *game, struct attempt attempt)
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

/* Adds where each test of `level` ends, when it is played after a descent from `game`. */
static void add_tested_arrivals(struct state_search *search, const struct game *game,
                                const struct level *level, struct attempt attempt)
{
    attempt.gain += PROGRESS_OF_A_TEST;
    attempt.is_first_arrival = false;
    GR_LIST_EACH (test, level->tests) {
        struct game *copy = game_copy(game);
        attempt.transition.test = test;
        descend_by_test(copy, search->options.tests, test);
        add_arrival(search, copy, attempt);
    }
}

/*
 * The descent is made in a copy of the game, which is given just the one kept floor that it may
 * need.
 */
void add_descent(struct state_search *search, const struct game *game, struct attempt attempt)
{
    const int32_t to =
        exit_destination(game_level(game), floor_terrain(game->floor, game->player.at), game->seed);
    const struct kept_floor *kept =
        find_kept_floor(kept_floors_at(&search->store, attempt.kept), to);

    if (to == 0) {
        add_win(search, &attempt);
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
    if (attempt.is_first_arrival && search->options.tests.play)
        add_tested_arrivals(search, game, adventure_level(game->adventure, to), attempt);
}
