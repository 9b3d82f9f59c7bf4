/*
 * Shows the explorer: a frame for each step. It explores only as far as has been asked for, and
 * notes when each cell was seen and when it stopped being frontier. So any earlier frame can be
 * drawn without exploring again.
 */
#include "assist/lone_explorer.h"
#include "gridrogue/kit.h"
#include "rules/geometry.h"
#include "ui/watch/demo.h"

enum { STEPS_A_SEEK = 256, TRAIL_STEPS = 12 };

static const struct tile explorer_tile = {
    '@', .style = {GR_COLOUR_PLAIN, .emphasis = GR_BOLD | GR_REVERSE}};
static const struct tile trail_tile = {'o', .style = {.colour = GR_COLOUR_BLUE}};
static const struct tile seen_tile = {'.', .style = {.colour = GR_COLOUR_PLAIN}};
static const struct tile frontier_tile = {'?', .style = {GR_COLOUR_GREEN, .emphasis = GR_BOLD}};
static const struct tile target_tile = {
    'X', .style = {GR_COLOUR_ORANGE, .emphasis = GR_BOLD | GR_REVERSE}};
static const struct tile unseen_tile = {'-', .style = {GR_COLOUR_GREY, .emphasis = GR_DIM}};

/* Each is a count of frames, and so 0 for "not yet". */
struct cell_history {
    uint32_t seen_by, settled_by;
};

struct explore_frame {
    gr_point at, target;
    uint32_t seen, frontier; /* how many cells */
};

struct explore_run {
    const struct setup *setup;
    struct lone_explorer explorer; /* a step ahead of the last moment, unless it has finished */
    bool finished;
    struct cell_history *cells;
    GR_LIST(struct explore_frame) frames;
    size_t frame;
};

static struct cell_history *history(const struct explore_run *run, gr_point cell)
{
    return &run->cells[floor_index(run->setup->floor, cell)];
}

static void note_if_settled(struct explore_run *run, gr_point cell,
                            struct explore_frame *frame_state)
{
    if (floor_contains(run->setup->floor, cell) && history(run, cell)->seen_by &&
        !history(run, cell)->settled_by && !gr_explorer_is_frontier(run->explorer.explorer, cell)) {
        history(run, cell)->settled_by = (uint32_t)run->frames.count + 1;
        frame_state->frontier--;
    }
}

/* The frontier changes only at or beside what is newly seen, and where the explorer stands. */
static void note_seen(struct explore_run *run, struct explore_frame *frame_state)
{
    size_t count;
    const gr_point *cells = gr_sight_cells(run->explorer.sight, &count);

    for (const gr_point *cell = cells; cell < cells + count; cell++) {
        if (history(run, *cell)->seen_by)
            continue;
        history(run, *cell)->seen_by = (uint32_t)run->frames.count + 1;
        frame_state->seen++;
        frame_state->frontier++;
        note_if_settled(run, *cell, frame_state);
        DIRECTIONS_EACH (direction)
            note_if_settled(run, gr_neighbour(*cell, direction), frame_state);
    }
}

static void record_frame(struct explore_run *run)
{
    struct explore_frame frame_state =
        run->frames.count > 0 ? run->frames.at[run->frames.count - 1] : (struct explore_frame){0};

    frame_state.at = run->explorer.at;
    note_seen(run, &frame_state);
    run->finished = !lone_explorer_step(&run->explorer);
    note_if_settled(run, frame_state.at, &frame_state);
    if (!gr_explorer_target(run->explorer.explorer, &frame_state.target))
        frame_state.target = frame_state.at;
    GR_LIST_ADD(run->frames, frame_state);
}

static void *begin(const struct setup *setup)
{
    struct explore_run *run = gr_allocate(1, sizeof *run);

    run->setup = setup;
    run->explorer = lone_explorer_start(setup->grid, setup->start, setup->floor->level->sight);
    run->cells = gr_allocate(floor_area(setup->floor), sizeof *run->cells);
    record_frame(run);
    return run;
}

