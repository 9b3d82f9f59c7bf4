/* Puts monsters and items on a generated floor. */
#include "gridrogue/kit.h"
#include "level/generate/generator.h"
#include "level/generate/weighted_draw.h"

enum { CELLS_PER_MONSTER = 60, CELLS_PER_ITEM = 140 };

/* Where things may yet go. A cell that was taken meanwhile is passed over when it comes up. */
struct vacancies {
    struct cell_pool land, water;
    struct cell_pool exposed; /* on land, and only for supplies that fit nowhere else */
};

static bool is_vacant(const struct generator *generator, gr_point cell)
{
    return terrain_is_safe_ground(floor_terrain(generator->floor, cell)) &&
           !(*generator_flags(generator, cell) & (CELL_VAULT | CELL_MONSTER | CELL_ITEM)) &&
           !gr_point_equal(cell, generator->floor->start);
}

static bool is_water(const struct generator *generator, gr_point cell)
{
    return terrain_is_liquid(floor_terrain(generator->floor, cell));
}

static void add_vacancies(const struct generator *generator, const struct cell_pool *cells,
                          struct vacancies *vacancies)
{
    GR_LIST_EACH (packed, cells->list) {
        const gr_point cell = {packed->x, packed->y};
        if (!(*generator_flags(generator, cell) & CELL_EXPOSED))
            cell_pool_add(is_water(generator, cell) ? &vacancies->water : &vacancies->land, cell);
        else if (!is_water(generator, cell))
            cell_pool_add(&vacancies->exposed, cell);
    }
}

static bool take_vacancy(struct generator *generator, struct cell_pool *pool, gr_point *cell)
{
    while (take_random_cell(generator, pool, cell))
        if (is_vacant(generator, *cell))
            return true;
    return false;
}

static void put_item(struct generator *generator, gr_point cell, size_t index)
{
    *generator_flags(generator, cell) |= CELL_ITEM;
    GR_LIST_ADD(generator->floor->items,
                (struct item_placement){cell, &generator->floor->level->items.at[index]});
}

static void put_monster(struct generator *generator, gr_point cell, const struct monster_kind *kind,
                        enum monster_state state)
{
    *generator_flags(generator, cell) |= CELL_MONSTER;
    GR_LIST_ADD(generator->floor->monsters, (struct monster_placement){cell, kind, state});
}

static enum monster_state decide_state(struct generator *generator, const struct monster_kind *kind)
{
    return roll_percent(generator, kind->asleep) ? STATE_ASLEEP : kind->state;
}

static bool put_supply(struct generator *generator, struct vacancies *vacancies,
                       struct symbol symbol)
{
    const struct monster_kind *kind =
        symbol.type == SYMBOL_MONSTER ? &generator->floor->level->monsters.at[symbol.index] : NULL;
    const bool swims = kind && kind->gait == GAIT_SWIM;
    gr_point cell;
    if (kind && generator->floor->monsters.count == MAX_MONSTERS)
        return false;
    if (!(swims && take_vacancy(generator, &vacancies->water, &cell)) &&
        !take_vacancy(generator, &vacancies->land, &cell) &&
        !take_vacancy(generator, &vacancies->water, &cell) &&
        !take_vacancy(generator, &vacancies->exposed, &cell))
        return false;

    if (swims && !is_water(generator, cell))
        *generator_terrain(generator, cell) = TERRAIN_WATER;
    if (kind)
        put_monster(generator, cell, kind, decide_state(generator, kind));
    else
        put_item(generator, cell, symbol.index);
    return true;
}

static void put_supplies(struct generator *generator, struct vacancies *vacancies)
{
    const struct level *level = generator->floor->level;
    GR_LIST_EACH (listed, generator->recipe->supplies) {
        const size_t index = listed->symbol.index;
        for (int32_t i = 0; i < listed->amount; i++) {
            if (put_supply(generator, vacancies, listed->symbol))
                continue;
            generator->floor->left_out = listed->symbol.type == SYMBOL_MONSTER
                                             ? &level->monsters.at[index].info
                                             : &level->items.at[index].info;
            return;
        }
    }
}

