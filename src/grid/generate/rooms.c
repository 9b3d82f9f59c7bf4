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

enum axis { ACROSS, DOWN, AXES };

enum {
    MOST_ROOMS = 100000,
    BENT_GAP = 5, /* the least gap in which a bend stays clear of both rooms' walls */
    LOOP_PERCENT = 20,
    DEAD_END_LOOP_PERCENT = 70
};

/* In cells. A terminal's are twice as tall as wide, so these make rooms look about square. */
static const struct {
    int32_t least_room, least_plot, most_plot;
} sizes[AXES] = {
    [ACROSS] = {4, 7, 22},
    [DOWN] = {3, 3, 8},
};

/* The columns or rows from `low` to `high`, both included. */
struct span {
    int32_t low, high;
};

struct plot {
    struct span land[AXES], room[AXES];
    uint32_t group; /* leads, plot by plot, to the one that stands for all joined to this */
    uint32_t exits;
};

/* Two plots that touch. `near` is west or north of `far`. */
struct border {
    uint32_t near, far;
    enum axis axis; /* the way that a corridor across it runs */
    bool crossed;
};

struct estate {
    struct sketch sketch;
    gr_rng *rng;
    int32_t least_area; /* of a plot, which bounds their number */
    struct plot *plots;
    struct border *borders;
    uint32_t plot_count, border_count;
    uint32_t *latest[AXES]; /* the last plot so far in each row (ACROSS) and each column (DOWN) */
};

static enum axis other(enum axis axis)
{
    return axis == ACROSS ? DOWN : ACROSS;
}

static int32_t length(struct span span)
{
    return span.high - span.low + 1;
}

static struct span overlap(struct span a, struct span b)
{
    return (struct span){greater(a.low, b.low), lesser(a.high, b.high)};
}

static gr_rect rect_of(const struct span spans[AXES])
{
    return (gr_rect){spans[ACROSS].low, spans[DOWN].low, length(spans[ACROSS]),
                     length(spans[DOWN])};
}

/* ---- Plots ----------------------------------------------------------------------------------- */

/* Plots come west before east and north before south, so those neighbours are already there. */
static void note_borders(struct estate *estate, uint32_t far, enum axis axis)
{
    const struct span *land = estate->plots[far].land;
    const struct span side = land[other(axis)];

    for (int32_t line = side.low; line <= side.high; line++) {
        const uint32_t near = estate->latest[axis][line];
        const struct span *near_land = estate->plots[near].land;
        const struct span shared = overlap(near_land[other(axis)], side);
        if (near_land[axis].high + 2 == land[axis].low && line == shared.low && length(shared) > 0)
            estate->borders[estate->border_count++] = (struct border){near, far, axis, false};
        estate->latest[axis][line] = far;
    }
}

static void add_plot(struct estate *estate, const struct span land[AXES])
{
    const uint32_t number = estate->plot_count++;
    struct plot *plot = &estate->plots[number];

    plot->group = number;
    for (enum axis axis = ACROSS; axis < AXES; axis++) {
        const int32_t most = length(land[axis]);
        const int32_t least = greater(sizes[axis].least_room, most / 2);
        const int32_t size = gr_rng_between(estate->rng, least, greater(least, most - 1));
        const int32_t low = land[axis].low + gr_rng_between(estate->rng, 0, most - size);
        plot->land[axis] = land[axis];
        plot->room[axis] = (struct span){low, low + size - 1};
    }
    note_borders(estate, number, ACROSS);
    note_borders(estate, number, DOWN);
}

/* The lines at which land can be cut, and leave two large enough plots. There may be none. */
static struct span cuts(const struct estate *estate, const struct span land[AXES], enum axis axis)
{
    const int32_t breadth = length(land[other(axis)]);
    const int32_t least = greater(greater(sizes[axis].least_plot, length(land[axis]) / 4),
                                  (estate->least_area + breadth - 1) / breadth);
    return (struct span){land[axis].low + least, land[axis].high - least};
}

