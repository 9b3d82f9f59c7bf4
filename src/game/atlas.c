/* Reduces a floor to a graph of regions and gates. */
#include "game/atlas.h"

struct links {
    LIST(struct link) list;
};

/* Locked or spiked. */
static bool is_fastened(const struct terrain_kind *terrain)
{
    return terrain_cost(terrain, LAYER_WALK) == 0 && terrain_cost(terrain, LAYER_HOPEFUL) > 0;
}

static bool is_gate(const struct terrain_kind *terrain, enum harm_rule rule)
{
    if (terrain->harm == 0 || rule == HARM_IGNORED)
        return is_fastened(terrain);
    return rule == HARM_GATED && terrain_cost(terrain, LAYER_HOPEFUL) > 0;
}

int32_t node_harm(const struct node *node)
{
    return node->gate ? node->gate->harm : 0;
}

bool node_springs(const struct node *node)
{
    return node->gate && (node->gate->base == TERRAIN_TRAP || terrain_is_shut(node->gate));
}

static int compare_cells(const void *cell, const void *gate)
{
    const gr_point a = *(const gr_point *)cell;
    const gr_point b = ((const struct node *)gate)->at;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

uint32_t atlas_node_at(const struct atlas *atlas, gr_point cell)
{
    const uint32_t region = gr_regions_at(atlas->regions, cell);
    if (region != NO_NODE || terrain_cost(floor_terrain(atlas->floor, cell), LAYER_HOPEFUL) == 0)
        return region;
    const struct node *gate =
        bsearch(&cell, atlas->nodes.at + atlas->first_gate, atlas->nodes.count - atlas->first_gate,
                sizeof *gate, compare_cells);
    return gate ? (uint32_t)(gate - atlas->nodes.at) : NO_NODE;
}

/* Adds a link and its reverse, unless the two nodes were already linked since `first`. */
static void link_cells(const struct atlas *atlas, struct links *links, size_t first, gr_point a,
                       gr_point b)
{
    const uint32_t from = atlas_node_at(atlas, a);
    const uint32_t to = atlas_node_at(atlas, b);
    if (from == NO_NODE || to == NO_NODE || from == to || !ground_touches(atlas->ground, a, b))
        return;
    for (size_t i = first; i < links->list.count; i++)
        if (links->list.at[i].from == from && links->list.at[i].to == to)
            return;
    LIST_ADD(links->list, (struct link){from, to, a, b});
    LIST_ADD(links->list, (struct link){to, from, b, a});
}

/* A diagonal step may slip past a harmful cell and another, from one region into the next. */
static void link_past(const struct atlas *atlas, struct links *links, gr_point hazard)
{
    const gr_point south = gr_neighbour(hazard, GR_SOUTH);
    const gr_point sides[] = {gr_neighbour(hazard, GR_EAST), gr_neighbour(hazard, GR_WEST)};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (gr_regions_at(atlas->regions, south) && gr_regions_at(atlas->regions, sides[i]))
            link_cells(atlas, links, links->list.count, south, sides[i]);
}

static void add_feature(struct atlas *atlas, struct links *links, gr_point cell,
                        enum harm_rule rule)
{
    const struct terrain_kind *terrain = floor_terrain(atlas->floor, cell);
    const bool is_exit = terrain->base == TERRAIN_EXIT;
    if (terrain->harm > 0 && rule != HARM_IGNORED)
        link_past(atlas, links, cell);
    if (is_gate(terrain, rule)) {
        const struct item_kind *key =
            terrain->base == TERRAIN_LOCKED_DOOR && is_fastened(terrain) ? terrain->key : NULL;
        LIST_ADD(atlas->nodes,
                 (struct node){.gate = terrain, .key = key, .at = cell, .has_exit = is_exit});
        return;
    }
    struct node *region = &atlas->nodes.at[gr_regions_at(atlas->regions, cell)];
    if (is_exit && region != &atlas->nodes.at[NO_NODE] && !region->has_exit)
        *region = (struct node){.at = cell, .has_exit = true};
}

/* Adds the gates and the links between regions, and finds the exits. False past MAX_GATES. */
static bool find_features(struct atlas *atlas, struct links *links, enum harm_rule rule)
{
    const struct floor *floor = atlas->floor;
    bool is_feature[MAX_TERRAINS] = {false};
    for (size_t i = 0; i < floor->level->terrains.count; i++) {
        const struct terrain_kind *terrain = &floor->level->terrains.at[i];
        is_feature[i] = is_gate(terrain, rule) || terrain->base == TERRAIN_EXIT ||
                        (terrain->harm > 0 && rule != HARM_IGNORED);
    }
    for (int32_t y = 0, width = floor->width; y < floor->height; y++) {
        const uint8_t *row = &floor->terrain[floor_index(floor, (gr_point){0, y})];
        for (int32_t x = 0; x < width; x++)
            if (is_feature[row[x]])
                add_feature(atlas, links, (gr_point){x, y}, rule);
        if (atlas->nodes.count - atlas->first_gate > MAX_GATES || links->list.count / 4 > MAX_GATES)
            return false;
    }
    return true;
}

/*
 * Opening a door also frees the diagonals past it, but they join only cells that the door itself
 * joins. So the links of the floor as it starts are all that is ever needed.
 */
static void link_gate(const struct atlas *atlas, struct links *links, uint32_t gate)
{
    const gr_point at = atlas->nodes.at[gate].at;
    const size_t first = links->list.count;
    for (int direction = 0; direction < GR_DIRECTIONS; direction++) {
        const gr_point beside = gr_neighbour(at, (gr_direction)direction);
        if (atlas_node_at(atlas, beside) < gate)
            link_cells(atlas, links, first, at, beside);
    }
}

/* Both this and share_goods count first, so that each node gets a slice of one array. */
static void share_links(struct atlas *atlas, struct links *links)
{
    for (uint32_t gate = atlas->first_gate; gate < atlas->nodes.count; gate++)
        link_gate(atlas, links, gate);

    LIST_EACH (link, links->list)
        atlas->nodes.at[link->from].link_count++;
    struct link *slice = atlas->links = allocate(links->list.count, sizeof *slice);
    LIST_EACH (node, atlas->nodes) {
        node->links = slice;
        slice += node->link_count;
        node->link_count = 0;
    }
    LIST_EACH (link, links->list) {
        struct node *node = &atlas->nodes.at[link->from];
        node->links[node->link_count++] = *link;
    }
}

static bool is_of_use(const struct item_kind *kind)
{
    return kind->effect == EFFECT_KEY || kind->effect == EFFECT_PRIZE ||
           kind->effect == EFFECT_HEAL;
}

static void share_goods(struct atlas *atlas)
{
    const struct floor *floor = atlas->floor;
    LIST_EACH (item, floor->items) {
        atlas->nodes.at[atlas_node_at(atlas, item->at)].goods_count += is_of_use(item->kind);
        atlas->prizes += item->kind->effect == EFFECT_PRIZE;
    }
    struct item_placement *slice = atlas->goods = allocate(floor->items.count, sizeof *slice);
    LIST_EACH (node, atlas->nodes) {
        node->goods = slice;
        slice += node->goods_count;
        node->goods_count = 0;
    }
    LIST_EACH (item, floor->items) {
        struct node *node = &atlas->nodes.at[atlas_node_at(atlas, item->at)];
        if (is_of_use(item->kind))
            node->goods[node->goods_count++] = *item;
    }
}

struct atlas *atlas_new(const struct floor *floor, struct ground *ground, enum harm_rule rule)
{
    struct atlas *atlas = allocate(1, sizeof *atlas);
    atlas->floor = floor;
    atlas->ground = ground;
    atlas->layer = rule == HARM_IGNORED ? LAYER_WALK : LAYER_CAREFUL;
    atlas->regions = must_have(gr_regions_new(ground_grid(ground, atlas->layer)));
    must_fit(gr_regions_label(atlas->regions));
    atlas->first_gate = gr_regions_count(atlas->regions) + 1;
    atlas->nodes.at = allocate(atlas->first_gate, sizeof *atlas->nodes.at);
    atlas->nodes.count = atlas->nodes.capacity = atlas->first_gate;

    struct links links = {0};
    const bool fits = find_features(atlas, &links, rule);
    if (fits)
        share_links(atlas, &links);
    free(links.list.at);
    if (!fits) {
        atlas_free(atlas);
        return NULL;
    }
    share_goods(atlas);
    atlas->start = atlas_node_at(atlas, floor->start);
    return atlas;
}

void atlas_free(struct atlas *atlas)
{
    if (!atlas)
        return;
    gr_regions_free(atlas->regions);
    free(atlas->nodes.at);
    free(atlas->links);
    free(atlas->goods);
    free(atlas);
}
