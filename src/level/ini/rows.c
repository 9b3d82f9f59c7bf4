/* Reads the rows of a map or a vault. */
#include "level/ini/rows.h"

#include "gridrogue/kit.h"
#include "level/glyph_map.h"

enum { ASCII_END = 0x80 };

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

void rows_read(struct level *level, const gr_ini_entry *rows, struct glyph_map *glyph_map,
               gr_diagnostics *diagnostics)
{
    gr_rows_shape shape;
    if (!gr_rows_measure(rows, entry_key(rows)->high, &shape, diagnostics))
        return;

    int codes[ASCII_END];
    for (size_t i = 0; i < ASCII_END; i++)
        codes[i] = NO_CODE;
    glyph_map_start(glyph_map, shape.width, shape.height);
    for (int32_t y = 0; y < shape.height; y++) {
        glyph_map->rows[y] = rows[1 + y].at;
        if (!gr_rows_check_width(rows, &shape, y, diagnostics))
            gr_report_note(diagnostics, "Make all rows equally wide. A blank is solid rock.");
        read_row(level, &rows[1 + y], glyph_map->cells + (size_t)y * (size_t)shape.width,
                 (size_t)shape.widths[y], codes, diagnostics);
    }
    free(shape.widths);
}
