/*
 * A floor while it is being generated, and the stages that site.c runs on it in turn.
 *
 * Every stage keeps one promise: the harmless open cells outside vaults are joined by 4-way steps.
 * So nobody has to cross a vault, a lock or a trap to reach the exit or anything left lying about.
 */
#ifndef LEVEL_SITE_H
#define LEVEL_SITE_H

#include "level/floor.h"

enum { SIDES = 4 }; /* the first four directions, which are not diagonal */

enum mark {
    MARK_VAULT = 1,        /* within a vault's rectangle */
    MARK_BESIDE_VAULT = 2, /* on the ring of cells round it */
    MARK_MONSTER = 4,
    MARK_ITEM = 8,
    MARK_EXPOSED = 16 /* near the start, or in sight of it */
};

/* A point in half the room, for lists of nearly every cell. */
struct spot {
    uint16_t x, y;
};

struct spots {
    LIST(struct spot) list;
};

struct site {
    struct floor *floor;
    const struct recipe *recipe;
    int32_t depth;
    gr_rng *rng;
    uint8_t *marks;           /* of enum mark, laid out like the terrain */
    LIST(gr_rect) areas;      /* what the layout offers to be named */
    LIST(gr_point) landmarks; /* the ring of each vault that the start and exit keep far from */
    struct spots ground;      /* the plain floor outside vaults, as it was before scattering */
};

/* The floor of a level that has a recipe. */
struct floor *site_generate(const struct level *level, int32_t depth, gr_rng *rng);

void site_lay_out(struct site *site);
void site_place_vaults(struct site *site);
void site_hang_doors(struct site *site);
void site_name_areas(struct site *site);
void site_place_ends(struct site *site);
void site_scatter(struct site *site);
void site_populate(struct site *site);
void site_bury_walls(struct site *site);

/* These three take only cells of the floor, as an open cell's neighbours are: the rim is solid. */
static inline uint8_t *site_terrain(const struct site *site, gr_point cell)
{
    return &site->floor->terrain[floor_index(site->floor, cell)];
}

static inline uint8_t *site_marks(const struct site *site, gr_point cell)
{
    return &site->marks[floor_index(site->floor, cell)];
}

static inline bool site_is_open(const struct site *site, gr_point cell)
{
    return site->floor->level->terrains.at[*site_terrain(site, cell)].cost > 0;
}

static inline bool site_chance(struct site *site, int32_t percent)
{
    return gr_rng_between(site->rng, 1, 100) <= percent;
}

/* One of `spots`, which must not be empty. */
static inline gr_point site_pick(struct site *site, const struct spots *spots)
{
    const struct spot spot = spots->list.at[gr_rng_below(site->rng, (uint32_t)spots->list.count)];
    return (gr_point){spot.x, spot.y};
}

static inline void spots_add(struct spots *spots, gr_point cell)
{
    LIST_ADD(spots->list, (struct spot){(uint16_t)cell.x, (uint16_t)cell.y});
}

/* Removes one of `spots` at random. False if none is left. */
bool site_take(struct site *site, struct spots *spots, gr_point *cell);

/* The ring of cells just outside a rectangle, clockwise from its top left corner. */
int32_t ring_length(gr_rect rect);
gr_point ring_cell(gr_rect rect, int32_t place);

#endif
