/*
 * A floor while it is being generated, and the stages that generator.c runs on it in turn.
 *
 * Every stage keeps one promise: the harmless open cells outside vaults are joined by 4-way steps.
 * So nobody has to cross a vault, a lock, a trap or a lake to reach the exit or anything left lying
 * about.
 */
#ifndef LEVEL_GENERATE_GENERATOR_H
#define LEVEL_GENERATE_GENERATOR_H

#include "gridrogue/kit.h"
#include "level/place_symbol.h"

enum { SIDES = 4 }; /* the first four directions, which are not diagonal */

enum cell_flag {
    CELL_VAULT = 1,        /* within a vault's rectangle */
    CELL_BESIDE_VAULT = 2, /* on the ring of cells round it */
    CELL_MONSTER = 4,
    CELL_ITEM = 8,
    CELL_EXPOSED = 16, /* near the start, or in sight of it */
    CELL_BRIDGE = 32   /* it counts as floor, but nothing is scattered over it */
};

/* A point in half the memory of a gr_point, for lists of nearly every cell. */
struct packed_cell {
    uint16_t x, y;
};

struct cell_pool {
    GR_LIST(struct packed_cell) list;
};

/* A room that is to get the ground and doors of its place. */
struct furnishing {
    const struct place *place;
    gr_rect rect;
};

struct generator {
    struct floor *floor;
    const struct recipe *recipe;
    int32_t depth;
    gr_rng *rng;
    struct placer placer;
    uint8_t *flags;         /* of enum cell_flag, laid out like the terrain */
    GR_LIST(gr_rect) areas; /* the rooms or districts that may be given names */
    GR_LIST(struct furnishing) furnishings;
    GR_LIST(gr_point) landmarks;  /* the ring of each vault that the start and exit keep far from */
    struct cell_pool plain_floor; /* the plain floor outside vaults, as it was before scattering */
    struct cell_pool lakes;       /* the water outside vaults, before scattering */
};

/* The floor of a level that has a recipe. */
struct floor *generate_floor(const struct level *level, int32_t depth, gr_rng *rng);

void lay_out_floor(struct generator *generator);
void place_vaults(struct generator *generator);
void place_doors(struct generator *generator);
void name_areas(struct generator *generator);
void place_start_and_exit(struct generator *generator);
void furnish_places(struct generator *generator);
void breach_walls(struct generator *generator);
void scatter_terrain(struct generator *generator);
void place_monsters_and_items(struct generator *generator);
void surface_bridges(struct generator *generator);
void turn_hidden_walls_to_rock(struct generator *generator);

/*
 * These three take only cells within the floor. The rim is solid, so an open cell's neighbours are.
 */
static inline uint8_t *generator_terrain(const struct generator *generator, gr_point cell)
{
    return &generator->floor->terrain[floor_index(generator->floor, cell)];
}

static inline uint8_t *generator_flags(const struct generator *generator, gr_point cell)
{
    return &generator->flags[floor_index(generator->floor, cell)];
}

static inline bool generator_is_open(const struct generator *generator, gr_point cell)
{
    return generator->floor->level->terrains.at[*generator_terrain(generator, cell)].cost > 0;
}

static inline bool roll_percent(struct generator *generator, int32_t percent)
{
    return gr_rng_between(generator->rng, 1, 100) <= percent;
}

/* One of `pool`, which must not be empty. */
static inline gr_point pick_random_cell(struct generator *generator, const struct cell_pool *pool)
{
    const struct packed_cell packed =
        pool->list.at[gr_rng_below(generator->rng, (uint32_t)pool->list.count)];
    return (gr_point){packed.x, packed.y};
}

static inline void cell_pool_add(struct cell_pool *pool, gr_point cell)
{
    GR_LIST_ADD(pool->list, (struct packed_cell){(uint16_t)cell.x, (uint16_t)cell.y});
}

/* Removes one of `pool` at random. False if none is left. */
bool take_random_cell(struct generator *generator, struct cell_pool *pool, gr_point *cell);

/* Whether a cell is floor that a stage may change, as it is no vault, bridge or start. */
bool is_plain_floor(const struct generator *generator, gr_point cell);

/* Whether a cell is a gap in a wall, with plain floor before and behind it. */
bool is_doorway(const struct generator *generator, gr_point cell);

/* The ring of cells just outside a rectangle, clockwise from its top left corner. */
int32_t ring_length(gr_rect rect);
gr_point ring_cell(gr_rect rect, int32_t place);

#endif
