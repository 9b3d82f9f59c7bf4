/*
 * Shows the walker: its whole search, or only the route that it finds. The walker cannot go
 * backwards, so an earlier frame is reached by walking again from the start.
 */
#include "gridrogue/kit.h"
#include "ui/watch/demo.h"

enum { FRAMES_A_SEEK = 1 << 18 };

static const char *const heading_names[] = {"east", "south", "west", "north"};
static const char heading_glyphs[] = ">v<^";

static const struct tile walker_tile = {
    '>', .style = {GR_COLOUR_ORANGE, .emphasis = GR_BOLD | GR_REVERSE}};
static const struct tile stack_tile = {'o', {GR_COLOUR_PLAIN, .emphasis = GR_BOLD}, TINT_ROUTE};
static const struct tile dead_end_tile = {'x', .style = {.colour = GR_COLOUR_RED}};

struct walk_run {
    const struct setup *setup;
    gr_walker *walker;
    bool route_only;
    int64_t frame, last;
    gr_frame figure;
    size_t depth;   /* of the stack, up to and including the figure */
    size_t visited; /* cells */
    bool backed_up; /* into the figure's cell */
};

static const gr_frame *stack(const struct walk_run *run, size_t *depth)
{
    return gr_walker_route(run->walker, depth);
}

/* Giving up takes a frame of its own, with an empty stack. */
static void next_frame(struct walk_run *run)
{
    const size_t depth_before = run->depth;
    const bool gave_up = gr_check_memory(gr_walker_next(run->walker, &run->figure)) != GR_OK;

    stack(run, &run->depth);
    run->visited += run->depth > depth_before;
    run->backed_up = run->depth < depth_before;
    run->frame++;
    if (gave_up || gr_point_equal(run->figure.cell, run->setup->goal))
        run->last = run->frame;
}

static void start_walking(struct walk_run *run)
{
    gr_check_memory(gr_walker_start(run->walker, run->setup->start, run->setup->goal));
    run->frame = -1;
    run->depth = run->visited = 0;
    next_frame(run);
}

static void *begin(const struct setup *setup)
{
    struct walk_run *run = gr_allocate(1, sizeof *run);

    run->setup = setup;
    run->walker = gr_check_alloc(gr_walker_new(setup->grid));
    run->route_only = setup->variant % 2 == 1;
    run->last = LAST_UNKNOWN;
    start_walking(run);
    if (run->route_only) {
        gr_check_memory(gr_walker_finish(run->walker));
        stack(run, &run->depth);
        run->last = run->depth > 0 ? (int64_t)run->depth - 1 : 0;
    }
    return run;
}

static void end(void *context)
{
    struct walk_run *run = context;

    gr_walker_free(run->walker);
    free(run);
}

static void seek_on_route(struct walk_run *run, int64_t frame)
{
    size_t length;
    const gr_frame *route = stack(run, &length);

    run->frame = frame < run->last ? frame : run->last;
    if (length > 0) {
        run->figure = route[run->frame];
        run->depth = (size_t)run->frame + 1;
    }
}

static void seek_in_search(struct walk_run *run, int64_t frame)
{
    if (frame < run->frame)
        start_walking(run);
    for (int32_t i = 0; i < FRAMES_A_SEEK && run->frame < frame && run->frame < run->last; i++)
        next_frame(run);
}

static struct demo_position seek(void *context, int64_t frame)
{
    struct walk_run *run = context;

    (run->route_only ? seek_on_route : seek_in_search)(run, frame);
    return (struct demo_position){run->frame, run->last, run->figure.cell};
}

/* The stack is drawn over this. */
static struct tile paint(const void *context, gr_point cell, struct tile terrain)
{
    const struct walk_run *run = context;

    return !run->route_only && gr_walker_visited(run->walker, cell) ? dead_end_tile : terrain;
}

static char *caption(const struct walk_run *run)
{
    const char *heading = heading_names[run->figure.facing];
    const gr_point ahead = gr_neighbour(run->figure.cell, run->figure.facing);

    if (run->depth == 0)
        return gr_copy_text("No path: all four ways from the start are spent.");
    if (run->frame == run->last)
        return gr_format_text("At the goal. The stack is the route: %zu step%s.", run->depth - 1,
                              gr_plural(run->depth - 1));
    if (run->route_only)
        return gr_format_text("The route goes %s.", heading);
    if (run->backed_up)
        return gr_format_text("A dead end, so it backs up %s.", heading);
    if (gr_grid_cost(run->setup->grid, ahead) == 0)
        return gr_format_text("It looks %s: a wall.", heading);
    return gr_format_text("It looks %s: %s.", heading,
                          gr_walker_visited(run->walker, ahead) ? "it has been there"
                                                                : "new ground, so it steps there");
}

static struct demo_text draw(const void *context, const struct map_painter *painter,
                             gr_point cursor)
{
    const struct walk_run *run = context;
    size_t length;
    const gr_frame *frames = stack(run, &length);

    (void)cursor;
    painter_paint(painter, paint, run);
    for (size_t i = 0; i < run->depth; i++)
        painter_mark(painter, frames[i].cell, stack_tile);
    painter_mark(painter, run->setup->start, start_tile);
    painter_mark(painter, run->setup->goal, goal_tile);
    painter_mark(
        painter, run->figure.cell,
        (struct tile){(uint32_t)heading_glyphs[run->figure.facing], .style = walker_tile.style});

    return (struct demo_text){
        caption(run),
        run->route_only ? gr_format_text("route alone  cell %zu of %zu", run->depth, length)
                        : gr_format_text("whole search  stack %zu  visited %zu  dead ends %zu",
                                         run->depth, run->visited, run->visited - run->depth),
    };
}

static const gr_hint tools[] = {
    {ACTION_SET_START, "start"},  {ACTION_SET_GOAL, "goal"},
    {ACTION_TOGGLE_WALL, "wall"}, {ACTION_VARIANT, "route or search"},
    {ACTION_FOLLOW, "follow"},    {ACTION_OVERVIEW, "zoom"},
    {ACTION_FINISH, "end"},       {ACTION_NONE, NULL},
};

static const struct legend_entry legend[] = {
    {&start_tile, "start"},        {&goal_tile, "goal"},         {&walker_tile, "walker"},
    {&stack_tile, "on the stack"}, {&dead_end_tile, "dead end"}, {NULL, NULL},
};

const struct demo walk_demo = {
    .name = "walk",
    .about = "# The walker\n"
             "A depth-first search. At each cell the walker looks east, south, west and north in "
             "turn, and steps to the first open cell that it has not visited. The cells that led "
             "to it wait on a stack. When no way is left, the cell is a dead end, and the walker "
             "backs up to try the next way from the cell before.\n\n"
             "At the goal, the stack is the route. In a maze without loops it is the only route. "
             "Take a wall away, and see that it need not be the shortest.\n",
    .frame_ms = 120,
    .takes_maze_pace = true,
    .variant_replays = true,
    .tools = tools,
    .legend = legend,
    .begin = begin,
    .end = end,
    .seek = seek,
    .draw = draw,
};
