/* Reduces a floor to a graph of regions and gates. */
#include "solver/region_graph.h"

#include "gridrogue/kit.h"

struct links {
    GR_LIST(struct link) list;
};

static struct cell_entry player_entry(const struct region_graph *graph,
                                      const struct terrain_kind *terrain)
{
    return enter_cell(terrain, graph->grids->player);
}

static bool harms(const struct region_graph *graph, const struct terrain_kind *terrain,
                  enum harm_rule rule)
{
    return rule != HARM_IGNORED && player_entry(graph, terrain).harm > 0;
}

static bool is_gate(const struct region_graph *graph, const struct terrain_kind *terrain,
                    enum harm_rule rule)
{
    if (!harms(graph, terrain, rule))
        return terrain_is_fastened(terrain);
    return rule == HARM_GATED && !terrain_is_wall(terrain);
}

static int compare_cells(const void *cell, const void *gate)
{
    return compare_in_rows(*(const gr_point *)cell, ((const struct node *)gate)->at);
}

uint32_t region_graph_node_at(const struct region_graph *graph, gr_point cell)
{
    const uint32_t region = gr_regions_at(graph->regions, cell);
    if (region != NO_NODE || terrain_is_wall(floor_terrain(graph->floor, cell)))
        return region;
    const struct node *gate =
        bsearch(&cell, graph->nodes.at + graph->first_gate, graph->nodes.count - graph->first_gate,
                sizeof *gate, compare_cells);
    return gate ? (uint32_t)(gate - graph->nodes.at) : NO_NODE;
}

/* Adds a link and its reverse, unless the two nodes were already linked since `first`. */
static void link_cells(const struct region_graph *graph, struct links *links, size_t first,
                       gr_point a, gr_point b)
{
    const uint32_t from = region_graph_node_at(graph, a);
    const uint32_t to = region_graph_node_at(graph, b);
    if (from == NO_NODE || to == NO_NODE || from == to || !can_touch(graph->grids, a, b))
        return;
    for (size_t i = first; i < links->list.count; i++)
        if (links->list.at[i].from == from && links->list.at[i].to == to)
            return;
    GR_LIST_ADD(links->list, (struct link){from, to, a, b});
    GR_LIST_ADD(links->list, (struct link){to, from, b, a});
}

/* A diagonal step may slip past a harmful cell and another, from one region into the next. */
static void link_past(const struct region_graph *graph, struct links *links, gr_point harmful)
{
    const gr_point south = gr_neighbour(harmful, GR_SOUTH);
    const gr_point sides[] = {gr_neighbour(harmful, GR_EAST), gr_neighbour(harmful, GR_WEST)};
    for (size_t i = 0; i < GR_COUNT_OF(sides); i++)
        if (gr_regions_at(graph->regions, south) && gr_regions_at(graph->regions, sides[i]))
            link_cells(graph, links, links->list.count, south, sides[i]);
}

static void add_feature(struct region_graph *graph, struct links *links, gr_point cell,
                        enum harm_rule rule)
{
    const struct terrain_kind *terrain = floor_terrain(graph->floor, cell);
    const bool is_exit = graph->exit ? terrain == graph->exit : terrain_is_exit(terrain);
    if (harms(graph, terrain, rule))
        link_past(graph, links, cell);
    if (is_gate(graph, terrain, rule)) {
        const struct cell_entry entry = player_entry(graph, terrain);
        GR_LIST_ADD(graph->nodes, (struct node){.is_gate = true,
                                                .key = entry.key,
                                                .harm = entry.harm,
                                                .changes = entry.becomes != NO_TERRAIN,
                                                .at = cell,
                                                .has_exit = is_exit});
        return;
    }
    struct node *region = &graph->nodes.at[gr_regions_at(graph->regions, cell)];
    if (is_exit && region != &graph->nodes.at[NO_NODE] && !region->has_exit)
        *region = (struct node){.at = cell, .has_exit = true};
}

