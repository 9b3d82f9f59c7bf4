/*
 * Generates rooms and corridors. The map is cut into plots, with a line of rock between them, and
 * each plot holds a room. A corridor stays within the two plots that it joins, and within the rows
 * or columns that they share, so it meets no other corridor and no third room.
 *
 *     +-----------+--------+
 *     | .....     |   .... |
 *     | ................. |
 *     | .....     |   .... |
 *     +--.-----+--+----.---+
 */
#include <stdlib.h>

#include "grid/generate/draft.h"
#include "grid/minmax.h"

enum axis { AXIS_X, AXIS_Y, AXES };

enum {
    MAX_ROOMS = 100000,
    MIN_BEND_GAP = 5, /* the least gap in which a bend stays clear of both rooms' walls */
    LOOP_PERCENT = 20,
    DEAD_END_LOOP_PERCENT = 70
};

/* Sizes in cells. A terminal's cells are twice as tall as wide, so these rooms look square. */
static const struct {
    int32_t min_room, min_plot, max_plot;
} sizes[AXES] = {
    [AXIS_X] = {4, 7, 22},
    [AXIS_Y] = {3, 3, 8},
};

/* The columns or rows from `low` to `high`, both included. */
struct span {
    int32_t low, high;
};

struct plot {
    struct span bounds[AXES], room[AXES];
    uint32_t parent; /* its parent in the union-find forest of joined plots */
    uint32_t exits;
};

/* Two plots that touch. `near` is west or north of `far`. */
struct border {
    uint32_t near, far;
    enum axis axis; /* the axis along which a corridor across it runs */
    bool has_corridor;
};

struct layout {
    struct draft draft;
    gr_rng *rng;
    int32_t min_area; /* of a plot, which bounds their number */
    struct plot *plots;
    struct border *borders;
    uint32_t plot_count, border_count;
    uint32_t *last_plot[AXES]; /* the last plot so far in each row (X) and column (Y) */
};

