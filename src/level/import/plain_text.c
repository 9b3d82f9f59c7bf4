/* Reads .txt maps, which are rows and nothing else, by giving each character its meaning. */
#include "gridrogue/kit.h"
#include "level/import/alphabet.h"
#include "level/import/blank_floor.h"
#include "level/import/import.h"
#include "level/import/text_walls.h"

static const char start_marks[] = "@YSs";

struct reader {
    struct text_grid grid;
    const char *listed_walls; /* NULL if the user has not said */
    struct wall_marks walls;
    struct alphabet alphabet; /* the code for each mark */
    gr_diagnostics *diagnostics;
};

/* ---- Meanings -------------------------------------------------------------------------------- */

/* The built-in glyphs, but none of the bestiary's: a stray letter is a slip, not a monster. */
static void learn_glyphs(struct reader *reader, struct level *level)
{
    const struct symbol key = {SYMBOL_ITEM, (uint32_t)(level_item(level, "key") - level->items.at)};
    struct alphabet *alphabet = &reader->alphabet;
    const bool *has = reader->grid.has;

    alphabet_start(alphabet, "Use # for wall, . for floor, @ or S for the start, and > or E for "
                             "the goal. A level file is named .ini.");
    for (int terrain = 0; terrain < BUILTIN_TERRAIN_COUNT; terrain++)
        alphabet_add(alphabet, gr_utf8_encode(level->terrains.at[terrain].info.glyph).bytes,
                     terrain);
    alphabet_add(alphabet, "(", legend_code(level, key));
    alphabet_add(alphabet, start_marks, CODE_START);
    alphabet_add(alphabet, has['s'] ? "XEGeg" : "XEG", TERRAIN_EXIT);
    alphabet_add(alphabet, "#", TERRAIN_FLOOR); /* unless it is among the walls */

    /* Beside another kind of floor or another kind of wall, a 0 could be anything. */
    if (!has['.'] && !has[' '] && (reader->walls.is_wall['1'] || !reader->walls.any))
        alphabet_add(alphabet, "0", TERRAIN_FLOOR);
}

/* Whether any character but the ends can be walked on. */
static bool has_drawn_ground(const struct reader *reader)
{
    for (size_t mark = ' ' + 1; mark < MARK_COUNT; mark++) {
        const int code = reader->alphabet.codes[mark];
        if (reader->grid.has[mark] && code != TERRAIN_WALL && code != CODE_START &&
            code != TERRAIN_EXIT)
            return true;
    }
    return false;
}

static void learn_walls_and_floor(struct reader *reader)
{
    const struct text_grid *grid = &reader->grid;
    const char *listed = reader->listed_walls;
    const bool rock = listed ? strchr(listed, ' ') != NULL : blanks_are_rock(grid);
    int16_t *codes = reader->alphabet.codes;

    for (size_t mark = 0; mark < MARK_COUNT; mark++) {
        if (reader->walls.is_wall[mark])
            codes[mark] = TERRAIN_WALL;
        else if (listed && codes[mark] == NO_CODE && gr_character_width(grid->characters[mark]) > 0)
            codes[mark] = TERRAIN_FLOOR;
    }

    /* All the blanks of a map may have been at the ends of its rows, and so have been dropped. */
    const bool has_blanks = grid->has[' '] || !has_drawn_ground(reader);
    codes[' '] = codes[PAST_END] = has_blanks && !rock ? CODE_BLANK : TERRAIN_ROCK;
}

/* ---- Faults ---------------------------------------------------------------------------------- */

static void report_unknown(const struct reader *reader, const uint8_t *cell)
{
    const uint32_t character = reader->grid.characters[*cell];

    alphabet_refuse(&reader->alphabet, character, text_grid_locate(&reader->grid, cell),
                    reader->diagnostics);
    if (gr_character_width(character) > 0)
        advise_walls(&reader->grid, &reader->walls, *cell, "floor", reader->diagnostics);
}

/* Reports each unknown character where it first is, but only one to a row, as a title has many. */
static bool check_characters(const struct reader *reader)
{
    const struct text_grid *grid = &reader->grid;
    bool is_unknown[MARK_COUNT];
    int32_t reported_row = -1;

    for (size_t mark = 0; mark < MARK_COUNT; mark++)
        is_unknown[mark] = grid->has[mark] && reader->alphabet.codes[mark] == NO_CODE;
    if (!memchr(is_unknown, true, sizeof is_unknown))
        return true;
    for (size_t i = 0; i < (size_t)grid->width * (size_t)grid->height; i++) {
        const uint8_t *cell = grid->marks + i;
        if (is_unknown[*cell] && text_grid_point(grid, cell).y != reported_row) {
            reported_row = text_grid_point(grid, cell).y;
            report_unknown(reader, cell);
        }
        is_unknown[*cell] = false;
    }
    return false;
}

/* The first cell after `after` that has one of the marks, where that mark has the code. */
static const uint8_t *find_first(const struct reader *reader, const char *marks, int code,
                                 const uint8_t *after)
{
    const uint8_t *first = NULL;

    for (; *marks; marks++) {
        const uint8_t mark = (uint8_t)*marks;
        const uint8_t *cell = text_grid_find(&reader->grid, mark, after);
        if (cell && reader->alphabet.codes[mark] == code && (!first || cell < first))
            first = cell;
    }
    return first;
}

static void check_one_start(const struct reader *reader, const uint8_t *start)
{
    const uint8_t *other = find_first(reader, start_marks, CODE_START, start);
    if (!other)
        return;
    gr_report_error(reader->diagnostics, text_grid_locate(&reader->grid, other),
                    "the map has two starts; the first is on line %d",
                    text_grid_locate(&reader->grid, start).line);
    gr_report_note(reader->diagnostics, "Keep one. Each of @, Y and S is a start.");
}

