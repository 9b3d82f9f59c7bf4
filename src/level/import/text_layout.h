/* Finds where the cells are in the rows of a .txt map, whatever they mean. */
#ifndef LEVEL_IMPORT_TEXT_LAYOUT_H
#define LEVEL_IMPORT_TEXT_LAYOUT_H

#include "gridrogue/kit.h"

enum cell_spacing {
    CELLS_DRAWN,  /* #.#     every character is a cell, blanks too */
    CELLS_SPACED, /* # . #   every second character is */
    CELLS_PACKED, /* 101     a table of digits, with nothing between them */
    CELLS_LISTED  /* 1, 0,1  a table, with commas or the like between its cells */
};

struct text_layout {
    const gr_text_file *source;
    GR_LIST(gr_text_line) rows; /* without blanks at their ends; the caller frees the list */
    enum cell_spacing spacing;
    size_t indent;      /* the blanks before the first column of spaced cells */
    size_t table_width; /* the cells in each row of a table */
    bool has_byte[UINT8_MAX + 1];
};

/*
 * Takes valid UTF-8. Returns false after reporting that there are no rows or too many, or that a
 * table is irregular.
 */
bool text_layout_find(struct text_layout *layout, const gr_text_file *source,
                      gr_diagnostics *diagnostics);

/* Whether a row has a cell for each of its bytes, so that it can be copied whole. */
bool text_layout_is_bytewise(const struct text_layout *layout);

/*
 * Where a row's first cell is, and the cell after another. Each is the row's end if there is none.
 */
const char *first_cell(const struct text_layout *layout, gr_text_line row);
const char *next_cell(const struct text_layout *layout, gr_text_line row, const char *cell);

size_t count_cells(const struct text_layout *layout, gr_text_line row);

/* Where a cell was written, or the end of its row if that is shorter. */
gr_location text_layout_locate(const struct text_layout *layout, gr_point cell);

#endif
