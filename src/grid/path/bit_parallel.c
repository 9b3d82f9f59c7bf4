/*
 * A bit-parallel search for eight directions at equal step costs, which expands 64 cells at a time.
 * Jump point search gains little among many corners. This search pays nothing for a corner, but
 * makes one pass over the map for each step of detour.
 *
 * Lines are the columns or the rows, whichever the route must cross more of. A cell's detour is its
 * distance from the start, plus the lines from it to the goal, minus the lines from the start to
 * the goal. So a step towards the goal's line adds 0, a step along a line adds 1, and a step away
 * adds 2:
 *
 *      3 2 1 0 0 0 2      These are the detours from s. The goal is in the marked column.
 *      2 1 0 # 0 0 2
 *      2 s 0 # 1 0 2
 *                ^
 *
 * Invariant: after pass d, every cell whose detour is k <= d has its bit set in plane k % 3.
 *
 * A cell has detour d if it is unvisited and one step from a cell of detour d in the line behind,
 * of d - 1 in its own line, or of d - 2 in the line ahead. So a pass, from each side in to the
 * goal's line, finds them all. Older cells in a plane do no harm, since all their neighbours are
 * visited. A step changes the distance by at most 1, so three planes are enough to trace the route
 * back.
 */
#include "grid/path/path.h"

enum {
    PLANES = 3,
    MAX_SCALAR_WORDS = 4, /* for longer lines, pairs of words are faster */
    WORDS_PER_WORK = 64,  /* these take about as long as A* does to expand a node */

    /* Jump point search is faster beyond these bounds, which also keep the planes under 1 MB. */
    MAX_LINES = 1024,
    MAX_DETOUR = 256,
    BASE_DETOUR = 32, /* the detour allowed is this plus half the lines to cross */
    MAX_CELLS_PER_CORNER = 12,
    SAMPLED_LINES = 8
};

/* A cell, as a line and a position along that line. */
struct coord {
    int32_t line, position;
};

/*
 * The part of the grid that holds every route within `max_detour`. Its lines are numbered from the
 * start's side, and the first and the last are an empty margin.
 */
struct strip {
    bool by_columns, cuts_corners;
    struct coord origin; /* where its line 0 and position 0 lie in the grid */
    int32_t sign;        /* 1 if its lines count the same way as the grid's, or else -1 */
    int32_t lines, words;
    int32_t positions; /* how many positions of a line lie in the grid */
    struct coord start, goal;
    int32_t max_detour, detour; /* the second is the goal's, once it is found */

    const uint8_t *open; /* the grid's bits for line 0, and the bytes from one line to the next */
    ptrdiff_t pitch;
    uint64_t *planes[PLANES];
};

static struct coord coord_of(gr_point cell, bool by_columns)
{
    return by_columns ? (struct coord){cell.x, cell.y} : (struct coord){cell.y, cell.x};
}

static gr_point cell_at(const struct strip *strip, struct coord coord)
{
    const int32_t line = strip->origin.line + strip->sign * coord.line;
    const int32_t position = strip->origin.position + coord.position;
    return strip->by_columns ? (gr_point){line, position} : (gr_point){position, line};
}

