/*
 * Routes under GR_MOVES_8_CUT without costs, 64 cells at a time. Jumps gain little among many
 * corners. A sweep pays nothing for a corner, but one pass for each step of detour.
 *
 * Lines are the columns or the rows, whichever the route must cross more of. A cell's detour is its
 * distance from the start, plus its lines from the goal's line, less the start's. So a step towards
 * the goal's line adds 0 to the detour, a step along a line adds 1, and a step away adds 2:
 *
 *      3 2 1 0 0 0 2      The detours from s, with the goal in the column that is marked.
 *      2 1 0 # 0 0 2
 *      2 s 0 # 1 0 2
 *                ^
 *
 * The cells of detour d in a line are the new ones beside those of d in the line before it, of
 * d - 1 in the line itself, and of d - 2 in the line after.
 *
 * One pass over the lines, from each side in to the goal's, thus finds all cells of the next
 * detour. Each is kept in plane d % 3 of three bitmaps. Older cells in a plane do no harm, since
 * all their neighbours have been found. And as neighbours differ in distance by at most 1, the
 * planes are enough to trace the route back.
 */
#include "grid/path/path.h"

enum {
    PLANES = 3,
    MOST_NARROW = 4, /* the words in a line up to which single words are faster than pairs */

    /* Jumps are faster beyond these bounds, which also keep the planes under a megabyte. */
    MOST_LINES = 1024,
    MOST_DETOUR = 256,
    USUAL_DETOUR = 32, /* with half the lines to cross, the most that is worth a sweep */
    MOST_CELLS_PER_CORNER = 12,
    SAMPLED_LINES = 8
};

/* A cell, by its line and its place along that. */
struct spot {
    int32_t line, place;
};

/*
 * The part of the grid that holds every route within `most_detour`. Its lines count from the
 * start's side, and the first and the last are an empty margin.
 */
struct window {
    bool by_columns;
    struct spot corner; /* where its line 0 and place 0 lie in the grid */
    int32_t sign;       /* 1 if its lines count the same way as the grid's, or else -1 */
    int32_t lines, words;
    int32_t places; /* those of a line that lie in the grid */
    struct spot start, goal;
    int32_t most_detour;

    const uint8_t *open; /* the grid's bits for line 0, and the bytes from one line to the next */
    ptrdiff_t pitch;
    uint64_t *planes[PLANES];
};

static struct spot spot_of(gr_point cell, bool by_columns)
{
    return by_columns ? (struct spot){cell.x, cell.y} : (struct spot){cell.y, cell.x};
}

static gr_point cell_at(const struct window *window, struct spot spot)
{
    const int32_t line = window->corner.line + window->sign * spot.line;
    const int32_t place = window->corner.place + spot.place;
    return window->by_columns ? (gr_point){line, place} : (gr_point){place, line};
}

static void frame(struct window *window, const gr_grid *grid, gr_point from, gr_point to)
{
    const bool by_columns = abs(to.x - from.x) >= abs(to.y - from.y);
    const struct bit_lines *open = by_columns ? &grid->open.columns : &grid->open.rows;
    const struct spot start = spot_of(from, by_columns), goal = spot_of(to, by_columns);
    const struct spot last = spot_of((gr_point){grid->width - 1, grid->height - 1}, by_columns);
    const int32_t sign = goal.line >= start.line ? 1 : -1, across = abs(goal.line - start.line);
    const int32_t detour = lesser(USUAL_DETOUR + across / 2, MOST_DETOUR);

    /* Whatever a route strays beyond its ends, it must also come back. */
    const int32_t before = 1 + lesser(detour / 2, sign > 0 ? start.line : last.line - start.line);
    const int32_t after = 1 + lesser(detour / 2, sign > 0 ? last.line - goal.line : goal.line);
    const int32_t low = (start.place + goal.place - across - detour) / 2;
    const int32_t high = lesser((start.place + goal.place + across + detour) / 2, last.place);
    const struct spot corner = {start.line - sign * before, low > 0 ? low - low % 8 : 0};
    const int32_t words = (high - corner.place) / WORD_BITS + 1;

    window->by_columns = by_columns;
    window->corner = corner;
    window->sign = sign;
    window->lines = before + across + after + 1;
    /* A line of the grid has a word of zeros at each end, so a last pair finds 0 beyond it. */
    window->words = words > MOST_NARROW ? words + words % 2 : words;
    window->places = lesser(window->words * WORD_BITS, last.place + 1 - corner.place);
    window->start = (struct spot){before, start.place - corner.place};
    window->goal = (struct spot){before + across, goal.place - corner.place};
    window->most_detour = detour;
    window->open = byte_holding(open, corner.line, corner.place);
    window->pitch = sign * (ptrdiff_t)open->pitch;
}

