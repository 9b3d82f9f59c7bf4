/*
 * Repairs a flood after edits, in a time that depends on the cells whose distances change.
 *
 * A cell is supported if it is a source, or if a neighbour offers it its distance or less. First,
 * each cell that has lost its support is forgotten, which may take the support from others. Every
 * distance that is left is then that of a real route, though perhaps not of the best. Second, the
 * forgotten cells and the edited ones take what their neighbours offer, and each distance that
 * falls is passed on until none does.
 *
 *      0 1 2 3 4      0 1 # ? ?      0 1 # 5 6
 *      1 2 3 4 5      1 2 3 4 5      1 2 3 4 5
 *
 * Both parts are right in any order, so a plain queue serves. A repair costs several times as much
 * for each cell as a flood does, so it gives up once it has grown to a large share of the flood.
 */
#include "grid/specialised.h"
#include "grid/wave/wave.h"

enum {
    CELLS_PER_CHANGE = 4, /* a repair may queue one cell for each so many that the flood reached */
    MIN_CHANGES = 32,
    MAX_CHANGES = 1 << 18,

    /* This nearness is beyond every horizon. It is not 0, since the cell is still in the log. */
    FORGOTTEN = 1,
    AT_SOURCE = GR_UNREACHED,

    CELLS_PER_EDIT = 1 + GR_DIRECTIONS /* the most that one edit, or one cell, adds to the queue */
};

/*
 * All sources are at 0, so every nearness fits an int32_t. The first two members are constants in
 * each copy of the code.
 */
struct repair {
    unsigned directions; /* how many to try: the cardinal ones, or all */
    bool plain;          /* every step costs 1 */

    const gr_grid *grid;
    int32_t *nearness;
    int32_t least; /* the nearness of the horizon; any less means unreached */
    struct wave_change *tail, *limit;
};

SPECIALISED int32_t cost_of_step(const struct repair *repair, gr_direction direction, uint32_t into)
{
    return repair->plain
               ? 1
               : (int32_t)(grid_step_cost(repair->grid, direction) * repair->grid->costs[into]);
}

/*
 * Returns the greatest nearness that a step into an open cell gives. A cardinal step needs no test,
 * since no solid cell is reached.
 */
SPECIALISED int32_t best_offer(const struct repair *repair, uint32_t index)
{
    const unsigned legal = grid_steps(repair->grid, index);
    int32_t straight = 0, diagonal = 0;

#pragma GCC unroll 8
    for (unsigned direction = 0; direction < repair->directions; direction++) {
        const int32_t near = repair->nearness[index + repair->grid->offsets[direction]];
        if (direction < CARDINALS)
            straight = max_i32(straight, near);
        else
            diagonal = max_i32(diagonal, near & -(int32_t)(legal >> direction & 1));
    }
    return max_i32(straight - cost_of_step(repair, GR_EAST, index),
                   diagonal - cost_of_step(repair, GR_SOUTH_EAST, index));
}

/* Queues a cell and gives it a new nearness, if `changes`. That is a mask rather than a branch. */
SPECIALISED void change_if(struct repair *repair, bool changes, uint32_t index, int32_t near)
{
    const int32_t before = repair->nearness[index];

    *repair->tail = (struct wave_change){index, before};
    repair->tail += changes;
    repair->nearness[index] = before ^ ((before ^ near) & -(int32_t)changes);
}

SPECIALISED void forget_if_unsupported(struct repair *repair, uint32_t index)
{
    change_if(repair, best_offer(repair, index) < repair->nearness[index], index, FORGOTTEN);
}

/* Looks at the neighbours of a forgotten cell that are far enough to have relied on it. */
SPECIALISED void forget_after(struct repair *repair, struct wave_change lost)
{
    const uint32_t span = (uint32_t)(lost.before - repair->least);
    unsigned further = 0;

#pragma GCC unroll 8
    for (unsigned direction = 0; direction < repair->directions; direction++) {
        const int32_t near = repair->nearness[lost.index + repair->grid->offsets[direction]];
        further |= (unsigned)((uint32_t)(near - repair->least) < span) << direction;
    }
    for (; further; further &= further - 1)
        forget_if_unsupported(repair, lost.index + repair->grid->offsets[first_direction(further)]);
}

SPECIALISED void lower_to(struct repair *repair, bool allowed, uint32_t index, int32_t near)
{
    change_if(repair, allowed & (near > repair->nearness[index]) & (near >= repair->least), index,
              near);
}

SPECIALISED void take_best_offer(struct repair *repair, uint32_t index)
{
    lower_to(repair, repair->grid->costs[index] > 0, index, best_offer(repair, index));
}

SPECIALISED void pass_on(struct repair *repair, uint32_t index)
{
    const int32_t near = repair->nearness[index];
    unsigned improved = 0;

#pragma GCC unroll 8
    for (unsigned direction = 0; direction < repair->directions; direction++) {
        const uint32_t next = index + repair->grid->offsets[direction];
        improved |=
            (unsigned)(near - cost_of_step(repair, direction, next) > repair->nearness[next])
            << direction;
    }
    for (improved &= grid_steps(repair->grid, index); improved; improved &= improved - 1) {
        const gr_direction direction = first_direction(improved);
        const uint32_t next = index + repair->grid->offsets[direction];
        lower_to(repair, true, next, near - cost_of_step(repair, direction, next));
    }
}

/* Returns a cell that an edit bears on: a cardinal neighbour, or for CARDINALS the cell itself. */
static inline uint32_t cell_by_edit(const gr_grid *grid, uint64_t version, unsigned which)
{
    return grid_edit_after(grid, version) + (which < CARDINALS ? grid->offsets[which] : 0);
}

