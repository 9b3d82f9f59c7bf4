/* Reads the rows of a map or a vault. */
#include "level/ini/rows.h"

#include "gridrogue/kit.h"
#include "level/glyph_map.h"

enum { ASCII_END = 0x80 };

/* The text is valid UTF-8, so each byte starts a character unless it is 10xxxxxx. */
static size_t row_width(const gr_ini_entry *row)
{
    size_t width = 0;

    for (size_t i = 0; i < row->length; i++)
        width += (row->value[i] & 0xC0) != 0x80;
    return width;
}

/* The width that most rows have, if any does (Boyer and Moore's vote), so that the odd one is
 * blamed. */
static size_t usual_width(const size_t *widths, size_t count)
{
    size_t usual = widths[0], lead = 0, votes = 0;

    for (size_t y = 0; y < count; y++) {
        if (lead == 0)
            usual = widths[y];
        lead = widths[y] == usual ? lead + 1 : lead - 1;
    }
    for (size_t y = 0; y < count; y++)
        votes += widths[y] == usual;
    return votes * 2 > count ? usual : widths[0];
}

/* `codes` remembers the codes of ASCII glyphs, so that nearly every cell costs one look-up. */
static void read_row(struct level *level, const gr_ini_entry *row, uint8_t *cells, size_t width,
                     int codes[ASCII_END], gr_diagnostics *diagnostics)
{
    const char *text = row->value;

    for (size_t x = 0; x < width; x++) {
        const uint8_t byte = (uint8_t)*text;
        if (byte < ASCII_END && codes[byte] != NO_CODE) {
            cells[x] = (uint8_t)codes[byte];
            text++;
            continue;
        }

        gr_location at = row->at;
        at.offset += (int32_t)(text - row->value);
        const int code = glyph_code(level, gr_utf8_next(&text), at, diagnostics);
        if (byte < ASCII_END)
            codes[byte] = code;
        cells[x] = code == NO_CODE ? TERRAIN_FLOOR : (uint8_t)code;
    }
}

static void read_rows(struct level *level, const gr_ini_entry *first, const size_t *widths,
                      size_t usual, struct glyph_map *glyph_map, gr_diagnostics *diagnostics)
{
    int codes[ASCII_END];

    for (size_t i = 0; i < ASCII_END; i++)
        codes[i] = NO_CODE;
    for (size_t y = 0; y < (size_t)glyph_map->height; y++) {
        glyph_map->rows[y] = first[y].at;
        if (widths[y] != usual) {
            const gr_point end = {(int32_t)(widths[y] < usual ? widths[y] : usual), (int32_t)y};
            gr_report_error(diagnostics, glyph_map_locate(glyph_map, end),
                            "ragged row: it is %zu cells wide, but the others are %zu", widths[y],
                            usual);
            gr_report_note(diagnostics, "Make all rows equally wide. A blank is solid rock.");
        }
        read_row(level, &first[y], glyph_map->cells + y * (size_t)glyph_map->width, widths[y],
                 codes, diagnostics);
    }
}

void rows_read(struct level *level, const gr_ini_entry *rows, struct glyph_map *glyph_map,
               gr_diagnostics *diagnostics)
{
    const size_t limit = (size_t)entry_key(rows)->high, height = rows->more;
    const gr_ini_entry *first = rows + 1;

    if (height == 0) {
        gr_report_error(diagnostics, gr_entry_key_at(rows), "there are no rows between bars");
        gr_report_note(diagnostics, "Write each row as |#..#|, since a bare # starts a comment.");
        return;
    }
    if (height > limit) {
        gr_report_error(diagnostics, first[limit].at, "too many rows: the limit is %zu", limit);
        return;
    }

    size_t *widths = gr_allocate(height, sizeof *widths), widest = 0;
    for (size_t y = 0; y < height; y++) {
        widths[y] = row_width(&first[y]);
        if (widths[y] > widths[widest])
            widest = y;
    }
    if (widths[widest] > limit || widths[widest] == 0) {
        gr_report_error(diagnostics, first[widest].at,
                        "the row is %zu cells wide, and the limits are 1 and %zu", widths[widest],
                        limit);
    } else {
        glyph_map_start(glyph_map, (int32_t)widths[widest], (int32_t)height);
        read_rows(level, first, widths, usual_width(widths, height), glyph_map, diagnostics);
    }
    free(widths);
}