/* The longer a side, the likelier it is to be cut. Small maps get small plots, for their loops. */
static bool wants_cut(struct estate *estate, const struct span land[AXES], enum axis axis)
{
    const int32_t side = axis == ACROSS ? estate->sketch.width : estate->sketch.height;
    const int32_t most = lesser(sizes[axis].most_plot, side - 3);

    return length(cuts(estate, land, axis)) > 0 &&
           length(land[axis]) > gr_rng_between(estate->rng, 2 * sizes[axis].least_plot, most);
}

/* A cut leaves at most three quarters of a side, which keeps the recursion shallow. */
static void divide(struct estate *estate, const struct span land[AXES])
{
    enum axis axis = length(land[ACROSS]) > 2 * length(land[DOWN]) ? ACROSS : DOWN;

    if (!wants_cut(estate, land, axis)) {
        axis = other(axis);
        if (!wants_cut(estate, land, axis)) {
            add_plot(estate, land);
            return;
        }
    }
    const struct span choices = cuts(estate, land, axis);
    const int32_t cut = gr_rng_between(estate->rng, choices.low, choices.high);
    struct span part[AXES] = {land[ACROSS], land[DOWN]};

    part[axis] = (struct span){land[axis].low, cut - 1};
    divide(estate, part);
    part[axis] = (struct span){cut + 1, land[axis].high};
    divide(estate, part);
}

/* ---- Which rooms are joined ------------------------------------------------------------------ */

static struct plot *group_of(struct plot *plots, uint32_t number)
{
    while (plots[number].group != number)
        number = plots[number].group = plots[plots[number].group].group;
    return &plots[number];
}

static struct span shared_land(const struct estate *estate, const struct border *border)
{
    const enum axis along = other(border->axis);
    return overlap(estate->plots[border->near].land[along], estate->plots[border->far].land[along]);
}

/* Marks a border for a corridor, and grows its rooms until they face each other across it. */
static void cross(struct estate *estate, struct border *border)
{
    struct plot *ends[] = {&estate->plots[border->near], &estate->plots[border->far]};
    const enum axis along = other(border->axis);
    const struct span shared = shared_land(estate, border);
    const struct span facing = overlap(ends[0]->room[along], ends[1]->room[along]);
    const int32_t line = lesser(greater((facing.low + facing.high) / 2, shared.low), shared.high);

    border->crossed = true;
    for (int end = 0; end < 2; end++) {
        struct span *room = &ends[end]->room[along];
        *room = (struct span){lesser(room->low, line), greater(room->high, line)};
        ends[end]->exits++;
    }
}

/* Kruskal's algorithm, on the borders in random order. */
static void join_all_rooms(struct estate *estate)
{
    struct border *borders = estate->borders;

    for (uint32_t i = 0; i < estate->border_count; i++) {
        struct border *pick = &borders[i + gr_rng_below(estate->rng, estate->border_count - i)];
        const struct border picked = *pick;
        *pick = borders[i];
        borders[i] = picked;

        struct plot *near = group_of(estate->plots, picked.near);
        const struct plot *far = group_of(estate->plots, picked.far);
        if (near != far) {
            near->group = far->group;
            cross(estate, &borders[i]);
        }
    }
}

/* Each further corridor closes a loop. They go mostly to dead ends, where a chase would stop. */
static void add_loops(struct estate *estate)
{
    uint32_t owed = 1 + estate->plot_count / 6;

    for (uint32_t i = 0; i < estate->border_count; i++) {
        struct border *border = &estate->borders[i];
        if (border->crossed)
            continue;
        const bool dead_end =
            estate->plots[border->near].exits == 1 || estate->plots[border->far].exits == 1;
        const uint32_t percent = dead_end ? DEAD_END_LOOP_PERCENT : LOOP_PERCENT;
        if (owed > 0 || gr_rng_below(estate->rng, 100) < percent) {
            cross(estate, border);
            owed -= owed > 0;
        }
    }
}

/* ---- Digging --------------------------------------------------------------------------------- */