static void fit_strip(struct strip *strip, const gr_grid *grid, gr_point from, gr_point to)
{
    const bool by_columns = abs(to.x - from.x) >= abs(to.y - from.y);
    const struct bit_lines *open = by_columns ? &grid->open.columns : &grid->open.rows;
    const struct coord start = coord_of(from, by_columns), goal = coord_of(to, by_columns);
    const struct coord last = coord_of((gr_point){grid->width - 1, grid->height - 1}, by_columns);
    const int32_t sign = goal.line >= start.line ? 1 : -1, across = abs(goal.line - start.line);
    const int32_t detour = min_i32(BASE_DETOUR + across / 2, MAX_DETOUR);

    /* Each line that a route goes beyond either end adds 2 to its detour. */
    const int32_t before = 1 + min_i32(detour / 2, sign > 0 ? start.line : last.line - start.line);
    const int32_t after = 1 + min_i32(detour / 2, sign > 0 ? last.line - goal.line : goal.line);
    const int32_t low = (start.position + goal.position - across - detour) / 2;
    const int32_t high =
        min_i32((start.position + goal.position + across + detour) / 2, last.position);
    const struct coord origin = {start.line - sign * before, low > 0 ? low - low % 8 : 0};
    const int32_t words = (high - origin.position) / WORD_BITS + 1;

    strip->by_columns = by_columns;
    strip->cuts_corners = grid->moves == GR_MOVES_8_CUT;
    strip->origin = origin;
    strip->sign = sign;
    strip->lines = before + across + after + 1;
    /* Rounding up to whole pairs is safe, as two words of zeros follow each line of the grid. */
    strip->words = words > MAX_SCALAR_WORDS ? words + words % 2 : words;
    strip->positions = min_i32(strip->words * WORD_BITS, last.position + 1 - origin.position);
    strip->start = (struct coord){before, start.position - origin.position};
    strip->goal = (struct coord){before + across, goal.position - origin.position};
    strip->max_detour = detour;
    strip->open = byte_containing(open, origin.line, origin.position);
    strip->pitch = sign * (ptrdiff_t)open->pitch;
}

static inline uint64_t word_of(const uint8_t *line, ptrdiff_t word)
{
    return load_u64_le(line + word * (WORD_BITS / 8));
}

/*
 * Estimates from a few lines whether corners are dense. A corner is a 2 by 2 block with an odd
 * number of open cells.
 */
static bool has_many_corners(const struct strip *strip)
{
    const int32_t gap = (strip->goal.line - strip->start.line) / SAMPLED_LINES + 1;
    int32_t cells = 0, corners = 0;

    for (int32_t line = strip->start.line; line <= strip->goal.line; line += gap) {
        for (int32_t word = 0; word < strip->words; word++) {
            const uint8_t *open = strip->open + line * strip->pitch;
            const uint64_t edges = word_of(open, word) ^ word_of(open + strip->pitch, word);
            corners += __builtin_popcountll((edges ^ edges << 1) >> 1);
        }
        cells += strip->positions;
    }
    return corners * MAX_CELLS_PER_CORNER >= cells;
}

/* One line of the planes of detours d, d - 1 and d - 2, and of the grid. */
struct line {
    uint64_t *current;
    const uint64_t *previous, *before_previous;
    const uint8_t *open;
    ptrdiff_t to_next_line, to_next_open; /* in words and in bytes, towards the goal's line */
    bool cuts_corners;
};

/*
 * Adds to a word or a pair of words the cells on either side of each set bit. `below` and `above`
 * are the adjacent words of the line.
 */
#define DILATED(below, cells, above)                                                               \
    ((cells) | (cells) << 1 | (cells) >> 1 | (below) >> (WORD_BITS - 1) |                          \
     (above) << (WORD_BITS - 1))

/*
 * Returns the cells of a line that are one step from its sources. Those are the cells that lead to
 * it from the line behind, along the line itself, and from the line ahead. Where corners may not be
 * cut, a diagonal needs both cells that it passes between:
 *
 *      behind   s b      The source s is kept only if a is open, and the cell c that it spreads to
 *      line     a c      is kept only if b is.
 */
#define ONE_STEP_FROM(below, sources, above, open_behind, open_ahead)                              \
    ((DILATED((below).behind, (sources).behind, (above).behind) & (open_behind)) |                 \
     DILATED((below).along, (sources).along, (above).along) |                                      \
     (DILATED((below).ahead, (sources).ahead, (above).ahead) & (open_ahead)))

struct word_sources {
    uint64_t behind, along, ahead;
};

