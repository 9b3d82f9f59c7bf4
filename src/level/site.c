/* Generates a floor from its level's recipe, one stage after another. */
#include "level/site.h"

/* While something required finds no room, the floor is made afresh, for up to this many cells. */
enum { CELLS_TO_SPEND = 100000 };

bool site_take(struct site *site, struct spots *spots, gr_point *cell)
{
    if (spots->list.count == 0)
        return false;
    struct spot *spot = &spots->list.at[gr_rng_below(site->rng, (uint32_t)spots->list.count)];
    *cell = (gr_point){spot->x, spot->y};
    *spot = spots->list.at[--spots->list.count];
    return true;
}

int32_t ring_length(gr_rect rect)
{
    return 2 * (rect.w + 1 + rect.h + 1);
}

gr_point ring_cell(gr_rect rect, int32_t place)
{
    const int32_t across = rect.w + 1;
    const int32_t half = ring_length(rect) / 2;
    const int32_t along = place % half;
    const gr_point gone =
        along < across ? (gr_point){along, 0} : (gr_point){across, along - across};
    if (place % (2 * half) < half)
        return (gr_point){rect.x - 1 + gone.x, rect.y - 1 + gone.y};
    return (gr_point){rect.x + rect.w - gone.x, rect.y + rect.h - gone.y};
}

static void survey_ground(struct site *site)
{
    for (gr_point cell = {0, 0}; cell.y < site->floor->height; cell.y++)
        for (cell.x = 0; cell.x < site->floor->width; cell.x++)
            if (*site_terrain(site, cell) == TERRAIN_FLOOR &&
                !(*site_marks(site, cell) & MARK_VAULT))
                spots_add(&site->ground, cell);
}

static struct floor *attempt(const struct level *level, int32_t depth, gr_rng *rng)
{
    const struct recipe *recipe = &level->recipe;
    struct floor *floor = floor_new(level, recipe->width, recipe->height);
    struct site site = {.floor = floor, .recipe = recipe, .depth = depth, .rng = rng};
    site.marks = allocate(floor_area(floor), sizeof *site.marks);

    site_lay_out(&site);
    site_place_vaults(&site);
    if (recipe->layout == LAYOUT_ROOMS)
        site_hang_doors(&site);
    site_name_areas(&site);
    survey_ground(&site);
    site_place_ends(&site);
    site_scatter(&site);
    site_populate(&site);
    site_bury_walls(&site);

    free(site.marks);
    free(site.areas.at);
    free(site.landmarks.at);
    free(site.ground.list.at);
    return floor;
}

struct floor *site_generate(const struct level *level, int32_t depth, gr_rng *rng)
{
    struct floor *floor = attempt(level, depth, rng);
    const size_t area = floor_area(floor);
    for (size_t spent = area; floor->left_out && spent < CELLS_TO_SPEND; spent += area) {
        floor_free(floor);
        floor = attempt(level, depth, rng);
    }
    return floor;
}
