/* Remembers the jump graph's lists, keeps them true to the grid, and reclaims their memory. */
#include "grid/path/jump_graph.h"

#include <string.h>

#include "grid/array.h"

/* Small tiles spoil fewer lists at each edit, and large ones make a list quicker to check. */
enum { MIN_TILE_SHIFT = 2, MAX_TILE_SHIFT = 4, ENOUGH_TILES = 1500 };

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
        graph->tiles = calloc(tile_count(graph), sizeof *graph->tiles);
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
    for (int32_t y = edit.y - 1; y <= edit.y + 1; y += 2)
        for (int32_t x = edit.x - 1; x <= edit.x + 1; x += 2)
            graph->tiles[((uint32_t)max_i32(y, 0) >> graph->tile_shift) * graph->tiles_across +
                         ((uint32_t)max_i32(x, 0) >> graph->tile_shift)] = graph->now;
}

static bool catch_up(struct jump_graph *graph)
{
    const gr_grid *grid = graph->grid;
    if (!graph->node_at)
        return allocate_graph(graph);

    if (graph->now == UINT32_MAX) {
        memset(graph->tiles, 0, tile_count(graph) * sizeof *graph->tiles);
        graph->now = 1;
        forget_all(graph);
    }

    /* Once half of the words are waste, as much has been rebuilt as starting again will cost. */
    if (!grid_logs_edits_since(grid, graph->version) || is_full(graph) ||
        graph->wasted > graph->used / 2)
        forget_all(graph);

    graph->now += graph->version != grid->version;
    for (; graph->version != grid->version; graph->version++)
        mark_tiles(graph, grid_point(grid, grid_edit_after(grid, graph->version)));
    return true;
}

/* Adds to each arrival the number of its node, which may be new. */
static bool link_edges(struct jump_graph *graph, struct edge_list *list)
{
    if (!reserve_nodes(graph, list->count))
        return false;

    for (struct edge *edge = list->edges; edge < list->edges + list->count; edge++) {
        const uint32_t index = grid_index(graph->grid, point_of(edge->cell));
        if (!graph->node_at[index]) {
            graph->node_at[index] = (uint32_t)++graph->node_count;
            graph->cell_of[graph->node_count] = edge->cell;
        }
        edge->arrival += graph->node_at[index] * GR_DIRECTIONS;
    }
    return true;
}

static bool is_current(const struct jump_graph *graph, const struct edge_list *list)
{
    const struct box box = list->box;
    uint32_t newest = 0;

    for (uint32_t y = (uint32_t)box.low.y >> graph->tile_shift;
         y <= (uint32_t)box.high.y >> graph->tile_shift; y++)
        for (uint32_t x = (uint32_t)box.low.x >> graph->tile_shift;
             x <= (uint32_t)box.high.x >> graph->tile_shift; x++) {
            const uint32_t edited = graph->tiles[y * graph->tiles_across + x];
            newest = edited > newest ? edited : newest;
        }
    return newest <= list->checked;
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
    return link_edges(graph, list) ? list : NULL;
}

/* Each sweep ends at its first cell, so it is put off until it is needed, and is then kept. */
const struct edge_list *gr_jump_graph_start(struct jump_graph *graph, gr_point cell)
{
    const unsigned directions = grid_steps(graph->grid, grid_index(graph->grid, cell));
    return catch_up(graph) ? draft_edges(graph, cell, directions, 1) : NULL;
}

const struct edge_list *gr_jump_graph_refresh(struct jump_graph *graph, enum list_kind kind,
                                              struct edge reached)
{
    struct edge_list *old = jump_graph_kept(graph, kind, reached.arrival);
    if (old->checked && is_current(graph, old)) {
        old->checked = graph->now;
        return old;
    }

    const gr_point cell = point_of(reached.cell);
    const unsigned open = graph->grid->open_neighbours[grid_index(graph->grid, cell)];
    const bool found =
        kind == SHORTCUTS
            ? gr_shortcuts_draft(graph, reached)
            : draft_edges(graph, cell, graph->pruning->kept_legal[last_step_of(reached)][open],
                          MAX_SWEEP) != NULL;
    return found ? keep_draft(graph, kind, reached.arrival) : NULL;
}
