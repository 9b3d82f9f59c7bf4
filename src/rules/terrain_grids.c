/* Makes a floor's layers, and keeps them in step with its terrain. */
#include "rules/terrain_grids.h"

enum {
    DOOR_MUFFLING = 6,
    CLOUD_COST = 12,
    OBJECT_COST = UINT8_MAX, /* it is not solid, which would forbid diagonal steps past it */
    LASTING_HARM_COST = 100, /* so a monster takes any way round that is at most this much longer */
    OVERRIDE_LISTED = 128    /* beside enum cell_override: the cell is in `overridden` */
};

/* A wave takes four bytes a cell, so these keep the largest floor within a gigabyte. */
enum { MOST_WAVE_CELLS = 2 * MAX_MAP_SIDE * MAX_MAP_SIDE, FEWEST_WAVES = 2 };

struct terrain_grids terrain_grids_new(const struct floor *floor, struct mover player)
{
    return terrain_grids_new_window(floor, player, floor_bounds(floor));
}

struct terrain_grids terrain_grids_new_window(const struct floor *floor, struct mover player,
                                              gr_rect window)
{
    struct terrain_grids grids = {floor, player, window,
                                  .overrides = gr_allocate(floor_area(floor), 1)};

    layer_grid(&grids, LAYER_WALK);
    return grids;
}

static void free_layer(struct grid_layer *layer)
{
    for (size_t use = 0; use < WAVE_USE_COUNT; use++)
        gr_wave_free(layer->waves[use]);
    gr_walker_free(layer->walker);
    gr_path_free(layer->path);
    gr_grid_free(layer->grid);
    *layer = (struct grid_layer){0};
}

void terrain_grids_set_player(struct terrain_grids *grids, struct mover player)
{
    grids->player = player;
    for (enum layer layer = LAYER_CAREFUL; layer < LAYER_COUNT; layer++)
        free_layer(&grids->layers[layer]);
}

void terrain_grids_free(struct terrain_grids *grids)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        free_layer(&grids->layers[layer]);
    free(grids->overrides);
    free(grids->overridden.at);
    free(grids->changed_costs.at);
    *grids = (struct terrain_grids){0};
}

uint8_t layer_cost(const struct terrain_grids *grids, enum layer layer,
                   const struct terrain_kind *terrain)
{
    if (layer == LAYER_SOUND)
        return terrain_is_shut(terrain) ? DOOR_MUFFLING : terrain->cost > 0 || !terrain->opaque;
    if (layer == LAYER_AIR)
        return terrain_is_open(terrain);
    if (layer < LAYER_SOUND) {
        const struct cell_entry entry =
            enter_cell(terrain, (struct mover){.gait = (enum gait)layer});
        return (uint8_t)(entry.turns > 0 && harm_lasts(entry) ? LASTING_HARM_COST : entry.turns);
    }

    const struct cell_entry entry = enter_cell(terrain, grids->player);
    const bool risky = entry.harm > 0 || terrain_is_fastened(terrain);
    return layer == LAYER_CAREFUL && risky ? 0 : (uint8_t)entry.turns;
}

static bool is_clear(enum layer layer, const struct terrain_kind *terrain)
{
    return !terrain->opaque || (layer == LAYER_COVER && terrain->traits & TRAIT_COVER);
}

static void refresh_layer(struct terrain_grids *grids, enum layer layer, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(grids->floor, cell);
    const uint8_t overrides = grids->overrides[floor_index(grids->floor, cell)];
    const bool avoided = layer == LAYER_CAREFUL &&
                         overrides & (OVERRIDE_AVOIDED | OVERRIDE_OBJECT | OVERRIDE_HARMFUL);
    uint8_t cost = avoided ? 0 : layer_cost(grids, layer, terrain);

    if (cost > 0 && layer < LAYER_SOUND && overrides & OVERRIDE_HARMFUL)
        cost = GR_MAX(cost, CLOUD_COST);
    if (cost > 0 && layer != LAYER_SOUND && layer != LAYER_AIR && overrides & OVERRIDE_OBJECT)
        cost = OBJECT_COST;
    gr_grid_set(grids->layers[layer].grid, cell, cost,
                is_clear(layer, terrain) && !(overrides & OVERRIDE_OPAQUE));
}

void terrain_grids_refresh(struct terrain_grids *grids, gr_point cell)
{
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++)
        if (grids->layers[layer].grid)
            refresh_layer(grids, layer, cell);
}

void terrain_grids_override(struct terrain_grids *grids, gr_point cell, enum cell_override override,
                            bool on)
{
    uint8_t *overrides = &grids->overrides[floor_index(grids->floor, cell)];

    if (((*overrides & override) != 0) == on)
        return;
    if (!(*overrides & OVERRIDE_LISTED))
        GR_LIST_ADD(grids->overridden, cell);
    *overrides = (uint8_t)((*overrides ^ override) | OVERRIDE_LISTED);
    terrain_grids_refresh(grids, cell);
}

