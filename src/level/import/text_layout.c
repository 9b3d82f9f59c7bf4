/* Tells a drawing from a table, and steps from one cell of a row to the next. */
#include "level/import/text_layout.h"

#include <ctype.h>
#include <strings.h>

#include "gridrogue/kit.h"
#include "level/level.h"

/* The fewest cells in a line that show a drawing to be spaced out by design. */
enum { FEWEST_SPACED_CELLS = 3 };

static const char *end_of(gr_text_line row)
{
    return row.text + row.length;
}

static gr_location locate(const struct text_layout *layout, gr_text_line row, const char *byte)
{
    return (gr_location){layout->source, row.number, (int32_t)(byte - row.text)};
}

static bool has_any(const struct text_layout *layout, const char *bytes)
{
    for (; *bytes; bytes++)
        if (layout->has_byte[(uint8_t)*bytes])
            return true;
    return false;
}

/* ---- Stepping along a row -------------------------------------------------------------------- */

/* The text is valid UTF-8, so each byte starts a character unless it is 10xxxxxx. */
static const char *skip_character(const char *text, const char *end)
{
    if (text < end)
        text++;
    while (text < end && (*text & 0xC0) == 0x80)
        text++;
    return text;
}

/*
 * Passes what may stand round the cells of a table, from a spreadsheet or from a program's array.
 */
static const char *skip_punctuation(const char *text, const char *end)
{
    static const bool is_punctuation[UINT8_MAX + 1] = {
        [' '] = true, ['\t'] = true, [','] = true, [';'] = true, ['['] = true,
        [']'] = true, ['{'] = true,  ['}'] = true, ['"'] = true, ['\''] = true};

    for (;;) {
        while (text < end && is_punctuation[(uint8_t)*text])
            text++;

        const char *after_no_break_spaces = *text & 0x80 ? gr_skip_blanks(text, end) : text;
        if (after_no_break_spaces == text)
            return text;
        text = after_no_break_spaces;
    }
}

/* Passes a cell of a list, where a program may have written 1 as 1.0 or as 1.000e+00. */
static const char *skip_listed_cell(const char *cell, const char *end)
{
    const char *rest = skip_character(cell, end);

    if (rest == end || (*rest != '.' && *rest != 'e' && *rest != 'E') || !isdigit((uint8_t)*cell))
        return rest;
    if (*rest == '.')
        rest += 1 + strspn(rest + 1, "0");
    if (strncasecmp(rest, "e+0", strlen("e+0")) == 0)
        rest += strlen("e+") + strspn(rest + strlen("e+"), "0");
    return rest;
}

static const char *skip_cell(const struct text_layout *layout, const char *cell, const char *end)
{
    return layout->spacing == CELLS_LISTED ? skip_listed_cell(cell, end)
                                           : skip_character(cell, end);
}

static bool is_table(const struct text_layout *layout)
{
    return layout->spacing == CELLS_PACKED || layout->spacing == CELLS_LISTED;
}

const char *first_cell(const struct text_layout *layout, gr_text_line row)
{
    const char *cell = row.text;

    for (size_t i = 0; i < layout->indent; i++)
        cell = skip_character(cell, end_of(row));
    return is_table(layout) ? skip_punctuation(cell, end_of(row)) : cell;
}

const char *next_cell(const struct text_layout *layout, gr_text_line row, const char *cell)
{
    const char *next = skip_cell(layout, cell, end_of(row));

    if (layout->spacing == CELLS_SPACED)
        return skip_character(next, end_of(row));
    return is_table(layout) ? skip_punctuation(next, end_of(row)) : next;
}

bool text_layout_is_bytewise(const struct text_layout *layout)
{
    return layout->spacing == CELLS_DRAWN && !memchr(layout->has_byte + 0x80, true, 0x80);
}

size_t count_cells(const struct text_layout *layout, gr_text_line row)
{
    size_t count = 0;

    if (is_table(layout))
        return layout->table_width;
    if (text_layout_is_bytewise(layout))
        return row.length;
    for (const char *cell = first_cell(layout, row); cell < end_of(row);
         cell = next_cell(layout, row, cell))
        count++;
    return count;
}

