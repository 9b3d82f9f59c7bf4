/* Remembers the jump graph's lists, keeps them true to the grid, and reclaims their memory. */
#include "grid/path/jump_graph.h"

#include <string.h>

#include "grid/array.h"

/* Small tiles spoil fewer lists at each edit, and large ones make a list quicker to check. */
enum { MIN_TILE_SHIFT = 1, MAX_TILE_SHIFT = 4, ENOUGH_TILES = 1500 };

/* One vector has so many tiles of a row, and one turn of a check takes so many rows. */
enum { TILES_PER_TEST = 8, ROWS_PER_TURN = 4 };
typedef int16_t tile_vector
    __attribute__((vector_size(TILES_PER_TEST * sizeof(int16_t)), aligned(2)));

enum {
    HEAD_WORDS = sizeof(struct edge_list) / sizeof(uint32_t),
    EDGE_WORDS = sizeof(struct edge) / sizeof(uint32_t),
    SPARE_SLOTS = 256,

    /* The lists and their slots take up to 128 bytes for each cell, within these bounds. */
    WORDS_PER_CELL = 32,
    MIN_WORDS = (256 << 10) / sizeof(uint32_t),
    MAX_WORDS = (64 << 20) / sizeof(uint32_t)
};

void gr_jump_graph_destroy(struct jump_graph *graph)
{
    free(graph->tiles);
    free(graph->node_at);
    free(graph->cell_of);
    for (int kind = 0; kind < LIST_KINDS; kind++)
        free(graph->slots[kind].at);
    free(graph->words);
}

static size_t word_limit(const gr_grid *grid)
{
    const uint64_t words = (uint64_t)grid->size * WORDS_PER_CELL;
    return words < MIN_WORDS ? MIN_WORDS : words < MAX_WORDS ? (size_t)words : MAX_WORDS;
}

static bool is_full(const struct jump_graph *graph)
{
    return jump_graph_size(graph) > word_limit(graph->grid);
}

/* Ensures that there will be room for a draft after `used` words. */
static bool reserve_words(struct jump_graph *graph, size_t used)
{
    const size_t draft = HEAD_WORDS + (size_t)(MAX_EDGES + SPARE_EDGES) * EDGE_WORDS;
    uint32_t *words = gr_array_reserve(graph->words, &graph->capacity, used + draft, sizeof *words);

    if (words)
        graph->words = words;
    return words != NULL;
}

static bool reserve_nodes(struct jump_graph *graph, size_t more)
{
    struct spot *cell_of = gr_array_reserve(graph->cell_of, &graph->node_capacity,
                                            graph->node_count + more + 1, sizeof *cell_of);
    if (cell_of)
        graph->cell_of = cell_of;
    return cell_of != NULL;
}

/* Gives empty slots to an arrival and to all before it, and to some more so that this is rare. */
static bool add_slots(struct slots *slots, uint32_t arrival)
{
    const size_t count = (size_t)arrival + SPARE_SLOTS;
    uint32_t *at = gr_array_reserve(slots->at, &slots->capacity, count, sizeof *at);
    if (!at)
        return false;

    memset(at + slots->count, 0, (count - slots->count) * sizeof *at);
    slots->at = at;
    slots->count = count;
    return true;
}

static size_t tile_count(const struct jump_graph *graph)
{
    return (size_t)graph->tiles_across * (size_t)((graph->grid->height >> graph->tile_shift) + 1);
}

/* Drops every node and list, in a time that depends on how many there are. */
static void forget_all(struct jump_graph *graph)
{
    for (; graph->node_count > 0; graph->node_count--)
        graph->node_at[grid_index(graph->grid, point_of(graph->cell_of[graph->node_count]))] = 0;
    graph->used = HEAD_WORDS;
    graph->slots[PLAIN_EDGES].count = graph->slots[SHORTCUTS].count = graph->wasted = 0;
    graph->version = graph->grid->version;
}

static bool allocate_graph(struct jump_graph *graph)
{
    const gr_grid *grid = graph->grid;

    graph->tile_shift = MIN_TILE_SHIFT;
    while (graph->tile_shift < MAX_TILE_SHIFT && grid->size >> 2 * graph->tile_shift > ENOUGH_TILES)
        graph->tile_shift++;
    graph->tiles_across = ((uint32_t)grid->width >> graph->tile_shift) + 1;
    if (!graph->tiles)
        graph->tiles = calloc(tile_count(graph) + TILES_PER_TEST, sizeof *graph->tiles);
    if (!graph->tiles || !reserve_words(graph, HEAD_WORDS))
        return false;
    graph->node_at = calloc(grid->size, sizeof *graph->node_at);
    if (!graph->node_at)
        return false;

    memset(graph->words, 0, sizeof(struct edge_list));
    forget_all(graph);
    graph->now = 1;
    return true;
}

/* A scan reads the neighbours of the cells that it passes, so an edit counts for those too. */
static void mark_tiles(struct jump_graph *graph, gr_point edit)
{
    const struct box box = box_round_cell(edit);
    const uint32_t shift = graph->tile_shift;
    int16_t *top = graph->tiles + (size_t)(box.low.y >> shift) * graph->tiles_across;
    int16_t *bottom = graph->tiles + (size_t)(box.high.y >> shift) * graph->tiles_across;
    const int32_t left = box.low.x >> shift, right = box.high.x >> shift;

    top[left] = top[right] = bottom[left] = bottom[right] = graph->now;
}

