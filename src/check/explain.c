/* Words the solver's findings about one floor as messages about its file. */
#include "check/explain.h"

#include <string.h>

#include "base/minmax.h"
#include "base/strbuf.h"
#include "base/utf8.h"
#include "level/glyph_map.h"
#include "term/map_layout.h"

enum { DRAWING_WIDTH = 72, DRAWING_HEIGHT = 24, MOST_LOCKS_LISTED = 100 };

struct location locate_on_floor(const struct floor *floor, gr_point cell)
{
    const struct level *level = floor->level;
    const struct location at =
        level->glyph_map.cells ? glyph_map_locate(&level->glyph_map, cell) : level->info.where;
    return at.source ? at : level->info.where;
}

/* ---- Drawing what can be reached ------------------------------------------------------------- */

static void draw_reach(const struct explain_context *context, const struct proof *proof)
{
    const struct floor *floor = context->floor;
    const gr_point centre = proof->verdict == VERDICT_EXIT_WALLED_OFF ? floor->start : proof->blame;
    const struct map_layout layout =
        map_layout_page((struct map_shape){floor->width, floor->height, .pitch = 1},
                        (gr_point){DRAWING_WIDTH, DRAWING_HEIGHT}, centre);
    const gr_rect window = map_layout_cells(&layout);
    uint32_t glyphs[DRAWING_HEIGHT][DRAWING_WIDTH];
    for (int32_t y = 0; y < window.h; y++) {
        for (int32_t x = 0; x < window.w; x++) {
            const gr_point cell = {window.x + x, window.y + y};
            const struct terrain_kind *terrain = floor_terrain(floor, cell);
            const bool starred =
                terrain_is_bare(terrain) && terrain->harm == 0 && proof_reaches(proof, cell);
            glyphs[y][x] = gr_point_equal(cell, floor->start) ? '@'
                           : starred                          ? '*'
                                                              : author_glyph(&terrain->info);
        }
    }
    LIST_EACH (item, floor->items)
        if (gr_rect_contains(window, item->at) &&
            (item->kind->effect == EFFECT_KEY || item->kind->effect == EFFECT_PRIZE))
            glyphs[item->at.y - window.y][item->at.x - window.x] = author_glyph(&item->kind->info);

    if (window.w == floor->width && window.h == floor->height)
        report_note(context->diagnostics, "The floor that can be reached is marked *:");
    else
        report_note(context->diagnostics,
                    "The floor that can be reached is marked *, in this part from %d,%d:", window.x,
                    window.y);
    for (int32_t y = 0; y < window.h; y++) {
        char row[DRAWING_WIDTH * sizeof(struct utf8_bytes)] = "";
        char *end = row;
        for (int32_t x = 0; x < window.w; x++)
            end = stpcpy(end, utf8_encode(glyphs[y][x]).bytes);
        report_note(context->diagnostics, "  |%s|", row);
    }
}

/* ---- Verdicts -------------------------------------------------------------------------------- */

static const char *const remedies[] = {
    [VERDICT_EXIT_WALLED_OFF] = "Open a way to it. A diagonal step cannot cut a corner.",
    [VERDICT_PRIZE_WALLED_OFF] = "Open a way to it: the exit is shut until every prize is taken.",
    [VERDICT_NO_KEY] =
        "Put one within reach, or name another with \"key =\" in the lock's terrain.",
    [VERDICT_KEY_OUT_OF_REACH] = "Move it to the near side of the lock, or add another.",
    [VERDICT_TOO_FEW_KEYS] = "Add a key or take away a lock: each lock uses one up.",
    [VERDICT_DEADLY] = "Leave a safer way, or give the player more health or healing.",
};

static bool has_keys(const struct floor *floor)
{
    LIST_EACH (item, floor->items)
        if (item->kind->effect == EFFECT_KEY)
            return true;
    return false;
}

char *describe_cause(const struct floor *floor, const struct proof *proof)
{
    const gr_point at = proof->blame;
    const struct terrain_kind *lock = floor_terrain(floor, at);
    if (proof->verdict == VERDICT_DEADLY)
        return copy_text("every way to win crosses enough harmful terrain to kill the player");
    if (proof->verdict == VERDICT_EXIT_WALLED_OFF || proof->verdict == VERDICT_PRIZE_WALLED_OFF)
        return format_text("the %s at %d,%d cannot be reached, as it is walled off from the start",
                           proof->verdict == VERDICT_EXIT_WALLED_OFF ? "exit" : "prize", at.x,
                           at.y);
    if (!lock->key)
        return copy_text("there are too few keys to reach both the exit and every prize");
    if (proof->verdict == VERDICT_NO_KEY)
        return format_text("the %s at %d,%d is in the way, and there is no %s to open it%s",
                           lock->info.name, at.x, at.y, lock->key->info.name,
                           has_keys(floor) ? "; the keys here fit other locks" : "");
    if (proof->verdict == VERDICT_KEY_OUT_OF_REACH)
        return format_text(
            "the %s at %d,%d is in the way, and the %s at %d,%d lies behind a lock or a wall",
            lock->info.name, at.x, at.y, lock->key->info.name, proof->key.x, proof->key.y);
    return format_text("there are too few keys, and no %s is left for the %s at %d,%d",
                       lock->key->info.name, lock->info.name, at.x, at.y);
}

