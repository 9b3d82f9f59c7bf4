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
 * Both parts are right in any order, so a plain queue serves. Cells take their offers in the order
 * in which they were forgotten, which leads away from the edit. So in the shadow of a pillar each
 * finds its final distance at once, and has nothing to pass on. What is passed on takes only the
 * steps that pruning.h keeps, as a flood does.
 *
 * Forgetting costs several times as much for each cell as a flood, so a repair gives up once it has
 * grown to a large share of the flood.
 */
#include "grid/specialised.h"
#include "grid/wave/wave.h"

enum {
    CELLS_PER_LOSS = 10, /* a repair may forget one in so many of the flood's cells */

    /* It may take as many steps as the flood has cells, within these bounds. */
    MIN_REACHED = 64,
    MAX_REACHED = 1 << 19,

    /* This nearness is beyond every horizon. It is not 0, since the cell is still in the log. */
    OUT_OF_REACH = 1,
    FORGOTTEN = -1, /* the cell has yet to take an offer; no cell stays so after a repair */
    AT_SOURCE = GR_UNREACHED,

    CELLS_PER_EDIT = 1 + CARDINALS /* the most that one edit bears on */
};

/*
 * All sources are at 0, so every nearness fits an int32_t. The first two members are constants in
 * each copy of the code.
 */
struct repair {
    unsigned directions; /* how many to try: the cardinal ones, or all */
    bool plain;          /* every step costs 1 */

    gr_wave *wave;
    const gr_grid *grid;
    ptrdiff_t stride;
    int32_t *nearness;
    int32_t least; /* the nearness of the horizon; any less means unreached */

    /* The queue has two columns. It first holds cells and their nearness, and then steps. */
    uint32_t *items;
    int32_t *values;
    size_t tail;

    bool keeps_log;
    uint32_t *log; /* the end of the wave's log */
};

SPECIALISED int32_t cost_of_step(const struct repair *repair, gr_direction direction, uint32_t into)
{
    return repair->plain
               ? 1
               : (int32_t)(grid_step_cost(repair->grid, direction) * repair->grid->costs[into]);
}

/* With a constant direction this is a single load, from one of three rows. */
SPECIALISED int32_t nearness_beside(const struct repair *repair, uint32_t index,
                                    gr_direction direction)
{
    const gr_point step = direction_deltas[direction];
    return (repair->nearness + index + step.y * repair->stride)[step.x];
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
        const int32_t near = nearness_beside(repair, index, direction);
        if (direction < CARDINALS)
            straight = max_i32(straight, near);
        else
            diagonal = max_i32(diagonal, near & -(int32_t)(legal >> direction & 1));
    }
    return max_i32(straight - cost_of_step(repair, GR_EAST, index),
                   diagonal - cost_of_step(repair, GR_SOUTH_EAST, index));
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

/* ---- Forgetting ------------------------------------------------------------------------------ */

/* The processor cannot predict `lost`, so that is used as a mask rather than in a branch. */
SPECIALISED void forget_if(struct repair *repair, bool lost, uint32_t index)
{
    const int32_t before = repair->nearness[index];

    repair->items[repair->tail] = index;
    repair->values[repair->tail] = before;
    repair->tail += lost;
    repair->nearness[index] = before ^ ((before ^ FORGOTTEN) & -(int32_t)lost);
}

SPECIALISED void forget_if_unsupported(struct repair *repair, uint32_t index)
{
    forget_if(repair, best_offer(repair, index) < repair->nearness[index], index);
}

/*
 * A solid cell supports nothing, so those are all forgotten before any other is judged. A cell that
 * now costs 1 has made no route dearer.
 */
SPECIALISED void forget_at_edits(struct repair *repair)
{
    const gr_grid *grid = repair->grid;

    for (uint64_t version = repair->wave->version; version != grid->version; version++) {
        const uint32_t index = grid_edit_after(grid, version);
        forget_if(repair, !grid->costs[index] && repair->nearness[index] >= repair->least, index);
    }
    for (uint64_t version = repair->wave->version; version != grid->version; version++) {
        if (grid->costs[grid_edit_after(grid, version)] == 1)
            continue;
        for (unsigned which = first_by_edit(grid); which <= CARDINALS; which++) {
            const uint32_t index = cell_by_edit(grid, version, which);
            if (repair->nearness[index] >= repair->least && repair->nearness[index] != AT_SOURCE)
                forget_if_unsupported(repair, index);
        }
    }
}