/* Where corners may be cut, all sources spread alike, so they are joined and spread once. */
SPECIALISED struct word_sources word_of_sources(struct line line, ptrdiff_t word)
{
    const uint64_t behind = line.current[word - line.to_next_line], along = line.previous[word],
                   ahead = line.before_previous[word + line.to_next_line],
                   open = word_of(line.open, word);

    return line.cuts_corners ? (struct word_sources){.along = behind | along | ahead}
                             : (struct word_sources){behind & open, along, ahead & open};
}

SPECIALISED bool expand_by_words(struct line line, int32_t words)
{
    struct word_sources below = {0}, sources = word_of_sources(line, 0);
    uint64_t any = 0;

#pragma GCC unroll 4
    for (int32_t word = 0; word < words; word++) {
        const struct word_sources above =
            word + 1 < words ? word_of_sources(line, word + 1) : (struct word_sources){0};
        const uint64_t unvisited =
            word_of(line.open, word) & ~(line.previous[word] | line.before_previous[word]);

        any |= line.current[word] |=
            unvisited & ONE_STEP_FROM(below, sources, above,
                                      word_of(line.open - line.to_next_open, word),
                                      word_of(line.open + line.to_next_open, word));
        below = sources;
        sources = above;
    }
    return any;
}

typedef uint64_t word_pair __attribute__((vector_size(2 * sizeof(uint64_t))));

struct pair_sources {
    word_pair behind, along, ahead;
};

static inline word_pair pair_at(const uint64_t *words)
{
    word_pair both;
    memcpy(&both, words, sizeof both);
    return both;
}

SPECIALISED word_pair pair_of(const uint8_t *line, ptrdiff_t word)
{
    return (word_pair){word_of(line, word), word_of(line, word + 1)};
}

SPECIALISED struct pair_sources pair_of_sources(struct line line, ptrdiff_t word)
{
    const word_pair behind = pair_at(line.current + word - line.to_next_line),
                    along = pair_at(line.previous + word),
                    ahead = pair_at(line.before_previous + word + line.to_next_line),
                    open = pair_of(line.open, word);

    return line.cuts_corners ? (struct pair_sources){.along = behind | along | ahead}
                             : (struct pair_sources){behind & open, along, ahead & open};
}

/* Returns the second word of one pair and the first of the next. */
SPECIALISED struct pair_sources straddling(struct pair_sources low, struct pair_sources high)
{
    return (struct pair_sources){{low.behind[1], high.behind[0]},
                                 {low.along[1], high.along[0]},
                                 {low.ahead[1], high.ahead[0]}};
}

SPECIALISED bool expand_by_pairs(struct line line, int32_t words)
{
    const struct pair_sources none = {0};
    struct pair_sources sources = pair_of_sources(line, 0), below = straddling(none, sources);
    word_pair any = {0};

#pragma GCC unroll 4
    for (int32_t word = 0; word < words; word += 2) {
        const struct pair_sources next = word + 2 < words ? pair_of_sources(line, word + 2) : none;
        const struct pair_sources above = straddling(sources, next);
        const word_pair unvisited =
            pair_of(line.open, word) &
            ~(pair_at(line.previous + word) | pair_at(line.before_previous + word));
        const word_pair found =
            pair_at(line.current + word) |
            (unvisited & ONE_STEP_FROM(below, sources, above,
                                       pair_of(line.open - line.to_next_open, word),
                                       pair_of(line.open + line.to_next_open, word)));

        memcpy(line.current + word, &found, sizeof found);
        any |= found;
        below = above;
        sources = next;
    }
    return any[0] | any[1];
}

/* What one pass works on: line 0 of each plane and of the grid, and the size of a line. */
struct pass {
    uint64_t *current, *previous, *before_previous;
    const uint8_t *open;
    ptrdiff_t pitch;
    int32_t words;
    bool cuts_corners;
};

