/* Shows the wave: a frame for each distance, then one for each step of the way back. */
#include "gridrogue/kit.h"
#include "rules/geometry.h"
#include "ui/watch/demo.h"

enum preference { PREFER_FIXED, PREFER_ROTATING, PREFER_STRAIGHTEST, PREFERENCE_COUNT };

static const char *const preference_names[] = {"fixed", "rotating", "straightest"};
static const char *const move_rule_names[] = {"4", "8", "8cut", "hex"};

static const struct tile front_tile = {'o', .style = {GR_COLOUR_PLAIN, .emphasis = GR_BOLD}};
static const struct tile reached_tile = {'7', {.colour = GR_COLOUR_PLAIN}, TINT_HEAT + 4};
static const struct tile route_tile = {'*', {GR_COLOUR_PLAIN, .emphasis = GR_BOLD}, TINT_ROUTE};

struct wave_run {
    const struct setup *setup;
    gr_wave *wave;
    gr_status status;
    GR_LIST(uint32_t)
    reached;                 /* for each distance up to the goal's, the cells that are no further */
    GR_LIST(gr_point) route; /* from the goal back to the start; empty if there is none */
    int32_t front;           /* the distance that the frame shows */
    size_t traced;           /* the steps of the route that it shows */
};

static enum preference preference(const struct wave_run *run)
{
    return run->setup->variant % PREFERENCE_COUNT;
}

/* Of the steps that lie on a shortest way, the first in the order of the compass. */
static gr_status step_fixed(const gr_wave *wave, gr_point from, gr_point *next)
{
    gr_point steps[GR_DIRECTIONS];
    const size_t count = gr_wave_steps(wave, from, 0, steps);

    DIRECTIONS_EACH (direction) {
        *next = gr_neighbour(from, direction);
        for (size_t i = 0; i < count; i++)
            if (gr_point_equal(steps[i], *next))
                return GR_OK;
    }
    return GR_NO_PATH;
}

static gr_status step_back(const struct wave_run *run, gr_point from, gr_point *next)
{
    if (preference(run) == PREFER_FIXED)
        return step_fixed(run->wave, from, next);
    if (preference(run) == PREFER_ROTATING)
        return gr_wave_step(run->wave, from, 0, next);
    return gr_wave_step_straight(run->wave, from, run->setup->goal, run->setup->start, next);
}

static bool tally(void *context, gr_point cell, int32_t distance)
{
    struct wave_run *run = context;

    (void)cell;
    if (distance <= run->front) {
        while (run->reached.count <= (size_t)distance)
            GR_LIST_ADD(run->reached, 0);
        run->reached.at[distance]++;
    }
    return true;
}

static void *begin(const struct setup *setup)
{
    struct wave_run *run = gr_allocate(1, sizeof *run);
    gr_point at = setup->goal;

    run->setup = setup;
    run->wave = gr_check_alloc(gr_wave_new(setup->grid));
    run->status = gr_check_memory(gr_wave_flood(run->wave, &setup->start, 1, 0));
    run->front = gr_wave_distance(run->wave, setup->goal);

    GR_LIST_ADD(run->reached, 0);
    gr_wave_visit(run->wave, tally, run);
    for (size_t distance = 1; distance < run->reached.count; distance++)
        run->reached.at[distance] += run->reached.at[distance - 1];

    if (run->front != GR_UNREACHED) {
        do
            GR_LIST_ADD(run->route, at);
        while (step_back(run, at, &at) == GR_OK);
    }
    return run;
}

static void end(void *context)
{
    struct wave_run *run = context;

    gr_wave_free(run->wave);
    free(run->reached.at);
    free(run->route.at);
    free(run);
}

/* The part of the front that will reach the goal, and then the head of the route. */
static gr_point focus(const struct wave_run *run)
{
    for (size_t i = run->traced; i < run->route.count; i++)
        if (gr_wave_distance(run->wave, run->route.at[i]) <= run->front)
            return run->route.at[i];
    return run->setup->start;
}

static struct demo_position seek(void *context, int64_t frame)
{
    struct wave_run *run = context;
    const int64_t furthest = (int64_t)run->reached.count - 1;
    const int64_t last = furthest + (run->route.count > 0 ? (int64_t)run->route.count - 1 : 0);

