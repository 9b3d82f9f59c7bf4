/*
 * libgridrogue: grids, waves, routes, sight, light, a quadtree, dice and map generators.
 *
 * The library never prints or exits. Each _new returns NULL on failure, and each _free accepts
 * NULL. Separate objects are independent, and threads may share a const one.
 *
 * A workspace (wave, path, regions, sight, light, walker, explorer) borrows its grid, which must
 * outlive it. The grid may be edited at any time: the next flood, search, cast or step sees the
 * edit, and the results of the last stay as they were. Workspaces keep their memory, so a query
 * does not normally allocate; one that cannot returns GR_NO_MEMORY and leaves the workspace usable.
 * An array that a workspace returns lasts until its next query.
 *
 * A flood, route or walk whose given end is outside the grid is GR_OUTSIDE, and one whose end is
 * solid is GR_SOLID. A negative limit or radius is GR_INVALID, except in gr_wave_flood_from.
 */
#ifndef GRIDROGUE_H
#define GRIDROGUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- The version ----------------------------------------------------------------------------- */

/* This header's version, as 10000 * major + 100 * minor + patch. */
#define GR_VERSION 10100

/* The GR_VERSION of the library that the program is running with. */
int32_t gr_version(void);

/* ---- Values ---------------------------------------------------------------------------------- */

/* A column and a row, from 0 at the top left. */
typedef struct {
    int32_t x, y;
} gr_point;

/* The cells from x to x + w - 1, and from y to y + h - 1. */
typedef struct {
    int32_t x, y, w, h;
} gr_rect;

typedef enum {
    GR_MOVES_4,     /* east, south, west and north */
    GR_MOVES_8,     /* also a diagonal, if both cells beside it are open */
    GR_MOVES_8_CUT, /* also any diagonal to an open cell */
    GR_MOVES_HEX    /* the four, south-west and north-east */
} gr_moves;

/* Each group of four runs clockwise. */
typedef enum {
    GR_EAST,
    GR_SOUTH,
    GR_WEST,
    GR_NORTH,
    GR_SOUTH_EAST,
    GR_SOUTH_WEST,
    GR_NORTH_WEST,
    GR_NORTH_EAST
} gr_direction;

enum {
    GR_DIRECTIONS = 8,
    GR_MAX_SIDE = 16384 /* the most columns, or rows, of a grid */
};

typedef enum {
    GR_OK,
    GR_NO_PATH,   /* the question is sound, and there is no way */
    GR_SOLID,     /* a given cell is solid */
    GR_OUTSIDE,   /* a given cell is outside the grid */
    GR_NOT_FOUND, /* nothing of the kind is stored */
    GR_OVERFLOW,  /* a distance or a total does not fit 32 bits */
    GR_INVALID,   /* an argument is out of its range */
    GR_NO_MEMORY
} gr_status;

/* A short phrase for a status, such as "outside the grid". */
const char *gr_status_text(gr_status status);

/* The cell one step from `cell`. */
gr_point gr_neighbour(gr_point cell, gr_direction direction);

/* Finds the direction of the one step between two cells. False if they are not neighbours. */
bool gr_direction_between(gr_point from, gr_point to, gr_direction *direction);

/* The library also exports each inline function, for bindings that cannot compile C. */
inline bool gr_point_equal(gr_point a, gr_point b)
{
    return a.x == b.x && a.y == b.y;
}

inline bool gr_rect_contains(gr_rect rect, gr_point cell)
{
    return cell.x >= rect.x && (int64_t)cell.x - rect.x < rect.w && cell.y >= rect.y &&
           (int64_t)cell.y - rect.y < rect.h;
}

/*
 * The fewest steps between two cells on open ground. GR_UNREACHED if that does not fit 32 bits, or
 * there is no such move rule.
 */
int32_t gr_distance(gr_moves moves, gr_point from, gr_point to);

/*
 * The cell that is `steps` along the straightest way from one cell through another, and on beyond
 * it. Each is one step from the last. It is `from` if `steps` is negative, or if gr_distance is 0
 * or GR_UNREACHED. Coordinates wrap at the ends of their range.
 */