static bool catch_up(struct jump_graph *graph)
{
    const gr_grid *grid = graph->grid;
    if (!graph->node_at)
        return allocate_graph(graph);

    if (graph->now == INT16_MAX) {
        memset(graph->tiles, 0, tile_count(graph) * sizeof *graph->tiles);
        graph->now = 1;
        forget_all(graph);
    }

    /* Once half of the words are waste, as much has been rebuilt as starting again will cost. */
    if (!grid_logs_edits_since(grid, graph->version) || is_full(graph) ||
        graph->wasted > graph->used / 2)
        forget_all(graph);

    if (graph->version != grid->version)
        graph->now++;
    for (; graph->version != grid->version; graph->version++)
        mark_tiles(graph, grid_point(grid, grid_edit_after(grid, graph->version)));
    return true;
}

/* Gives an arrival the number of its node, which may be new. There must be room for that. */
static inline void link_edge(struct jump_graph *graph, struct edge *edge)
{
    uint32_t *node = &graph->node_at[grid_index(graph->grid, point_of(edge->cell))];

    if (!*node) {
        *node = (uint32_t)++graph->node_count;
        graph->cell_of[*node] = edge->cell;
    }
    edge->arrival = *node * GR_DIRECTIONS + last_step_of(*edge);
}

bool gr_jump_graph_link(struct jump_graph *graph, struct edge *edges, size_t count)
{
    if (!reserve_nodes(graph, count))
        return false;
    for (size_t i = 0; i < count; i++)
        link_edge(graph, &edges[i]);
    return true;
}

/*
 * The processor cannot predict the size of a box, so tiles are tested in blocks that cover most
 * boxes whole. A block repeats the box's last row if it has too few, and masks any extra columns.
 */
static bool has_newer_tile(const struct jump_graph *graph, const struct edge_list *list)
{
    const tile_vector columns = {0, 1, 2, 3, 4, 5, 6, 7};
    const uint32_t shift = graph->tile_shift;
    const size_t across = graph->tiles_across;
    const size_t top = (size_t)(list->box.low.y >> shift) * across;
    const size_t bottom = (size_t)(list->box.high.y >> shift) * across;
    const int32_t right = list->box.high.x >> shift;
    int32_t left = list->box.low.x >> shift;
    uint64_t halves[2];

    do {
        tile_vector is_newer = {0};
        size_t row = top;
        do {
#pragma GCC unroll 4
            for (int i = 0; i < ROWS_PER_TURN; i++, row += across)
                is_newer |= *(const tile_vector *)(graph->tiles + left +
                                                   (row < bottom ? row : bottom)) > list->checked;
        } while (row <= bottom);
        is_newer &= columns <= (int16_t)(right - left);
        memcpy(halves, &is_newer, sizeof halves);
        if (halves[0] | halves[1])
            return true;
    } while ((left += TILES_PER_TEST) <= right);
    return false;
}

static size_t words_of(const struct edge_list *list)
{
    return HEAD_WORDS + (size_t)list->count * EDGE_WORDS;
}

/*
 * Keeps the draft as an arrival's list, in place of the old one if it fits there. A full graph
 * keeps no more, and the search goes on with lists that are found afresh each time. Returns the
 * list, or NULL if memory runs out.
 */
static const struct edge_list *keep_draft(struct jump_graph *graph, enum list_kind kind,
                                          uint32_t arrival)
{
    struct edge_list *old = jump_graph_kept(graph, kind, arrival);
    struct slots *slots = &graph->slots[kind];
    const size_t old_words = old->checked ? words_of(old) : 0;
    const size_t words = words_of(jump_graph_draft(graph));

    if (words <= old_words) {
        graph->wasted += old_words - words;
        return memcpy(old, jump_graph_draft(graph), words * sizeof *graph->words);
    }
    if (is_full(graph))
        return jump_graph_draft(graph);
    if ((arrival >= slots->count && !add_slots(slots, arrival)) ||
        !reserve_words(graph, graph->used + words))
        return NULL;

    slots->at[arrival] = (uint32_t)graph->used;
    graph->wasted += old_words;
    graph->used += words;
    return jump_graph_kept(graph, kind, arrival);
}

static const struct edge_list *draft_edges(struct jump_graph *graph, gr_point cell,
                                           unsigned directions, int32_t max_sweep)
{
    struct edge_list *list = jump_graph_draft(graph);

    list->checked = graph->now;
    gr_jump_scan(graph->pruning, graph->grid, cell, directions, max_sweep, list);
    return gr_jump_graph_link(graph, list->edges, list->count) ? list : NULL;
}

/* Each sweep ends at its first cell, so it is put off until it is needed, and is then kept. */
const struct edge_list *gr_jump_graph_start(struct jump_graph *graph, gr_point cell)
{
    const unsigned directions = grid_steps(graph->grid, grid_index(graph->grid, cell));
    return catch_up(graph) ? draft_edges(graph, cell, directions, 1) : NULL;
}

/* This is kept apart so that a list which is still current does not pay for saving registers. */
static __attribute__((noinline)) const struct edge_list *
find_afresh(struct jump_graph *graph, enum list_kind kind, struct edge reached)
{
    const bool found = kind == SHORTCUTS ? gr_shortcuts_draft(graph, reached)
                                         : draft_edges(graph, point_of(reached.cell),
                                                       jump_graph_directions_after(graph, reached),
                                                       MAX_SWEEP) != NULL;
    return found ? keep_draft(graph, kind, reached.arrival) : NULL;
}

const struct edge_list *gr_jump_graph_refresh(struct jump_graph *graph, enum list_kind kind,
                                              struct edge reached)
{
    struct edge_list *old = jump_graph_kept(graph, kind, reached.arrival);

    if (!old->checked || has_newer_tile(graph, old))
        return find_afresh(graph, kind, reached);
    old->checked = graph->now;
    return old;
}
