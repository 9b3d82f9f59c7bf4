/* Puts what a glyph stands for on a floor. */
#include "level/stamp.h"

static struct symbol decide(const struct choice *choice, gr_rng *rng)
{
    uint32_t total = 0;
    LIST_EACH (share, choice->of)
        total += (uint32_t)share->amount;

    const struct share *share = choice->of.at;
    for (uint32_t roll = gr_rng_below(rng, total); roll >= (uint32_t)share->amount; share++)
        roll -= (uint32_t)share->amount;
    return share->symbol;
}

void stamp_symbol(struct floor *floor, gr_point cell, struct symbol symbol, gr_rng *rng)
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
        LIST_ADD(floor->items, (struct item_placement){cell, &level->items.at[symbol.index]});
    } else if (symbol.type == SYMBOL_MONSTER) {
        const struct monster_kind *kind = &level->monsters.at[symbol.index];
        LIST_ADD(floor->monsters, (struct monster_placement){cell, kind, kind->state});
        if (kind->gait == GAIT_SWIM)
            terrain = TERRAIN_WATER;
    } else {
        terrain = (uint8_t)symbol.index;
    }

    floor->terrain[floor_index(floor, cell)] = terrain;
    if (level->terrains.at[terrain].base == TERRAIN_EXIT && !floor->has_exit) {
        floor->has_exit = true;
        floor->exit = cell;
    }
}
