/* Puts what a glyph stands for on a floor. */
#include "level/place_symbol.h"

static const struct symbol plain_floor = {SYMBOL_TERRAIN, TERRAIN_FLOOR};

struct choice_state {
    bool decided;
    struct symbol result;       /* what it gave last */
    struct weighted_draw kinds; /* the kinds that `any` draws on */
    GR_LIST(gr_point) waiting;  /* the cells that wait for a deal */
};

static struct choice_state *state_of(struct placer *placer, uint32_t choice)
{
    if (!placer->choices)
        placer->choices = gr_allocate(placer->floor->level->choices.count, sizeof *placer->choices);
    return &placer->choices[choice];
}

void placer_free(struct placer *placer)
{
    for (size_t i = 0; placer->choices && i < placer->floor->level->choices.count; i++) {
        weighted_draw_free(&placer->choices[i].kinds);
        free(placer->choices[i].waiting.at);
    }
    free(placer->choices);
    free(placer->dealing.at);
}

/* ---- Chance ---------------------------------------------------------------------------------- */

static int compare_roll(const void *wanted, const void *element)
{
    const int32_t roll = *(const int32_t *)wanted;
    const struct weighted_id *listed = element;

    return roll >= listed->running_total ? 1 : -(roll < listed->running_total - listed->amount);
}

static struct symbol draw_listed(weighted_list of, gr_rng *rng)
{
    const int32_t roll = (int32_t)gr_rng_below(rng, (uint32_t)weighted_total(of));
    const struct weighted_id *listed = bsearch(&roll, of.at, of.count, sizeof *of.at, compare_roll);

    return listed->symbol;
}

/* Swimmers are left out, as the cell is dry. */
static void gather_kinds(const struct level *level, enum any_kind any, int32_t depth,
                         struct weighted_draw *kinds)
{
    for (size_t i = 0; any == ANY_MONSTER && i < level->monsters.count; i++)
        if (level->monsters.at[i].gait != GAIT_SWIM)
            weighted_draw_add(kinds, i, level->monsters.at[i].rarity, depth);
    for (size_t i = 0; any == ANY_ITEM && i < level->items.count; i++)
        weighted_draw_add(kinds, i, level->items.at[i].rarity, depth);
}

/*
 * Draws a kind of the floor's depth or, if there is none, of the nearest depth above that has one.
 * With none at all, the cell is plain floor.
 */
static struct symbol draw_any(struct placer *placer, const struct choice *choice,
                              struct choice_state *state)
{
    for (int32_t depth = GR_MAX(placer->depth + choice->deeper, 1);
         !state->decided && state->kinds.count == 0 && depth > 0; depth--)
        gather_kinds(placer->floor->level, choice->any, depth, &state->kinds);
    if (state->kinds.count == 0)
        return plain_floor;
    return (struct symbol){choice->any == ANY_MONSTER ? SYMBOL_MONSTER : SYMBOL_ITEM,
                           (uint32_t)weighted_draw_pick(&state->kinds, placer->rng)};
}

static struct symbol decide(struct placer *placer, uint32_t number)
{
    const struct choice *choice = &placer->floor->level->choices.at[number];
    struct choice_state *state = state_of(placer, number);

    if (!state->decided || choice->roll == ROLL_EACH)
        state->result =
            choice->any != ANY_NONE
                ? draw_any(placer, choice, state)
                : draw_listed(choice->of.count ? choice->of : choice->deal, placer->rng);
    state->decided = true;
    return state->result;
}

/* ---- Placing --------------------------------------------------------------------------------- */

static void set_terrain(struct floor *floor, gr_point cell, uint32_t terrain)
{
    floor->terrain[floor_index(floor, cell)] = (uint8_t)terrain;
    if (terrain_is_exit(&floor->level->terrains.at[terrain]) && !floor->has_exit) {
        floor->has_exit = true;
        floor->exit = cell;
    }
}

static void place_monster(struct floor *floor, gr_point cell, const struct monster_kind *kind)
{
    GR_LIST_ADD(floor->monsters, (struct monster_placement){cell, kind, kind->state});
    if (kind->gait == GAIT_SWIM && floor->terrain[floor_index(floor, cell)] == TERRAIN_FLOOR)
        set_terrain(floor, cell, TERRAIN_WATER);
}

void place_on_terrain(struct placer *placer, gr_point cell, struct symbol symbol)
{
    struct floor *floor = placer->floor;
    const struct level *level = floor->level;

    if (symbol.type == SYMBOL_CHOICE)
        symbol = decide(placer, symbol.index);

    if (symbol.type == SYMBOL_STACK) {
        GR_LIST_EACH (listed, level->stacks.at[symbol.index].of)
            place_on_terrain(placer, cell, listed->symbol);
    } else if (symbol.type == SYMBOL_START) {
        floor->has_start = true;
        floor->start = cell;
        if (level->starts_on_exit)
            set_terrain(floor, cell, TERRAIN_EXIT);
    } else if (symbol.type == SYMBOL_ITEM) {
        GR_LIST_ADD(floor->items, (struct item_placement){cell, &level->items.at[symbol.index]});
    } else if (symbol.type == SYMBOL_OBJECT) {
        GR_LIST_ADD(floor->objects,
                    (struct object_placement){cell, &level->objects.at[symbol.index]});
    } else if (symbol.type == SYMBOL_MONSTER) {
        place_monster(floor, cell, &level->monsters.at[symbol.index]);
    } else {
        set_terrain(floor, cell, symbol.index);
    }
}

void place_symbol(struct placer *placer, gr_point cell, struct symbol symbol)
{
    set_terrain(placer->floor, cell, TERRAIN_FLOOR);
    if (symbol.type != SYMBOL_CHOICE ||
        placer->floor->level->choices.at[symbol.index].deal.count == 0) {
        place_on_terrain(placer, cell, symbol);
        return;
    }

    struct choice_state *state = state_of(placer, symbol.index);
    if (state->waiting.count == 0)
        GR_LIST_ADD(placer->dealing, symbol.index);
    GR_LIST_ADD(state->waiting, cell);
}

static gr_point take_waiting_cell(struct choice_state *state, gr_rng *rng)
{
    gr_point *taken = &state->waiting.at[gr_rng_below(rng, (uint32_t)state->waiting.count)];
    const gr_point cell = *taken;

    *taken = state->waiting.at[--state->waiting.count];
    return cell;
}

void placer_deal(struct placer *placer)
{
    GR_LIST_EACH (number, placer->dealing) {
        struct choice_state *state = state_of(placer, *number);
        GR_LIST_EACH (listed, placer->floor->level->choices.at[*number].deal)
            for (int32_t dealt = 0; dealt < listed->amount && state->waiting.count > 0; dealt++)
                place_on_terrain(placer, take_waiting_cell(state, placer->rng), listed->symbol);
        state->waiting.count = 0;
    }
    placer->dealing.count = 0;
}