/* Adds the gates and the links between regions, and finds the exits. False past MAX_GATES. */
static bool find_features(struct region_graph *graph, struct links *links, enum harm_rule rule)
{
    const struct floor *floor = graph->floor;
    bool is_feature[MAX_TERRAINS] = {false};
    for (size_t i = 0; i < floor->level->terrains.count; i++) {
        const struct terrain_kind *terrain = &floor->level->terrains.at[i];
        is_feature[i] = is_gate(graph, terrain, rule) || terrain_is_exit(terrain) ||
                        harms(graph, terrain, rule);
    }
    for (int32_t y = 0, width = floor->width; y < floor->height; y++) {
        const uint8_t *row = &floor->terrain[floor_index(floor, (gr_point){0, y})];
        for (int32_t x = 0; x < width; x++)
            if (is_feature[row[x]])
                add_feature(graph, links, (gr_point){x, y}, rule);
        if (graph->nodes.count - graph->first_gate > MAX_GATES || links->list.count / 4 > MAX_GATES)
            return false;
    }
    return true;
}

/*
 * Opening a door also frees the diagonals past it, but they join only cells that the door itself
 * joins. So the links of the floor as it starts are all that is ever needed.
 */
static void link_gate(const struct region_graph *graph, struct links *links, uint32_t gate)
{
    const gr_point at = graph->nodes.at[gate].at;
    const size_t first = links->list.count;
    for (int direction = 0; direction < GR_DIRECTIONS; direction++) {
        const gr_point beside = gr_neighbour(at, (gr_direction)direction);
        if (region_graph_node_at(graph, beside) < gate)
            link_cells(graph, links, first, at, beside);
    }
}

/* Both this and index_items count first, so that each node gets a slice of one array. */
static void index_links(struct region_graph *graph, struct links *links)
{
    for (uint32_t gate = graph->first_gate; gate < graph->nodes.count; gate++)
        link_gate(graph, links, gate);

    GR_LIST_EACH (link, links->list)
        graph->nodes.at[link->from].link_count++;
    struct link *slice = graph->links = gr_allocate(links->list.count, sizeof *slice);
    GR_LIST_EACH (node, graph->nodes) {
        node->links = slice;
        slice += node->link_count;
        node->link_count = 0;
    }
    GR_LIST_EACH (link, links->list) {
        struct node *node = &graph->nodes.at[link->from];
        node->links[node->link_count++] = *link;
    }
}

static bool is_of_use(const struct item_kind *kind)
{
    return kind->effect == EFFECT_KEY || kind->effect == EFFECT_PRIZE;
}

static void index_items(struct region_graph *graph)
{
    const struct floor *floor = graph->floor;
    GR_LIST_EACH (item, floor->items) {
        graph->nodes.at[region_graph_node_at(graph, item->at)].item_count += is_of_use(item->kind);
        graph->prizes += item->kind->effect == EFFECT_PRIZE;
    }
    struct item_placement *slice = graph->items = gr_allocate(floor->items.count, sizeof *slice);
    GR_LIST_EACH (node, graph->nodes) {
        node->items = slice;
        slice += node->item_count;
        node->item_count = 0;
    }
    GR_LIST_EACH (item, floor->items) {
        struct node *node = &graph->nodes.at[region_graph_node_at(graph, item->at)];
        if (is_of_use(item->kind))
            node->items[node->item_count++] = *item;
    }
}

struct region_graph *region_graph_new(struct game *game, const struct terrain_kind *exit,
                                      enum harm_rule rule)
{
    struct region_graph *graph = gr_allocate(1, sizeof *graph);
    graph->floor = game->floor;
    graph->grids = &game->grids;
    graph->exit = exit;
    graph->layer = rule == HARM_IGNORED ? LAYER_WALK : LAYER_CAREFUL;
    graph->regions = gr_check_alloc(gr_regions_new(layer_grid(graph->grids, graph->layer)));
    gr_check_memory(gr_regions_label(graph->regions));
    graph->first_gate = gr_regions_count(graph->regions) + 1;
    graph->nodes.at = gr_allocate(graph->first_gate, sizeof *graph->nodes.at);
    graph->nodes.count = graph->nodes.capacity = graph->first_gate;

    struct links links = {0};
    const bool fits = find_features(graph, &links, rule);
    if (fits)
        index_links(graph, &links);
    free(links.list.at);
    if (!fits) {
        region_graph_free(graph);
        return NULL;
    }
    index_items(graph);
    graph->start = region_graph_node_at(graph, game->player.at);
    return graph;
}

void region_graph_free(struct region_graph *graph)
{
    if (!graph)
        return;
    gr_regions_free(graph->regions);
    free(graph->nodes.at);
    free(graph->links);
    free(graph->items);
    free(graph);
}