gr_point gr_line_cell(gr_moves moves, gr_point from, gr_point through, int32_t steps);

/* ---- Grids ----------------------------------------------------------------------------------- */

/* Cells that each have a cost to enter, from 1 to 255 or 0 for solid, and may let sight pass. */
typedef struct gr_grid gr_grid;

/* A grid that is all solid and opaque. Each side is from 1 to GR_MAX_SIDE. */
gr_grid *gr_grid_new(int32_t width, int32_t height, gr_moves moves);
void gr_grid_free(gr_grid *grid);

/*
 * A grid that stores only the cells of `window`, which must lie on it. It and its workspaces take
 * memory by the window's area, and half a byte for each other cell. Those stay solid and opaque.
 * Sight can see them and an explorer counts them as unseen, but to all other calls they are outside
 * the grid, so gr_grid_load and gr_generate are GR_OUTSIDE.
 */
gr_grid *gr_grid_new_window(int32_t width, int32_t height, gr_moves moves, gr_rect window);

/* Edits one cell, in constant time. GR_OUTSIDE if there is no such cell. */
gr_status gr_grid_set(gr_grid *grid, gr_point cell, uint8_t cost, bool transparent);

/* Sets every cell, row by row. If `transparent` is NULL, sight passes where the cost is not 0. */
gr_status gr_grid_load(gr_grid *grid, const uint8_t *costs, const bool *transparent);

/*
 * Sets every cell of `area` alike. GR_OUTSIDE unless all of it is on the grid, and GR_INVALID if
 * its width or height is negative.
 */
gr_status gr_grid_fill(gr_grid *grid, gr_rect area, uint8_t cost, bool transparent);

/*
 * What a straight and a diagonal step cost, times the cell's own cost. The default is 1 and 1.
 * Each is from 1 to 4096, with straight <= diagonal <= 2 * straight, or it is GR_INVALID: 2 and 3,
 * 70 and 99, 2378 and 3363. Only the 8-way rules have diagonals. Routes and waves stay exact, and
 * their costs, distances and limits are in these units.
 */
gr_status gr_grid_set_step_costs(gr_grid *grid, int32_t straight, int32_t diagonal);

/* The grid's cells, as a rectangle at 0,0. */
gr_rect gr_grid_bounds(const gr_grid *grid);
gr_moves gr_grid_moves(const gr_grid *grid);

/* Cells outside the grid are solid and opaque. */
uint8_t gr_grid_cost(const gr_grid *grid, gr_point cell);
bool gr_grid_transparent(const gr_grid *grid, gr_point cell);

/*
 * Whether the move rule has this direction and no corner is in its way, whatever is at the far
 * end: the test for opening a door or digging. False if `from` is outside the grid.
 */
bool gr_grid_reaches(const gr_grid *grid, gr_point from, gr_direction direction);

/* Whether a step is legal: it reaches, and ends on an open cell. Every search obeys this rule. */
bool gr_grid_can_step(const gr_grid *grid, gr_point from, gr_direction direction);

/* ---- Waves ----------------------------------------------------------------------------------- */

/* The least cost from a set of sources to every cell. A flood costs by the cells it reaches. */
typedef struct gr_wave gr_wave;

/* Greater than every distance. */
#define GR_UNREACHED INT32_MAX

/* A source that starts at `value`, which may be negative, instead of at 0. */
typedef struct {
    gr_point cell;
    int32_t value;
} gr_source;

gr_wave *gr_wave_new(const gr_grid *grid);
void gr_wave_free(gr_wave *wave);

/*
 * Floods from `sources` up to and including the distance `limit`; 0 is no limit. A source's own
 * cost is not counted. With the same list of sources and the same limit as the wave's last flood,
 * it only repairs what edits have changed since, and without edits it is free. After an error, no
 * cell is reached.
 */
gr_status gr_wave_flood(gr_wave *wave, const gr_point *sources, size_t count, int32_t limit);

