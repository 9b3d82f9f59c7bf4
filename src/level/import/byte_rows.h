/* What the formats with one byte to a cell have in common. */
#ifndef LEVEL_IMPORT_BYTE_ROWS_H
#define LEVEL_IMPORT_BYTE_ROWS_H

#include "level/glyph_map.h"

/* What the bytes of a format's rows stand for. */
struct alphabet {
    int16_t codes[UINT8_MAX + 1]; /* the legend's code for each byte, or NO_CODE */
    const char *advice;           /* a sentence for whoever wrote another */
};

void alphabet_start(struct alphabet *alphabet, const char *advice);
void alphabet_add(struct alphabet *alphabet, const char *glyphs, int code);

/* The line without the blanks and tabs at its end. */
gr_text_line line_trimmed(gr_text_line line);

/* The number of the last line that is not blank. There must be one. */
int32_t last_filled_line(const gr_text_file *source);

void report_unknown_character(uint32_t glyph, gr_location at, gr_diagnostics *diagnostics);

/*
 * Reads as much of a line of valid UTF-8 as fits into row `y`. Returns false after reporting its
 * first unknown glyph.
 */
bool read_cells(struct glyph_map *glyph_map, int32_t y, const gr_text_file *source,
                gr_text_line line, const struct alphabet *alphabet, gr_diagnostics *diagnostics);

#endif
