/* Finds the items, rooms and floor that are out of reach. */
#include "check/unreached.h"

#include "gridrogue/kit.h"

enum { CELLS_GLANCED_AT = 64 };

/*
 * For each corner between cells, how many reached cells lie above it and to its left. Any room's
 * count then takes four look-ups, however large the rooms are and however they overlap.
 */
static uint32_t *sum_reach(const struct floor *floor, struct reach reach)
{
    const size_t stride = (size_t)floor->width + 1;
    uint32_t *sums = gr_allocate(stride * ((size_t)floor->height + 1), sizeof *sums);
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        const uint32_t *above = &sums[(size_t)cell.y * stride + 1];
        uint32_t *below = &sums[(size_t)(cell.y + 1) * stride + 1];
        uint32_t in_row = 0;
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            in_row += is_in_reach(reach, cell);
            below[cell.x] = above[cell.x] + in_row;
        }
    }
    return sums;
}

/* Looks along a room's middle row, which settles nearly every room without the sums. */
static bool is_plainly_reached(struct reach reach, gr_rect rect)
{
    for (int32_t i = 0; i < GR_MIN(rect.w, CELLS_GLANCED_AT); i++)
        if (is_in_reach(reach, (gr_point){rect.x + i, rect.y + rect.h / 2}))
            return true;
    return false;
}

static void warn_of_unreached_rooms(const struct explain_context *context, struct reach reach)
{
    const struct floor *floor = context->floor;
    const size_t stride = (size_t)floor->width + 1;
    uint32_t *sums = NULL;
    GR_LIST_EACH (room, floor->rooms) {
        const gr_rect rect = room->rect;
        if (is_plainly_reached(reach, rect))
            continue;
        sums = sums ? sums : sum_reach(floor, reach);
        const uint32_t *top = &sums[(size_t)rect.y * stride + (size_t)rect.x];
        const uint32_t *bottom = top + (size_t)rect.h * stride;
        if (bottom[rect.w] - bottom[0] == top[rect.w] - top[0])
            gr_report_warning(context->diagnostics,
                              room->info.where.source ? room->info.where : floor->level->info.where,
                              "%sthe room \"%s\" can never be reached", context->when,
                              room->info.name);
    }
    free(sums);
}

static void warn_of_regions(const struct explain_context *context, struct reach reach,
                            const gr_regions *regions)
{
    const struct floor *floor = context->floor;

    /* Regions are numbered in the order of their first cells. */
    uint32_t latest = NO_NODE;
    for (gr_point cell = {0, 0};
         cell.y < floor->height && !gr_report_has_stopped(floor->level->info.where.source);
         cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            const uint32_t region = gr_regions_at(regions, cell);
            if (region <= latest)
                continue;
            latest = region;
            if (is_in_reach(reach, cell))
                continue;
            gr_report_warning(context->diagnostics, locate_on_floor(floor, cell),
                              "%sthe floor at %d,%d can never be reached", context->when, cell.x,
                              cell.y);
            gr_report_note(context->diagnostics, "Open a way to it, or fill it in.");
        }
    }
}

static void warn_of_unreached_floor(const struct explain_context *context, struct reach reach)
{
    if (reach.analysis) {
        const struct region_graph *graph = reach.analysis->graph;
        if (memchr(reach.analysis->locks.reachable + 1, false, graph->first_gate - 1))
            warn_of_regions(context, reach, graph->regions);
        return;
    }

    gr_grid *grid = floor_grid(context->floor, context->floor->level->moves);
    gr_regions *regions = gr_check_alloc(gr_regions_new(grid));
    gr_check_memory(gr_regions_label(regions));
    warn_of_regions(context, reach, regions);
    gr_regions_free(regions);
    gr_grid_free(grid);
}

bool has_unreached(const struct lock_analysis *analysis)
{
    const struct floor *floor = analysis->graph->floor;

    GR_LIST_EACH (room, floor->rooms)
        if (!is_plainly_reached((struct reach){.analysis = analysis}, room->rect))
            return true;
    return memchr(analysis->locks.reachable + 1, false, analysis->graph->nodes.count - 1) != NULL;
}

void warn_of_unreached(const struct explain_context *context, struct reach reach)
{
    const struct floor *floor = context->floor;
    GR_LIST_EACH (item, floor->items)
        if (!gr_report_has_stopped(floor->level->info.where.source) &&
            !is_in_reach(reach, item->at))
            gr_report_warning(context->diagnostics, locate_on_floor(floor, item->at),
                              "%sthe %s at %d,%d can never be reached", context->when,
                              item->kind->info.name, item->at.x, item->at.y);
    warn_of_unreached_rooms(context, reach);
    warn_of_unreached_floor(context, reach);
}