gr_location text_layout_locate(const struct text_layout *layout, gr_point cell)
{
    const gr_text_line row = layout->rows.at[cell.y];
    const char *byte = first_cell(layout, row);

    for (int32_t x = 0; x < cell.x; x++)
        byte = next_cell(layout, row, byte);
    return locate(layout, row, byte);
}

/* ---- Tables ---------------------------------------------------------------------------------- */

/* Whether the row has several cells, and there is punctuation between each and the next. */
static bool is_list(gr_text_line row)
{
    const char *end = end_of(row);
    size_t count = 0;

    for (const char *cell = skip_punctuation(row.text, end); cell < end; count++) {
        const char *after = skip_listed_cell(cell, end);
        cell = skip_punctuation(after, end);
        if (cell == after && cell < end)
            return false;
    }
    return count > 1;
}

static bool has_0_or_1(gr_text_line row)
{
    return memchr(row.text, '0', row.length) || memchr(row.text, '1', row.length);
}

static bool is_all_punctuation(gr_text_line row)
{
    return skip_punctuation(row.text, end_of(row)) == end_of(row);
}

/* Whether most rows pass a test, so that a slip in a few does not hide what was meant. */
static bool most_rows(const struct text_layout *layout, bool (*test)(gr_text_line row))
{
    int32_t lead = 0, left = (int32_t)layout->rows.count;

    for (const gr_text_line *row = layout->rows.at; left > 0 && lead <= left; row++, left--)
        if (!is_all_punctuation(*row))
            lead += test(*row) ? 1 : -1;
    return lead > 0;
}

/* Where the gap between two cells of a table goes wrong, or NULL. */
static const char *find_bad_gap(const struct text_layout *layout, const char *gap, const char *end,
                                const char **fault)
{
    size_t separators = 0;

    if (layout->spacing == CELLS_PACKED) {
        *fault = "a gap between cells, where other rows have none";
        return gap < end ? gap : NULL;
    }
    *fault = "expected a comma or a blank: each cell is one character";
    if (gap == end)
        return gap;
    *fault = "a cell is empty";
    for (; gap < end; gap++)
        if ((*gap == ',' || *gap == ';') && ++separators > 1)
            return gap;
    return NULL;
}

/* Returns how many cells it has, or 0 after reporting a fault. */
static size_t check_table_row(const struct text_layout *layout, gr_text_line row,
                              gr_diagnostics *diagnostics)
{
    const char *end = end_of(row);
    size_t count = 1;

    for (const char *cell = first_cell(layout, row);; count++) {
        const char *gap = skip_cell(layout, cell, end), *fault;
        cell = skip_punctuation(gap, end);
        if (cell == end)
            return count;

        const char *place = find_bad_gap(layout, gap, cell, &fault);
        if (place) {
            gr_report_error(diagnostics, locate(layout, row, place), "%s", fault);
            gr_report_note(diagnostics,
                           "Write every row alike, such as 1,0,1, and remove any other text.");
            return 0;
        }
    }
}

static bool measure_table(struct text_layout *layout, gr_diagnostics *diagnostics)
{
    GR_LIST_EACH (row, layout->rows) {
        const size_t count = check_table_row(layout, *row, diagnostics),
                     width = layout->table_width;
        if (count == 0)
            return false;
        if (width && count != width) {
            gr_report_error(diagnostics, locate(layout, *row, end_of(*row)),
                            "the row has %zu cell%s, but line %d has %zu", count, gr_plural(count),
                            layout->rows.at[0].number, width);
            gr_report_note(diagnostics, "Leave no cell empty, and remove any title or heading.");
            return false;
        }
        layout->table_width = count;
    }
    return true;
}

static void drop_rows_without_cells(struct text_layout *layout)
{
    size_t kept = 0;

    GR_LIST_EACH (row, layout->rows)
        if (!is_all_punctuation(*row))
            layout->rows.at[kept++] = *row;
    layout->rows.count = kept;
}

/* ---- Spaced drawings ------------------------------------------------------------------------- */

