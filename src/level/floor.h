/* One playing of a level: its map with every chance decided. */
#ifndef LEVEL_FLOOR_H
#define LEVEL_FLOOR_H

#include "gridrogue/kit.h"
#include "level/level.h"

struct monster_placement {
    gr_point at;
    const struct monster_kind *kind;
    enum monster_state state;
};

struct item_placement {
    gr_point at;
    const struct item_kind *kind;
};

struct object_placement {
    gr_point at;
    const struct object_kind *kind;
};

/* It borrows kinds and text from its level, which must outlive it. */
struct floor {
    const struct level *level;
    int32_t width, height;
    uint8_t *terrain; /* row by row, each an index into the level's terrains */
    bool has_start, has_exit;
    gr_point start, exit; /* the first exit, if there are several */
    GR_LIST(struct monster_placement) monsters;
    GR_LIST(struct item_placement) items;
    GR_LIST(struct object_placement) objects;
    GR_LIST(struct room) rooms;
    /* An `always` vault or a supply that found no room, which is an error. */
    const struct kind_info *left_out;
};

/* The result depends only on the arguments. `depth` is the level's in its adventure, from 1. */
struct floor *floor_build(const struct level *level, uint64_t seed, int32_t depth);

/* A floor of solid rock, with nothing on it. */
struct floor *floor_new(const struct level *level, int32_t width, int32_t height);
struct floor *floor_copy(const struct floor *floor);
void floor_free(struct floor *floor);

/* A grid on which only solid terrain, locked doors included, stops a step. The caller frees it. */
gr_grid *floor_grid(const struct floor *floor, gr_moves moves);

/* Likewise, but with a cost of its own for each of the level's terrains. */
gr_grid *floor_grid_with_costs(const struct floor *floor, gr_moves moves,
                               const uint8_t cost_of[MAX_TERRAINS]);

/* Like floor_grid, but if `start` is on navigable terrain, that is open and all else is solid. */
gr_grid *floor_grid_from(const struct floor *floor, gr_moves moves, gr_point start);

/* A quadtree of the rooms, each under its index. The caller frees it. */
gr_quadtree *floor_room_tree(const struct floor *floor);

/* Whether every way through a cell could go round it instead, over harmless ground. */
bool floor_can_spare(const struct floor *floor, gr_point cell);

static inline gr_rect floor_bounds(const struct floor *floor)
{
    return (gr_rect){0, 0, floor->width, floor->height};
}

static inline bool floor_contains(const struct floor *floor, gr_point cell)
{
    return gr_rect_contains(floor_bounds(floor), cell);
}

static inline size_t floor_area(const struct floor *floor)
{
    return (size_t)floor->width * (size_t)floor->height;
}

/* Where a cell of the floor is in `terrain`, and in any other array laid out like it. */
static inline size_t floor_index(const struct floor *floor, gr_point cell)
{
    return (size_t)cell.y * (size_t)floor->width + (size_t)cell.x;
}

/* The reverse of floor_index. */
static inline gr_point floor_point(const struct floor *floor, size_t index)
{
    return (gr_point){(int32_t)index % floor->width, (int32_t)index / floor->width};
}

/* Orders two cells as floor_index does, with a result like that of strcmp. */
static inline int compare_in_rows(gr_point a, gr_point b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static inline bool floor_has_terrain(const struct floor *floor, size_t terrain)
{
    return memchr(floor->terrain, (int)terrain, floor_area(floor)) != NULL;
}

/* Beyond the edge is rock. */
static inline const struct terrain_kind *floor_terrain(const struct floor *floor, gr_point cell)
{
    const bool inside = floor_contains(floor, cell);
    return &floor->level->terrains.at[inside ? floor->terrain[floor_index(floor, cell)] : 0];
}

#endif