/*
 * Beside another sign for the goal, an E may be an entrance or an enemy, and a G gold or a guard.
 */
static void check_one_goal_sign(const struct reader *reader)
{
    static const char *const signs[] = {">", "Ee", "Gg"};
    const uint8_t *goal = NULL;

    for (size_t i = 0; i < GR_COUNT_OF(signs); i++) {
        const uint8_t *cell = find_first(reader, signs[i], TERRAIN_EXIT, NULL);
        if (cell && goal) {
            gr_report_error(reader->diagnostics, text_grid_locate(&reader->grid, cell),
                            "both %c and %c could be the goal", *goal, *cell);
            gr_report_note(reader->diagnostics,
                           "Use one of them for every goal, and S for the start.");
        }
        goal = goal ? goal : cell;
    }
}

/* One dot in a maze of blanks turns all of its floor to rock. */
static void check_start_is_free(const struct reader *reader, const uint8_t *start)
{
    const struct text_grid *grid = &reader->grid;
    const gr_point at = text_grid_point(grid, start);
    bool is_beside_blank = false;

    if (reader->listed_walls || !blanks_are_rock(grid))
        return;
    for (gr_direction side = GR_EAST; side <= GR_NORTH; side++) {
        const gr_point next = gr_neighbour(at, side);
        if (!gr_rect_contains((gr_rect){0, 0, grid->width, grid->height}, next))
            continue;

        const uint8_t mark = grid->marks[next.y * grid->width + next.x];
        if (mark != ' ' && mark != PAST_END && !reader->walls.is_wall[mark] &&
            !(mark == '.' && dots_stand_alone(grid)))
            return;
        is_beside_blank |= mark == ' ';
    }
    if (!is_beside_blank)
        return;

    char *walls = walls_text(grid, &reader->walls);
    gr_report_warning(reader->diagnostics, text_grid_locate(grid, start),
                      "the start is shut in: blanks are rock, since line %d has a . for floor",
                      text_grid_locate(grid, text_grid_find(grid, '.', NULL)).line);
    gr_report_note(reader->diagnostics, "If blanks are floor too, give --walls '%s'%s.",
                   *walls ? walls : "#",
                   dots_stand_alone(grid) ? ", and add . to that if dots are corners" : "");
    free(walls);
}

static void check_endpoints(const struct reader *reader)
{
    const uint8_t *start = find_first(reader, start_marks, CODE_START, NULL);

    if (start) {
        check_one_start(reader, start);
        check_start_is_free(reader, start);
    }
    check_one_goal_sign(reader);
}

/* Whether the row stands between two quotes, and has no other. */
static bool is_quoted(gr_text_line row, char quote)
{
    const char *end = row.text + row.length, *first = gr_skip_blanks(row.text, end);

    return first < end && *first == quote &&
           memchr(first + 1, quote, (size_t)(end - first - 1)) == end - 1;
}

/* Rows that were copied from a program may still have their quotes, and each kind is a glyph. */
static void question_quotes(const struct reader *reader, const struct level *level, char quote)
{
    const struct text_grid *grid = &reader->grid;
    const uint8_t *first = text_grid_find(grid, (uint8_t)quote, NULL);
    if (!first)
        return;

    GR_LIST_EACH (row, grid->layout.rows)
        if (row->length > 0 && !is_quoted(*row, quote))
            return;
    gr_report_warning(reader->diagnostics, text_grid_locate(grid, first),
                      "each %c is read as %s, but may be meant as a quote", quote,
                      level->terrains.at[reader->alphabet.codes[(uint8_t)quote]].info.name);
    gr_report_note(reader->diagnostics, "Write the rows bare.");
}

/* ---- The map --------------------------------------------------------------------------------- */

/* The marks are turned into codes where they lie, and given to the glyph map. */
static void fill_map(struct reader *reader, struct glyph_map *glyph_map)
{
    struct text_grid *grid = &reader->grid;
    const size_t area = (size_t)grid->width * (size_t)grid->height;
    uint8_t *cells = grid->marks;

    for (size_t i = 0; i < area; i++)
        cells[i] = (uint8_t)reader->alphabet.codes[cells[i]];
    grid->marks = NULL;
    *glyph_map = (struct glyph_map){grid->width, grid->height, cells,
                                    gr_allocate((size_t)grid->height, sizeof *glyph_map->rows)};
    for (int32_t y = 0; y < grid->height; y++)
        glyph_map->rows[y] = text_layout_locate(&grid->layout, (gr_point){0, y});
    if (reader->alphabet.codes[' '] == CODE_BLANK)
        settle_blanks(glyph_map);
}

void read_bare_rows(struct level *level, const gr_text_file *source, const char *walls,
                    gr_diagnostics *diagnostics)
{
    struct reader reader = {.listed_walls = walls, .diagnostics = diagnostics};

    if (gr_text_file_check_text(source, diagnostics) &&
        text_grid_read(&reader.grid, source, diagnostics)) {
        reader.walls = walls ? walls_listed(&reader.grid, walls, diagnostics)
                             : walls_guessed(&reader.grid, diagnostics);
        learn_glyphs(&reader, level);
        learn_walls_and_floor(&reader);
        if (check_characters(&reader)) {
            check_endpoints(&reader);
            question_quotes(&reader, level, '"');
            question_quotes(&reader, level, '\'');
            fill_map(&reader, &level->glyph_map);
        }
    }
    text_grid_free(&reader.grid);
}