    frame = frame < last ? frame : last;
    run->front = (int32_t)(frame < furthest ? frame : furthest);
    run->traced = (size_t)(frame - run->front);
    return (struct demo_position){frame, last, focus(run)};
}

static struct tile paint(const void *context, gr_point cell, struct tile terrain)
{
    const struct wave_run *run = context;
    const int32_t distance = gr_wave_distance(run->wave, cell);
    const int32_t band = 1 + (int32_t)((run->reached.count - 1) / HEAT_STEPS);

    if (distance > run->front)
        return terrain;
    if (distance == run->front)
        return front_tile;
    return (struct tile){(uint32_t)('0' + distance % 10),
                         .tint = (enum tint)(TINT_HEAT + distance / band)};
}

static size_t count_bends(const struct wave_run *run)
{
    const gr_point *route = run->route.at;
    size_t bends = 0;

    for (size_t i = 1; i < run->traced; i++)
        bends += route[i].x - route[i - 1].x != route[i + 1].x - route[i].x ||
                 route[i].y - route[i - 1].y != route[i + 1].y - route[i].y;
    return bends;
}

static char *caption(const struct wave_run *run)
{
    if (run->status != GR_OK)
        return gr_format_text("The wave failed: %s.", gr_status_text(run->status));
    if ((size_t)run->front + 1 < run->reached.count)
        return gr_format_text("The front is every cell at distance %d from the start.", run->front);
    if (run->route.count == 0)
        return gr_copy_text("No path: the front has died out without touching the goal.");
    if (run->traced + 1 < run->route.count)
        return gr_copy_text(
            "From the goal, each step goes to a neighbour that is nearer the start.");

    const size_t bends = count_bends(run);
    return gr_format_text("A shortest route: %zu step%s, cost %d, %zu bend%s.", run->traced,
                          gr_plural(run->traced), run->front, bends, gr_plural(bends));
}

static struct demo_text draw(const void *context, const struct map_painter *painter,
                             gr_point cursor)
{
    const struct wave_run *run = context;
    const uint32_t reached = run->reached.at[run->front];
    const uint32_t behind = run->front > 0 ? run->reached.at[run->front - 1] : 0;
    const int32_t here = gr_wave_distance(run->wave, cursor);
    char at_cursor[16] = "-";

    painter_paint(painter, paint, run);
    for (size_t i = 1; i <= run->traced; i++)
        painter_mark(painter, run->route.at[i], route_tile);
    painter_mark(painter, run->setup->start, start_tile);
    painter_mark(painter, run->setup->goal, goal_tile);

    if (here <= run->front)
        snprintf(at_cursor, sizeof at_cursor, "%d", here);
    return (struct demo_text){
        caption(run),
        gr_format_text("moves %s  preference %s  front %u  reached %u  at cursor %s",
                       move_rule_names[gr_grid_moves(run->setup->grid)],
                       preference_names[preference(run)], reached - behind, reached, at_cursor),
    };
}

static const gr_hint tools[] = {
    {ACTION_SET_START, "start"},    {ACTION_SET_GOAL, "goal"},   {ACTION_TOGGLE_WALL, "wall"},
    {ACTION_VARIANT, "preference"}, {ACTION_MOVE_RULE, "moves"}, {ACTION_FOLLOW, "follow"},
    {ACTION_OVERVIEW, "zoom"},      {ACTION_FINISH, "end"},      {ACTION_NONE, NULL},
};

static const struct legend_entry legend[] = {
    {&start_tile, "start"}, {&goal_tile, "goal"},
    {&front_tile, "front"}, {&reached_tile, "last digit of the distance"},
    {&route_tile, "route"}, {NULL, NULL},
};

const struct demo wave_demo = {
    .name = "wave",
    .about = "# The wave\n"
             "A breadth-first search. The start is at distance 0, and each front is the open "
             "cells that touch the last one and have no distance yet. Costly ground holds the "
             "front back. Any walk that always steps nearer the start is then a shortest route, "
             "so one wave serves any number of hunters.\n\n"
             "Several steps are often equally good. A fixed preference takes them in the order of "
             "the compass, and walks an L. A rotating one changes its order with each front, and "
             "cuts across, as monsters do. The straightest heads for the furthest cell in "
             "a clear line. Switch among them once the route is drawn: its cost never changes.\n",
    .frame_ms = 80,
    .tools = tools,
    .legend = legend,
    .begin = begin,
    .end = end,
    .seek = seek,
    .draw = draw,
};
