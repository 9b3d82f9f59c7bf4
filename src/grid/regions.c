/* Labels connected regions, a whole run of open cells in a row at a time. */
#include "grid/regions.h"

#include <string.h>

#include "grid/array.h"
#include "grid/grid.h"

struct gr_regions {
    const gr_grid *grid;
    uint64_t version;

    /* Labels only increase. Those up to `last_stale` count as no label, so none is ever cleared. */
    uint32_t *labels;
    uint32_t last_stale, last_label;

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

/* Makes every label stale, and ensures that there is an unused label for each cell. */
static void discard_labels(gr_regions *regions)
{
    if (regions->last_label > UINT32_MAX - regions->grid->size) {
        memset(regions->labels, 0, regions->grid->size * sizeof *regions->labels);
        regions->last_label = 0;
    }
    regions->last_stale = regions->last_label;
    regions->version = regions->grid->version;
}

static bool needs_label(const gr_regions *regions, uint32_t index)
{
    return regions->grid->costs[index] && regions->labels[index] <= regions->last_stale;
}

/* Queues each unlabelled run that has a cell from `first` to `last`. */
static bool queue_runs(gr_regions *regions, uint32_t first, uint32_t last)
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

/* Labels the run through a cell, and queues the runs that it touches above and below. */
static bool label_run(gr_regions *regions, uint32_t index)
{
    const gr_grid *grid = regions->grid;
    const uint32_t label = regions->last_label;
    uint32_t first = index, last = index;

    while (grid->costs[first - 1])
        first--;
    while (grid->costs[last + 1])
        last++;
    for (index = first; index <= last; index++)
        regions->labels[index] = label;

    /* A diagonal joins cells that cardinal steps do not only if it may cut a corner. */
    const unsigned cuts = allowed_directions(grid->moves, 0);
    return queue_runs(regions, first - grid->stride - (cuts >> GR_NORTH_WEST & 1),
                      last - grid->stride + (cuts >> GR_NORTH_EAST & 1)) &&
           queue_runs(regions, first + grid->stride - (cuts >> GR_SOUTH_WEST & 1),
                      last + grid->stride + (cuts >> GR_SOUTH_EAST & 1));
}

/* Gives the next label to a cell's region. If it fails, no cell is labelled. */
static gr_status label_region(gr_regions *regions, uint32_t index)
{
    regions->last_label++;
    regions->pending_count = 0;

    bool has_memory = label_run(regions, index);
    while (has_memory && regions->pending_count > 0) {
        index = regions->pending[--regions->pending_count];
        if (needs_label(regions, index))
            has_memory = label_run(regions, index);
    }
    if (has_memory)
        return GR_OK;
    discard_labels(regions);
    return GR_NO_MEMORY;
}

gr_status gr_regions_label(gr_regions *regions)
{
    gr_status status = GR_OK;

    discard_labels(regions);
    for (uint32_t index = 0; status == GR_OK && index < regions->grid->size; index++)
        if (needs_label(regions, index))
            status = label_region(regions, index);
    return status;
}

gr_status gr_regions_label_one(gr_regions *regions, gr_point cell)
{
    const uint32_t index = grid_index(regions->grid, cell);

    if (regions->version != regions->grid->version)
        discard_labels(regions);
    return needs_label(regions, index) ? label_region(regions, index) : GR_OK;
}

uint32_t gr_regions_count(const gr_regions *regions)
{
    return regions->last_label - regions->last_stale;
}

uint32_t gr_regions_at(const gr_regions *regions, gr_point cell)
{
    if (!grid_stores(regions->grid, cell))
        return 0;
    const uint32_t label = regions->labels[grid_index(regions->grid, cell)];
    return label > regions->last_stale ? label - regions->last_stale : 0;
}

bool gr_regions_known_apart(const gr_regions *regions, gr_point a, gr_point b)
{
    return regions->version == regions->grid->version &&
           gr_regions_at(regions, a) != gr_regions_at(regions, b);
}