/* Only where corners may not be cut does an edit change the steps between its neighbours. */
static inline unsigned first_by_edit(const gr_grid *grid)
{
    return grid->moves == GR_MOVES_8 ? 0 : CARDINALS;
}

/* A solid cell supports nothing, so those are all forgotten before any other is judged. */
SPECIALISED void forget_at_edits(struct repair *repair, uint64_t since)
{
    const gr_grid *grid = repair->grid;

    for (uint64_t version = since; version != grid->version; version++) {
        const uint32_t index = grid_edit_after(grid, version);
        change_if(repair, !grid->costs[index] & (repair->nearness[index] >= repair->least), index,
                  FORGOTTEN);
    }
    for (uint64_t version = since; version != grid->version; version++)
        for (unsigned which = first_by_edit(grid); which <= CARDINALS; which++) {
            const uint32_t index = cell_by_edit(grid, version, which);
            if (repair->nearness[index] >= repair->least && repair->nearness[index] != AT_SOURCE)
                forget_if_unsupported(repair, index);
        }
}

/* Returns false if it gives up. Either way, the changes that it made are queued up to `tail`. */
SPECIALISED bool run(struct repair *repair, struct wave_change *changes, uint64_t since)
{
    const gr_grid *grid = repair->grid;
    const struct wave_change *head = changes;

    forget_at_edits(repair, since);
    for (; head < repair->tail; head++) {
        if (repair->tail > repair->limit)
            return false;
        forget_after(repair, *head);
    }

    /* The second part has a share of its own. */
    repair->limit += head - changes;
    for (const struct wave_change *lost = changes; lost < head; lost++)
        take_best_offer(repair, lost->index);
    for (uint64_t version = since; version != grid->version; version++)
        for (unsigned which = first_by_edit(grid); which <= CARDINALS; which++)
            if (grid->costs[cell_by_edit(grid, version, which)])
                take_best_offer(repair, cell_by_edit(grid, version, which));
    for (; head < repair->tail; head++) {
        if (repair->tail > repair->limit ||
            repair->nearness[head->index] < nearness_of(MAX_SAFE_DISTANCE))
            return false;
        pass_on(repair, head->index);
    }
    return true;
}

/* Adds the cells that are reached for the first time to the log. There must be room. */
static void log_new_cells(gr_wave *wave, const struct wave_change *end)
{
    if (wave_is_large(wave))
        return;
    for (const struct wave_change *change = wave->changes; change < end; change++) {
        wave->queue[wave->logged] = change->index;
        wave->logged += change->before == 0;
    }
    wave->head = wave->tail = wave->logged;
}

SPECIALISED bool repair_as(gr_wave *wave, size_t share, unsigned directions, bool plain)
{
    struct repair repair = {directions,
                            plain,
                            wave->grid,
                            (int32_t *)wave->nearness,
                            (int32_t)nearness_of(wave->front),
                            wave->changes,
                            wave->changes + share};
    const bool repaired = run(&repair, wave->changes, wave->version);

    log_new_cells(wave, repair.tail);
    return repaired;
}

/* Drops what the wave needs to advance, since a repair does not keep that up to date. */
static void seal(gr_wave *wave, int32_t horizon)
{
    wave->is_sealed = true;
    wave->front = min_i32(horizon, (int32_t)GR_UNREACHED - FORGOTTEN - 1);
    wave->max_distance = min_i32(wave->max_distance, (int32_t)wave->front);
    wave->head = wave->tail = wave->logged;
}

/* Whether any edit is in or next to a cell that has a distance. */
static bool is_touched(const gr_wave *wave)
{
    const gr_grid *grid = wave->grid;

    for (uint64_t version = wave->version; version != grid->version; version++) {
        const uint32_t index = grid_edit_after(grid, version);
        uint32_t any = wave->nearness[index];
        for (unsigned direction = 0; direction < GR_DIRECTIONS; direction++)
            any |= wave->nearness[index + grid->offsets[direction]];
        if (any)
            return true;
    }
    return false;
}

static gr_status repair_edits(gr_wave *wave, int32_t horizon)
{
    const gr_grid *grid = wave->grid;
    const size_t reached = wave_is_large(wave) ? grid->open_count : wave->logged;
    const size_t share =
        (size_t)min_i32((int32_t)(reached / CELLS_PER_CHANGE) + MIN_CHANGES, MAX_CHANGES);
    const size_t room = 2 * (share + (size_t)(grid->version - wave->version + 1) * CELLS_PER_EDIT);

    seal(wave, horizon);
    struct wave_change *changes =
        gr_array_reserve(wave->changes, &wave->change_capacity, room, sizeof *changes);
    if (changes)
        wave->changes = changes;
    if (!changes || (!wave_is_large(wave) && !wave_reserve_steps(wave, room / GR_DIRECTIONS + 1)))
        return GR_NO_MEMORY;

    const bool plain = grid->costly_count == 0 && grid->diagonal == 1;
    const bool repaired = !plain                      ? repair_as(wave, share, GR_DIRECTIONS, false)
                          : grid->moves == GR_MOVES_4 ? repair_as(wave, share, CARDINALS, true)
                                                      : repair_as(wave, share, GR_DIRECTIONS, true);
    return repaired ? GR_OK : GR_NO_PATH;
}

gr_status gr_wave_repair(gr_wave *wave, int32_t horizon)
{
    if (wave->version == wave->grid->version)
        return GR_OK;
    if (wave->is_vast || !grid_logs_edits_since(wave->grid, wave->version))
        return GR_NO_PATH;

    const gr_status status =
        wave->is_sealed || is_touched(wave) ? repair_edits(wave, horizon) : GR_OK;
    wave->version = wave->grid->version;
    return status;
}
