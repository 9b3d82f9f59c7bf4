/* A floor's terrain as grids and waves: one layer for each way of getting about on it. */
#include "rules/terrain_grids.h"

#include "base/list.h"

enum {
    DOOR_MUFFLING = 6,
    SPIKE_TURNS = 3,
    COVER_LISTED = 128 /* beside enum cover: the cell is in the list of covered ones */
};

struct workspaces {
    gr_grid *grid;
    gr_wave *waves[WAVE_USE_COUNT];
    gr_walker *walker;
    gr_path *path;
};

struct weight {
    enum layer layer;
    gr_point cell;
};

struct terrain_grids {
    struct floor *floor;
    uint8_t *covers;        /* of enum cover, laid out like the terrain */
    LIST(gr_point) covered; /* every cell that was ever covered, for layers made later */
    LIST(struct weight) weights;
    struct workspaces layers[LAYER_COUNT];
};

struct terrain_grids *terrain_grids_new(struct floor *floor)
{
    struct terrain_grids *grids = allocate(1, sizeof *grids);
    grids->floor = floor;
    grids->covers = allocate(floor_area(floor), 1);
    return grids;
}

void terrain_grids_free(struct terrain_grids *grids)
{
    if (!grids)
        return;
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        struct workspaces *layer = &grids->layers[i];
        for (size_t purpose = 0; purpose < WAVE_USE_COUNT; purpose++)
            gr_wave_free(layer->waves[purpose]);
        gr_walker_free(layer->walker);
        gr_path_free(layer->path);
        gr_grid_free(layer->grid);
    }
    free(grids->covers);
    free(grids->covered.at);
    free(grids->weights.at);
    free(grids);
}

uint8_t terrain_cost(const struct terrain_kind *terrain, enum layer layer)
{
    const uint8_t cost = (uint8_t)terrain->cost;
    const bool closed = terrain->base == TERRAIN_DOOR;
    const bool shut = terrain_is_shut(terrain);

    switch ((int)layer) {
    case GAIT_PAWS:
        return closed ? 0 : cost;
    case GAIT_SMASH:
        return terrain->base == TERRAIN_SPIKED_DOOR ? SPIKE_TURNS : cost;
    case GAIT_FLY:
        return cost > 0 && !closed;
    case GAIT_SWIM:
        return cost > 0 && terrain->base == TERRAIN_WATER;
    case LAYER_SOUND:
        return shut ? DOOR_MUFFLING : cost > 0 || !terrain->opaque;
    case LAYER_CAREFUL:
        return terrain->harm > 0 ? 0 : cost;
    case LAYER_DOORS_OPEN:
        return shut ? 1 : cost;
    default:
        return cost;
    }
}

static void update_cell(struct terrain_grids *grids, enum layer layer, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(grids->floor, cell);
    const bool shunned = layer == LAYER_CAREFUL && ground_covered(grids, cell, COVER_SHUNNED);
    const bool clear = !terrain->opaque && !ground_covered(grids, cell, COVER_SMOKE);
    gr_grid_set(grids->layers[layer].grid, cell, shunned ? 0 : terrain_cost(terrain, layer), clear);
}

static void update_layers(struct terrain_grids *grids, gr_point cell)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        if (grids->layers[layer].grid)
            update_cell(grids, layer, cell);
}

static gr_grid *build_grid(const struct floor *floor, enum layer layer)
{
    uint8_t cost_of[MAX_TERRAINS] = {0};
    for (size_t i = 0; i < floor->level->terrains.count; i++)
        cost_of[i] = terrain_cost(&floor->level->terrains.at[i], layer);
    return floor_grid_with_costs(floor, floor->level->moves, cost_of);
}

const gr_grid *layer_grid(struct terrain_grids *grids, enum layer layer)
{
    if (!grids->layers[layer].grid) {
        grids->layers[layer].grid = build_grid(grids->floor, layer);
        LIST_EACH (cell, grids->covered)
            update_cell(grids, layer, *cell);
    }
    return grids->layers[layer].grid;
}

gr_wave *layer_wave(struct terrain_grids *grids, enum layer layer, enum wave_use purpose)
{
    gr_wave **wave = &grids->layers[layer].waves[purpose];
    if (!*wave)
        *wave = check_alloc(gr_wave_new(layer_grid(grids, layer)));
    return *wave;
}

gr_walker *layer_walker(struct terrain_grids *grids, enum layer layer)
{
    gr_walker **walker = &grids->layers[layer].walker;
    if (!*walker)
        *walker = check_alloc(gr_walker_new(layer_grid(grids, layer)));
    return *walker;
}

gr_path *layer_path(struct terrain_grids *grids, enum layer layer)
{
    gr_path **path = &grids->layers[layer].path;
    if (!*path)
        *path = check_alloc(gr_path_new(layer_grid(grids, layer)));
    return *path;
}

enum passage ground_step(struct terrain_grids *grids, enum layer layer, gr_point from,
                         gr_direction direction)
{
    const gr_grid *grid = layer_grid(grids, layer);
    if (gr_grid_can_step(grid, from, direction))
        return PASSAGE_OPEN;

    const gr_point to = gr_neighbour(from, direction);
    const enum builtin_terrain base = floor_terrain(grids->floor, to)->base;
    const bool door = base == TERRAIN_LOCKED_DOOR || base == TERRAIN_SPIKED_DOOR;
    if (!door && gr_grid_cost(grid, to) == 0)
        return PASSAGE_SOLID;
    if (!gr_grid_reaches(grid, from, direction))
        return PASSAGE_OUT_OF_REACH;
    return base == TERRAIN_LOCKED_DOOR ? PASSAGE_LOCKED : PASSAGE_SPIKED;
}

bool ground_touches(struct terrain_grids *grids, gr_point from, gr_point to)
{
    gr_direction direction;
    return steps_between(from, to) == 1 && gr_direction_between(from, to, &direction) &&
           gr_grid_reaches(layer_grid(grids, LAYER_WALK), from, direction);
}

void ground_set(struct terrain_grids *grids, gr_point cell, uint8_t terrain)
{
    grids->floor->terrain[floor_index(grids->floor, cell)] = terrain;
    update_layers(grids, cell);
}

void ground_cover(struct terrain_grids *grids, gr_point cell, enum cover cover, bool on)
{
    if (ground_covered(grids, cell, cover) == on)
        return;
    uint8_t *covers = &grids->covers[floor_index(grids->floor, cell)];
    if (!(*covers & COVER_LISTED))
        LIST_ADD(grids->covered, cell);
    *covers = (uint8_t)((*covers ^ cover) | COVER_LISTED);
    update_layers(grids, cell);
}

bool ground_covered(const struct terrain_grids *grids, gr_point cell, enum cover cover)
{
    return grids->covers[floor_index(grids->floor, cell)] & cover;
}

void layer_set_cost(struct terrain_grids *grids, enum layer layer, gr_point cell, uint8_t cost)
{
    const bool clear = gr_grid_transparent(layer_grid(grids, layer), cell);
    gr_grid_set(grids->layers[layer].grid, cell, cost, clear);
    LIST_ADD(grids->weights, (struct weight){layer, cell});
}

void layers_restore_costs(struct terrain_grids *grids)
{
    LIST_EACH (weight, grids->weights)
        update_cell(grids, weight->layer, weight->cell);
    grids->weights.count = 0;
}
