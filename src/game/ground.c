/* A floor's terrain as grids and waves: one layer for each way of getting about on it. */
#include "game/ground.h"

enum {
    DOOR_MUFFLING = 6,
    SPIKE_TURNS = 3,
    COVER_LISTED = 128 /* beside enum cover: the cell is in the list of covered ones */
};

struct workspaces {
    gr_grid *grid;
    gr_wave *waves[PURPOSE_COUNT];
    gr_walker *walker;
    gr_path *path;
};

struct weight {
    enum layer layer;
    gr_point cell;
};

struct ground {
    struct floor *floor;
    uint8_t *covers;        /* of enum cover, laid out like the terrain */
    LIST(gr_point) covered; /* every cell that was ever covered, for layers made later */
    LIST(struct weight) weights;
    struct workspaces layers[LAYER_COUNT];
};

struct ground *ground_new(struct floor *floor)
{
    struct ground *ground = allocate(1, sizeof *ground);
    ground->floor = floor;
    ground->covers = allocate(floor_area(floor), 1);
    return ground;
}

void ground_free(struct ground *ground)
{
    if (!ground)
        return;
    for (size_t i = 0; i < LAYER_COUNT; i++) {
        struct workspaces *layer = &ground->layers[i];
        for (size_t purpose = 0; purpose < PURPOSE_COUNT; purpose++)
            gr_wave_free(layer->waves[purpose]);
        gr_walker_free(layer->walker);
        gr_path_free(layer->path);
        gr_grid_free(layer->grid);
    }
    free(ground->covers);
    free(ground->covered.at);
    free(ground->weights.at);
    free(ground);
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
    case LAYER_HOPEFUL:
        return shut ? 1 : cost;
    default:
        return cost;
    }
}

static void update_cell(struct ground *ground, enum layer layer, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(ground->floor, cell);
    const bool shunned = layer == LAYER_CAREFUL && ground_covered(ground, cell, COVER_SHUNNED);
    const bool clear = !terrain->opaque && !ground_covered(ground, cell, COVER_SMOKE);
    gr_grid_set(ground->layers[layer].grid, cell, shunned ? 0 : terrain_cost(terrain, layer),
                clear);
}

static void update_layers(struct ground *ground, gr_point cell)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        if (ground->layers[layer].grid)
            update_cell(ground, layer, cell);
}

static gr_grid *build_grid(const struct floor *floor, enum layer layer)
{
    uint8_t cost_of[MAX_TERRAINS] = {0};
    for (size_t i = 0; i < floor->level->terrains.count; i++)
        cost_of[i] = terrain_cost(&floor->level->terrains.at[i], layer);
    return floor_grid_with_costs(floor, floor->level->moves, cost_of);
}

const gr_grid *ground_grid(struct ground *ground, enum layer layer)
{
    if (!ground->layers[layer].grid) {
        ground->layers[layer].grid = build_grid(ground->floor, layer);
        LIST_EACH (cell, ground->covered)
            update_cell(ground, layer, *cell);
    }
    return ground->layers[layer].grid;
}

gr_wave *ground_wave(struct ground *ground, enum layer layer, enum purpose purpose)
{
    gr_wave **wave = &ground->layers[layer].waves[purpose];
    if (!*wave)
        *wave = must_have(gr_wave_new(ground_grid(ground, layer)));
    return *wave;
}

gr_walker *ground_walker(struct ground *ground, enum layer layer)
{
    gr_walker **walker = &ground->layers[layer].walker;
    if (!*walker)
        *walker = must_have(gr_walker_new(ground_grid(ground, layer)));
    return *walker;
}

gr_path *ground_path(struct ground *ground, enum layer layer)
{
    gr_path **path = &ground->layers[layer].path;
    if (!*path)
        *path = must_have(gr_path_new(ground_grid(ground, layer)));
    return *path;
}

enum passage ground_step(struct ground *ground, enum layer layer, gr_point from,
                         gr_direction direction)
{
    const gr_grid *grid = ground_grid(ground, layer);
    if (gr_grid_can_step(grid, from, direction))
        return PASSAGE_OPEN;

    const gr_point to = gr_neighbour(from, direction);
    const enum builtin_terrain base = floor_terrain(ground->floor, to)->base;
    const bool door = base == TERRAIN_LOCKED_DOOR || base == TERRAIN_SPIKED_DOOR;
    if (!door && gr_grid_cost(grid, to) == 0)
        return PASSAGE_SOLID;
    if (!gr_grid_reaches(grid, from, direction))
        return PASSAGE_OUT_OF_REACH;
    return base == TERRAIN_LOCKED_DOOR ? PASSAGE_LOCKED : PASSAGE_SPIKED;
}

bool ground_touches(struct ground *ground, gr_point from, gr_point to)
{
    gr_direction direction;
    return steps_between(from, to) == 1 && gr_direction_between(from, to, &direction) &&
           gr_grid_reaches(ground_grid(ground, LAYER_WALK), from, direction);
}

void ground_set(struct ground *ground, gr_point cell, uint8_t terrain)
{
    ground->floor->terrain[floor_index(ground->floor, cell)] = terrain;
    update_layers(ground, cell);
}

void ground_cover(struct ground *ground, gr_point cell, enum cover cover, bool on)
{
    if (ground_covered(ground, cell, cover) == on)
        return;
    uint8_t *covers = &ground->covers[floor_index(ground->floor, cell)];
    if (!(*covers & COVER_LISTED))
        LIST_ADD(ground->covered, cell);
    *covers = (uint8_t)((*covers ^ cover) | COVER_LISTED);
    update_layers(ground, cell);
}

bool ground_covered(const struct ground *ground, gr_point cell, enum cover cover)
{
    return ground->covers[floor_index(ground->floor, cell)] & cover;
}

void ground_weigh(struct ground *ground, enum layer layer, gr_point cell, uint8_t cost)
{
    const bool clear = gr_grid_transparent(ground_grid(ground, layer), cell);
    gr_grid_set(ground->layers[layer].grid, cell, cost, clear);
    LIST_ADD(ground->weights, (struct weight){layer, cell});
}

void ground_restore(struct ground *ground)
{
    LIST_EACH (weight, ground->weights)
        update_cell(ground, weight->layer, weight->cell);
    ground->weights.count = 0;
}
