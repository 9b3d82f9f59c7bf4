/* Reads searchedMap mazes, through expat. In their attributes, X is the row and Y the column. */
#include <ctype.h>
#include <expat.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>

#include "gridrogue/kit.h"
#include "level/glyph_map.h"
#include "level/import/import.h"

enum attribute { ROWS, COLUMNS, START_ROW, START_COLUMN, END_ROW, END_COLUMN, PACE, ATTRIBUTES };

static const char *const attribute_names[ATTRIBUTES] = {"rowNum", "colNum", "startX", "startY",
                                                        "endX",   "endY",   "fps"};

enum { ABSENT = -1, SLOWEST_PACE_MS = 10000, MAX_FAULT_SIZE = 256, MAX_TAG_MIB = 1 };
enum depth { OUTSIDE, IN_MAZE, IN_ROW };

struct maze {
    XML_Parser parser;
    struct level *level;
    gr_diagnostics *diagnostics;
    gr_location origin; /* of the first byte that expat is given */
    bool failed;        /* expat may call a few more handlers after it is stopped */

    enum depth depth;
    gr_location root;
    int64_t values[ATTRIBUTES];
    gr_point next;          /* the cell that the next digit is for */
    bool after_digit;       /* the last character of this row was one */
    bool joined, separated; /* two of its digits have touched; it has had a comma */
};

/* The text is read as Latin-1, so expat's columns are bytes. */
static gr_location here(const struct maze *maze)
{
    const int32_t lines = (int32_t)XML_GetCurrentLineNumber(maze->parser) - 1;
    const int32_t offset = (int32_t)XML_GetCurrentColumnNumber(maze->parser);

    return (gr_location){maze->origin.source, maze->origin.line + lines,
                         lines ? offset : maze->origin.offset + offset};
}

/* Reports the first fault only: the rest would follow from it. */
GR_REPORT_FORMAT(3) static void fail(struct maze *maze, gr_location at, const char *format, ...)
{
    char fault[MAX_FAULT_SIZE];
    va_list arguments;

    if (maze->failed)
        return;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    gr_report_error(maze->diagnostics, at, "%s", fault);
    maze->failed = true;
    XML_StopParser(maze->parser, XML_FALSE);
}

static void read_attribute(struct maze *maze, const char *name, const char *text)
{
    gr_spelling spelling = {.word = name};

    for (enum attribute each = 0; each < ATTRIBUTES; each++) {
        if (strcasecmp(name, attribute_names[each]) == 0) {
            const char *rest = text;
            if (!gr_scan_integer(&rest, &maze->values[each]) || rest[strspn(rest, " ")] ||
                maze->values[each] < 0)
                fail(maze, maze->root, "%s must be a whole number from 0, not \"%.40s\"", name,
                     text);
            return;
        }
        gr_spelling_offer(&spelling, attribute_names[each]);
    }
    if (spelling.nearest)
        gr_report_warning(maze->diagnostics, maze->root, "unknown attribute \"%s\"%s", name,
                          spelling.hint);
}

static void check_side(struct maze *maze, enum attribute side)
{
    if (maze->values[side] == ABSENT)
        fail(maze, maze->root, "<searchedMap> needs %s", attribute_names[side]);
    else if (maze->values[side] < 1 || maze->values[side] > MAX_MAP_SIDE)
        fail(maze, maze->root, "%s must be from 1 to the limit of %d", attribute_names[side],
             MAX_MAP_SIDE);
}

static void start_maze(struct maze *maze, const char **attributes)
{
    maze->root = here(maze);
    for (enum attribute each = 0; each < ATTRIBUTES; each++)
        maze->values[each] = ABSENT;
    for (; *attributes && !maze->failed; attributes += 2)
        read_attribute(maze, attributes[0], attributes[1]);
    check_side(maze, ROWS);
    check_side(maze, COLUMNS);
    if (!maze->failed)
        glyph_map_start(&maze->level->glyph_map, (int32_t)maze->values[COLUMNS],
                        (int32_t)maze->values[ROWS]);
}

static void start_row(struct maze *maze)
{
    struct glyph_map *glyph_map = &maze->level->glyph_map;

    if (maze->next.y == glyph_map->height)
        fail(maze, here(maze), "too many rows: rowNum is %d", glyph_map->height);
    else
        glyph_map->rows[maze->next.y] = here(maze);
    maze->next.x = 0;
    maze->after_digit = maze->joined = maze->separated = false;
}

static void on_start(void *context, const char *name, const char **attributes)
{
    static const char *const expected[] = {"searchedMap", "row", "/row"};
    struct maze *maze = context;

    if (strcasecmp(name, expected[maze->depth]) != 0)
        fail(maze, here(maze), "expected <%s>, not <%.40s>", expected[maze->depth], name);
    if (maze->failed)
        return;
    if (maze->depth++ == OUTSIDE)
        start_maze(maze, attributes);
    else
        start_row(maze);
}

static void end_row(struct maze *maze)
{
    const struct glyph_map *glyph_map = &maze->level->glyph_map;
    const gr_location row = glyph_map->rows[maze->next.y++];

    if (maze->joined && maze->separated)
        fail(maze, row, "a comma is missing between two cells of this row");
    else if (maze->next.x != glyph_map->width)
        fail(maze, row, "the row has %d cells, but colNum is %d", maze->next.x, glyph_map->width);
}

static void on_end(void *context, const char *name)
{
    struct maze *maze = context;

    (void)name;
    if (maze->failed)
        return;
    if (maze->depth-- == IN_ROW)
        end_row(maze);
    else if (maze->next.y != maze->level->glyph_map.height)
        fail(maze, here(maze), "rowNum is %d, but the maze has %d row%s",
             maze->level->glyph_map.height, maze->next.y, gr_plural((size_t)maze->next.y));
}

