/* Reads rows that have one byte to a cell. */
#include "level/import/byte_rows.h"

#include <ctype.h>

#include "gridrogue/kit.h"

void alphabet_start(struct alphabet *alphabet, const char *advice)
{
    for (size_t byte = 0; byte < GR_COUNT_OF(alphabet->codes); byte++)
        alphabet->codes[byte] = NO_CODE;
    alphabet->advice = advice;
}

void alphabet_add(struct alphabet *alphabet, const char *glyphs, int code)
{
    for (; *glyphs; glyphs++)
        alphabet->codes[(uint8_t)*glyphs] = (int16_t)code;
}

gr_text_line line_trimmed(gr_text_line line)
{
    while (line.length > 0 && isblank((uint8_t)line.text[line.length - 1]))
        line.length--;
    return line;
}

int32_t last_filled_line(const gr_text_file *source)
{
    size_t end = source->size;

    while (source->text[end - 1] == '\n' || isblank((uint8_t)source->text[end - 1]))
        end--;
    return gr_text_file_locate(source, end - 1).line;
}

void report_unknown_character(uint32_t glyph, gr_location at, gr_diagnostics *diagnostics)
{
    if (glyph == '\t')
        gr_report_error(diagnostics, at, "a row cannot hold a tab");
    else if (glyph >= ' ' && glyph <= '~')
        gr_report_error(diagnostics, at, "unknown character \"%c\"", (int)glyph);
    else
        gr_report_error(diagnostics, at, "unknown character \"%s\" (U+%04X)",
                        gr_utf8_encode(glyph).bytes, glyph);
}

bool read_cells(struct glyph_map *glyph_map, int32_t y, const gr_text_file *source,
                gr_text_line line, const struct alphabet *alphabet, gr_diagnostics *diagnostics)
{
    const size_t width = (size_t)glyph_map->width,
                 count = line.length < width ? line.length : width;
    uint8_t *cells = glyph_map->cells + (size_t)y * width;

    glyph_map->rows[y] = (gr_location){source, line.number, 0};
    for (size_t x = 0; x < count; x++) {
        const int code = alphabet->codes[(uint8_t)line.text[x]];
        if (code == NO_CODE) {
            const char *text = line.text + x;
            report_unknown_character(gr_utf8_next(&text),
                                     (gr_location){source, line.number, (int32_t)x}, diagnostics);
            gr_report_note(diagnostics, "%s", alphabet->advice);
            return false;
        }
        cells[x] = (uint8_t)code;
    }
    return true;
}
