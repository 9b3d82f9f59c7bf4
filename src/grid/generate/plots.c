/* Cuts a map into plots by binary space partition, and joins them by a spanning tree and loops. */
#include "grid/generate/plots.h"

#include <stdlib.h>

enum { MAX_ROOMS = 100000 };

static const int32_t min_room[AXES] = {4, 3};

/* Two plots that touch. `near` is west or north of `far`. */
struct border {
    uint32_t near, far;
    enum axis axis; /* the axis along which a corridor across it runs */
    bool has_corridor;
};

struct layout {
    struct draft *draft;
    int32_t room_percent;
    int32_t min_plot[AXES], max_plot[AXES];
    int32_t min_area; /* of a plot, which bounds their number */
    struct plot *plots;
    struct border *borders;
    uint32_t plot_count, border_count;
    uint32_t *last_plot[AXES]; /* the last plot so far in each row (X) and column (Y) */
};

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
        const int32_t least = max_i32(min_room[axis], most * layout->room_percent / 100);
        const int32_t size = gr_rng_between(layout->draft->rng, least, max_i32(least, most - 1));
        const int32_t low = bounds[axis].low + gr_rng_between(layout->draft->rng, 0, most - size);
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
    const int32_t least = max_i32(max_i32(layout->min_plot[axis], length(bounds[axis]) / 4),
                                  (layout->min_area + breadth - 1) / breadth);
    return (struct span){bounds[axis].low + least, bounds[axis].high - least};
}

/* Decides whether to cut along an axis. The longer the side, the likelier a cut is. */
static bool wants_cut(struct layout *layout, const struct span bounds[AXES], enum axis axis)
{
    const struct span limits = {2 * layout->min_plot[axis], layout->max_plot[axis]};

    return length(cut_range(layout, bounds, axis)) > 0 &&
           length(bounds[axis]) > pick_line(layout->draft->rng, limits);
}

/* A cut leaves at most three quarters of a side, which keeps the recursion shallow. */
static void divide(struct layout *layout, const struct span bounds[AXES])
{
    enum axis axis = longer_axis(bounds);

    if (!wants_cut(layout, bounds, axis)) {
        axis = other_axis(axis);
        if (!wants_cut(layout, bounds, axis)) {
            add_plot(layout, bounds);
            return;
        }
    }
    const int32_t cut = pick_line(layout->draft->rng, cut_range(layout, bounds, axis));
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

/* Marks a border for a corridor, and grows its rooms until they face each other across it. */
static void add_corridor(struct layout *layout, struct border *border)
{
    struct plot *ends[] = {&layout->plots[border->near], &layout->plots[border->far]};
    const enum axis along = other_axis(border->axis);
    const struct span shared = shared_span(ends[0], ends[1], border->axis);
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
        struct border *pick =
            &borders[i + gr_rng_below(layout->draft->rng, layout->border_count - i)];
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

/*
 * Adds corridors that close loops. A share of them is not left to chance. Of the rest, most go to
 * dead ends, where a chase would otherwise stop.
 */
static void add_loops(struct layout *layout)
{
    const int32_t loops = layout->draft->options.loops;
    uint32_t required = (loops > 0) + layout->plot_count * (uint32_t)loops / 120;

    for (uint32_t i = 0; i < layout->border_count; i++) {
        struct border *border = &layout->borders[i];
        if (border->has_corridor)
            continue;
        const bool dead_end =
            layout->plots[border->near].exits == 1 || layout->plots[border->far].exits == 1;
        if (required > 0 || draft_chance(layout->draft, dead_end ? loops * 7 / 2 : loops)) {
            add_corridor(layout, border);
            required -= required > 0;
        }
    }
}

/* ---- The whole ------------------------------------------------------------------------------- */

static void choose_sizes(struct layout *layout)
{
    const struct draft *draft = layout->draft;
    const int32_t sides[AXES] = {draft->width, draft->height};
    const int32_t asked[AXES] = {draft->options.room_width, draft->options.room_height};

    /* A small map gets small plots, so that it has enough rooms for a loop. */
    for (enum axis axis = AXIS_X; axis < AXES; axis++) {
        layout->min_plot[axis] = max_i32(min_room[axis], asked[axis] / 3);
        layout->max_plot[axis] = min_i32(asked[axis], sides[axis] - 3);
    }
    layout->min_area = max_i32(layout->min_plot[AXIS_X] * layout->min_plot[AXIS_Y],
                               draft->width * draft->height / MAX_ROOMS + 1);
}

static void allocate(struct layout *layout)
{
    struct draft *draft = layout->draft;
    const size_t max_plots = 1 + draft_area(draft) / (size_t)layout->min_area;

    layout->plots = gr_draft_allocate(draft, max_plots, sizeof *layout->plots);
    /* The plots and their borders are a planar graph, which has under three edges a node. */
    layout->borders = gr_draft_allocate(draft, 3 * max_plots, sizeof *layout->borders);
    layout->last_plot[AXIS_X] = gr_draft_allocate(draft, (size_t)draft->height, sizeof(uint32_t));
    layout->last_plot[AXIS_Y] = gr_draft_allocate(draft, (size_t)draft->width, sizeof(uint32_t));
}

void gr_draw_plots(struct draft *draft, int32_t percent, plot_joiner *join)
{
    const struct span bounds[AXES] = {{1, draft->width - 2}, {1, draft->height - 2}};
    struct layout layout = {.draft = draft, .room_percent = percent};

    choose_sizes(&layout);
    allocate(&layout);
    if (!draft->out_of_memory) {
        divide(&layout, bounds);
        join_all_rooms(&layout);
        add_loops(&layout);
    }
    for (uint32_t i = 0; i < layout.plot_count; i++)
        gr_draft_add_room(draft, rect_of(layout.plots[i].room));
    for (uint32_t i = 0; i < layout.border_count; i++) {
        const struct border *border = &layout.borders[i];
        if (border->has_corridor)
            join(draft, &layout.plots[border->near], &layout.plots[border->far], border->axis);
    }
    free(layout.plots);
    free(layout.borders);
    free(layout.last_plot[AXIS_X]);
    free(layout.last_plot[AXIS_Y]);
}
