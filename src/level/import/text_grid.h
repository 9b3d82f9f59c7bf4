/* The characters of a .txt map, cell by cell, before they are given any meaning. */
#ifndef LEVEL_IMPORT_TEXT_GRID_H
#define LEVEL_IMPORT_TEXT_GRID_H

#include "level/import/text_layout.h"

/*
 * A mark is one byte that stands for a character. ASCII stands for itself, other characters are
 * numbered as they are met, and PAST_END fills out a short row.
 */
enum { PAST_END = 0, FIRST_NUMBERED_MARK = 0x80, MARK_COUNT = 0x100 };

struct text_grid {
    struct text_layout layout;
    int32_t width, height;
    uint8_t *marks; /* row by row */
    bool has[MARK_COUNT];
    uint32_t characters[MARK_COUNT];
};

/* Takes valid UTF-8. Returns false after reporting a fault. Either way, the grid must be freed. */
bool text_grid_read(struct text_grid *grid, const gr_text_file *source,
                    gr_diagnostics *diagnostics);
void text_grid_free(struct text_grid *grid);

bool text_grid_has_any(const struct text_grid *grid, const char *marks);

/* The first cell with a mark that comes after the cell `after`, which may be NULL. Else NULL. */
const uint8_t *text_grid_find(const struct text_grid *grid, uint8_t mark, const uint8_t *after);

/* These take a pointer into `marks`. */
gr_point text_grid_point(const struct text_grid *grid, const uint8_t *cell);
gr_location text_grid_locate(const struct text_grid *grid, const uint8_t *cell);

#endif