static enum axis other_axis(enum axis axis)
{
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static int32_t length(struct span span)
{
    return span.high - span.low + 1;
}

static struct span overlap(struct span a, struct span b)
{
    return (struct span){max_i32(a.low, b.low), min_i32(a.high, b.high)};
}

static gr_rect rect_of(const struct span spans[AXES])
{
    return (gr_rect){spans[AXIS_X].low, spans[AXIS_Y].low, length(spans[AXIS_X]),
                     length(spans[AXIS_Y])};
}

/* ---- Plots ----------------------------------------------------------------------------------- */

/* Records a new plot's borders with the plots west or north of it, which were all added earlier. */
static void add_borders(struct layout *layout, uint32_t far, enum axis axis)
{
    const struct span *bounds = layout->plots[far].bounds;
    const struct span side = bounds[other_axis(axis)];

    for (int32_t line = side.low; line <= side.high; line++) {
        const uint32_t near = layout->last_plot[axis][line];
        const struct span *near_bounds = layout->plots[near].bounds;
        const struct span shared = overlap(near_bounds[other_axis(axis)], side);
        if (near_bounds[axis].high + 2 == bounds[axis].low && line == shared.low &&
            length(shared) > 0)
            layout->borders[layout->border_count++] = (struct border){near, far, axis, false};
        layout->last_plot[axis][line] = far;
    }
}

static void add_plot(struct layout *layout, const struct span bounds[AXES])
{
    const uint32_t number = layout->plot_count++;
    struct plot *plot = &layout->plots[number];

    plot->parent = number;
    for (enum axis axis = AXIS_X; axis < AXES; axis++) {
        const int32_t most = length(bounds[axis]);
        const int32_t least = max_i32(sizes[axis].min_room, most / 2);
        const int32_t size = gr_rng_between(layout->rng, least, max_i32(least, most - 1));
        const int32_t low = bounds[axis].low + gr_rng_between(layout->rng, 0, most - size);
        plot->bounds[axis] = bounds[axis];
        plot->room[axis] = (struct span){low, low + size - 1};
    }
    add_borders(layout, number, AXIS_X);
    add_borders(layout, number, AXIS_Y);
}

/* Returns the lines at which a cut leaves two plots that are large enough. There may be none. */
static struct span cut_range(const struct layout *layout, const struct span bounds[AXES],
                             enum axis axis)
{
    const int32_t breadth = length(bounds[other_axis(axis)]);
    const int32_t least = max_i32(max_i32(sizes[axis].min_plot, length(bounds[axis]) / 4),
                                  (layout->min_area + breadth - 1) / breadth);
    return (struct span){bounds[axis].low + least, bounds[axis].high - least};
}

/*
 * Decides whether to cut along an axis. The longer the side, the likelier a cut is. A small map
 * gets small plots, so that it has enough rooms for a loop.
 */
static bool wants_cut(struct layout *layout, const struct span bounds[AXES], enum axis axis)
{
    const int32_t side = axis == AXIS_X ? layout->draft.width : layout->draft.height;
    const int32_t most = min_i32(sizes[axis].max_plot, side - 3);

    return length(cut_range(layout, bounds, axis)) > 0 &&
           length(bounds[axis]) > gr_rng_between(layout->rng, 2 * sizes[axis].min_plot, most);
}

/* A cut leaves at most three quarters of a side, which keeps the recursion shallow. */
static void divide(struct layout *layout, const struct span bounds[AXES])
{
    enum axis axis = length(bounds[AXIS_X]) > 2 * length(bounds[AXIS_Y]) ? AXIS_X : AXIS_Y;

    if (!wants_cut(layout, bounds, axis)) {
        axis = other_axis(axis);
        if (!wants_cut(layout, bounds, axis)) {
            add_plot(layout, bounds);
            return;
        }
    }
    const struct span choices = cut_range(layout, bounds, axis);
    const int32_t cut = gr_rng_between(layout->rng, choices.low, choices.high);
    struct span part[AXES] = {bounds[AXIS_X], bounds[AXIS_Y]};

    part[axis] = (struct span){bounds[axis].low, cut - 1};
    divide(layout, part);
    part[axis] = (struct span){cut + 1, bounds[axis].high};
    divide(layout, part);
}

/* ---- Which rooms are joined ------------------------------------------------------------------ */

static struct plot *find_root(struct plot *plots, uint32_t number)
{
    while (plots[number].parent != number)
        number = plots[number].parent = plots[plots[number].parent].parent;
    return &plots[number];
}

static struct span shared_span(const struct layout *layout, const struct border *border)
{
    const enum axis along = other_axis(border->axis);
    return overlap(layout->plots[border->near].bounds[along],
                   layout->plots[border->far].bounds[along]);
}

/* Marks a border for a corridor, and grows its rooms until they face each other across it. */
static void add_corridor(struct layout *layout, struct border *border)
{
    struct plot *ends[] = {&layout->plots[border->near], &layout->plots[border->far]};
    const enum axis along = other_axis(border->axis);
    const struct span shared = shared_span(layout, border);
    const struct span facing = overlap(ends[0]->room[along], ends[1]->room[along]);
    const int32_t line = min_i32(max_i32((facing.low + facing.high) / 2, shared.low), shared.high);

    border->has_corridor = true;
    for (int end = 0; end < 2; end++) {
        struct span *room = &ends[end]->room[along];
        *room = (struct span){min_i32(room->low, line), max_i32(room->high, line)};
        ends[end]->exits++;
    }
}

/* Joins the rooms into a spanning tree, by Kruskal's algorithm on the borders in random order. */
static void join_all_rooms(struct layout *layout)
{
    struct border *borders = layout->borders;

    for (uint32_t i = 0; i < layout->border_count; i++) {
        struct border *pick = &borders[i + gr_rng_below(layout->rng, layout->border_count - i)];
        const struct border picked = *pick;
        *pick = borders[i];
        borders[i] = picked;

        struct plot *near = find_root(layout->plots, picked.near);
        const struct plot *far = find_root(layout->plots, picked.far);
        if (near != far) {
            near->parent = far->parent;
            add_corridor(layout, &borders[i]);
        }
    }
}

/* Adds corridors that close loops. Most go to dead ends, where a chase would otherwise stop. */
static void add_loops(struct layout *layout)
{
    uint32_t required = 1 + layout->plot_count / 6;

    for (uint32_t i = 0; i < layout->border_count; i++) {
        struct border *border = &layout->borders[i];
        if (border->has_corridor)
            continue;
        const bool dead_end =
            layout->plots[border->near].exits == 1 || layout->plots[border->far].exits == 1;
        const uint32_t percent = dead_end ? DEAD_END_LOOP_PERCENT : LOOP_PERCENT;
        if (required > 0 || gr_rng_below(layout->rng, 100) < percent) {
            add_corridor(layout, border);
            required -= required > 0;
        }
    }
}

/* ---- Digging --------------------------------------------------------------------------------- */

/* Picks a row or column for a doorway, away from the corners if there is a choice. */
static int32_t pick_doorway(gr_rng *rng, struct span wall)
{
    const int32_t margin = length(wall) > 2;
    return gr_rng_between(rng, wall.low + margin, wall.high - margin);
}

static void dig(struct layout *layout, enum axis axis, struct span run, struct span lines)
{
    struct span spans[AXES];

    spans[axis] = run;
    spans[other_axis(axis)] = lines;
    gr_draft_fill(&layout->draft, rect_of(spans), DRAFT_FLOOR);
}

/* Only horizontal corridors may bend, since bends on both axes could meet in a plot's corner. */
static void dig_corridor(struct layout *layout, const struct border *border)
{
    const enum axis axis = border->axis;
    const struct span *near = layout->plots[border->near].room;
    const struct span *far = layout->plots[border->far].room;
    const struct span gap = {near[axis].high + 1, far[axis].low - 1};

    if (axis == AXIS_Y || length(gap) < MIN_BEND_GAP) {
        const int32_t line =
            pick_doorway(layout->rng, overlap(near[other_axis(axis)], far[other_axis(axis)]));
        dig(layout, axis, gap, (struct span){line, line});
        return;
    }
    const struct span shared = shared_span(layout, border);
    const int32_t from = pick_doorway(layout->rng, overlap(near[AXIS_Y], shared));
    const int32_t to = pick_doorway(layout->rng, overlap(far[AXIS_Y], shared));
    const int32_t bend = gr_rng_between(layout->rng, gap.low + 2, gap.high - 2);

    dig(layout, AXIS_X, (struct span){gap.low, bend}, (struct span){from, from});
    dig(layout, AXIS_Y, (struct span){min_i32(from, to), max_i32(from, to)},
        (struct span){bend, bend});
    dig(layout, AXIS_X, (struct span){bend, gap.high}, (struct span){to, to});
}

static void lay_out(struct layout *layout)
{
    const struct span bounds[AXES] = {{1, layout->draft.width - 2}, {1, layout->draft.height - 2}};

    divide(layout, bounds);
    join_all_rooms(layout);
    add_loops(layout);
    for (uint32_t i = 0; i < layout->plot_count; i++)
        gr_draft_fill(&layout->draft, rect_of(layout->plots[i].room), DRAFT_FLOOR);
    for (uint32_t i = 0; i < layout->border_count; i++)
        if (layout->borders[i].has_corridor)
            dig_corridor(layout, &layout->borders[i]);
}

static gr_status allocate(struct layout *layout)
{
    const int32_t area = layout->draft.width * layout->draft.height;

    layout->min_area =
        max_i32(sizes[AXIS_X].min_plot * sizes[AXIS_Y].min_plot, area / MAX_ROOMS + 1);
    const size_t max_plots = (size_t)(area / layout->min_area);

    layout->plots = calloc(max_plots, sizeof *layout->plots);
    /* The plots and their borders are a planar graph, which has under three edges a node. */
    layout->borders = calloc(3 * max_plots, sizeof *layout->borders);
    layout->last_plot[AXIS_X] = calloc((size_t)layout->draft.height, sizeof(uint32_t));
    layout->last_plot[AXIS_Y] = calloc((size_t)layout->draft.width, sizeof(uint32_t));
    return layout->plots && layout->borders && layout->last_plot[AXIS_X] &&
                   layout->last_plot[AXIS_Y]
               ? GR_OK
               : GR_NO_MEMORY;
}

gr_status gr_generate_rooms(gr_grid *grid, gr_rng *rng, gr_room_visitor *visit, void *context)
{
    struct layout layout = {.rng = rng};
    gr_status status = gr_draft_init(&layout.draft, grid);

    if (status == GR_OK)
        status = allocate(&layout);
    if (status == GR_OK) {
        lay_out(&layout);
        status = gr_grid_load(grid, layout.draft.cells, NULL);
    }
    if (status == GR_OK && visit)
        for (uint32_t i = 0; i < layout.plot_count; i++)
            visit(context, rect_of(layout.plots[i].room));
    free(layout.draft.cells);
    free(layout.plots);
    free(layout.borders);
    free(layout.last_plot[AXIS_X]);
    free(layout.last_plot[AXIS_Y]);
    return status;
}
