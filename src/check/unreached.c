/* Finds the items, rooms and floor that no order of opening locks leads to. */
#include "check/unreached.h"

#include "base/minmax.h"

enum { CELLS_GLANCED_AT = 64 };

/*
 * For each corner between cells, how many reached cells lie above it and to its left. Any room's
 * count then takes four look-ups, however large the rooms are and however they overlap.
 */
static uint32_t *sum_reach(const struct floor *floor, const struct floor_proof *proof)
{
    const size_t stride = (size_t)floor->width + 1;
    uint32_t *sums = allocate(stride * ((size_t)floor->height + 1), sizeof *sums);
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        const uint32_t *above = &sums[(size_t)cell.y * stride + 1];
        uint32_t *below = &sums[(size_t)(cell.y + 1) * stride + 1];
        uint32_t in_row = 0;
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            in_row += floor_proof_reaches(proof, cell);
            below[cell.x] = above[cell.x] + in_row;
        }
    }
    return sums;
}

/* A look down its middle row settles nearly every room. */
static bool is_plainly_reached(const struct floor_proof *proof, gr_rect rect)
{
    for (int32_t i = 0; i < MIN(rect.w, CELLS_GLANCED_AT); i++)
        if (floor_proof_reaches(proof, (gr_point){rect.x + i, rect.y + rect.h / 2}))
            return true;
    return false;
}

static void warn_of_unreached_rooms(const struct explain_context *context,
                                    const struct floor_proof *proof)
{
    const struct floor *floor = context->floor;
    const size_t stride = (size_t)floor->width + 1;
    uint32_t *sums = NULL;
    LIST_EACH (room, floor->rooms) {
        const gr_rect rect = room->rect;
        if (is_plainly_reached(proof, rect))
            continue;
        sums = sums ? sums : sum_reach(floor, proof);
        const uint32_t *top = &sums[(size_t)rect.y * stride + (size_t)rect.x];
        const uint32_t *bottom = top + (size_t)rect.h * stride;
        if (bottom[rect.w] - bottom[0] == top[rect.w] - top[0])
            report_warning(context->diagnostics,
                           room->info.where.source ? room->info.where : floor->level->info.where,
                           "%sthe room \"%s\" can never be reached", context->when,
                           room->info.name);
    }
    free(sums);
}

static void warn_of_unreached_floor(const struct explain_context *context,
                                    const struct floor_proof *proof)
{
    const struct floor *floor = context->floor;
    const struct region_graph *graph = proof->graph;
    if (!memchr(proof->locks.reachable + 1, false, graph->first_gate - 1))
        return;

    /* Regions are numbered in the order of their first cells. */
    uint32_t latest = NO_NODE;
    for (gr_point cell = {0, 0};
         cell.y < floor->height && !report_has_stopped(floor->level->info.where.source); cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            const uint32_t region = gr_regions_at(graph->regions, cell);
            if (region <= latest)
                continue;
            latest = region;
            if (proof->locks.reachable[region])
                continue;
            report_warning(context->diagnostics, locate_on_floor(floor, cell),
                           "%sthe floor at %d,%d can never be reached", context->when, cell.x,
                           cell.y);
            report_note(context->diagnostics, "Open a way to it, or fill it in.");
        }
    }
}

bool has_unreached(const struct floor_proof *proof)
{
    const struct floor *floor = proof->graph->floor;

    LIST_EACH (room, floor->rooms)
        if (!is_plainly_reached(proof, room->rect))
            return true;
    return memchr(proof->locks.reachable + 1, false, proof->graph->nodes.count - 1) != NULL;
}

void warn_of_unreached(const struct explain_context *context, const struct floor_proof *proof)
{
    const struct floor *floor = context->floor;
    LIST_EACH (item, floor->items)
        if (!report_has_stopped(floor->level->info.where.source) &&
            !floor_proof_reaches(proof, item->at))
            report_warning(context->diagnostics, locate_on_floor(floor, item->at),
                           "%sthe %s at %d,%d can never be reached", context->when,
                           item->kind->info.name, item->at.x, item->at.y);
    warn_of_unreached_rooms(context, proof);
    warn_of_unreached_floor(context, proof);
}