/*
 * The same, where a cell's distance is the least over all sources of value plus cost, in whatever
 * order they are given. The limit is such a distance, so it may be negative; 0 is still no limit.
 */
gr_status gr_wave_flood_from(gr_wave *wave, const gr_source *sources, size_t count, int32_t limit);

/*
 * Makes the wave a flood from `source` that covers `cell` and every cell as near, and perhaps
 * more. While the source stays the same, each call carries on from the last, so any number of
 * hunters share one flood that stops at the furthest of them. GR_NO_PATH if `cell` is further than
 * `limit` (0 is no limit) or cannot be reached, and GR_OUTSIDE or GR_SOLID if it or the source is.
 */
gr_status gr_wave_reach(gr_wave *wave, gr_point source, gr_point cell, int32_t limit);

/*
 * Makes a flee map over the cells that `threat` has reached, which must be another wave on the same
 * grid, or it is GR_INVALID. Stepping down the map leads away from the threat's sources, and round
 * them rather than into a dead end. No step is ever onto one of those sources, though there are
 * steps off them. So a fugitive that cannot get round backs into its corner, and there has no step.
 * After an error, no cell is reached.
 */
gr_status gr_wave_flee(gr_wave *wave, const gr_wave *threat);

/* The distance of a cell in the last flood, or GR_UNREACHED. */
int32_t gr_wave_distance(const gr_wave *wave, gr_point cell);

/* Calls `visit` once for each cell reached, in no set order, until it returns false. */
typedef bool gr_wave_visitor(void *context, gr_point cell, int32_t distance);
void gr_wave_visit(const gr_wave *wave, gr_wave_visitor *visit, void *context);

/*
 * Lists every step from `from` that lies on a shortest way to a source, and returns how many there
 * are. They come in an order of preference that rotates with the front (the distance) and with
 * `hunter`, any number that tells hunters apart. Sources that tie are served alike: the steps
 * towards each are listed. There are none at a cell not reached, nor at a source, unless another
 * source's flood comes to it at its own value or less. After an edit, each step is still legal, but
 * only a new flood makes them the shortest, and until then a cell may have none.
 */
size_t gr_wave_steps(const gr_wave *wave, gr_point from, uint32_t hunter,
                     gr_point steps[GR_DIRECTIONS]);

/* The first of those steps. GR_NO_PATH if there is none. */
gr_status gr_wave_step(const gr_wave *wave, gr_point from, uint32_t hunter, gr_point *next);

/*
 * Of those steps, the nearest to the straight line from `start` to `goal`, and then to `goal`. It
 * looks up to 128 steps ahead, so as not to turn back to the line where an obstacle will force it
 * off again. For a whole route from corner to corner, use gr_path_find_straight. GR_NO_PATH if
 * there is no step, and GR_OUTSIDE if an end of the line is outside the grid.
 */
gr_status gr_wave_step_straight(const gr_wave *wave, gr_point from, gr_point start, gr_point goal,
                                gr_point *next);

/* ---- Routes ---------------------------------------------------------------------------------- */

/* An exact shortest route between two cells. */
typedef struct gr_path gr_path;

gr_path *gr_path_new(const gr_grid *grid);
void gr_path_free(gr_path *path);

/*
 * Finds a route of least cost; which of several depends only on the grid and the two cells. From a
 * cell to itself, that is GR_OK with one point.
 */
gr_status gr_path_find(gr_path *path, gr_point from, gr_point to);

/* A cell that one search takes to be blocked, or to cost `extra` more, but 255 at most in all. */
typedef struct {
    gr_point cell;
    uint8_t extra; /* 0 blocks the cell */
} gr_obstacle;

/* All zero asks for the route that gr_path_find gives. */
typedef struct {
    const gr_obstacle *obstacles;
    size_t count;
    bool beside; /* end on a cell that reaches the goal in one step; the goal may then be solid */
} gr_path_options;

