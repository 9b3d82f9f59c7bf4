/* The bare shape of a generated floor: its open cells, its doors and its walls. */
#include "level/site.h"

enum {
    DISTRICT_WIDTH = 14, /* caves and mazes have no rooms, and are named by districts instead */
    DISTRICT_HEIGHT = 9,
    DOOR_PERCENT = 75,
    CLEARING_PERCENT = 60, /* of a maze's districts */
    BRAID_PERCENT = 60     /* of a maze's dead ends */
};

static void add_area(void *context, gr_rect area)
{
    struct site *site = context;
    LIST_ADD(site->areas, area);
}

static void divide_into_districts(struct site *site)
{
    const int32_t width = site->floor->width - 2;
    const int32_t height = site->floor->height - 2;
    const int32_t columns = (width + DISTRICT_WIDTH - 1) / DISTRICT_WIDTH;
    const int32_t rows = (height + DISTRICT_HEIGHT - 1) / DISTRICT_HEIGHT;
    for (int32_t row = 0; row < rows; row++) {
        const int32_t top = height * row / rows;
        const int32_t bottom = height * (row + 1) / rows;
        for (int32_t column = 0; column < columns; column++) {
            const int32_t left = width * column / columns;
            const int32_t right = width * (column + 1) / columns;
            add_area(site, (gr_rect){1 + left, 1 + top, right - left, bottom - top});
        }
    }
}

/* A maze's passages run along odd rows and columns, so a clearing starts and ends on those. */
static void open_clearing(struct site *site, gr_rect district)
{
    const int32_t width = site_chance(site, 50) ? 5 : 3;
    const int32_t height = 3;
    const int32_t left = (district.x + gr_rng_between(site->rng, 0, district.w - width - 1)) | 1;
    const int32_t top = (district.y + gr_rng_between(site->rng, 0, district.h - height - 1)) | 1;
    for (int32_t y = top; y < top + height; y++)
        for (int32_t x = left; x < left + width; x++)
            *site_terrain(site, (gr_point){x, y}) = TERRAIN_FLOOR;
}

/* If the cell is a dead end, perhaps breaks through the wall that faces its one way out. */
static void braid(struct site *site, gr_point cell)
{
    int ways_out = 0;
    gr_direction ahead = GR_EAST;
    for (int side = 0; side < SIDES; side++) {
        if (site_is_open(site, gr_neighbour(cell, (gr_direction)side))) {
            ways_out++;
            ahead = (gr_direction)((side + 2) % SIDES);
        }
    }
    const gr_point wall = gr_neighbour(cell, ahead);
    if (ways_out == 1 && floor_terrain(site->floor, gr_neighbour(wall, ahead))->cost > 0 &&
        site_chance(site, BRAID_PERCENT))
        *site_terrain(site, wall) = TERRAIN_FLOOR;
}

/* In a maze without loops, whoever is chased is caught. */
static void loosen_maze(struct site *site)
{
    LIST_EACH (district, site->areas)
        if (site_chance(site, CLEARING_PERCENT))
            open_clearing(site, *district);
    for (int32_t y = 1; y < site->floor->height - 1; y += 2)
        for (int32_t x = 1; x < site->floor->width - 1; x += 2)
            braid(site, (gr_point){x, y});
}

void site_lay_out(struct site *site)
{
    const struct floor *floor = site->floor;
    const enum layout layout = site->recipe->layout;
    gr_grid *grid = must_have(gr_grid_new(floor->width, floor->height, GR_MOVES_4));
    if (layout == LAYOUT_ROOMS)
        must_fit(gr_generate_rooms(grid, site->rng, add_area, site));
    else if (layout == LAYOUT_CAVES)
        must_fit(gr_generate_caves(grid, site->rng));
    else
        must_fit(gr_generate_maze(grid, site->rng));

    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++)
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            *site_terrain(site, cell) = gr_grid_cost(grid, cell) ? TERRAIN_FLOOR : TERRAIN_WALL;
    gr_grid_free(grid);

    if (layout != LAYOUT_ROOMS)
        divide_into_districts(site);
    if (layout == LAYOUT_MAZE)
        loosen_maze(site);
}

/* Whether it is a gap in a wall, with plain floor before and behind it. */
static bool is_doorway(const struct site *site, gr_point cell)
{
    if (*site_terrain(site, cell) != TERRAIN_FLOOR || *site_marks(site, cell) & MARK_VAULT)
        return false;
    uint8_t beside[SIDES];
    for (int side = 0; side < SIDES; side++)
        beside[side] = *site_terrain(site, gr_neighbour(cell, (gr_direction)side));
    return beside[GR_EAST] == beside[GR_WEST] && beside[GR_NORTH] == beside[GR_SOUTH] &&
           ((beside[GR_EAST] == TERRAIN_WALL && beside[GR_NORTH] == TERRAIN_FLOOR) ||
            (beside[GR_EAST] == TERRAIN_FLOOR && beside[GR_NORTH] == TERRAIN_WALL));
}

void site_hang_doors(struct site *site)
{
    LIST_EACH (room, site->areas) {
        for (int32_t place = 0; place < ring_length(*room); place++) {
            const gr_point cell = ring_cell(*room, place);
            if (is_doorway(site, cell) && site_chance(site, DOOR_PERCENT))
                *site_terrain(site, cell) = TERRAIN_DOOR;
        }
    }
}

/* Wall that touches nothing but wall becomes rock, as an author would leave it blank. */
void site_bury_walls(struct site *site)
{
    const int32_t width = site->floor->width;
    const int32_t height = site->floor->height;
    /* For each column, and one more at each end: whether it has a face in these three rows. */
    bool *faced = allocate((size_t)width + 2, sizeof *faced);
    for (int32_t y = 0; y < height; y++) {
        uint8_t *row = site_terrain(site, (gr_point){0, y});
        const uint8_t *above = y > 0 ? row - width : row;
        const uint8_t *below = y < height - 1 ? row + width : row;
        for (int32_t x = 0; x < width; x++)
            faced[x + 1] = (above[x] | row[x] | below[x]) > TERRAIN_WALL;
        for (int32_t x = 0; x < width; x++)
            row[x] = (faced[x] | faced[x + 1] | faced[x + 2]) != 0 ? row[x] : TERRAIN_ROCK;
    }
    free(faced);
}
