/* A breadth-first search over the positions of one floor. */
#include "solver/state_search.h"

/* Keeping a word costs this much work, which bounds the search's memory too. */
enum { WORK_TO_KEEP_A_WORD = 6 };

/* A position is known by the player's cell until it is expanded, and then by its free area. */
enum position_key { BY_CELL, BY_AREA_CELL };

bool is_best_yet(struct search_memory *memory, uint64_t position, int32_t health)
{
    uint32_t *best = gr_table_entry(&memory->best_health, gr_hash_key(position));
    const bool better = (uint32_t)health > *best;

    *best = GR_MAX(*best, (uint32_t)health);
    return better;
}

static bool is_new(struct state_search *search, uint64_t hash, enum position_key key, size_t cell)
{
    return is_best_yet(search->memory, hash ^ gr_zobrist_key(key, (uint32_t)cell),
                       search->codec.game->player.hp);
}

/* Keeps the game's position, unless it has been met already. */
static void add_node(struct state_search *search, size_t parent, struct search_move move)
{
    const struct game *game = search->codec.game;
    const size_t start = search->words.count;
    const uint64_t hash = position_save(&search->codec, &search->words);
    const int64_t words = (int64_t)(search->words.count - start);

    search->memory->work += 1 + (int64_t)game->piles.count / 8;
    if (search->nodes.count > 0 &&
        !is_new(search, hash, BY_CELL, floor_index(game->floor, game->player.at))) {
        search->words.count = start;
        return;
    }
    GR_LIST_ADD(search->nodes, (struct search_node){start, hash, (uint32_t)parent, move});
    search->memory->positions++;
    search->memory->work += WORK_TO_KEEP_A_WORD * words;
}

struct state_search state_search_new(struct game *game, struct search_memory *memory)
{
    struct state_search search = {memory, position_codec_new(game),
                                  .finder = move_finder_new(game)};

    add_node(&search, 0, (struct search_move){0});
    return search;
}

void state_search_free(struct state_search *search)
{
    position_codec_free(&search->codec);
    move_finder_free(&search->finder);
    free(search->words.at);
    free(search->nodes.at);
}

static void restore(struct state_search *search, size_t node)
{
    position_restore(&search->codec, &search->words.at[search->nodes.at[node].words]);
}

static size_t first_cell_of_area(const struct move_finder *finder)
{
    size_t first = SIZE_MAX;

    GR_LIST_EACH (cell, finder->area)
        first = GR_MIN(first, floor_index(finder->game->floor, *cell));
    return first;
}

/* Finds the nearest exit in the free area, if the player may leave by it. */
static bool find_open_exit(const struct move_finder *finder, gr_point *exit)
{
    GR_LIST_EACH (cell, finder->area) {
        *exit = *cell;
        if (terrain_is_exit(floor_terrain(finder->game->floor, *cell)))
            return finder->game->prizes == 0;
    }
    return false;
}

bool state_search_step(struct state_search *search)
{
    struct move_finder *finder = &search->finder;
    const size_t node = search->next++;
    gr_point exit;

    restore(search, node);
    find_free_area(finder);
    const bool fresh =
        is_new(search, search->nodes.at[node].hash, BY_AREA_CELL, first_cell_of_area(finder));
    const bool has_exit = fresh && find_open_exit(finder, &exit);
    /* If one move can only help, it is no use to leave before making it. */
    const bool leaves = fresh && !find_moves(finder) && has_exit;

    for (size_t i = 0; fresh && i < finder->moves.count; i++) {
        if (try_move(finder, finder->moves.at[i]))
            add_node(search, node, finder->moves.at[i]);
        restore(search, node);
    }
    search->memory->work += finder->work;
    finder->work = 0;
    if (leaves)
        place_player(finder->game, exit);
    return leaves;
}

bool state_search_replay(struct state_search *search, struct solution *solution)
{
    struct move_finder *finder = &search->finder;
    const gr_point exit = finder->game->player.at;
    GR_LIST(struct search_move) moves = {0};
    bool played = true;

    for (size_t node = search->next - 1; node > 0; node = search->nodes.at[node].parent)
        GR_LIST_ADD(moves, search->nodes.at[node].move);
    restore(search, 0);
    place_player(finder->game, finder->game->player.at);
    while (played && moves.count > 0) {
        const struct search_move move = moves.at[--moves.count];
        played = stroll_to(finder, move.from, solution) &&
                 solution_play(solution, finder->game, move.step);
    }
    free(moves.at);
    return played && stroll_to(finder, exit, solution);
}