static inline uint64_t word_of(const uint8_t *line, ptrdiff_t word)
{
    return eight_bytes(line + word * (WORD_BITS / 8));
}

/* Samples the lines to be crossed for corners: squares of four cells with an odd number open. */
static bool is_cluttered(const struct window *window)
{
    const int32_t gap = (window->goal.line - window->start.line) / SAMPLED_LINES + 1;
    int32_t cells = 0, corners = 0;

    for (int32_t line = window->start.line; line <= window->goal.line; line += gap) {
        for (int32_t word = 0; word < window->words; word++) {
            const uint8_t *open = window->open + line * window->pitch;
            const uint64_t edges = word_of(open, word) ^ word_of(open + window->pitch, word);
            corners += __builtin_popcountll((edges ^ edges << 1) >> 1);
        }
        cells += window->places;
    }
    return corners * MOST_CELLS_PER_CORNER >= cells;
}

/* One line of the planes of detours d, d - 1 and d - 2, and of the grid. */
struct line {
    uint64_t *newest;
    const uint64_t *newer, *oldest;
    const uint8_t *open;
    ptrdiff_t onward; /* the words to the next line nearer the goal's */
};

/* Cells and those beside them in a line, given the words below and above. For words or pairs. */
#define WIDENED(below, cells, above)                                                               \
    ((cells) | (cells) << 1 | (cells) >> 1 | (below) >> (WORD_BITS - 1) |                          \
     (above) << (WORD_BITS - 1))

static inline uint64_t word_of_sources(struct line line, ptrdiff_t word)
{
    return line.newest[word - line.onward] | line.newer[word] | line.oldest[word + line.onward];
}

SPECIALISED bool spread_by_words(struct line line, int32_t words)
{
    uint64_t below = 0, sources = word_of_sources(line, 0), any = 0;

#pragma GCC unroll 4
    for (int32_t word = 0; word < words; word++) {
        const uint64_t above = word + 1 < words ? word_of_sources(line, word + 1) : 0;
        const uint64_t vacant = word_of(line.open, word) & ~(line.newer[word] | line.oldest[word]);

        any |= line.newest[word] |= WIDENED(below, sources, above) & vacant;
        below = sources;
        sources = above;
    }
    return any;
}

typedef uint64_t pair __attribute__((vector_size(2 * sizeof(uint64_t))));

static inline pair pair_at(const uint64_t *words)
{
    pair both;
    memcpy(&both, words, sizeof both);
    return both;
}

static inline pair pair_of_sources(struct line line, ptrdiff_t word)
{
    return pair_at(line.newest + word - line.onward) | pair_at(line.newer + word) |
           pair_at(line.oldest + word + line.onward);
}

SPECIALISED bool spread_by_pairs(struct line line, int32_t words)
{
    pair sources = pair_of_sources(line, 0), below = {0, sources[0]}, any = {0};

#pragma GCC unroll 4
    for (int32_t word = 0; word < words; word += 2) {
        const pair next = word + 2 < words ? pair_of_sources(line, word + 2) : (pair){0};
        const pair above = {sources[1], next[0]};
        const pair open = {word_of(line.open, word), word_of(line.open, word + 1)};
        const pair vacant = open & ~(pair_at(line.newer + word) | pair_at(line.oldest + word));
        const pair found = pair_at(line.newest + word) | (WIDENED(below, sources, above) & vacant);

        memcpy(line.newest + word, &found, sizeof found);
        any |= found;
        below = above;
        sources = next;
    }
    return any[0] | any[1];
}

/* One pass: line 0 of its planes and of the grid, and the window's shape. */
struct pass {
    uint64_t *newest, *newer, *oldest;
    const uint8_t *open;
    ptrdiff_t pitch;
    int32_t words;
};

/* Adds a line's cells to the newest plane, and says whether it has any there. */
SPECIALISED bool spread(struct pass pass, ptrdiff_t number, ptrdiff_t towards_goal)
{
    const ptrdiff_t at = number * pass.words;
    const struct line line = {pass.newest + at, pass.newer + at, pass.oldest + at,
                              pass.open + number * pass.pitch, towards_goal * pass.words};

    return pass.words > MOST_NARROW ? spread_by_pairs(line, pass.words)
                                    : spread_by_words(line, pass.words);
}

/* The lines that have cells in any plane. */
struct span {
    int32_t first, last;
};

SPECIALISED struct span sweep_up_to_goal(const struct window *window, struct pass pass,
                                         struct span reached)
{
    const int32_t goal = window->goal.line, end = lesser(reached.last, goal);
    int32_t line = reached.first;

