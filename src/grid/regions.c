/* Labels connected regions, a whole run of open cells in a row at a time. */
#include "grid/regions.h"

#include <string.h>

#include "grid/array.h"
#include "grid/grid.h"

struct gr_regions {
    const gr_grid *grid;
    uint64_t edition;

    /* Labels only ever rise, so those up to `forgotten` count as none, and need no clearing. */
    uint32_t *labels;
    uint32_t forgotten, newest;

    uint32_t *pending; /* a cell of each run that is still to be labelled */
    size_t pending_count, pending_capacity;
};

gr_regions *gr_regions_new(const gr_grid *grid)
{
    gr_regions *regions = grid ? calloc(1, sizeof *regions) : NULL;
    if (!regions)
        return NULL;

    regions->grid = grid;
    regions->labels = calloc(grid->size, sizeof *regions->labels);
    if (regions->labels)
        return regions;
    free(regions);
    return NULL;
}

void gr_regions_free(gr_regions *regions)
{
    if (!regions)
        return;
    free(regions->labels);
    free(regions->pending);
    free(regions);
}

/* Leaves enough unused labels for every cell to have its own. */
static void forget(gr_regions *regions)
{
    if (regions->newest > UINT32_MAX - regions->grid->size) {
        memset(regions->labels, 0, regions->grid->size * sizeof *regions->labels);
        regions->newest = 0;
    }
    regions->forgotten = regions->newest;
    regions->edition = regions->grid->edition;
}

static bool needs_label(const gr_regions *regions, uint32_t index)
{
    return regions->grid->costs[index] && regions->labels[index] <= regions->forgotten;
}

/* Notes each unlabelled run that has a cell from `first` to `last`. */
static bool note_runs(gr_regions *regions, uint32_t first, uint32_t last)
{
    uint32_t *pending =
        gr_array_reserve(regions->pending, &regions->pending_capacity,
                         regions->pending_count + last - first + 1, sizeof *pending);
    if (!pending)
        return false;
    regions->pending = pending;

    const uint8_t *costs = regions->grid->costs;
    for (uint32_t index = first; index <= last; index++) {
        if (needs_label(regions, index))
            pending[regions->pending_count++] = index;
        while (index < last && costs[index])
            index++;
    }
    return true;
}

/* Labels the run through a cell, and notes the runs that it touches above and below. */
static bool label_run(gr_regions *regions, uint32_t index)
{
    const gr_grid *grid = regions->grid;
    const uint32_t label = regions->newest;
    uint32_t first = index, last = index;

    while (grid->costs[first - 1])
        first--;
    while (grid->costs[last + 1])
        last++;
    for (index = first; index <= last; index++)
        regions->labels[index] = label;

    /* Only a diagonal that cuts corners joins what straight steps do not. */
    const unsigned cuts = ways_in_reach(grid->moves, 0);
    return note_runs(regions, first - grid->stride - (cuts >> GR_NORTH_WEST & 1),
                     last - grid->stride + (cuts >> GR_NORTH_EAST & 1)) &&
           note_runs(regions, first + grid->stride - (cuts >> GR_SOUTH_WEST & 1),
                     last + grid->stride + (cuts >> GR_SOUTH_EAST & 1));
}

/* Gives the next label to a cell's region. If it fails, no cell is labelled. */
static gr_status label_region(gr_regions *regions, uint32_t index)
{
    regions->newest++;
    regions->pending_count = 0;

    bool has_memory = label_run(regions, index);
    while (has_memory && regions->pending_count > 0) {
        index = regions->pending[--regions->pending_count];
        if (needs_label(regions, index))
            has_memory = label_run(regions, index);
    }
    if (has_memory)
        return GR_OK;
    forget(regions);
    return GR_NO_MEMORY;
}

gr_status gr_regions_label(gr_regions *regions)
{
    gr_status status = GR_OK;

    forget(regions);
    for (uint32_t index = 0; status == GR_OK && index < regions->grid->size; index++)
        if (needs_label(regions, index))
            status = label_region(regions, index);
    return status;
}

gr_status gr_regions_label_around(gr_regions *regions, gr_point cell)
{
    const uint32_t index = grid_index(regions->grid, cell);

    if (regions->edition != regions->grid->edition)
        forget(regions);
    return needs_label(regions, index) ? label_region(regions, index) : GR_OK;
}

uint32_t gr_regions_count(const gr_regions *regions)
{
    return regions->newest - regions->forgotten;
}

uint32_t gr_regions_at(const gr_regions *regions, gr_point cell)
{
    if (!grid_holds(regions->grid, cell))
        return 0;
    const uint32_t label = regions->labels[grid_index(regions->grid, cell)];
    return label > regions->forgotten ? label - regions->forgotten : 0;
}

bool gr_regions_separate(const gr_regions *regions, gr_point a, gr_point b)
{
    return regions->edition == regions->grid->edition &&
           gr_regions_at(regions, a) != gr_regions_at(regions, b);
}