/* Adds a line's new cells to the current plane. Returns whether that line of it has any cell. */
SPECIALISED bool expand_line(struct pass pass, ptrdiff_t number, ptrdiff_t towards_goal)
{
    const ptrdiff_t at = number * pass.words;
    const struct line line = {pass.current + at,         pass.previous + at,
                              pass.before_previous + at, pass.open + number * pass.pitch,
                              towards_goal * pass.words, towards_goal * pass.pitch,
                              pass.cuts_corners};

    return pass.words > MAX_SCALAR_WORDS ? expand_by_pairs(line, pass.words)
                                         : expand_by_words(line, pass.words);
}

/* The lines that have cells in any plane. */
struct line_range {
    int32_t first, last;
};

SPECIALISED struct line_range expand_before_goal(const struct strip *strip, struct pass pass,
                                                 struct line_range reached)
{
    const int32_t goal = strip->goal.line, end = min_i32(reached.last, goal);
    int32_t line = reached.first;

    if (line > 1 && expand_line(pass, line - 1, 1))
        reached.first--;
    for (; line <= end; line++)
        expand_line(pass, line, 1);
    while (line <= goal && expand_line(pass, line, 1))
        reached.last = line++;
    return reached;
}

SPECIALISED struct line_range expand_beyond_goal(const struct strip *strip, struct pass pass,
                                                 struct line_range reached)
{
    const int32_t goal = strip->goal.line;
    int32_t line = reached.last;

    if (line >= goal && line < strip->lines - 2 && expand_line(pass, line + 1, -1))
        reached.last++;
    for (; line >= goal; line--)
        expand_line(pass, line, -1);
    return reached;
}

static inline bool plane_contains(const struct strip *strip, const uint64_t *plane,
                                  struct coord coord)
{
    const uint32_t position = (uint32_t)coord.position;
    return position / WORD_BITS < (uint32_t)strip->words &&
           plane[(uint32_t)(coord.line * strip->words) + position / WORD_BITS] >>
                   position % WORD_BITS &
               1;
}

/* Finds the goal's detour. GR_NO_PATH if that is more than the strip allows. */
SPECIALISED gr_status run_passes(gr_path *path, int32_t words, bool cuts_corners,
                                 struct strip *strip)
{
    struct pass pass = {strip->planes[0], strip->planes[2], strip->planes[1],
                        strip->open,      strip->pitch,     words,
                        cuts_corners};
    struct line_range reached = {strip->start.line, strip->start.line};

    for (strip->detour = 0; strip->detour <= strip->max_detour; strip->detour++) {
        reached = expand_beyond_goal(strip, pass, expand_before_goal(strip, pass, reached));
        if (plane_contains(strip, pass.current, strip->goal))
            return GR_OK;

        const gr_status status =
            path_count_work(path, (reached.last - reached.first) * words / WORDS_PER_WORK + 1);
        if (status != GR_OK)
            return status;
        pass = (struct pass){pass.before_previous, pass.current, pass.previous, pass.open,
                             pass.pitch,           words,        cuts_corners};
    }
    return GR_NO_PATH;
}

/* Each common length of line gets its own copy of the passes, with the inner loop unrolled. */
SPECIALISED gr_status find_goal_detour(gr_path *path, bool cuts_corners, struct strip *strip)
{
    switch (strip->words) {
    case 1:
        return run_passes(path, 1, cuts_corners, strip);
    case 2:
        return run_passes(path, 2, cuts_corners, strip);
    case 3:
        return run_passes(path, 3, cuts_corners, strip);
    case 4:
        return run_passes(path, 4, cuts_corners, strip);
    case 6:
        return run_passes(path, 6, cuts_corners, strip);
    case 8:
        return run_passes(path, 8, cuts_corners, strip);
    default:
        return run_passes(path, strip->words, cuts_corners, strip);
    }
}

static inline bool is_open(const struct strip *strip, int32_t line, int32_t position)
{
    return strip->open[line * strip->pitch + (uint32_t)position / 8] >> (uint32_t)position % 8 & 1;
}