static void refuse_character(struct maze *maze, char character, int offset)
{
    gr_location at = here(maze);

    at.offset += offset;
    if (maze->depth != IN_ROW)
        fail(maze, at, "text must be inside a <row>");
    else if (isgraph((uint8_t)character))
        fail(maze, at, "unknown character \"%c\": a cell is 1 for wall or 0 for floor", character);
    else
        fail(maze, at, "unknown character: a cell is 1 for wall or 0 for floor");
}

/* expat gives text in pieces, none of which runs over a line end. */
static void on_text(void *context, const char *text, int length)
{
    struct maze *maze = context;
    const struct glyph_map *glyph_map = &maze->level->glyph_map;

    for (int i = 0; i < length && !maze->failed; i++) {
        const bool digit = text[i] == '0' || text[i] == '1';
        if (maze->depth == IN_ROW && digit) {
            if (maze->next.x < glyph_map->width)
                *glyph_map_cell(glyph_map, maze->next) =
                    text[i] == '1' ? TERRAIN_WALL : TERRAIN_FLOOR;
            maze->next.x++;
            maze->joined |= maze->after_digit;
        } else if (maze->depth == IN_ROW && text[i] == ',') {
            maze->separated = true;
        } else if (!isspace((uint8_t)text[i])) {
            refuse_character(maze, text[i], i);
        }
        maze->after_digit = digit;
    }
}

/* A DOCTYPE is refused, since it could define entities that expand without limit. */
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_subset)
{
    (void)name, (void)system, (void)public, (void)has_subset;
    fail(context, here(context), "a maze cannot have a DOCTYPE");
}

/* The cell that an attribute and the next one name. NULL if both are absent, or after a fault. */
static uint8_t *find_endpoint(struct maze *maze, const char *end, enum attribute row_attribute)
{
    const struct glyph_map *glyph_map = &maze->level->glyph_map;
    const int64_t row = maze->values[row_attribute], column = maze->values[row_attribute + 1];
    const char *const *names = &attribute_names[row_attribute];

    if (row == ABSENT || column == ABSENT) {
        if (row != column)
            fail(maze, maze->root, "the %s needs both %s and %s", end, names[0], names[1]);
        return NULL;
    }

    const bool inside = row < glyph_map->height && column < glyph_map->width;
    uint8_t *cell =
        inside ? glyph_map_cell(glyph_map, (gr_point){(int32_t)column, (int32_t)row}) : NULL;
    if (cell && *cell != TERRAIN_WALL)
        return cell;
    gr_report_error(maze->diagnostics, maze->root,
                    "the %s, at row %" PRId64 " and column %" PRId64 ", is %s", end, row, column,
                    inside ? "in a wall" : "outside the map");
    gr_report_note(maze->diagnostics, "%s is the row and %s the column, each from 0.", names[0],
                   names[1]);
    return NULL;
}

static void finish(struct maze *maze)
{
    struct level *level = maze->level;
    uint8_t *start = find_endpoint(maze, "start", START_ROW),
            *goal = find_endpoint(maze, "goal", END_ROW);
    const int64_t pace = maze->values[PACE];

    if (goal)
        *goal = TERRAIN_EXIT;
    if (start)
        *start = CODE_START;
    level->starts_on_exit = start && start == goal;
    level->moves = GR_MOVES_4;
    if (pace != ABSENT)
        level->frame_ms = (int32_t)GR_CLAMP(pace, 1, SLOWEST_PACE_MS);
}

/* expat keeps all of a tag's attributes at once, in many times the memory of their text. */
static bool check_tag_sizes(const gr_text_file *source, gr_diagnostics *diagnostics)
{
    for (const char *tag = source->text + strcspn(source->text, "<"), *next; *tag; tag = next) {
        next = tag + 1 + strcspn(tag + 1, "<");
        if (next - tag > MAX_TAG_MIB << 20) {
            gr_report_error(diagnostics, gr_text_file_locate(source, (size_t)(tag - source->text)),
                            "the tag and its text are too long: the limit is %d MiB", MAX_TAG_MIB);
            return false;
        }
    }
    return true;
}

void read_maze_xml(struct level *level, const gr_text_file *source, gr_diagnostics *diagnostics)
{
    /* Only UTF-16 and its like have NULs. Any other encoding can be read, as below. */
    if (strlen(source->text) < source->size && !gr_text_file_check_text(source, diagnostics))
        return;
    if (!check_tag_sizes(source, diagnostics))
        return;

    /* Only comments go beyond ASCII, so Latin-1 stands in for whatever encoding is declared. */
    const size_t blanks = strspn(source->text, " \t\n");
    struct maze maze = {.parser = gr_check_alloc(XML_ParserCreate("ISO-8859-1")),
                        .level = level,
                        .diagnostics = diagnostics,
                        .origin = gr_text_file_locate(source, blanks)};

    XML_SetUserData(maze.parser, &maze);
    XML_SetElementHandler(maze.parser, on_start, on_end);
    XML_SetCharacterDataHandler(maze.parser, on_text);
    XML_SetStartDoctypeDeclHandler(maze.parser, on_doctype);
    if (XML_Parse(maze.parser, source->text + blanks, (int)(source->size - blanks), XML_TRUE))
        finish(&maze);
    else
        fail(&maze, here(&maze), "this is not sound XML: %s",
             XML_ErrorString(XML_GetErrorCode(maze.parser)));
    XML_ParserFree(maze.parser);
}