/* Judges the neighbours of a forgotten cell that are far enough to have relied on it. */
SPECIALISED void forget_after(struct repair *repair, uint32_t index, int32_t before)
{
    const uint32_t span = (uint32_t)(before - repair->least);
    unsigned further = 0;

#pragma GCC unroll 8
    for (unsigned direction = repair->directions; direction-- > 0;)
        further = 2 * further +
                  ((uint32_t)(nearness_beside(repair, index, direction) - repair->least) < span);
    for (; further; further &= further - 1)
        forget_if_unsupported(repair, index + repair->grid->offsets[first_direction(further)]);
}

/* Leaves the forgotten cells in the queue. False if there are more than `most`. */
SPECIALISED bool forget_all_unsupported(struct repair *repair, size_t most)
{
    forget_at_edits(repair);
    for (size_t head = 0; head < repair->tail; head++) {
        if (repair->tail > most)
            return false;
        forget_after(repair, repair->items[head], repair->values[head]);
    }
    return true;
}

/* ---- Lowering -------------------------------------------------------------------------------- */

typedef int32_t four_values __attribute__((vector_size(4 * sizeof(int32_t)), aligned(4)));

SPECIALISED bool gains_by(const struct repair *repair, uint32_t index, int32_t near)
{
    return near > max_i32(repair->nearness[index], repair->least - 1);
}

/* Gives a cell a nearness if it gains by that, and says whether it does. It has no branch. */
SPECIALISED bool lower(struct repair *repair, uint32_t index, int32_t near)
{
    const int32_t before = repair->nearness[index];
    const bool gains = gains_by(repair, index, near);

    repair->nearness[index] = before ^ ((before ^ near) & -(int32_t)gains);
    *repair->log = index;
    repair->log += gains & (before == 0) & repair->keeps_log;
    return gains;
}

/* Writes steps out of a cell at the tail, each with its nearness, and returns how many. */
SPECIALISED size_t write_steps_from(const struct repair *repair, uint32_t index, int32_t near,
                                    unsigned directions)
{
    four_values *values = (four_values *)(repair->values + repair->tail);

    values[0] = values[repair->directions > CARDINALS] = (four_values){near, near, near, near};
    return write_steps(&repair->wave->batches, repair->items + repair->tail, index, directions);
}

/*
 * Returns the legal steps from a cell that may lower the distance of the cell that they enter. The
 * comparison is unsigned, to leave out the forgotten cells, which will look for themselves.
 */
SPECIALISED unsigned promising_steps(const struct repair *repair, uint32_t index, int32_t near)
{
    const uint32_t most = (uint32_t)near - (repair->plain ? 1 : repair->grid->straight);
    unsigned directions = 0;

#pragma GCC unroll 8
    for (unsigned direction = repair->directions; direction-- > 0;)
        directions = 2 * directions + ((uint32_t)nearness_beside(repair, index, direction) < most);
    return directions & grid_steps(repair->grid, index);
}

SPECIALISED unsigned steps_after(const struct repair *repair, uint32_t index, gr_direction entered)
{
    const gr_grid *grid = repair->grid;

    if (repair->plain)
        return repair->wave->pruning.kept_legal[entered][grid->open_neighbours[index]];
    return pruning_drops_ties(grid)
               ? grid_steps(grid, index)
               : pruned_unequal_steps(&repair->wave->pruning, grid, index, entered);
}

/* Adds to the forgotten cells in the queue those that an edit may have brought nearer. */
SPECIALISED void queue_edits(struct repair *repair)
{
    const gr_grid *grid = repair->grid;

    for (uint64_t version = repair->wave->version; version != grid->version; version++) {
        if (grid->costs[grid_edit_after(grid, version)] == 0)
            continue;
        for (unsigned which = first_by_edit(grid); which <= CARDINALS; which++)
            repair->items[repair->tail++] = cell_by_edit(grid, version, which);
    }
}