/* Whether a cell is in a plane, and is one legal step from an open cell next to it. */
SPECIALISED bool leads_to(const struct strip *strip, const uint64_t *plane, struct coord from,
                          struct coord to)
{
    return plane_contains(strip, plane, from) &&
           (strip->cuts_corners ||
            (is_open(strip, from.line, to.position) && is_open(strip, to.line, from.position)));
}

/* Moves to a cell of a line that leads here and is in a plane, preferring one towards the start. */
SPECIALISED bool step_back(const struct strip *strip, const uint64_t *plane, int32_t line,
                           struct coord *at)
{
    const int32_t towards_start =
        (at->position < strip->start.position) - (at->position > strip->start.position);
    const int32_t shifts[] = {towards_start, towards_start ? 0 : 1,
                              towards_start ? -towards_start : -1};

#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        const struct coord before = {line, at->position + shifts[i]};
        if (leads_to(strip, plane, before, *at)) {
            *at = before;
            return true;
        }
    }
    return false;
}

/*
 * Most steps come from the line behind and add no detour, so they need no new plane. The strip is
 * a copy, which the compiler can keep in registers while points are written.
 */
SPECIALISED void list_backwards(struct strip strip, bool cuts_corners, gr_point *points,
                                int32_t steps)
{
    struct coord at = strip.goal;
    int32_t detour = strip.detour;
    const uint64_t *plane = strip.planes[detour % PLANES];

    strip.cuts_corners = cuts_corners;
    for (; steps > 0; steps--) {
        points[steps] = cell_at(&strip, at);
        if (at.line <= strip.goal.line && step_back(&strip, plane, at.line - 1, &at))
            continue;

        const int32_t base = detour - 1 - abs(strip.goal.line - at.line);
        for (int32_t line = at.line - (at.line > strip.goal.line);; line++) {
            detour = base + abs(strip.goal.line - line);
            if (detour < 0)
                continue;
            plane = strip.planes[(uint32_t)detour % PLANES];
            if (step_back(&strip, plane, line, &at))
                break;
        }
    }
    points[0] = cell_at(&strip, at);
}

static gr_status trace_back(gr_path *path, const struct strip *strip, int32_t steps)
{
    if (!path_reserve_points(path, (size_t)steps + 1))
        return GR_NO_MEMORY;

    if (strip->cuts_corners)
        list_backwards(*strip, true, path->points, steps);
    else
        list_backwards(*strip, false, path->points, steps);
    path->count = (size_t)steps + 1;
    path->cost = (int64_t)steps * path->grid->straight;
    return GR_OK;
}

/* Gives the strip planes in which only the start is set. */
static bool init_planes(gr_path *path, struct strip *strip)
{
    const size_t size = (size_t)strip->lines * (size_t)strip->words;
    uint64_t *planes =
        gr_array_reserve(path->planes, &path->plane_capacity, PLANES * size, sizeof *planes);
    if (!planes)
        return false;

    path->planes = memset(planes, 0, PLANES * size * sizeof *planes);
    for (size_t i = 0; i < PLANES; i++)
        strip->planes[i] = planes + i * size;
    planes[strip->start.line * strip->words + strip->start.position / WORD_BITS] =
        1ULL << strip->start.position % WORD_BITS;
    return true;
}

gr_status gr_path_search_bit_parallel(gr_path *path)
{
    const gr_point from = path->query.from, to = path->query.to;
    const int32_t across = fewest_steps(GR_MOVES_8_CUT, from, to);
    if (across > MAX_LINES)
        return GR_NO_PATH;

    struct strip strip;
    fit_strip(&strip, path->grid, from, to);
    if (strip.cuts_corners && strip.words > 1 && !has_many_corners(&strip))
        return GR_NO_PATH;
    if (!init_planes(path, &strip))
        return GR_NO_MEMORY;

    const gr_status status = strip.cuts_corners ? find_goal_detour(path, true, &strip)
                                                : find_goal_detour(path, false, &strip);
    return status == GR_OK ? trace_back(path, &strip, across + strip.detour) : status;
}
