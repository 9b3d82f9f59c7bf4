/*
 * Generates a town. It starts as one block inside a ring road, and streets cut the blocks until
 * each is a lot, which holds a building or a square. A street runs from one side of its block to
 * the other, so there is a way round every building.
 *
 *     .........~~~..............
 *     .####+##.~~~.######.#####.
 *     .#..#..#.===.#....#.+...#.
 *     .#..+..#.~~~.#....+.#####.
 *     .#+#####.~~~.######.......
 */
#include "grid/generate/draft.h"
#include "grid/generate/span.h"

enum {
    SQUARE_PERCENT = 12,
    POST_SPACING = 3,
    SET_BACK_PERCENT = 35,
    AVENUE_LOTS = 5 /* a block that would hold so many of the largest lots is cut by an avenue */
};

/* Lengths on each axis. A terminal's cells are twice as tall as wide, so they look alike. */
static const struct {
    int32_t avenue, canal; /* the canal has a quay of one cell on each side */
    int32_t bridge_spacing;
    int32_t min_room; /* of a building that is divided or set back */
} sizes[AXES] = {
    [AXIS_X] = {4, 4, 14, 3},
    [AXIS_Y] = {2, 2, 7, 2},
};

/* ---- Lots ------------------------------------------------------------------------------------ */

/* Opens a door in the wall at the low or the high end of a room's span on `axis`. */
static void add_door(struct draft *draft, const struct span room[AXES], enum axis axis, bool high)
{
    const int32_t wall = high ? room[axis].high + 1 : room[axis].low - 1;
    const int32_t line = pick_doorway(draft->rng, room[other_axis(axis)]);

    gr_draft_fill(draft, rect_along(axis, one_line(wall), one_line(line)), DRAFT_DOOR);
}

/* A long building has two rooms. A back door is as far as it can be from the front one. */
static void build_house(struct draft *draft, const struct span walls[AXES])
{
    const struct span inside[AXES] = {inset(walls[AXIS_X], 1), inset(walls[AXIS_Y], 1)};
    struct span rooms[2][AXES] = {{inside[AXIS_X], inside[AXIS_Y]},
                                  {inside[AXIS_X], inside[AXIS_Y]}};
    const enum axis axis = longer_axis(inside);
    const struct span partitions = inset(inside[axis], sizes[axis].min_room + 1);

    gr_draft_fill(draft, rect_of(walls), DRAFT_ROCK);
    if (length(partitions) > 0) {
        const int32_t partition = pick_line(draft->rng, partitions);
        rooms[0][axis].high = partition - 1;
        rooms[1][axis].low = partition + 1;
        gr_draft_add_room(draft, rect_of(rooms[1]));
        add_door(draft, rooms[0], axis, true);
    }
    gr_draft_add_room(draft, rect_of(rooms[0]));

    const bool front = gr_rng_below(draft->rng, 2);
    const enum axis facing = gr_rng_below(draft->rng, AXES);
    add_door(draft, rooms[front], facing, front);
    if (draft_chance(draft, draft->options.loops))
        add_door(draft, rooms[!front], facing, !front);
}

/* A square has posts along its north and south sides, and perhaps a pond. */
static void lay_square(struct draft *draft, const struct span lot[AXES])
{
    const struct span pond[AXES] = {inset(lot[AXIS_X], length(lot[AXIS_X]) / 3),
                                    inset(lot[AXIS_Y], 2)};
    const int32_t margin = (length(lot[AXIS_X]) - 1) % POST_SPACING / 2;

    gr_draft_fill(draft, rect_of(lot), DRAFT_FLOOR);
    for (int32_t x = lot[AXIS_X].low + margin; x <= lot[AXIS_X].high; x += POST_SPACING) {
        if (draft_chance(draft, draft->options.pillars))
            *draft_at(draft, x, lot[AXIS_Y].low) = DRAFT_ROCK;
        if (draft_chance(draft, draft->options.pillars))
            *draft_at(draft, x, lot[AXIS_Y].high) = DRAFT_ROCK;
    }
    if (draft_chance(draft, draft->options.water))
        gr_draft_fill(draft, rect_of(pond), DRAFT_WATER);
}