/* Puts up to `most` of a kind together, spreading from `first`. They sleep or wake as one. */
static void put_group(struct generator *generator, const struct monster_kind *kind, gr_point first,
                      size_t most)
{
    const struct floor *floor = generator->floor;
    const size_t leader = floor->monsters.count;
    const enum monster_state state = decide_state(generator, kind);
    put_monster(generator, first, kind, state);
    for (size_t member = leader; member < floor->monsters.count; member++) {
        for (int side = 0; side < SIDES && floor->monsters.count < leader + most; side++) {
            const gr_point cell = gr_neighbour(floor->monsters.at[member].at, (gr_direction)side);
            if (is_vacant(generator, cell) && !(*generator_flags(generator, cell) & CELL_EXPOSED) &&
                is_water(generator, cell) == (kind->gait == GAIT_SWIM))
                put_monster(generator, cell, kind, state);
        }
    }
}

static size_t count_wanted(const struct generator *generator, int32_t asked, size_t cells_for_each)
{
    return asked == BY_AREA ? 1 + generator->plain_floor.list.count / cells_for_each
                            : (size_t)asked;
}

/* Each member of a group counts towards the number wanted. */
static void put_monsters(struct generator *generator, struct vacancies *vacancies)
{
    const struct floor *floor = generator->floor;
    const struct level *level = floor->level;
    struct weighted_draw all = {0};
    struct weighted_draw walkers = {0};
    for (size_t i = 0; i < level->monsters.count; i++) {
        weighted_draw_add(&all, i, level->monsters.at[i].rarity, generator->depth);
        if (level->monsters.at[i].gait != GAIT_SWIM)
            weighted_draw_add(&walkers, i, level->monsters.at[i].rarity, generator->depth);
    }

    const size_t wanted = count_wanted(generator, generator->recipe->monsters, CELLS_PER_MONSTER);
    const size_t total = GR_MIN(floor->monsters.count + wanted, MAX_MONSTERS);
    while (floor->monsters.count < total) {
        const struct weighted_draw *draw = vacancies->water.list.count > 0 ? &all : &walkers;
        if (draw->count == 0)
            break;
        const struct monster_kind *kind =
            &level->monsters.at[weighted_draw_pick(draw, generator->rng)];
        const bool swims = kind->gait == GAIT_SWIM;
        gr_point cell;
        if (take_vacancy(generator, swims ? &vacancies->water : &vacancies->land, &cell))
            put_group(generator, kind, cell,
                      GR_MIN((size_t)kind->group, total - floor->monsters.count));
        else if (!swims)
            break;
    }
    weighted_draw_free(&walkers);
    weighted_draw_free(&all);
}

static void put_items(struct generator *generator, struct vacancies *vacancies)
{
    const struct level *level = generator->floor->level;
    struct weighted_draw draw = {0};
    for (size_t i = 0; i < level->items.count; i++)
        weighted_draw_add(&draw, i, level->items.at[i].rarity, generator->depth);

    size_t wanted =
        draw.count ? count_wanted(generator, generator->recipe->items, CELLS_PER_ITEM) : 0;
    for (gr_point cell; wanted > 0 && take_vacancy(generator, &vacancies->land, &cell); wanted--)
        put_item(generator, cell, weighted_draw_pick(&draw, generator->rng));
    weighted_draw_free(&draw);
}

void place_monsters_and_items(struct generator *generator)
{
    struct vacancies vacancies = {0};
    add_vacancies(generator, &generator->plain_floor, &vacancies);
    add_vacancies(generator, &generator->lakes, &vacancies);
    put_supplies(generator, &vacancies);
    put_items(generator, &vacancies);
    put_monsters(generator, &vacancies);
    free(vacancies.land.list.at);
    free(vacancies.water.list.at);
    free(vacancies.exposed.list.at);
}