    if (line > 1 && spread(pass, line - 1, 1))
        reached.first--;
    for (; line <= end; line++)
        spread(pass, line, 1);
    while (line <= goal && spread(pass, line, 1))
        reached.last = line++;
    return reached;
}

SPECIALISED struct span sweep_back_to_goal(const struct window *window, struct pass pass,
                                           struct span reached)
{
    const int32_t goal = window->goal.line;
    int32_t line = reached.last;

    if (line >= goal && line < window->lines - 2 && spread(pass, line + 1, -1))
        reached.last++;
    for (; line >= goal; line--)
        spread(pass, line, -1);
    return reached;
}

static inline bool holds(const struct window *window, const uint64_t *plane, struct spot spot)
{
    const uint32_t place = (uint32_t)spot.place;
    return place / WORD_BITS < (uint32_t)window->words &&
           plane[(uint32_t)(spot.line * window->words) + place / WORD_BITS] >> place % WORD_BITS &
               1;
}

/* The goal's detour, or -1 if that is more than the window allows. */
SPECIALISED int32_t sweep_lines_of(int32_t words, const struct window *window)
{
    struct pass pass = {window->planes[0], window->planes[2], window->planes[1],
                        window->open,      window->pitch,     words};
    struct span reached = {window->start.line, window->start.line};

    for (int32_t detour = 0; detour <= window->most_detour; detour++) {
        reached = sweep_back_to_goal(window, pass, sweep_up_to_goal(window, pass, reached));
        if (holds(window, pass.newest, window->goal))
            return detour;
        pass = (struct pass){pass.oldest, pass.newest, pass.newer, pass.open, pass.pitch, words};
    }
    return -1;
}

/* With its length known, a short line needs no loop. */
static int32_t sweep(const struct window *window)
{
    switch (window->words) {
    case 1:
        return sweep_lines_of(1, window);
    case 2:
        return sweep_lines_of(2, window);
    case 3:
        return sweep_lines_of(3, window);
    case 4:
        return sweep_lines_of(4, window);
    case 6:
        return sweep_lines_of(6, window);
    case 8:
        return sweep_lines_of(8, window);
    default:
        return sweep_lines_of(window->words, window);
    }
}

/* A neighbour that is `distance` from the start. Of several, it takes one that lies that way. */
static inline struct spot step_back(const struct window *window, struct spot from, int32_t distance)
{
    const int32_t lean = (from.place < window->start.place) - (from.place > window->start.place);
    const int32_t shifts[] = {lean, lean ? 0 : 1, lean ? -lean : -1};

    for (int32_t line = from.line - 1;; line++) {
        const int32_t detour =
            distance + abs(window->goal.line - line) - (window->goal.line - window->start.line);
        for (int i = 0; detour >= 0 && i < 3; i++) {
            const struct spot spot = {line, from.place + shifts[i]};
            if (holds(window, window->planes[(uint32_t)detour % PLANES], spot))
                return spot;
        }
    }
}

static gr_status trace_back(gr_path *path, const struct window *window, int32_t cost)
{
    if (!path_reserve_points(path, (size_t)cost + 1))
        return GR_NO_MEMORY;

    struct spot spot = window->goal;
    for (int32_t distance = cost; distance > 0; distance--) {
        path->points[distance] = cell_at(window, spot);
        spot = step_back(window, spot, distance - 1);
    }
    path->points[0] = cell_at(window, spot);
    path->count = (size_t)cost + 1;
    path->cost = cost;
    return GR_OK;
}

/* Gives the window planes that hold only the start. */
static bool lay_planes(gr_path *path, struct window *window)
{
    const size_t size = (size_t)window->lines * (size_t)window->words;
    uint64_t *planes =
        gr_array_reserve(path->planes, &path->plane_capacity, PLANES * size, sizeof *planes);
    if (!planes)
        return false;

    path->planes = memset(planes, 0, PLANES * size * sizeof *planes);
    for (size_t i = 0; i < PLANES; i++)
        window->planes[i] = planes + i * size;
    planes[window->start.line * window->words + window->start.place / WORD_BITS] =
        1ULL << window->start.place % WORD_BITS;
    return true;
}

gr_status gr_path_sweep(gr_path *path, gr_point from, gr_point to)
{
    const int32_t across = fewest_steps(GR_MOVES_8_CUT, from, to);
    if (path->grid->moves != GR_MOVES_8_CUT || path->grid->costly_count > 0 || across > MOST_LINES)
        return GR_NO_PATH;

    struct window window;
    frame(&window, path->grid, from, to);
    if (window.words > 1 && !is_cluttered(&window))
        return GR_NO_PATH;
    if (!lay_planes(path, &window))
        return GR_NO_MEMORY;

    const int32_t detour = sweep(&window);
    return detour < 0 ? GR_NO_PATH : trace_back(path, &window, across + detour);
}