static void warn_of_budget(const struct explain_context *context, const char *question)
{
    report_warning(context->diagnostics, locate_on_floor(context->floor, context->floor->start),
                   "%scheck does not know whether %s", context->when, question);
    report_note(
        context->diagnostics,
        "Its budget is %d million steps of search, among %d locks and harmful cells at most.",
        SEARCH_BUDGET / 1000000, MAX_GATES);
    report_note(context->diagnostics,
                "Named keys, or fewer locks and traps, leave fewer orders to try.");
}

void explain_verdict(const struct explain_context *context, const struct proof *proof)
{
    if (proof->verdict == VERDICT_UNKNOWN) {
        warn_of_budget(context, "the level can be won");
        report_note(context->diagnostics,
                    "Nor does it try healing of different powers in every order.");
        return;
    }
    char *cause = describe_cause(context->floor, proof);
    report_error(context->diagnostics, locate_on_floor(context->floor, proof->blame),
                 "%sthe level cannot be won: %s", context->when, cause);
    report_note(context->diagnostics, "%s", remedies[proof->verdict]);
    draw_reach(context, proof);
    free(cause);
}

void warn_of_wasted_key(const struct explain_context *context, const struct proof *proof)
{
    if (proof->locks.can_lose == ANSWER_UNKNOWN)
        warn_of_budget(context, "a key can be wasted");
    if (proof->locks.can_lose != ANSWER_YES)
        return;
    const struct cells *way = &proof->locks.losing;
    const gr_point last = way->list.at[way->list.count - 1];
    report_warning(context->diagnostics, locate_on_floor(context->floor, last),
                   "%sa key can be wasted, so that the level can no longer be won", context->when);
    for (size_t i = 0; i < MIN(way->list.count, MOST_LOCKS_LISTED); i++) {
        const gr_point at = way->list.at[i];
        report_note(context->diagnostics, "%s the %s at %d,%d,", i ? "then" : "Open",
                    floor_terrain(context->floor, at)->info.name, at.x, at.y);
    }
    if (way->list.count > MOST_LOCKS_LISTED)
        report_note(context->diagnostics, "then %zu more, ending at %d,%d,",
                    way->list.count - MOST_LOCKS_LISTED, last.x, last.y);
    report_note(context->diagnostics,
                "and no key is left for the way on. Add a key, or give these locks named keys.");
}

/* ---- What is never reached ------------------------------------------------------------------- */

/*
 * For each corner between cells, how many reached cells lie above it and to its left. Any room's
 * count then takes four look-ups, however large the rooms are and however they overlap.
 */
static uint32_t *sum_reach(const struct floor *floor, const struct proof *proof)
{
    const size_t stride = (size_t)floor->width + 1;
    uint32_t *sums = allocate(stride * ((size_t)floor->height + 1), sizeof *sums);
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        const uint32_t *above = &sums[(size_t)cell.y * stride + 1];
        uint32_t *below = &sums[(size_t)(cell.y + 1) * stride + 1];
        uint32_t in_row = 0;
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            in_row += proof_reaches(proof, cell);
            below[cell.x] = above[cell.x] + in_row;
        }
    }
    return sums;
}

/* A look down its middle row settles nearly every room. */
static bool is_plainly_reached(const struct proof *proof, gr_rect rect)
{
    for (int32_t i = 0; i < MIN(rect.w, DRAWING_WIDTH); i++)
        if (proof_reaches(proof, (gr_point){rect.x + i, rect.y + rect.h / 2}))
            return true;
    return false;
}

static void warn_of_unreached_rooms(const struct explain_context *context,
                                    const struct proof *proof)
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
                                    const struct proof *proof)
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

void warn_of_unreached(const struct explain_context *context, const struct proof *proof)
{
    const struct floor *floor = context->floor;
    LIST_EACH (item, floor->items)
        if (!report_has_stopped(floor->level->info.where.source) && !proof_reaches(proof, item->at))
            report_warning(context->diagnostics, locate_on_floor(floor, item->at),
                           "%sthe %s at %d,%d can never be reached", context->when,
                           item->kind->info.name, item->at.x, item->at.y);
    warn_of_unreached_rooms(context, proof);
    warn_of_unreached_floor(context, proof);
}
