/* A floor's terrain as grids to search: one layer for each way of getting about on it. */
#ifndef RULES_TERRAIN_GRIDS_H
#define RULES_TERRAIN_GRIDS_H

#include "level/floor.h"
#include "rules/enter_cell.h"
#include "rules/geometry.h"

/* The first layers are the gaits, in their order. */
enum layer {
    LAYER_WALK = GAIT_WALK,   /* it also decides what a blow can reach, and what can be seen */
    LAYER_SOUND = GAIT_COUNT, /* doors muffle it */
    LAYER_AIR,                /* for what drifts or flows */
    LAYER_COVER,              /* for seeing out of cover */
    LAYER_CAREFUL,            /* the player, keeping off what harms and what is to be avoided */
    LAYER_DOORS_OPEN,         /* the player, as if every door would open */
    LAYER_COUNT
};

/* A layer has two waves, so that the flood from the player outlasts floods from elsewhere. */
enum wave_use { WAVE_FROM_PLAYER, WAVE_SCRATCH, WAVE_USE_COUNT };

/* What a cell may be made, whatever its terrain. */
enum cell_override {
    OVERRIDE_OPAQUE = 1,
    OVERRIDE_AVOIDED = 2,
    OVERRIDE_OBJECT = 4,
    OVERRIDE_HARMFUL = 8
};

/* What a step meets. */
enum passage {
    PASSAGE_OPEN,
    PASSAGE_FASTENED, /* a door that only the player can open */
    PASSAGE_SOLID,
    PASSAGE_OUT_OF_REACH /* a corner is in the way, or the level has no diagonal steps */
};

struct grid_layer {
    gr_grid *grid;
    gr_wave *waves[WAVE_USE_COUNT];
    uint64_t last_asked[WAVE_USE_COUNT]; /* for each wave, by the count of all askings */
    gr_walker *walker;
    gr_path *path;
};

struct changed_cost {
    enum layer layer;
    gr_point cell;
};

/* Others read only `floor` and `window`. Each layer but the first is made when first needed. */
struct terrain_grids {
    const struct floor *floor;
    struct mover player;
    gr_rect window;               /* the cells that its grids store */
    uint8_t *overrides;           /* of enum cell_override, laid out like the terrain */
    GR_LIST(gr_point) overridden; /* every cell that ever had one, for layers that are made later */
    GR_LIST(struct changed_cost) changed_costs;
    struct grid_layer layers[LAYER_COUNT];
    uint64_t askings; /* for a wave */
};

/* Borrows the floor. Whoever changes a cell of it must then call terrain_grids_refresh. */
struct terrain_grids terrain_grids_new(const struct floor *floor, struct mover player);

/* The same, for a floor that is all rock outside `window`. It takes memory by that area. */
struct terrain_grids terrain_grids_new_window(const struct floor *floor, struct mover player,
                                              gr_rect window);

void terrain_grids_free(struct terrain_grids *grids);
void terrain_grids_set_player(struct terrain_grids *grids, struct mover player);
void terrain_grids_refresh(struct terrain_grids *grids, gr_point cell);
void terrain_grids_override(struct terrain_grids *grids, gr_point cell, enum cell_override override,
                            bool on);

/* The cost of entering terrain on a layer, or 0 if it cannot be entered. */
uint8_t layer_cost(const struct terrain_grids *grids, enum layer layer,
                   const struct terrain_kind *terrain);

const gr_grid *layer_grid(struct terrain_grids *grids, enum layer layer);

/*
 * On a vast floor only a few waves are kept, so this one outlasts the next that is asked for, but
 * perhaps no more.
 */
gr_wave *layer_wave(struct terrain_grids *grids, enum layer layer, enum wave_use use);
gr_walker *layer_walker(struct terrain_grids *grids, enum layer layer);
gr_path *layer_path(struct terrain_grids *grids, enum layer layer);

static inline const gr_grid *walking_grid(const struct terrain_grids *grids)
{
    return grids->layers[LAYER_WALK].grid;
}

/* Whether the terrain allows a step, and no object is in the way. */
bool layer_can_step(struct terrain_grids *grids, enum layer layer, gr_point from,
                    gr_direction direction);

/* Where something on a cell spreads from: the cell, or if that is solid its open sides. */
size_t layer_outlets(struct terrain_grids *grids, enum layer layer, gr_point cell,
                     gr_point outlets[GR_DIRECTIONS]);

/* What the player's step meets. */
enum passage passage_from(const struct terrain_grids *grids, gr_point from, gr_direction direction);

/* Whether a blow from one cell reaches the other, which is exactly where a step could. */
bool can_touch(const struct terrain_grids *grids, gr_point from, gr_point to);

/* Gives a cell another cost on one layer, for the time of a search, until it is restored. */
void layer_set_cost(struct terrain_grids *grids, enum layer layer, gr_point cell, uint8_t cost);
void layers_restore_costs(struct terrain_grids *grids);

#endif