/* Gives a cell its best offer, and queues the steps that pass that on. False if it may overflow. */
SPECIALISED bool take_offer(struct repair *repair, uint32_t index)
{
    if (repair->nearness[index] == FORGOTTEN)
        repair->nearness[index] = OUT_OF_REACH;
    if (!repair->grid->costs[index])
        return true;

    const int32_t near = best_offer(repair, index);
    if (!gains_by(repair, index, near))
        return true;
    repair->tail += write_steps_from(repair, index, near, promising_steps(repair, index, near));
    lower(repair, index, near);
    return near >= nearness_of(MAX_SAFE_DISTANCE);
}

/* False if that needs more than `most` places in the queue, or if a distance may overflow. */
SPECIALISED bool lower_all(struct repair *repair, size_t most)
{
    size_t head = 0;

    queue_edits(repair);
    for (const size_t cells = repair->tail; head < cells && repair->tail <= most; head++)
        if (!take_offer(repair, repair->items[head]))
            return false;
    for (; head < repair->tail && repair->tail <= most; head++) {
        const uint32_t index = repair->items[head] >> STEP_SHIFT;
        const gr_direction entered = repair->items[head] & STEP_DIRECTION_MASK;
        const int32_t near = repair->values[head] - cost_of_step(repair, entered, index);
        if (!repair->plain && near < nearness_of(MAX_SAFE_DISTANCE))
            return false;

        const size_t gains = lower(repair, index, near);
        repair->tail +=
            write_steps_from(repair, index, near, steps_after(repair, index, entered)) & -gains;
    }
    return head == repair->tail;
}

/* ---- The repair ------------------------------------------------------------------------------ */

SPECIALISED bool repair_as(gr_wave *wave, size_t reached, size_t room, unsigned directions,
                           bool plain)
{
    struct repair repair = {.directions = directions,
                            .plain = plain,
                            .wave = wave,
                            .grid = wave->grid,
                            .stride = (ptrdiff_t)wave->grid->stride,
                            .nearness = (int32_t *)wave->nearness,
                            .least = (int32_t)nearness_of(wave->front),
                            .items = wave->repairs,
                            .values = (int32_t *)wave->repairs + room,
                            .keeps_log = !wave->log_dropped,
                            .log = wave->queue + wave->logged};

    if (!forget_all_unsupported(&repair, reached / CELLS_PER_LOSS))
        return false;

    const bool repaired = lower_all(&repair, reached);
    wave->head = wave->tail = wave->logged = (size_t)(repair.log - wave->queue);
    return repaired;
}

/* Drops what the wave needs to advance, since a repair does not keep that up to date. */
static void seal(gr_wave *wave, int32_t horizon)
{
    wave->is_sealed = true;
    wave->front = min_i32(horizon, (int32_t)GR_UNREACHED - OUT_OF_REACH - 1);
    wave->max_distance = min_i32(wave->max_distance, (int32_t)wave->front);
    if (wave_is_large(wave)) {
        wave->log_dropped = true;
        wave->logged = 0;
    }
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
    const size_t cells = wave_is_large(wave) ? grid->open_count : wave->logged;
    const size_t reached = (size_t)min_i32((int32_t)cells + MIN_REACHED, MAX_REACHED);
    const size_t room = reached + (size_t)(grid->version - wave->version + 1) * 2 * CELLS_PER_EDIT;

    seal(wave, horizon);
    uint32_t *repairs =
        gr_array_reserve(wave->repairs, &wave->repair_capacity, room, 2 * sizeof *repairs);
    if (repairs)
        wave->repairs = repairs;
    if (!repairs || !wave_reserve_steps(wave, wave->log_dropped ? 1 : room / GR_DIRECTIONS + 1))
        return GR_NO_MEMORY;

    const bool plain = grid->costly_count == 0 && grid->diagonal == 1;
    const bool repaired = !plain ? repair_as(wave, reached, room, GR_DIRECTIONS, false)
                          : grid->moves == GR_MOVES_4
                              ? repair_as(wave, reached, room, CARDINALS, true)
                              : repair_as(wave, reached, room, GR_DIRECTIONS, true);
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