/* Makes a layer of the whole floor in bulk, and then sees to the few cells that differ. */
static void load_layer(struct terrain_grids *grids, enum layer layer)
{
    const struct level *level = grids->floor->level;
    uint8_t cost_of[MAX_TERRAINS] = {0};

    for (size_t i = 0; i < level->terrains.count; i++)
        cost_of[i] = layer_cost(grids, layer, &level->terrains.at[i]);
    grids->layers[layer].grid = floor_grid_with_costs(grids->floor, level->moves, cost_of);
    for (gr_point cell = {0, 0}; layer == LAYER_COVER && cell.y < grids->floor->height; cell.y++)
        for (cell.x = 0; cell.x < grids->floor->width; cell.x++)
            if (floor_terrain(grids->floor, cell)->traits & TRAIT_COVER)
                refresh_layer(grids, layer, cell);
    GR_LIST_EACH (cell, grids->overridden)
        refresh_layer(grids, layer, *cell);
}

static void make_layer(struct terrain_grids *grids, enum layer layer)
{
    const struct floor *floor = grids->floor;

    if (grids->window.w == floor->width && grids->window.h == floor->height) {
        load_layer(grids, layer);
        return;
    }
    grids->layers[layer].grid = gr_check_alloc(
        gr_grid_new_window(floor->width, floor->height, floor->level->moves, grids->window));
    GR_RECT_EACH (cell, grids->window)
        refresh_layer(grids, layer, cell);
}

const gr_grid *layer_grid(struct terrain_grids *grids, enum layer layer)
{
    if (!grids->layers[layer].grid)
        make_layer(grids, layer);
    return grids->layers[layer].grid;
}

/* Frees the wave that has gone unused the longest, if there is no room for another. */
static void make_room_for_wave(struct terrain_grids *grids)
{
    const size_t most = GR_MAX(MOST_WAVE_CELLS / floor_area(grids->floor), FEWEST_WAVES);
    gr_wave **oldest = NULL;
    uint64_t least = UINT64_MAX;
    size_t count = 0;

    for (struct grid_layer *layer = grids->layers; layer < grids->layers + LAYER_COUNT; layer++) {
        for (enum wave_use use = 0; use < WAVE_USE_COUNT; use++) {
            count += layer->waves[use] != NULL;
            if (layer->waves[use] && layer->last_asked[use] < least) {
                least = layer->last_asked[use];
                oldest = &layer->waves[use];
            }
        }
    }
    if (oldest && count >= most) {
        gr_wave_free(*oldest);
        *oldest = NULL;
    }
}

gr_wave *layer_wave(struct terrain_grids *grids, enum layer layer, enum wave_use use)
{
    gr_wave **wave = &grids->layers[layer].waves[use];

    grids->layers[layer].last_asked[use] = ++grids->askings;
    if (!*wave) {
        make_room_for_wave(grids);
        *wave = gr_check_alloc(gr_wave_new(layer_grid(grids, layer)));
    }
    return *wave;
}

gr_walker *layer_walker(struct terrain_grids *grids, enum layer layer)
{
    gr_walker **walker = &grids->layers[layer].walker;
    if (!*walker)
        *walker = gr_check_alloc(gr_walker_new(layer_grid(grids, layer)));
    return *walker;
}

gr_path *layer_path(struct terrain_grids *grids, enum layer layer)
{
    gr_path **path = &grids->layers[layer].path;
    if (!*path)
        *path = gr_check_alloc(gr_path_new(layer_grid(grids, layer)));
    return *path;
}

bool layer_can_step(struct terrain_grids *grids, enum layer layer, gr_point from,
                    gr_direction direction)
{
    return gr_grid_can_step(layer_grid(grids, layer), from, direction) &&
           !(grids->overrides[floor_index(grids->floor, gr_neighbour(from, direction))] &
             OVERRIDE_OBJECT);
}

size_t layer_outlets(struct terrain_grids *grids, enum layer layer, gr_point cell,
                     gr_point outlets[GR_DIRECTIONS])
{
    const gr_grid *grid = layer_grid(grids, layer);
    size_t count = 0;

    outlets[0] = cell;
    if (gr_grid_cost(grid, cell) > 0)
        return 1;
    DIRECTIONS_EACH (side)
        if (crosses_side(grids->floor, side) && gr_grid_cost(grid, gr_neighbour(cell, side)) > 0)
            outlets[count++] = gr_neighbour(cell, side);
    return count;
}

enum passage passage_from(const struct terrain_grids *grids, gr_point from, gr_direction direction)
{
    const struct terrain_kind *terrain = floor_terrain(grids->floor, gr_neighbour(from, direction));

    if (enter_cell(terrain, grids->player).turns == 0)
        return PASSAGE_SOLID;
    if (!gr_grid_reaches(walking_grid(grids), from, direction))
        return PASSAGE_OUT_OF_REACH;
    return terrain_is_fastened(terrain) ? PASSAGE_FASTENED : PASSAGE_OPEN;
}

bool can_touch(const struct terrain_grids *grids, gr_point from, gr_point to)
{
    gr_direction direction;

    return steps_between(grids->floor, from, to) == 1 &&
           gr_direction_between(from, to, &direction) &&
           gr_grid_reaches(walking_grid(grids), from, direction);
}

void layer_set_cost(struct terrain_grids *grids, enum layer layer, gr_point cell, uint8_t cost)
{
    const bool clear = gr_grid_transparent(layer_grid(grids, layer), cell);

    gr_grid_set(grids->layers[layer].grid, cell, cost, clear);
    GR_LIST_ADD(grids->changed_costs, (struct changed_cost){layer, cell});
}

void layers_restore_costs(struct terrain_grids *grids)
{
    GR_LIST_EACH (changed, grids->changed_costs)
        refresh_layer(grids, changed->layer, changed->cell);
    grids->changed_costs.count = 0;
}