/*
 * Finds a route of least cost among creatures and the like, without editing the grid. An obstacle
 * stands on its cell like a creature: it is in the way of steps into the cell, but not of diagonals
 * past it. One at either end or off the grid is ignored, and of several on a cell the worst counts.
 */
gr_status gr_path_find_with(gr_path *path, gr_point from, gr_point to, gr_path_options options);

/*
 * Finds a route of least cost that goes straight from corner to corner, as a person would walk. Of
 * the routes of least cost, it is one of the shortest on the ground, where a diagonal is 1.4 steps
 * long. Each stretch keeps within a cell of a straight line, and it bends only to pass a wall or
 * costly ground. It too depends only on the grid and the two cells. It is slower, as it floods from
 * one end as far as the other.
 */
gr_status gr_path_find_straight(gr_path *path, gr_point from, gr_point to);

/* The last route, with both ends. The count is 0 unless the search returned GR_OK. */
const gr_point *gr_path_points(const gr_path *path, size_t *count);

/* The cost of the last route, without its first cell, or GR_UNREACHED. */
int32_t gr_path_cost(const gr_path *path);

/* ---- Regions --------------------------------------------------------------------------------- */

/* The sets of open cells that steps connect. */
typedef struct gr_regions gr_regions;

gr_regions *gr_regions_new(const gr_grid *grid);
void gr_regions_free(gr_regions *regions);

/* Numbers the regions from 1, in the order of their first cells, row by row. */
gr_status gr_regions_label(gr_regions *regions);
uint32_t gr_regions_count(const gr_regions *regions);

/* The number of a cell's region when last labelled, or 0 if it was solid or is outside. */
uint32_t gr_regions_at(const gr_regions *regions, gr_point cell);

/* ---- Sight ----------------------------------------------------------------------------------- */

/* What can be seen from a cell. Between transparent cells, it is symmetric. */
typedef struct gr_sight gr_sight;

gr_sight *gr_sight_new(const gr_grid *grid);
void gr_sight_free(gr_sight *sight);

/*
 * Sees as far as dx * dx + dy * dy <= radius * radius, or under GR_MOVES_HEX as far as `radius`
 * steps between hexagons; 0 is no limit. The origin is always seen, and does not block the view
 * even if it is opaque. Opaque cells that bound the view are seen. GR_OUTSIDE if the origin is
 * outside the grid. After an error, nothing is seen.
 */
gr_status gr_sight_cast(gr_sight *sight, gr_point origin, int32_t radius);

/*
 * Sees those cells of gr_sight_cast whose centres lie in a cone that is `degrees` wide, from 1 to
 * 360, and points at `toward`, which is not the origin.
 */
gr_status gr_sight_cast_cone(gr_sight *sight, gr_point origin, int32_t radius, gr_point toward,
                             int32_t degrees);

bool gr_sight_sees(const gr_sight *sight, gr_point cell);

/* Whether a cast from `from`, with no limit, would see `to`. It costs by their distance. */
bool gr_grid_sees(const gr_grid *grid, gr_point from, gr_point to);

/* The cells seen by the last cast, each once. */
const gr_point *gr_sight_cells(const gr_sight *sight, size_t *count);

/*
 * The line of fire from the origin of the last cast to `target`, with both ends: a chain of
 * neighbouring cells that are transparent between the ends. A square has eight neighbours here, and
 * a hexagon six. GR_NO_PATH exactly when the target is not seen. The cast stays as it was, and the
 * points last until the next line or cast.
 */
gr_status gr_sight_line(gr_sight *sight, gr_point target, const gr_point **points, size_t *count);

/* Says whether something, such as a creature, is on a cell. */
typedef bool gr_cell_test(void *context, gr_point cell);

/* That line, cut short at the first cell after the origin for which `stops` is true. */
gr_status gr_sight_shot(gr_sight *sight, gr_point target, gr_cell_test *stops, void *context,
                        const gr_point **points, size_t *count);

/* ---- Light ----------------------------------------------------------------------------------- */

/* The colour of the light on each cell, from any number of lamps. */
typedef struct gr_light gr_light;

