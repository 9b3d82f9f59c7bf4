/* The bare shape of a generated floor: its open cells, doors, bridges and walls. */
#include "level/generate/generator.h"

enum {
    DISTRICT_WIDTH = 14, /* a map that has no rooms is named by districts instead */
    DISTRICT_HEIGHT = 9,
    DOOR_PERCENT = 75,
    CLEARING_PERCENT = 60, /* of a maze's districts */
    BRAID_PERCENT = 60     /* of a maze's dead ends */
};

static void divide_into_districts(struct generator *generator)
{
    const int32_t width = generator->floor->width - 2;
    const int32_t height = generator->floor->height - 2;
    const int32_t columns = (width + DISTRICT_WIDTH - 1) / DISTRICT_WIDTH;
    const int32_t rows = (height + DISTRICT_HEIGHT - 1) / DISTRICT_HEIGHT;
    for (int32_t row = 0; row < rows; row++) {
        const int32_t top = height * row / rows;
        const int32_t bottom = height * (row + 1) / rows;
        for (int32_t column = 0; column < columns; column++) {
            const int32_t left = width * column / columns;
            const int32_t right = width * (column + 1) / columns;
            GR_LIST_ADD(generator->areas, (gr_rect){1 + left, 1 + top, right - left, bottom - top});
        }
    }
}

/* A maze's passages run along odd rows and columns, so a clearing starts and ends on those. */
static void open_clearing(struct generator *generator, gr_rect district)
{
    const int32_t width = roll_percent(generator, 50) ? 5 : 3;
    const int32_t height = 3;
    const int32_t left =
        (district.x + gr_rng_between(generator->rng, 0, district.w - width - 1)) | 1;
    const int32_t top =
        (district.y + gr_rng_between(generator->rng, 0, district.h - height - 1)) | 1;
    for (int32_t y = top; y < top + height; y++)
        for (int32_t x = left; x < left + width; x++)
            *generator_terrain(generator, (gr_point){x, y}) = TERRAIN_FLOOR;
}

/* If the cell is a dead end, perhaps breaks through the wall that faces its one way out. */
static void braid(struct generator *generator, gr_point cell)
{
    int ways_out = 0;
    gr_direction ahead = GR_EAST;
    for (int side = 0; side < SIDES; side++) {
        if (generator_is_open(generator, gr_neighbour(cell, (gr_direction)side))) {
            ways_out++;
            ahead = (gr_direction)((side + 2) % SIDES);
        }
    }
    const gr_point wall = gr_neighbour(cell, ahead);
    if (ways_out == 1 && floor_terrain(generator->floor, gr_neighbour(wall, ahead))->cost > 0 &&
        roll_percent(generator, BRAID_PERCENT))
        *generator_terrain(generator, wall) = TERRAIN_FLOOR;
}

/* Adds clearings and loops, since in a maze without loops there is no escape from a hunter. */
static void add_maze_loops(struct generator *generator)
{
    GR_LIST_EACH (district, generator->areas)
        if (roll_percent(generator, CLEARING_PERCENT))
            open_clearing(generator, *district);
    for (int32_t y = 1; y < generator->floor->height - 1; y += 2)
        for (int32_t x = 1; x < generator->floor->width - 1; x += 2)
            braid(generator, (gr_point){x, y});
}

/* Doors are left until the vaults are in, as those open some doorways and cover others. */
static void note_feature(void *context, gr_feature feature, gr_rect area)
{
    struct generator *generator = context;

    if (feature == GR_FEATURE_ROOM)
        GR_LIST_ADD(generator->areas, area);
    for (int32_t y = area.y; feature == GR_FEATURE_BRIDGE && y < area.y + area.h; y++)
        memset(generator_flags(generator, (gr_point){area.x, y}), CELL_BRIDGE, (size_t)area.w);
}

static uint8_t terrain_on(const gr_grid *grid, gr_point cell)
{
    if (gr_grid_cost(grid, cell) > 0)
        return TERRAIN_FLOOR;
    return gr_grid_transparent(grid, cell) ? TERRAIN_WATER : TERRAIN_WALL;
}

void lay_out_floor(struct generator *generator)
{
    const struct floor *floor = generator->floor;
    const struct style *style = &styles[generator->recipe->layout];
    gr_grid *grid = gr_check_alloc(gr_grid_new(floor->width, floor->height, GR_MOVES_4));

    gr_check_memory(
        gr_generate(grid, generator->rng, gr_map_defaults(style->kind), note_feature, generator));
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++)
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            *generator_terrain(generator, cell) = terrain_on(grid, cell);
    gr_grid_free(grid);

    if (!style->has_rooms)
        divide_into_districts(generator);
    if (style->kind == GR_MAP_MAZE)
        add_maze_loops(generator);
}

bool is_doorway(const struct generator *generator, gr_point cell)
{
    if (*generator_terrain(generator, cell) != TERRAIN_FLOOR ||
        *generator_flags(generator, cell) & CELL_VAULT)
        return false;
    uint8_t beside[SIDES];
    for (int side = 0; side < SIDES; side++)
        beside[side] = *generator_terrain(generator, gr_neighbour(cell, (gr_direction)side));
    return beside[GR_EAST] == beside[GR_WEST] && beside[GR_NORTH] == beside[GR_SOUTH] &&
           ((beside[GR_EAST] == TERRAIN_WALL && beside[GR_NORTH] == TERRAIN_FLOOR) ||
            (beside[GR_EAST] == TERRAIN_FLOOR && beside[GR_NORTH] == TERRAIN_WALL));
}

void place_doors(struct generator *generator)
{
    GR_LIST_EACH (room, generator->areas) {
        for (int32_t place = 0; place < ring_length(*room); place++) {
            const gr_point cell = ring_cell(*room, place);
            if (is_doorway(generator, cell) && roll_percent(generator, DOOR_PERCENT))
                *generator_terrain(generator, cell) = TERRAIN_DOOR;
        }
    }
}

/* Bridges stay floor, unless the level has a terrain for them. */
void surface_bridges(struct generator *generator)
{
    struct floor *floor = generator->floor;
    uint32_t bridge;

    if (!level_find_bridge(floor->level, &bridge))
        return;
    for (size_t i = 0; i < floor_area(floor); i++)
        if ((generator->flags[i] & (CELL_BRIDGE | CELL_BESIDE_VAULT)) == CELL_BRIDGE)
            floor->terrain[i] = (uint8_t)bridge;
}

/* Wall that touches nothing but wall becomes rock, as an author would leave it blank. */
void turn_hidden_walls_to_rock(struct generator *generator)
{
    const int32_t width = generator->floor->width;
    const int32_t height = generator->floor->height;
    /*
     * For each column, and one more at each end: whether these three rows have more than wall
     * there.
     */
    bool *touches_open = gr_allocate((size_t)width + 2, sizeof *touches_open);
    for (int32_t y = 0; y < height; y++) {
        uint8_t *row = generator_terrain(generator, (gr_point){0, y});
        const uint8_t *above = y > 0 ? row - width : row;
        const uint8_t *below = y < height - 1 ? row + width : row;
        for (int32_t x = 0; x < width; x++)
            touches_open[x + 1] = (above[x] | row[x] | below[x]) > TERRAIN_WALL;
        for (int32_t x = 0; x < width; x++)
            row[x] = (touches_open[x] | touches_open[x + 1] | touches_open[x + 2]) != 0
                         ? row[x]
                         : TERRAIN_ROCK;
    }
    free(touches_open);
}
