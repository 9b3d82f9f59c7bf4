/* A floor's terrain as grids and waves: one layer for each way of getting about on it. */
#ifndef RULES_TERRAIN_GRIDS_H
#define RULES_TERRAIN_GRIDS_H

#include "level/floor.h"

/* The first layers are the gaits, in their order. */
enum layer {
    LAYER_WALK = GAIT_WALK,   /* the player's own, and the only one that says what blocks sight */
    LAYER_SOUND = GAIT_COUNT, /* doors muffle it */
    LAYER_CAREFUL,            /* walking, but not onto what harms or is shunned */
    LAYER_DOORS_OPEN,         /* walking, as if every door would open */
    LAYER_COUNT
};

/* A layer has two waves, so that the flood from the player outlasts floods from elsewhere. */
enum wave_use { WAVE_FROM_PLAYER, WAVE_SCRATCH, WAVE_USE_COUNT };

/* What may lie over a cell's terrain. */
enum cover { COVER_SMOKE = 1, COVER_SHUNNED = 2 };

/* What a step meets. */
enum passage {
    PASSAGE_OPEN,
    PASSAGE_LOCKED, /* open to a player with its key */
    PASSAGE_SPIKED, /* open to the player, who pulls the spike */
    PASSAGE_SOLID,
    PASSAGE_OUT_OF_REACH /* a corner is in the way, or the level has no diagonal steps */
};

struct terrain_grids;

/* Borrows the floor, whose terrain may then change only through ground_set. */
struct terrain_grids *terrain_grids_new(struct floor *floor);
void terrain_grids_free(struct terrain_grids *grids);

/* Whether it is a door that is closed, locked or spiked. */
static inline bool terrain_is_shut(const struct terrain_kind *terrain)
{
    return terrain->base == TERRAIN_DOOR || terrain->base == TERRAIN_LOCKED_DOOR ||
           terrain->base == TERRAIN_SPIKED_DOOR;
}

/* Whether something can be put on it, without a door to open first. */
static inline bool terrain_is_open(const struct terrain_kind *terrain)
{
    return terrain->cost > 0 && terrain->base != TERRAIN_DOOR;
}

/* The turns that it takes to enter terrain on a layer, or 0 if it cannot be entered. */
uint8_t terrain_cost(const struct terrain_kind *terrain, enum layer layer);

/* The step rule, for the player, monsters, travel and the solver. */
enum passage ground_step(struct terrain_grids *grids, enum layer layer, gr_point from,
                         gr_direction direction);

/* Whether a blow from one cell reaches the other, which is exactly where a step could. */
bool ground_touches(struct terrain_grids *grids, gr_point from, gr_point to);

/* Each is made when first asked for, and kept up to date from then on. */
const gr_grid *layer_grid(struct terrain_grids *grids, enum layer layer);
gr_wave *layer_wave(struct terrain_grids *grids, enum layer layer, enum wave_use purpose);
gr_walker *layer_walker(struct terrain_grids *grids, enum layer layer);
gr_path *layer_path(struct terrain_grids *grids, enum layer layer);

void ground_set(struct terrain_grids *grids, gr_point cell, uint8_t terrain);
void ground_cover(struct terrain_grids *grids, gr_point cell, enum cover cover, bool on);
bool ground_covered(const struct terrain_grids *grids, gr_point cell, enum cover cover);

/* Gives a cell another cost on one layer, for the time of a search, until layers_restore_costs. */
void layer_set_cost(struct terrain_grids *grids, enum layer layer, gr_point cell, uint8_t cost);
void layers_restore_costs(struct terrain_grids *grids);

/* The steps between two cells on an open floor with diagonals. */
static inline int32_t steps_between(gr_point a, gr_point b)
{
    const int32_t across = abs(a.x - b.x);
    const int32_t down = abs(a.y - b.y);
    return across > down ? across : down;
}

static inline int32_t squared_distance(gr_point a, gr_point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

#endif