typedef struct {
    uint8_t r, g, b;
} gr_rgb;

typedef struct {
    gr_point cell;
    int32_t radius; /* from 1 */
    gr_rgb colour;  /* on its own cell */
} gr_lamp;

gr_light *gr_light_new(const gr_grid *grid);
void gr_light_free(gr_light *light);

/*
 * Replaces all light with that of `lamps`. A lamp lights the cells that gr_sight_cast sees from it.
 * Each of its three parts falls off with distance, though not to 0 within the radius, and the parts
 * of several lamps add up, to at most 255. It costs by the cells lit. After an error, all is dark.
 */
gr_status gr_light_cast(gr_light *light, const gr_lamp *lamps, size_t count);

/* All 0 for a cell that is dark or outside the grid. */
gr_rgb gr_light_at(const gr_light *light, gr_point cell);

/* ---- The walker ------------------------------------------------------------------------------ */

/*
 * A depth-first search that can be taken a frame at a time. At each cell it tries east, south,
 * west and north, steps to the first open cell not yet visited, and backs up when none is left.
 */
typedef struct gr_walker gr_walker;

typedef struct {
    gr_point cell;
    gr_direction facing;
} gr_frame;

gr_walker *gr_walker_new(const gr_grid *grid);
void gr_walker_free(gr_walker *walker);

/* Starts a search for `goal`. It costs by the cells that the last search visited. */
gr_status gr_walker_start(gr_walker *walker, gr_point from, gr_point goal);

/*
 * Starts a search without a goal, which stays within `radius` columns and rows of its first cell
 * (0 is no limit) and tries directions clockwise from `from.facing`, one of the first four.
 */
gr_status gr_walker_roam(gr_walker *walker, gr_frame from, int32_t radius);

/*
 * Yields the next frame: one for each direction tried, facing that way; one on backing into a cell,
 * facing the way it walked; and the goal, facing south. GR_NO_PATH when no frame is left.
 * It backs up the way it came, even through a cell that has since been made solid.
 */
gr_status gr_walker_next(gr_walker *walker, gr_frame *frame);

/* Runs the search to its end. GR_OK if the walker stands on the goal, GR_NO_PATH if not. */
gr_status gr_walker_finish(gr_walker *walker);

/* The stack: each cell from the start, facing the way it was left. At the goal, it is the route. */
const gr_frame *gr_walker_route(const gr_walker *walker, size_t *count);
bool gr_walker_visited(const gr_walker *walker, gr_point cell);

/* ---- The explorer ---------------------------------------------------------------------------- */

/*
 * The walker with eyes: depth-first over what is unseen, rather than over cells. It reads the grid
 * only at cells that were revealed to it. A frontier is a revealed open cell beside an unseen one.
 */
typedef struct gr_explorer gr_explorer;

/* `radius` is how far its owner sees, which guides its choice of steps; 0 is no limit. */
gr_explorer *gr_explorer_new(const gr_grid *grid, int32_t radius);
void gr_explorer_free(gr_explorer *explorer);

/*
 * Tells it of cells now seen, such as gr_sight_cells gives. Cells it already knows are harmless. If
 * any is outside the grid, that is GR_OUTSIDE and none is revealed.
 */
gr_status gr_explorer_reveal(gr_explorer *explorer, const gr_point *cells, size_t count);

/*
 * Chooses the next step from `at`, which is usually the step it last chose. GR_NO_PATH when no
 * frontier can be reached. A cell that it has stood on is no frontier until a restart.
 */
gr_status gr_explorer_step(gr_explorer *explorer, gr_point at, gr_point *next);

/*
 * Forgets the trail and the plan, but not what was revealed. Its choices then depend only on the
 * grid and on which cells are revealed, so they are the same after a game is saved and loaded.
 */
void gr_explorer_restart(gr_explorer *explorer);

bool gr_explorer_knows(const gr_explorer *explorer, gr_point cell);
bool gr_explorer_is_frontier(const gr_explorer *explorer, gr_point cell);

