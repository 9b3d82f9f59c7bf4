/* Puts what glyphs stand for on a floor, and decides their chances. */
#ifndef LEVEL_PLACE_SYMBOL_H
#define LEVEL_PLACE_SYMBOL_H

#include "level/floor.h"
#include "level/generate/weighted_draw.h"

/* A new placer has its first three members set, and the rest zero. */
struct placer {
    struct floor *floor;
    gr_rng *rng;
    int32_t depth;
    struct choice_state *choices; /* for each of the level's, once any is met */
    GR_LIST(uint32_t) dealing;    /* the choices that have cells waiting */
};

/* Puts a symbol on a cell of plain floor. A choice that deals leaves it floor until placer_deal. */
void place_symbol(struct placer *placer, gr_point cell, struct symbol symbol);

/* Puts a symbol on a cell, which keeps its terrain unless the symbol has one. It does not deal. */
void place_on_terrain(struct placer *placer, gr_point cell, struct symbol symbol);

/* Deals to the cells that are waiting. It is called after each map or vault. */
void placer_deal(struct placer *placer);

void placer_free(struct placer *placer);

#endif