/* A row or column for a doorway, away from the corners if there is a choice. */
static int32_t pick_doorway(gr_rng *rng, struct span wall)
{
    const int32_t margin = length(wall) > 2;
    return gr_rng_between(rng, wall.low + margin, wall.high - margin);
}

static void dig(struct estate *estate, enum axis axis, struct span run, struct span lines)
{
    struct span spans[AXES];

    spans[axis] = run;
    spans[other(axis)] = lines;
    gr_sketch_fill(&estate->sketch, rect_of(spans), SKETCH_FLOOR);
}

/* Only corridors that run across may bend: two kinds of bend could meet in a plot's corner. */
static void dig_corridor(struct estate *estate, const struct border *border)
{
    const enum axis axis = border->axis;
    const struct span *near = estate->plots[border->near].room;
    const struct span *far = estate->plots[border->far].room;
    const struct span gap = {near[axis].high + 1, far[axis].low - 1};

    if (axis == DOWN || length(gap) < BENT_GAP) {
        const int32_t line =
            pick_doorway(estate->rng, overlap(near[other(axis)], far[other(axis)]));
        dig(estate, axis, gap, (struct span){line, line});
        return;
    }
    const struct span shared = shared_land(estate, border);
    const int32_t from = pick_doorway(estate->rng, overlap(near[DOWN], shared));
    const int32_t to = pick_doorway(estate->rng, overlap(far[DOWN], shared));
    const int32_t bend = gr_rng_between(estate->rng, gap.low + 2, gap.high - 2);

    dig(estate, ACROSS, (struct span){gap.low, bend}, (struct span){from, from});
    dig(estate, DOWN, (struct span){lesser(from, to), greater(from, to)},
        (struct span){bend, bend});
    dig(estate, ACROSS, (struct span){bend, gap.high}, (struct span){to, to});
}

static void lay_out(struct estate *estate)
{
    const struct span land[AXES] = {{1, estate->sketch.width - 2}, {1, estate->sketch.height - 2}};

    divide(estate, land);
    join_all_rooms(estate);
    add_loops(estate);
    for (uint32_t i = 0; i < estate->plot_count; i++)
        gr_sketch_fill(&estate->sketch, rect_of(estate->plots[i].room), SKETCH_FLOOR);
    for (uint32_t i = 0; i < estate->border_count; i++)
        if (estate->borders[i].crossed)
            dig_corridor(estate, &estate->borders[i]);
}

static gr_status allocate(struct estate *estate)
{
    const int32_t area = estate->sketch.width * estate->sketch.height;

    estate->least_area =
        greater(sizes[ACROSS].least_plot * sizes[DOWN].least_plot, area / MOST_ROOMS + 1);
    const size_t most_plots = (size_t)(area / estate->least_area);

    estate->plots = calloc(most_plots, sizeof *estate->plots);
    /* The plots and their borders are a planar graph, which has under three edges a node. */
    estate->borders = calloc(3 * most_plots, sizeof *estate->borders);
    estate->latest[ACROSS] = calloc((size_t)estate->sketch.height, sizeof(uint32_t));
    estate->latest[DOWN] = calloc((size_t)estate->sketch.width, sizeof(uint32_t));
    return estate->plots && estate->borders && estate->latest[ACROSS] && estate->latest[DOWN]
               ? GR_OK
               : GR_NO_MEMORY;
}

gr_status gr_generate_rooms(gr_grid *grid, gr_rng *rng, gr_room_visitor *visit, void *context)
{
    struct estate estate = {.rng = rng};
    gr_status status = gr_sketch_start(&estate.sketch, grid);

    if (status == GR_OK)
        status = allocate(&estate);
    if (status == GR_OK) {
        lay_out(&estate);
        status = gr_grid_load(grid, estate.sketch.cells, NULL);
    }
    if (status == GR_OK && visit)
        for (uint32_t i = 0; i < estate.plot_count; i++)
            visit(context, rect_of(estate.plots[i].room));
    free(estate.sketch.cells);
    free(estate.plots);
    free(estate.borders);
    free(estate.latest[ACROSS]);
    free(estate.latest[DOWN]);
    return status;
}