/* Finds the frontier that the last step was heading for. False if there is none. */
bool gr_explorer_target(const gr_explorer *explorer, gr_point *target);

/* ---- The quadtree ---------------------------------------------------------------------------- */

/*
 * Rectangles with ids, in a world from 0 to INT32_MAX - 1 on both axes. A rectangle that is empty
 * or leaves that world is GR_INVALID. Ids need not differ.
 */
typedef struct gr_quadtree gr_quadtree;

typedef struct {
    uint32_t id;
    gr_rect rect;
} gr_entry;

typedef struct {
    gr_rect box;    /* the least rectangle round all that the node holds */
    uint32_t depth; /* 0 at the root */
    size_t count;   /* the rectangles in it and below it */
    size_t tested;  /* in a trace, the rectangles that the look-up tested here */
    bool leaf;
} gr_node;

/* A visitor returns false to stop the visit. It must not change the tree. */
typedef bool gr_entry_visitor(void *context, uint32_t id, gr_rect rect);
typedef bool gr_node_visitor(void *context, const gr_node *node);

gr_quadtree *gr_quadtree_new(void);
void gr_quadtree_free(gr_quadtree *tree);

/* After an error from any of these four, the tree holds what it held before. */
gr_status gr_quadtree_insert(gr_quadtree *tree, uint32_t id, gr_rect rect);
gr_status gr_quadtree_remove(gr_quadtree *tree, uint32_t id, gr_rect rect);
gr_status gr_quadtree_move(gr_quadtree *tree, uint32_t id, gr_rect from, gr_rect to);

/* Replaces all that the tree holds, faster than one insert after another. */
gr_status gr_quadtree_load(gr_quadtree *tree, const gr_entry *entries, size_t count);

size_t gr_quadtree_count(const gr_quadtree *tree);

/* Finds the smallest rectangle that holds `cell`; of equals, the lowest id. */
bool gr_quadtree_at(const gr_quadtree *tree, gr_point cell, uint32_t *id);

/*
 * Finds the rectangle with the cell that is nearest to `cell` in a straight line; of equals, the
 * lowest id. False if the tree is empty.
 */
bool gr_quadtree_nearest(const gr_quadtree *tree, gr_point cell, gr_entry *nearest);

/* These visit each rectangle that holds `cell`, or shares a cell with `window`, in no set order. */
void gr_quadtree_all_at(const gr_quadtree *tree, gr_point cell, gr_entry_visitor *visit,
                        void *context);
void gr_quadtree_window(const gr_quadtree *tree, gr_rect window, gr_entry_visitor *visit,
                        void *context);

/*
 * Counts the same rectangles as gr_quadtree_window, and writes the ids of the first `capacity` of
 * them. It is faster than a visit where there are many. For a cell, give a window of 1 by 1.
 */
size_t gr_quadtree_list(const gr_quadtree *tree, gr_rect window, uint32_t *ids, size_t capacity);

/* Visits every node, a parent before its children. */
void gr_quadtree_visit(const gr_quadtree *tree, gr_node_visitor *visit, void *context);

/* Visits the nodes that gr_quadtree_at enters for `cell`, in its order. */
void gr_quadtree_trace(const gr_quadtree *tree, gr_point cell, gr_node_visitor *visit,
                       void *context);

/* ---- Chance ---------------------------------------------------------------------------------- */

/* A plain value: copy it to fork or to save it. It gives the same numbers on every platform. */
typedef struct {
    uint64_t state;
} gr_rng;

/* One seed has many unrelated streams, such as one for each floor of a dungeon. */
gr_rng gr_rng_seed(uint64_t seed, uint64_t stream);
uint64_t gr_rng_next(gr_rng *rng);

/* An unbiased number from 0 to bound - 1, or 0 if `bound` is 0. */
uint32_t gr_rng_below(gr_rng *rng, uint32_t bound);

/* An unbiased number from `low` to `high`, both included, or `low` if that is greater. */
int32_t gr_rng_between(gr_rng *rng, int32_t low, int32_t high);

