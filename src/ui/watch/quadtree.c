/* Shows the quadtree: a frame for each depth, and the look-up of the cell under the cursor. */
#include "gridrogue/kit.h"
#include "ui/watch/demo.h"

static const struct tile room_tile = {U'─', .style = {.colour = GR_COLOUR_CYAN}};
static const struct tile box_tile = {U'═', .style = {.colour = GR_COLOUR_ORANGE}};
static const struct tile visited_tile = {'*', .style = {GR_COLOUR_MAGENTA, .emphasis = GR_BOLD}};
static const struct tile found_tile = {':', {.colour = GR_COLOUR_PLAIN}, TINT_ROUTE};

struct nodes {
    GR_LIST(gr_node) list;
};

struct rooms_run {
    const struct floor *floor;
    gr_quadtree *tree;
    struct nodes nodes;
    uint32_t depth, deepest;
};

static bool collect(void *context, const gr_node *node)
{
    struct nodes *nodes = context;

    GR_LIST_ADD(nodes->list, *node);
    return true;
}

static void *begin(const struct setup *setup)
{
    struct rooms_run *run = gr_allocate(1, sizeof *run);

    run->floor = setup->floor;
    run->tree = floor_room_tree(setup->floor);
    gr_quadtree_visit(run->tree, collect, &run->nodes);
    GR_LIST_EACH (node, run->nodes.list)
        run->deepest = node->depth > run->deepest ? node->depth : run->deepest;
    return run;
}

static void end(void *context)
{
    struct rooms_run *run = context;

    gr_quadtree_free(run->tree);
    free(run->nodes.list.at);
    free(run);
}

static struct demo_position seek(void *context, int64_t frame)
{
    struct rooms_run *run = context;
    const struct floor *floor = run->floor;
    const gr_rect first = floor->rooms.count > 0 ? floor->rooms.at[0].rect
                                                 : (gr_rect){0, 0, floor->width, floor->height};

    run->depth = frame < run->deepest ? (uint32_t)frame : run->deepest;
    return (struct demo_position){
        run->depth, run->deepest, {first.x + first.w / 2, first.y + first.h / 2}};
}

/* Terrain is only a backdrop here. The context is the rectangle of the room that was found. */
static struct tile paint(const void *context, gr_point cell, struct tile terrain)
{
    const gr_rect *found = context;

    if (gr_rect_contains(*found, cell))
        return found_tile;
    return (struct tile){terrain.glyph == '.' ? ' ' : terrain.glyph,
                         .style = GR_STYLE(GR_COLOUR_GREY, 0)};
}

/* On a shrunken map, outlines of rooms would run together. The context is the tree. */
static struct tile paint_shrunken(const void *context, gr_point cell, struct tile terrain)
{
    uint32_t id;

    (void)terrain;
    return gr_quadtree_at(context, cell, &id) ? room_tile : (struct tile){' ', .style = GR_PLAIN};
}

static bool outline_room(void *painter, uint32_t id, gr_rect rect)
{
    (void)id;
    painter_outline(painter, rect, U"─│┌┐└┘", room_tile.style);
    return true;
}

static void draw_rooms(const struct rooms_run *run, struct map_painter painter,
                       const struct room *found)
{
    if (painter.camera.scale.x > 1 || painter.camera.scale.y > 1) {
        painter_paint(&painter, paint_shrunken, run->tree);
    } else {
        painter_paint(&painter, paint, found ? &found->rect : &(gr_rect){0, 0, 0, 0});
        gr_quadtree_window(run->tree, gr_camera_cells(&painter.camera), outline_room, &painter);
    }
    if (found)
        painter_outline(&painter, found->rect, U"::::::", found_tile.style);
}

/* A depth's boxes hold every room, if the leaves of lesser depths are counted among them. */
static bool is_shown(const struct rooms_run *run, const gr_node *node)
{
    return node->depth == run->depth || (node->leaf && node->depth < run->depth);
}

/* A box is drawn just outside itself, where it does not hide the rooms that it holds. */
static size_t outline_boxes(const struct rooms_run *run, const struct map_painter *painter,
                            const struct nodes *nodes, const uint32_t *lines, gr_style style)
{
    size_t count = 0;

    GR_LIST_EACH (node, nodes->list) {
        if (is_shown(run, node) && node->count > 0) {
            const gr_rect box = node->box;
            painter_outline(painter, (gr_rect){box.x - 1, box.y - 1, box.w + 2, box.h + 2}, lines,
                            style);
            count++;
        }
    }
    return count;
}

static char *caption(const struct rooms_run *run, const struct nodes *visited,
                     const struct room *found)
{
    size_t tested = 0;

    if (run->floor->rooms.count == 0)
        return gr_copy_text("This map has no rooms. Each [room] section of a level file adds one.");
    GR_LIST_EACH (node, visited->list)
        tested += node->tested;
    return gr_format_text("Visited %zu of %zu nodes, tested %zu of %zu rectangles: %s",
                          visited->list.count, run->nodes.list.count, tested,
                          run->floor->rooms.count, found ? found->info.name : "no room here");
}

/* Such as "depth 1 of 2  boxes 4  visited: node of 100 > leaf of 25". */
static char *counts(const struct rooms_run *run, const struct nodes *visited, size_t boxes)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    fprintf(out, "depth %u of %u  boxes %zu", run->depth, run->deepest, boxes);
    GR_LIST_EACH (node, visited->list)
        fprintf(out, "%s%s%zu", node == visited->list.at ? "  rooms in the nodes visited: " : " > ",
                node->leaf ? "leaf " : "", node->count);
    if (run->deepest == 0)
        fputs("  (it splits above 40)", out);
    return gr_strbuf_close(&buffer);
}

static struct demo_text draw(const void *context, const struct map_painter *painter,
                             gr_point cursor)
{
    const struct rooms_run *run = context;
    struct nodes visited = {0};
    uint32_t id;
    const struct room *found =
        gr_quadtree_at(run->tree, cursor, &id) ? &run->floor->rooms.at[id] : NULL;

    gr_quadtree_trace(run->tree, cursor, collect, &visited);
    draw_rooms(run, *painter, found);
    const size_t boxes = outline_boxes(run, painter, &run->nodes, U"═║╔╗╚╝", box_tile.style);
    outline_boxes(run, painter, &visited, U"******", visited_tile.style);

    const struct demo_text text = {caption(run, &visited, found), counts(run, &visited, boxes)};
    free(visited.list.at);
    return text;
}

static const gr_hint tools[] = {
    {ACTION_OVERVIEW, "zoom"}, {ACTION_FINISH, "end"}, {ACTION_NONE, NULL}};

static const struct legend_entry legend[] = {
    {&room_tile, "room"},
    {&box_tile, "node's box"},
    {&visited_tile, "box that was visited"},
    {&found_tile, "smallest room at the cursor"},
    {NULL, NULL},
};

const struct demo quadtree_demo = {
    .name = "rooms",
    .about = "# The quadtree\n"
             "It finds the smallest room at a cell without testing them all. A leaf with more "
             "than 40 rooms splits into four nodes, each with the least box round its own rooms. "
             "Boxes may overlap, as each room is stored only once. A frame shows one depth.\n\n"
             "A look-up enters only boxes that hold the cell and could hold a smaller room than "
             "the best so far. A leaf keeps its rooms smallest first, so its first hit is its "
             "best. Move the cursor, and see how few rectangles are tested.\n",
    .frame_ms = 1200,
    .tools = tools,
    .legend = legend,
    .begin = begin,
    .end = end,
    .seek = seek,
    .draw = draw,
};