static void end(void *context)
{
    struct explore_run *run = context;

    lone_explorer_free(&run->explorer);
    free(run->cells);
    free(run->frames.at);
    free(run);
}

static struct demo_position seek(void *context, int64_t frame)
{
    struct explore_run *run = context;

    for (int32_t i = 0; i < STEPS_A_SEEK && !run->finished && run->frames.count <= (size_t)frame;
         i++)
        record_frame(run);

    const int64_t latest = (int64_t)run->frames.count - 1;
    frame = frame < latest ? frame : latest;
    run->frame = (size_t)frame;
    return (struct demo_position){frame, run->finished ? latest : LAST_UNKNOWN,
                                  run->frames.at[frame].at};
}

static bool has_happened(const struct explore_run *run, uint32_t by)
{
    return by > 0 && by <= run->frame + 1;
}

static struct tile paint(const void *context, gr_point cell, struct tile terrain)
{
    const struct explore_run *run = context;

    if (!has_happened(run, history(run, cell)->seen_by))
        return gr_grid_cost(run->setup->grid, cell) > 0 ? unseen_tile
                                                        : (struct tile){' ', .style = GR_PLAIN};
    if (!has_happened(run, history(run, cell)->settled_by))
        return frontier_tile;
    return terrain.glyph == seen_tile.glyph ? seen_tile : terrain;
}

static char *caption(const struct explore_run *run, const struct explore_frame *now)
{
    if (run->finished && run->frame + 1 == run->frames.count)
        return gr_format_text("All that can be reached is seen, after %zu step%s.", run->frame,
                              gr_plural(run->frame));
    if (run->frame > 0 && gr_point_equal(now->target, now[-1].target))
        return gr_format_text("It keeps on for the frontier at %d,%d.", now->target.x,
                              now->target.y);
    return gr_format_text("It chooses the frontier at %d,%d.", now->target.x, now->target.y);
}

static struct demo_text draw(const void *context, const struct map_painter *painter,
                             gr_point cursor)
{
    const struct explore_run *run = context;
    const struct explore_frame *now = &run->frames.at[run->frame];

    (void)cursor;
    painter_paint(painter, paint, run);
    for (size_t age = 1; age <= TRAIL_STEPS && age <= run->frame; age++)
        painter_mark(painter, run->frames.at[run->frame - age].at, trail_tile);
    painter_mark(painter, run->setup->start, start_tile);
    painter_mark(painter, now->target, target_tile);
    painter_mark(painter, now->at, explorer_tile);
    return (struct demo_text){
        caption(run, now),
        gr_format_text("steps %zu  seen %u  frontier %u", run->frame, now->seen, now->frontier),
    };
}

static const gr_hint tools[] = {
    {ACTION_SET_START, "start"}, {ACTION_TOGGLE_WALL, "wall"}, {ACTION_FOLLOW, "follow"},
    {ACTION_OVERVIEW, "zoom"},   {ACTION_FINISH, "end"},       {ACTION_NONE, NULL},
};

static const struct legend_entry legend[] = {
    {&start_tile, "start"},   {&explorer_tile, "explorer"},
    {&trail_tile, "trail"},   {&seen_tile, "seen"},
    {&unseen_tile, "unseen"}, {&frontier_tile, "frontier"},
    {&target_tile, "target"}, {NULL, NULL},
};

const struct demo explore_demo = {
    .name = "explore",
    .about = "# The explorer\n"
             "The walker with eyes, which the game uses to explore. It knows only what it has "
             "seen. The frontier is the seen ground that touches the unseen, and its target is "
             "always there.\n\n"
             "It is depth-first: it goes on from the newest part of its trail that still has "
             "frontier near it, and goes back by a shortest way when a branch is spent. Among "
             "near targets it takes small pockets and the outskirts first, so that it need not "
             "come back for them.\n",
    .frame_ms = 100,
    .tools = tools,
    .legend = legend,
    .begin = begin,
    .end = end,
    .seek = seek,
    .draw = draw,
};