/* Whether the row has one character three times, spaced out, as in "# # #". */
static bool has_spaced_wall(gr_text_line row)
{
    uint32_t last = 0;
    size_t run = 0;

    for (const char *cell = gr_skip_blanks(row.text, end_of(row)); cell < end_of(row);
         cell = skip_character(cell, end_of(row))) {
        const bool blank = gr_skip_blanks(cell, end_of(row)) > cell;
        const uint32_t character = gr_utf8_next(&cell);
        run = character == last ? run + 1 : 1;
        last = character;
        if (run == FEWEST_SPACED_CELLS && !blank)
            return true;
    }
    return false;
}

/*
 * Whether every second column is blank. Where blanks may be floor, a sparse drawing could be so by
 * chance, and so it must also have a wall along its top and its bottom.
 */
static bool is_spaced(const struct text_layout *layout, size_t *indent)
{
    const gr_text_line *top = NULL, *bottom = &layout->rows.at[layout->rows.count - 1];
    size_t least = SIZE_MAX, most = 0;

    GR_LIST_EACH (row, layout->rows) {
        const char *end = end_of(*row), *byte = row->text;
        for (size_t column = 0; byte < end; column++, byte = skip_character(byte, end)) {
            if (gr_skip_blanks(byte, skip_character(byte, end)) > byte)
                continue;
            if (top && column % 2 != least % 2)
                return false;
            top = top ? top : row;
            least = GR_MIN(least, column);
            most = GR_MAX(most, column);
        }
    }
    *indent = least;
    return top && top != bottom && (most - least) / 2 + 1 >= FEWEST_SPACED_CELLS &&
           (has_any(layout, ".") || (has_spaced_wall(*top) && has_spaced_wall(*bottom)));
}

/* ---- The whole text -------------------------------------------------------------------------- */

/* Blank lines are rows, but for those at the end. */
static bool gather_rows(struct text_layout *layout, gr_diagnostics *diagnostics)
{
    size_t height = 0;

    for (gr_text_line line = {0}; gr_text_file_next_line(layout->source, &line);) {
        gr_text_line row = line;
        row.length = (size_t)(gr_drop_blanks(line.text, end_of(line)) - line.text);
        if (line.number <= MAX_MAP_SIDE) {
            GR_LIST_ADD(layout->rows, row);
            height = row.length > 0 ? layout->rows.count : height;
        } else if (row.length > 0) {
            gr_report_error(diagnostics, (gr_location){layout->source, MAX_MAP_SIDE + 1, 0},
                            "too many rows: the limit is %d", MAX_MAP_SIDE);
            return false;
        }
    }
    layout->rows.count = height;
    if (height == 0)
        gr_report_error(diagnostics, (gr_location){layout->source, 1, 0}, "the file is empty");
    return height > 0;
}

static void note_bytes(gr_text_line row, bool has_byte[UINT8_MAX + 1])
{
    for (size_t i = 0; i < row.length; i++)
        has_byte[(uint8_t)row.text[i]] = true;
}

static void choose_spacing(struct text_layout *layout)
{
    const bool may_be_list =
        has_any(layout, "01") || (has_any(layout, ",;\t") && layout->rows.count > 1);
    size_t indent;

    if (may_be_list && most_rows(layout, is_list)) {
        layout->spacing = CELLS_LISTED;
    } else if (has_any(layout, "0") && has_any(layout, "1") && most_rows(layout, has_0_or_1)) {
        layout->spacing = has_any(layout, ",;") ? CELLS_LISTED : CELLS_PACKED;
    } else if (!has_any(layout, "\t") && is_spaced(layout, &indent)) {
        layout->spacing = CELLS_SPACED;
        layout->indent = indent;
    }
}

bool text_layout_find(struct text_layout *layout, const gr_text_file *source,
                      gr_diagnostics *diagnostics)
{
    *layout = (struct text_layout){.source = source, .spacing = CELLS_DRAWN};
    if (!gather_rows(layout, diagnostics))
        return false;
    GR_LIST_EACH (row, layout->rows)
        note_bytes(*row, layout->has_byte);
    choose_spacing(layout);
    if (!is_table(layout))
        return true;
    drop_rows_without_cells(layout);
    return measure_table(layout, diagnostics);
}