/* 2d6+1 is {2, 6, 1}. There are from 0 to GR_MAX_DICE dice, each with at least one side. */
typedef struct {
    int32_t count, sides, bonus;
} gr_dice;

enum { GR_MAX_DICE = 1000 };

/*
 * Reads text such as "2d6+1", "d20", "3D8 - 2" or "5". Other text is GR_INVALID, and dice whose
 * total might not fit 32 bits are GR_OVERFLOW. After an error, `dice` is as it was.
 */
gr_status gr_dice_parse(const char *text, gr_dice *dice);

/* Rolls them, unless gr_dice_parse would refuse them. With no dice, the sides do not matter. */
gr_status gr_dice_roll(gr_dice dice, gr_rng *rng, int32_t *total);

/* Ids to draw by weight, such as a table of loot. */
typedef struct gr_weights gr_weights;

gr_weights *gr_weights_new(void);
void gr_weights_free(gr_weights *weights);

/* `weight` is not negative. An id of weight 0 is never drawn. */
gr_status gr_weights_add(gr_weights *weights, uint32_t id, int32_t weight);

/* Draws an id, which stays in the table, in logarithmic time. GR_NOT_FOUND if none has weight. */
gr_status gr_weights_draw(const gr_weights *weights, gr_rng *rng, uint32_t *id);

/* ---- Maps ------------------------------------------------------------------------------------ */

typedef enum {
    GR_MAP_ROOMS, /* rooms and corridors */
    GR_MAP_CAVES,
    GR_MAP_MAZE,
    GR_MAP_HALLS, /* halls of pillars, joined by doors and arches */
    GR_MAP_TOWN,  /* buildings, streets, squares and canals */
    GR_MAP_CAVERN /* caves with lakes and bridges */
} gr_map_kind;

/* Start from gr_map_defaults. The last three are from 0 to 100. */
typedef struct {
    gr_map_kind kind;
    /* About the largest room, hall, building or chamber: from 8 by 6, to GR_MAX_SIDE. */
    int32_t room_width, room_height;
    int32_t loops;   /* how many more ways there are than are needed; not in caves or a cavern */
    int32_t pillars; /* how many of the places that suit a pillar have one; not in a maze */
    int32_t water;   /* how much of a cavern is lake, or how many canals and ponds a town has */
} gr_map_options;

gr_map_options gr_map_defaults(gr_map_kind kind);

typedef enum {
    GR_FEATURE_ROOM,     /* what lies within its walls, pillars included */
    GR_FEATURE_DOOR,     /* one open cell in a room's wall, with wall on both sides */
    GR_FEATURE_CORRIDOR, /* part of a corridor, an arch, a street or a cave's narrow passage */
    GR_FEATURE_WATER,    /* part of a lake, a canal or a pond */
    GR_FEATURE_BRIDGE
} gr_feature;

/* Is told of each feature, rooms first. No two overlap. The grid is complete, and may be edited. */
typedef void gr_feature_visitor(void *context, gr_feature feature, gr_rect area);

/*
 * Fills a grid of at least 7 by 7 with a map, in time and memory that go by its area. Rock is solid
 * and opaque, water is solid and transparent, and all else is transparent and costs 1. The open
 * cells are connected by 4-way steps, and the grid's rim is rock. By default a maze has no loops,
 * and the others have some from 21 by 11 up. `visit` may be NULL. A smaller grid is GR_INVALID.
 * After an error, the grid and `rng` are as they were.
 */
gr_status gr_generate(gr_grid *grid, gr_rng *rng, gr_map_options options, gr_feature_visitor *visit,
                      void *context);

/* Is told the floor of each room that is made. */
typedef void gr_room_visitor(void *context, gr_rect room);

/* These are gr_generate with the defaults of the first three kinds. */
gr_status gr_generate_rooms(gr_grid *grid, gr_rng *rng, gr_room_visitor *visit, void *context);
gr_status gr_generate_caves(gr_grid *grid, gr_rng *rng);
gr_status gr_generate_maze(gr_grid *grid, gr_rng *rng);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
