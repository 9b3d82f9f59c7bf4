/* Puts monsters and items on a generated floor. */
#include <sys/param.h>

#include "level/lottery.h"
#include "level/site.h"

enum { GROUND_PER_MONSTER = 60, GROUND_PER_ITEM = 140 };

/* Where things may yet go. A cell that was taken meanwhile is passed over when it comes up. */
struct vacancies {
    struct spots land, water;
    struct spots exposed; /* on land, and only for supplies that fit nowhere else */
};

static bool is_vacant(const struct site *site, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(site->floor, cell);
    return terrain->cost > 0 && terrain->harm == 0 && terrain->base != TERRAIN_EXIT &&
           terrain->base != TERRAIN_DOOR &&
           !(*site_marks(site, cell) & (MARK_VAULT | MARK_MONSTER | MARK_ITEM)) &&
           !gr_point_equal(cell, site->floor->start);
}

static bool is_water(const struct site *site, gr_point cell)
{
    return floor_terrain(site->floor, cell)->base == TERRAIN_WATER;
}

static struct vacancies find_vacancies(const struct site *site)
{
    struct vacancies vacancies = {0};
    LIST_EACH (spot, site->ground.list) {
        const gr_point cell = {spot->x, spot->y};
        if (!(*site_marks(site, cell) & MARK_EXPOSED))
            spots_add(is_water(site, cell) ? &vacancies.water : &vacancies.land, cell);
        else if (!is_water(site, cell))
            spots_add(&vacancies.exposed, cell);
    }
    return vacancies;
}

static bool take_vacancy(struct site *site, struct spots *spots, gr_point *cell)
{
    while (site_take(site, spots, cell))
        if (is_vacant(site, *cell))
            return true;
    return false;
}

static void put_item(struct site *site, gr_point cell, size_t index)
{
    *site_marks(site, cell) |= MARK_ITEM;
    LIST_ADD(site->floor->items,
             (struct item_placement){cell, &site->floor->level->items.at[index]});
}

static void put_monster(struct site *site, gr_point cell, const struct monster_kind *kind,
                        enum state state)
{
    *site_marks(site, cell) |= MARK_MONSTER;
    LIST_ADD(site->floor->monsters, (struct monster_placement){cell, kind, state});
}

static enum state decide_state(struct site *site, const struct monster_kind *kind)
{
    return site_chance(site, kind->asleep) ? STATE_ASLEEP : kind->state;
}

static bool put_supply(struct site *site, struct vacancies *vacancies, struct symbol symbol)
{
    const struct monster_kind *kind =
        symbol.type == SYMBOL_MONSTER ? &site->floor->level->monsters.at[symbol.index] : NULL;
    const bool swims = kind && kind->gait == GAIT_SWIM;
    gr_point cell;
    if (kind && site->floor->monsters.count == MAX_MONSTERS)
        return false;
    if (!(swims && take_vacancy(site, &vacancies->water, &cell)) &&
        !take_vacancy(site, &vacancies->land, &cell) &&
        !take_vacancy(site, &vacancies->water, &cell) &&
        !take_vacancy(site, &vacancies->exposed, &cell))
        return false;

    if (swims && !is_water(site, cell))
        *site_terrain(site, cell) = TERRAIN_WATER;
    if (kind)
        put_monster(site, cell, kind, decide_state(site, kind));
    else
        put_item(site, cell, symbol.index);
    return true;
}

static void put_supplies(struct site *site, struct vacancies *vacancies)
{
    const struct level *level = site->floor->level;
    LIST_EACH (share, site->recipe->supplies) {
        const size_t index = share->symbol.index;
        for (int32_t i = 0; i < share->amount; i++) {
            if (put_supply(site, vacancies, share->symbol))
                continue;
            site->floor->left_out = share->symbol.type == SYMBOL_MONSTER
                                        ? &level->monsters.at[index].is
                                        : &level->items.at[index].is;
            return;
        }
    }
}

/* Puts up to `most` of a kind together, spreading from `first`. They sleep or wake as one. */
static void put_group(struct site *site, const struct monster_kind *kind, gr_point first,
                      size_t most)
{
    const struct floor *floor = site->floor;
    const size_t leader = floor->monsters.count;
    const enum state state = decide_state(site, kind);
    put_monster(site, first, kind, state);
    for (size_t member = leader; member < floor->monsters.count; member++) {
        for (int side = 0; side < SIDES && floor->monsters.count < leader + most; side++) {
            const gr_point cell = gr_neighbour(floor->monsters.at[member].at, (gr_direction)side);
            if (is_vacant(site, cell) && !(*site_marks(site, cell) & MARK_EXPOSED) &&
                is_water(site, cell) == (kind->gait == GAIT_SWIM))
                put_monster(site, cell, kind, state);
        }
    }
}

static size_t count_wanted(const struct site *site, int32_t asked, size_t ground_for_each)
{
    return asked == BY_AREA ? 1 + site->ground.list.count / ground_for_each : (size_t)asked;
}

/* Each member of a group counts towards the number wanted. */
static void put_monsters(struct site *site, struct vacancies *vacancies)
{
    const struct floor *floor = site->floor;
    const struct level *level = floor->level;
    struct lottery all = {0};
    struct lottery walkers = {0};
    for (size_t i = 0; i < level->monsters.count; i++) {
        lottery_enter(&all, i, level->monsters.at[i].rarity, site->depth);
        if (level->monsters.at[i].gait != GAIT_SWIM)
            lottery_enter(&walkers, i, level->monsters.at[i].rarity, site->depth);
    }

    const size_t wanted = count_wanted(site, site->recipe->monsters, GROUND_PER_MONSTER);
    const size_t total = MIN(floor->monsters.count + wanted, MAX_MONSTERS);
    while (floor->monsters.count < total) {
        const struct lottery *lottery = vacancies->water.list.count > 0 ? &all : &walkers;
        if (lottery->tickets.count == 0)
            break;
        const struct monster_kind *kind = &level->monsters.at[lottery_draw(lottery, site->rng)];
        const bool swims = kind->gait == GAIT_SWIM;
        gr_point cell;
        if (take_vacancy(site, swims ? &vacancies->water : &vacancies->land, &cell))
            put_group(site, kind, cell, MIN((size_t)kind->group, total - floor->monsters.count));
        else if (!swims)
            break;
    }
    lottery_free(&walkers);
    lottery_free(&all);
}

static void put_items(struct site *site, struct vacancies *vacancies)
{
    const struct level *level = site->floor->level;
    struct lottery lottery = {0};
    for (size_t i = 0; i < level->items.count; i++)
        lottery_enter(&lottery, i, level->items.at[i].rarity, site->depth);

    size_t wanted =
        lottery.tickets.count ? count_wanted(site, site->recipe->items, GROUND_PER_ITEM) : 0;
    for (gr_point cell; wanted > 0 && take_vacancy(site, &vacancies->land, &cell); wanted--)
        put_item(site, cell, lottery_draw(&lottery, site->rng));
    lottery_free(&lottery);
}

void site_populate(struct site *site)
{
    struct vacancies vacancies = find_vacancies(site);
    put_supplies(site, &vacancies);
    put_items(site, &vacancies);
    put_monsters(site, &vacancies);
    free(vacancies.land.list.at);
    free(vacancies.water.list.at);
    free(vacancies.exposed.list.at);
}
