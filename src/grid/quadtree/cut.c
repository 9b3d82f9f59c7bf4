/*
 * Chooses what a cut measures, and makes it.
 *
 * A search enters every child whose box it touches, so a good cut leaves two boxes that overlap
 * little. There are three kinds of set:
 *
 *      scattered    . o | o .     The rectangles are short beside the spread of their centres.
 *                   o . | . o     The cut is by position, at the median.
 *
 *      piled        [ [ [] ] ]    They are not. The cut is at the median of the measure that varies
 *                                 most, which for nested rectangles is their size.
 *
 *      jumbled      --+--|-o      Some are long or large, and would stretch every box that they
 *                   . | -+--      shared with the rest. The cut is between the shapes. It gains
 *                                 nothing at once, but lets the cuts below go by position.
 */
#include "grid/quadtree/cut.h"

#include "grid/quadtree/select.h"

enum {
    SCATTER_RATIO = 3, /* centres that spread over this many mean lengths are scattered */
    SHAPE_RATIO = 4,   /* sides that differ by a greater factor make different shapes */
    CROWD_LAYERS = 4,  /* more boxes than this over a typical cell are a crowd */
    LEEWAY_PARTS = 10, /* a cut may miss the median by one such part, to keep equals together */
};

/* The range of each measure in a set, and the mean sides. An axis is CENTRE_X or CENTRE_Y. */
struct survey {
    measures least, most;
    uint64_t lengths[2]; /* by axis */
};

static struct survey take_survey(const struct measured *items, uint32_t count)
{
    /* With their top bits flipped, measures compare as the signed edges of a box do. */
    const uint32_t flip = UINT32_C(1) << 31;
    box least = (box)(items[0].of ^ flip), most = least;
    const uint64_t odd = count % 2;
    uint64_t widths = odd * items[0].of[WIDTH], heights = odd * items[0].of[HEIGHT];

    /* Items go in pairs, after any odd one, so that only half as many comparisons must wait. */
    for (const struct measured *pair = items + odd; pair < items + count; pair += 2) {
        const box a = (box)(pair[0].of ^ flip), b = (box)(pair[1].of ^ flip);
        const box lesser = box_union(a, b), greater = a ^ b ^ lesser;

        least = box_union(least, lesser);
        most = box_intersection(most, greater);
        widths += pair[0].of[WIDTH] + pair[1].of[WIDTH];
        heights += pair[0].of[HEIGHT] + pair[1].of[HEIGHT];
    }
    return (struct survey){
        (measures)least ^ flip, (measures)most ^ flip, {widths / count, heights / count}};
}

static uint64_t spread(const struct survey *survey, enum measure measure)
{
    return survey->most[measure] - survey->least[measure];
}

/* Returns how far a set reaches along an axis, whatever a few long rectangles may add. */
static uint64_t extent(const struct survey *survey, enum measure axis)
{
    return spread(survey, axis) / 2 + survey->lengths[axis];
}

static bool is_scattered(const struct survey *survey, enum measure axis)
{
    return spread(survey, axis) / 2 >= SCATTER_RATIO * survey->lengths[axis];
}

/* Returns the measure by which a set is best halved. A spread counts as a part of the extent. */
static enum measure choose_measure(const struct survey *survey, enum measure axis)
{
    enum measure best = axis;

    if (is_scattered(survey, axis))
        return axis;
    if (is_scattered(survey, !axis))
        return !axis;
    for (enum measure each = 0; each < MEASURES; each++) /* its axis is each % 2 */
        if (spread(survey, each) * extent(survey, best % 2) >
            spread(survey, best) * extent(survey, each % 2))
            best = each;
    return best;
}

bool gr_items_pile_up(const struct measured *items, uint32_t count, uint64_t area, unsigned layers)
{
    uint64_t sum = 0;

    for (uint32_t i = 0; i < count; i++) {
        sum += measured_area(&items[i]);
        if (sum > area) {
            if (--layers == 0)
                return true;
            sum = 0;
        }
    }
    return false;
}

/*
 * Says whether boxes round a few neighbours each would be a crowd. Such a box is as wide as its
 * widest item and as tall as its tallest, so corridors that cross are one, however thin they are.
 */
static bool is_crowd(const struct survey *survey, const struct measured *items, uint32_t count)
{
    const uint64_t area = extent(survey, CENTRE_X) * extent(survey, CENTRE_Y);
    const uint64_t share = area / count * CROWD_LAYERS;

    if ((uint64_t)survey->most[WIDTH] * survey->most[HEIGHT] <= share)
        return false;
    return survey->lengths[CENTRE_X] * survey->lengths[CENTRE_Y] > share ||
           gr_items_pile_up(items, count, area, CROWD_LAYERS);
}

/*
 * Cuts at the geometric mean of the shortest and the longest side, or as near to it as balance
 * allows. The median would leave some of one shape among the other.
 */
static struct cut cut_between_shapes(struct measured *items, uint32_t count,
                                     const struct survey *survey, enum measure side)
{
    const uint64_t extremes = (uint64_t)survey->least[side] * survey->most[side];
    const uint32_t fewest = count / 4 + 1, most = count - fewest;
    uint32_t thin = 0;

    for (uint32_t i = 0; i < count; i++)
        thin += (uint64_t)items[i].of[side] * items[i].of[side] < extremes;
    thin = thin < fewest ? fewest : thin;
    const struct split split = gr_select(items, count, side, thin < most ? thin : most, 0);

    /* The pivot goes half way across the gap, so that a later item joins the shape it is like. */
    uint64_t below = 0;
    for (uint32_t i = 0; i < split.place; i++)
        below = key_of(&items[i], side) > below ? key_of(&items[i], side) : below;
    return (struct cut){split.pivot - (split.pivot - below) / 2, side, true, split.place};
}

struct cut gr_cut_make(struct measured *items, uint32_t count, enum measure axis)
{
    const struct survey survey = take_survey(items, count);
    const enum measure measure = choose_measure(&survey, axis);
    const uint64_t wide = (uint64_t)survey.most[WIDTH] * survey.least[HEIGHT];
    const uint64_t tall = (uint64_t)survey.most[HEIGHT] * survey.least[WIDTH];
    const enum measure side = wide >= tall ? WIDTH : HEIGHT; /* the one with the greater ratio */

    if (measure < WIDTH && survey.most[side] > (uint64_t)survey.least[side] * SHAPE_RATIO &&
        is_crowd(&survey, items, count))
        return cut_between_shapes(items, count, &survey, side);

    if (spread(&survey, measure) == 0) /* then all coincide */
        return (struct cut){(uint64_t)survey.least[measure] << 32 |
                                gr_select_id(items, count, count / 2),
                            measure, false, count / 2};

    const struct split split = gr_select(items, count, measure, count / 2, count / LEEWAY_PARTS);
    return (struct cut){split.pivot, measure, false, split.place};
}
