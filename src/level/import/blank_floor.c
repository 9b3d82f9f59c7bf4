/*
 * Finds the outside of a map whose floor is blank, so that no route goes round a maze. The first of
 * these that fits is taken:
 *
 *   Sealed   The start and the goal are in or within a wall that has no gap, of any shape.
 *   Walled   The walls' outline has a few gaps, and each end is within it or faces a gap.
 *   Open     The map is the rectangle round all that is drawn.
 */
#include "level/import/blank_floor.h"

#include "gridrogue/kit.h"
#include "level/glyph_map.h"

/* A blank that a straight line of blanks joins to the edge of the page. */
enum { CODE_EXPOSED = CODE_BLANK - 1 };

enum { SIDES = 4, LEAST_WALL_PERCENT = 80 };

/* Part of a row or a column. It is empty if `first` is beyond `last`. */
struct span {
    int32_t first, last;
};

static const struct span empty_span = {INT32_MAX, -1};

static void widen(struct span *span, int32_t place)
{
    span->first = GR_MIN(span->first, place);
    span->last = GR_MAX(span->last, place);
}

static bool is_on_page(const struct glyph_map *map, gr_point cell)
{
    return gr_rect_contains((gr_rect){0, 0, map->width, map->height}, cell);
}

static int code_at(const struct glyph_map *map, gr_point cell)
{
    return is_on_page(map, cell) ? *glyph_map_cell(map, cell) : CODE_EXPOSED;
}

static bool is_blank(int code)
{
    return code >= CODE_EXPOSED;
}

/* Moves `cell` on to the next cell that has the code. To find the first, start it at -1,0. */
static bool find_next(const struct glyph_map *map, int code, gr_point *cell)
{
    const size_t area = glyph_map_area(map);
    const uint8_t *from = glyph_map_cell(map, (gr_point){cell->x + 1, cell->y});
    const uint8_t *found = memchr(from, code, area - (size_t)(from - map->cells));

    if (found)
        *cell = glyph_map_point(map, found);
    return found != NULL;
}

static const int endpoint_codes[] = {CODE_START, TERRAIN_EXIT};

/* ---- Sealed ---------------------------------------------------------------------------------- */

static void expose_line(struct glyph_map *map, gr_point cell, gr_direction direction)
{
    for (; is_on_page(map, cell) && is_blank(*glyph_map_cell(map, cell));
         cell = gr_neighbour(cell, direction))
        *glyph_map_cell(map, cell) = CODE_EXPOSED;
}

static void expose(struct glyph_map *map)
{
    for (int32_t y = 0; y < map->height; y++) {
        expose_line(map, (gr_point){0, y}, GR_EAST);
        expose_line(map, (gr_point){map->width - 1, y}, GR_WEST);
    }
    for (int32_t x = 0; x < map->width; x++) {
        expose_line(map, (gr_point){x, 0}, GR_SOUTH);
        expose_line(map, (gr_point){x, map->height - 1}, GR_NORTH);
    }
}

static bool touches(const struct glyph_map *map, gr_point cell, int code)
{
    for (int side = 0; side < SIDES; side++)
        if (code_at(map, gr_neighbour(cell, (gr_direction)side)) == code)
            return true;
    return false;
}

/* Whether the cell has a way in on one side, and wall on two if it also faces the outside. */
static bool is_in_or_within_wall(const struct glyph_map *map, gr_point cell)
{
    int walls = 0;

    for (int side = 0; side < SIDES; side++)
        walls += code_at(map, gr_neighbour(cell, (gr_direction)side)) == TERRAIN_WALL;
    return !touches(map, cell, CODE_EXPOSED) || (walls == 2 && touches(map, cell, CODE_BLANK));
}

static bool is_sealed(const struct glyph_map *map)
{
    bool has_end = false;

    for (size_t i = 0; i < GR_COUNT_OF(endpoint_codes); i++) {
        for (gr_point end = {-1, 0}; find_next(map, endpoint_codes[i], &end); has_end = true)
            if (!is_in_or_within_wall(map, end))
                return false;
    }
    for (gr_point cell = {-1, 0}; has_end && find_next(map, CODE_EXPOSED, &cell);)
        if (touches(map, cell, CODE_BLANK))
            return false;
    return has_end;
}

/* ---- Walled ---------------------------------------------------------------------------------- */

/* From the first wall to the last, of `count` cells that are `stride` apart. */
static struct span wall_span(const uint8_t *cells, int32_t count, size_t stride)
{
    struct span span = {0, count - 1};

    while (span.first < count && cells[(size_t)span.first * stride] != TERRAIN_WALL)
        span.first++;
    while (span.last > span.first && cells[(size_t)span.last * stride] != TERRAIN_WALL)
        span.last--;
    return span.first < count ? span : empty_span;
}

/* Gives each row a span that holds all of its cells that lie between walls, across or down. */
static void find_outline(const struct glyph_map *map, struct span *rows)
{
    for (int32_t y = 0; y < map->height; y++)
        rows[y] = wall_span(glyph_map_cell(map, (gr_point){0, y}), map->width, 1);
    for (int32_t x = 0; x < map->width; x++) {
        const struct span column = wall_span(map->cells + x, map->height, (size_t)map->width);
        for (int32_t y = column.first; y <= column.last; y++)
            widen(&rows[y], x);
    }
}

