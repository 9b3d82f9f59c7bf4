/* Lets terrain change in every way that it might, and then floods the floor. */
#include "solver/reachable_cells.h"

#include "solver/relevance.h"

/* ---- Terrain --------------------------------------------------------------------------------- */

void allow_terrain(struct floor_reachability *here, size_t terrain, size_t cell)
{
    bool **cells = &here->may_be[terrain];

    if (!*cells)
        *cells = gr_allocate(floor_area(here->floor), sizeof(bool));
    here->has_changed |= !(*cells)[cell];
    (*cells)[cell] = true;
}

static bool may_open(const struct reachability *reachability, const struct terrain_kind *terrain)
{
    return !terrain->key || set_has_id(&reachability->items, terrain->key->info.id);
}

static bool may_change(const struct reachability *reachability,
                       const struct floor_reachability *here, const struct terrain_kind *terrain,
                       enum terrain_change change)
{
    if (change == WHEN_FLOODED || change == WHEN_JAMMED)
        return may_have_effect(reachability, change == WHEN_FLOODED ? EFFECT_FLOOD : EFFECT_SPIKE);
    if (change == WHEN_BURNT)
        return here->floor->level->clouds.count > 0 || may_have_effect(reachability, EFFECT_CLOUD);
    if (change == WHEN_BROKEN)
        return reachability->with_monsters;
    return change != WHEN_OPENED || may_open(reachability, terrain);
}

static void allow_all(struct floor_reachability *here, size_t from, size_t to)
{
    for (size_t cell = 0; cell < floor_area(here->floor); cell++)
        if (here->may_be[from][cell])
            allow_terrain(here, to, cell);
}

static void allow_changes_of_terrain(const struct reachability *reachability,
                                     struct floor_reachability *here)
{
    for (size_t i = 0; i < here->floor->level->terrains.count; i++) {
        const struct terrain_kind *terrain = &here->floor->level->terrains.at[i];
        if (!here->may_be[i])
            continue;
        for (enum terrain_change change = 0; change < TERRAIN_CHANGE_COUNT; change++)
            if (terrain_changes(terrain, change) && may_change(reachability, here, terrain, change))
                allow_all(here, i, (size_t)terrain->becomes[change]);
        if (terrain_is_bare(terrain) && may_have_effect(reachability, EFFECT_TRAP))
            allow_all(here, i, TERRAIN_TRAP);
    }
}

/* ---- Reach ----------------------------------------------------------------------------------- */

enum { IS_OPEN = 1, IS_CLEAR = 2 };

/* For each cell, whether it could be entered and whether it could be seen through. */
static uint8_t *find_passages(const struct reachability *reachability,
                              const struct floor_reachability *here)
{
    const size_t area = floor_area(here->floor);
    uint8_t *passages = gr_allocate(area, 1);

    for (size_t i = 0; i < here->floor->level->terrains.count; i++) {
        const struct terrain_kind *terrain = &here->floor->level->terrains.at[i];
        const bool open = !terrain_is_wall(terrain) && may_open(reachability, terrain);
        const uint8_t passage = (uint8_t)(open              ? IS_OPEN | IS_CLEAR
                                          : terrain->opaque ? 0
                                                            : IS_CLEAR);
        for (size_t cell = 0; passage && here->may_be[i] && cell < area; cell++)
            passages[cell] |= here->may_be[i][cell] ? passage : 0;
    }
    return passages;
}

/*
 * Marks all that can be come to from the entries, on foot or by sight. A diagonal step needs both
 * cells beside it, so on foot it adds nothing.
 */
static void flood(struct floor_reachability *here, const uint8_t *passages,
                  enum cell_reachability mark)
{
    const struct floor *floor = here->floor;
    const uint8_t passage = mark == CELL_SIGHTED ? IS_CLEAR : IS_OPEN;
    uint8_t *cells = here->cells;
    GR_LIST(gr_point) stack = {0};

    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            uint8_t *marks = &cells[floor_index(floor, cell)];
            *marks = (uint8_t)(*marks & CELL_ENTRY ? *marks | mark : *marks & ~mark);
            if (*marks & CELL_ENTRY)
                GR_LIST_ADD(stack, cell);
        }
    }
    while (stack.count > 0) {
        const gr_point cell = stack.at[--stack.count];
        DIRECTIONS_EACH (side) {
            const gr_point next = gr_neighbour(cell, side);
            if (!floor_contains(floor, next) ||
                !(mark == CELL_SIGHTED || crosses_side(floor, side)))
                continue;
            const size_t index = floor_index(floor, next);
            cells[index] |= mark == CELL_REACHED ? CELL_BESIDE : 0;
            if (cells[index] & mark || !(passages[index] & passage))
                continue;
            cells[index] |= (uint8_t)mark;
            GR_LIST_ADD(stack, next);
        }
    }
    free(stack.at);
}

void find_reachable_cells(const struct reachability *reachability, struct floor_reachability *here)
{
    const size_t area = floor_area(here->floor);
    const bool leaps =
        may_have_effect(reachability, EFFECT_BLINK) || may_have_effect(reachability, EFFECT_SWAP);

    allow_changes_of_terrain(reachability, here);

    uint8_t *passages = find_passages(reachability, here);
    flood(here, passages, CELL_SIGHTED);
    for (size_t cell = 0; leaps && cell < area; cell++)
        here->cells[cell] |=
            here->cells[cell] & CELL_SIGHTED && passages[cell] & IS_OPEN ? CELL_ENTRY : 0;
    flood(here, passages, CELL_REACHED);
    free(passages);
    for (size_t i = 0; i < here->floor->level->terrains.count; i++)
        for (size_t cell = 0; here->may_be[i] && cell < area; cell++)
            here->terrains[i] |= here->may_be[i][cell] ? here->cells[cell] | CELL_EXISTS : 0;
}
