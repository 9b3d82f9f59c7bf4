/*
 * Shows the explorer: a frame for each step. It explores only as far as has been asked for, and
 * notes when each cell was seen and when it stopped being frontier. So any earlier frame can be
 * drawn without exploring again.
 */
#include "game/survey.h"
#include "ui/watch/lesson.h"

enum { STEPS_A_SEEK = 256, TRAIL_STEPS = 12 };

static const struct look explorer_look = {'@', {COLOUR_PLAIN, BOLD | REVERSE, TINT_NONE}};
static const struct look trail_look = {'o', {COLOUR_BLUE, 0, TINT_NONE}};
static const struct look seen_look = {'.', {COLOUR_PLAIN, 0, TINT_NONE}};
static const struct look frontier_look = {'?', {COLOUR_GREEN, BOLD, TINT_NONE}};
static const struct look target_look = {'X', {COLOUR_ORANGE, BOLD | REVERSE, TINT_NONE}};
static const struct look unseen_look = {'-', {COLOUR_GREY, DIM, TINT_NONE}};

/* Each is a count of frames, and so 0 for "not yet". */
struct cell_history {
    uint32_t seen_by, settled_by;
};

struct moment {
    gr_point at, target;
    uint32_t seen, frontier; /* how many cells */
};

struct explore_run {
    const struct setup *setup;
    struct survey survey; /* a step ahead of the last moment, unless it has finished */
    bool finished;
    struct cell_history *cells;
    LIST(struct moment) moments;
    size_t frame;
};

static struct cell_history *history(const struct explore_run *run, gr_point cell)
{
    return &run->cells[floor_index(run->setup->floor, cell)];
}

static void note_if_settled(struct explore_run *run, gr_point cell, struct moment *moment)
{
    if (floor_contains(run->setup->floor, cell) && history(run, cell)->seen_by &&
        !history(run, cell)->settled_by && !gr_explorer_is_frontier(run->survey.explorer, cell)) {
        history(run, cell)->settled_by = (uint32_t)run->moments.count + 1;
        moment->frontier--;
    }
}

/* The frontier changes only at or beside what is newly seen, and where the explorer stands. */
static void note_seen(struct explore_run *run, struct moment *moment)
{
    size_t count;
    const gr_point *cells = gr_sight_cells(run->survey.sight, &count);

    for (const gr_point *cell = cells; cell < cells + count; cell++) {
        if (history(run, *cell)->seen_by)
            continue;
        history(run, *cell)->seen_by = (uint32_t)run->moments.count + 1;
        moment->seen++;
        moment->frontier++;
        note_if_settled(run, *cell, moment);
        for (gr_direction direction = GR_EAST; direction <= GR_NORTH_EAST; direction++)
            note_if_settled(run, gr_neighbour(*cell, direction), moment);
    }
}

static void record_moment(struct explore_run *run)
{
    struct moment moment =
        run->moments.count > 0 ? run->moments.at[run->moments.count - 1] : (struct moment){0};

    moment.at = run->survey.at;
    note_seen(run, &moment);
    run->finished = !survey_step(&run->survey);
    note_if_settled(run, moment.at, &moment);
    if (!gr_explorer_target(run->survey.explorer, &moment.target))
        moment.target = moment.at;
    LIST_ADD(run->moments, moment);
}

static void *begin(const struct setup *setup)
{
    struct explore_run *run = allocate(1, sizeof *run);

    run->setup = setup;
    run->survey = survey_start(setup->grid, setup->start, setup->floor->level->sight);
    run->cells = allocate(floor_area(setup->floor), sizeof *run->cells);
    record_moment(run);
    return run;
}

static void end(void *context)
{
    struct explore_run *run = context;

    survey_free(&run->survey);
    free(run->cells);
    free(run->moments.at);
    free(run);
}

static struct progress seek(void *context, int64_t frame)
{
    struct explore_run *run = context;

    for (int32_t i = 0; i < STEPS_A_SEEK && !run->finished && run->moments.count <= (size_t)frame;
         i++)
        record_moment(run);

    const int64_t latest = (int64_t)run->moments.count - 1;
    frame = frame < latest ? frame : latest;
    run->frame = (size_t)frame;
    return (struct progress){frame, run->finished ? latest : LAST_UNKNOWN,
                             run->moments.at[frame].at};
}

static bool has_happened(const struct explore_run *run, uint32_t by)
{
    return by > 0 && by <= run->frame + 1;
}

static struct look paint(const void *context, gr_point cell, struct look terrain)
{
    const struct explore_run *run = context;

    if (!has_happened(run, history(run, cell)->seen_by))
        return gr_grid_cost(run->setup->grid, cell) > 0 ? unseen_look : (struct look){' ', PLAIN};
    if (!has_happened(run, history(run, cell)->settled_by))
        return frontier_look;
    return terrain.glyph == seen_look.glyph ? seen_look : terrain;
}

static char *caption(const struct explore_run *run, const struct moment *now)
{
    if (run->finished && run->frame + 1 == run->moments.count)
        return format_text("All that can be reached is seen, after %zu step%s.", run->frame,
                           plural(run->frame));
    if (run->frame > 0 && gr_point_equal(now->target, now[-1].target))
        return format_text("It keeps on for the frontier at %d,%d.", now->target.x, now->target.y);
    return format_text("It chooses the frontier at %d,%d.", now->target.x, now->target.y);
}

static struct notes draw(const void *context, const struct board *board, gr_point cursor)
{
    const struct explore_run *run = context;
    const struct moment *now = &run->moments.at[run->frame];

    (void)cursor;
    board_paint(board, paint, run);
    for (size_t age = 1; age <= TRAIL_STEPS && age <= run->frame; age++)
        board_mark(board, run->moments.at[run->frame - age].at, trail_look);
    board_mark(board, run->setup->start, start_look);
    board_mark(board, now->target, target_look);
    board_mark(board, now->at, explorer_look);
    return (struct notes){
        caption(run, now),
        format_text("steps %zu  seen %u  frontier %u", run->frame, now->seen, now->frontier),
    };
}

static const struct hint tools[] = {
    {ACTION_SET_START, "start"}, {ACTION_TOGGLE_WALL, "wall"}, {ACTION_FOLLOW, "follow"},
    {ACTION_OVERVIEW, "zoom"},   {ACTION_FINISH, "end"},       {ACTION_NONE, NULL},
};

static const struct legend_entry legend[] = {
    {&start_look, "start"},   {&explorer_look, "explorer"},
    {&trail_look, "trail"},   {&seen_look, "seen"},
    {&unseen_look, "unseen"}, {&frontier_look, "frontier"},
    {&target_look, "target"}, {NULL, NULL},
};

const struct lesson explore_lesson = {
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