static bool is_within(const struct glyph_map *map, const struct span *rows, gr_point cell)
{
    return is_on_page(map, cell) && cell.x >= rows[cell.y].first && cell.x <= rows[cell.y].last;
}

/* The part of a row that the outline surrounds on all four sides. */
static struct span interior(const struct glyph_map *map, const struct span *rows, int32_t y)
{
    if (y == 0 || y == map->height - 1 || rows[y].first > rows[y].last)
        return empty_span;
    return (struct span){GR_MAX(rows[y].first + 1, GR_MAX(rows[y - 1].first, rows[y + 1].first)),
                         GR_MIN(rows[y].last - 1, GR_MIN(rows[y - 1].last, rows[y + 1].last))};
}

/* Whether the outline is mostly wall, and has more than wall inside. */
static bool is_enclosure(const struct glyph_map *map, const struct span *rows)
{
    size_t length = 0, walls = 0;
    bool is_hollow = false;

    for (int32_t y = 0; y < map->height; y++) {
        const struct span inner = interior(map, rows, y);
        for (int32_t x = rows[y].first; x <= rows[y].last; x++) {
            const bool is_wall = *glyph_map_cell(map, (gr_point){x, y}) == TERRAIN_WALL;
            if (x < inner.first || x > inner.last) {
                length++;
                walls += is_wall;
            } else if ((is_hollow |= !is_wall)) {
                x = inner.last;
            }
        }
    }
    return is_hollow && walls * 100 >= length * LEAST_WALL_PERCENT;
}

/* Finds the direction in which a line of blanks leads from a cell to a gap in the outline. */
static bool faces_gap(const struct glyph_map *map, const struct span *rows, gr_point from,
                      gr_direction *direction)
{
    for (int side = 0; side < SIDES; side++) {
        gr_point cell = gr_neighbour(from, *direction = (gr_direction)side);
        while (is_on_page(map, cell) && !is_within(map, rows, cell) &&
               is_blank(*glyph_map_cell(map, cell)))
            cell = gr_neighbour(cell, *direction);
        if (is_within(map, rows, cell) && *glyph_map_cell(map, cell) != TERRAIN_WALL)
            return true;
    }
    return false;
}

/* Lays floor from each end outside the outline to a gap. False if one of them faces none. */
static bool lead_endpoints_in(struct glyph_map *map, const struct span *rows)
{
    for (size_t i = 0; i < GR_COUNT_OF(endpoint_codes); i++) {
        for (gr_point end = {-1, 0}; find_next(map, endpoint_codes[i], &end);) {
            gr_direction direction;
            if (is_within(map, rows, end))
                continue;
            if (!faces_gap(map, rows, end, &direction))
                return false;
            for (gr_point cell = gr_neighbour(end, direction); !is_within(map, rows, cell);
                 cell = gr_neighbour(cell, direction))
                *glyph_map_cell(map, cell) = TERRAIN_FLOOR;
        }
    }
    return true;
}

/* ---- Open ------------------------------------------------------------------------------------ */

/* Gives each row its part of the rectangle round all that is drawn. */
static void find_rectangle(const struct glyph_map *map, struct span *rows)
{
    struct span across = {INT32_MAX, map->width - 1};

    for (int32_t y = 0; y < map->height; y++)
        for (int32_t x = 0; x < GR_MIN(across.first, map->width); x++)
            if (!is_blank(*glyph_map_cell(map, (gr_point){x, y})))
                across.first = x;

    bool has_begun = false;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width && !has_begun; x++)
            has_begun = !is_blank(*glyph_map_cell(map, (gr_point){x, y}));
        rows[y] = has_begun ? across : empty_span;
    }
}

/* ---- Filling in ------------------------------------------------------------------------------ */

static void fill(uint8_t *cells, size_t count, uint8_t for_hidden, uint8_t for_exposed)
{
    uint8_t codes[MAX_SYMBOLS];

    for (size_t code = 0; code < MAX_SYMBOLS; code++)
        codes[code] = (uint8_t)code;
    codes[CODE_BLANK] = for_hidden;
    codes[CODE_EXPOSED] = for_exposed;
    for (size_t i = 0; i < count; i++)
        cells[i] = codes[cells[i]];
}

static void fill_by_spans(struct glyph_map *map, const struct span *rows)
{
    for (int32_t y = 0; y < map->height; y++) {
        uint8_t *row = glyph_map_cell(map, (gr_point){0, y});
        const size_t first = (size_t)GR_MIN(rows[y].first, map->width);
        const size_t end = GR_MAX(first, (size_t)(rows[y].last + 1));
        fill(row, first, TERRAIN_ROCK, TERRAIN_ROCK);
        fill(row + first, end - first, TERRAIN_FLOOR, TERRAIN_FLOOR);
        fill(row + end, (size_t)map->width - end, TERRAIN_ROCK, TERRAIN_ROCK);
    }
}

void settle_blanks(struct glyph_map *glyph_map)
{
    expose(glyph_map);
    if (is_sealed(glyph_map)) {
        fill(glyph_map->cells, glyph_map_area(glyph_map), TERRAIN_FLOOR, TERRAIN_ROCK);
        return;
    }

    struct span *rows = gr_allocate((size_t)glyph_map->height, sizeof *rows);
    find_outline(glyph_map, rows);
    if (!is_enclosure(glyph_map, rows) || !lead_endpoints_in(glyph_map, rows))
        find_rectangle(glyph_map, rows);
    fill_by_spans(glyph_map, rows);
    free(rows);
}
