/* Puts what a glyph stands for on a floor. */
#include "level/place_symbol.h"

static int compare_roll(const void *wanted, const void *element)
{
    const int32_t roll = *(const int32_t *)wanted;
    const struct weighted_id *listed = element;

    return roll >= listed->running_total ? 1 : -(roll < listed->running_total - listed->amount);
}

static struct symbol decide(const struct choice *choice, gr_rng *rng)
{
    const weighted_list of = choice->of;
    const int32_t roll = (int32_t)gr_rng_below(rng, (uint32_t)of.at[of.count - 1].running_total);
    const struct weighted_id *listed = bsearch(&roll, of.at, of.count, sizeof *of.at, compare_roll);

    return listed->symbol;
}

void place_symbol(struct floor *floor, gr_point cell, struct symbol symbol, gr_rng *rng)
{
    const struct level *level = floor->level;
    if (symbol.type == SYMBOL_CHOICE)
        symbol = decide(&level->choices.at[symbol.index], rng);

    uint8_t terrain = TERRAIN_FLOOR;
    if (symbol.type == SYMBOL_START) {
        floor->has_start = true;
        floor->start = cell;
        terrain = level->starts_on_exit ? TERRAIN_EXIT : TERRAIN_FLOOR;
    } else if (symbol.type == SYMBOL_ITEM) {
        GR_LIST_ADD(floor->items, (struct item_placement){cell, &level->items.at[symbol.index]});
    } else if (symbol.type == SYMBOL_MONSTER) {
        const struct monster_kind *kind = &level->monsters.at[symbol.index];
        GR_LIST_ADD(floor->monsters, (struct monster_placement){cell, kind, kind->state});
        if (kind->gait == GAIT_SWIM)
            terrain = TERRAIN_WATER;
    } else {
        terrain = (uint8_t)symbol.index;
    }

    floor->terrain[floor_index(floor, cell)] = terrain;
    if (terrain_is_exit(&level->terrains.at[terrain]) && !floor->has_exit) {
        floor->has_exit = true;
        floor->exit = cell;
    }
}