/* Some buildings are set back from a street, which leaves corners to hide in. */
static void fill_lot(struct draft *draft, const struct span lot[AXES])
{
    struct span walls[AXES] = {lot[AXIS_X], lot[AXIS_Y]};

    if (draft->room_count > 0 && draft_chance(draft, SQUARE_PERCENT)) {
        lay_square(draft, lot);
        return;
    }
    for (enum axis axis = AXIS_X; axis < AXES; axis++) {
        if (length(inset(walls[axis], 1)) <= sizes[axis].min_room + 1 ||
            !draft_chance(draft, SET_BACK_PERCENT))
            continue;
        if (gr_rng_below(draft->rng, 2))
            walls[axis].low++;
        else
            walls[axis].high--;
    }
    build_house(draft, walls);
}

/* ---- Streets --------------------------------------------------------------------------------- */

/* The canal covers `water` on `axis`, and runs the length of `course`. */
static void dig_canal(struct draft *draft, enum axis axis, struct span water, struct span course)
{
    const int32_t spacing = sizes[other_axis(axis)].bridge_spacing;
    const int32_t bridges = max_i32(1, length(course) / spacing);

    gr_draft_fill(draft, rect_along(axis, water, course), DRAFT_WATER);
    for (int32_t i = 0; i < bridges; i++) {
        const struct span reach = {course.low + length(course) * i / bridges,
                                   course.low + length(course) * (i + 1) / bridges - 1};
        const int32_t line = pick_line(draft->rng, inset(reach, length(reach) / 3));
        gr_draft_fill(draft, rect_along(axis, water, one_line(line)), DRAFT_BRIDGE);
    }
}

/* Cuts a block along `axis` with the widest street that suits it, and returns the street's span. */
static struct span lay_street(struct draft *draft, const struct span block[AXES], enum axis axis,
                              const int32_t largest[AXES])
{
    const struct span course = block[other_axis(axis)];
    const int32_t least = max_i32(largest[axis] / 2 + largest[axis] % 2, length(block[axis]) / 4);
    const struct span free_span = inset(block[axis], least);
    const bool avenue =
        length(free_span) >= sizes[axis].avenue &&
        length(block[axis]) * length(course) / AVENUE_LOTS >= largest[AXIS_X] * largest[AXIS_Y];
    const bool canal = avenue && length(free_span) >= sizes[axis].canal + 2 &&
                       draft_chance(draft, draft->options.water);
    const int32_t width = canal ? sizes[axis].canal + 2 : avenue ? sizes[axis].avenue : 1;
    const int32_t low = gr_rng_between(draft->rng, free_span.low, free_span.high - width + 1);
    const struct span street = {low, low + width - 1};

    if (canal)
        dig_canal(draft, axis, inset(street, 1), course);
    return street;
}

/* A cut leaves at most three quarters of a side, which keeps the recursion shallow. */
static void divide(struct draft *draft, const struct span block[AXES])
{
    const int32_t largest[AXES] = {draft->options.room_width, draft->options.room_height};
    enum axis axis = longer_axis(block);

    if (length(block[axis]) <= largest[axis] + 1)
        axis = other_axis(axis);
    if (length(block[axis]) <= largest[axis] + 1) {
        fill_lot(draft, block);
        return;
    }
    const struct span street = lay_street(draft, block, axis, largest);
    struct span part[AXES] = {block[AXIS_X], block[AXIS_Y]};

    part[axis] = (struct span){block[axis].low, street.low - 1};
    divide(draft, part);
    part[axis] = (struct span){street.high + 1, block[axis].high};
    divide(draft, part);
}

void gr_draw_town(struct draft *draft)
{
    const struct span block[AXES] = {{2, draft->width - 3}, {2, draft->height - 3}};

    gr_draft_fill(draft, draft_interior(draft), DRAFT_CORRIDOR);
    divide(draft, block);
}
