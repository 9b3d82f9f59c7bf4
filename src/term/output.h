/* Bytes for the terminal, gathered with a note of where they leave its cursor and its pen. */
#ifndef TERM_OUTPUT_H
#define TERM_OUTPUT_H

#include "term/pen.h"

enum { EMPHASES = 4 };

/* What output needs from terminfo. A string is empty if the terminal lacks it. */
struct dialect {
    bool standard; /* it takes ECMA-48 for moves and pens */
    const char *clear, *erase_line, *show_cursor, *hide_cursor;
    const char *plain, *emphases[EMPHASES]; /* for each bit of gr_emphasis */
    uint32_t with_colour, without_colour;   /* the emphases that it can show */
    bool last_cell_scrolls;                 /* so the bottom right is left blank */
};

/* Reads the terminfo entry that is open, and lasts until that is closed. */
struct dialect gr_dialect_read(void);

struct output {
    const struct dialect *dialect;
    GR_LIST(char) bytes;
    gr_point cursor; /* NOWHERE if that is unknown */
    struct pen pen;
};

#define NOWHERE ((gr_point){-1, -1})

void gr_output_add(struct output *output, const char *bytes, size_t count);
void gr_output_add_string(struct output *output, const char *string);

/* Each adds as few bytes as it can. A move relies on a line feed keeping its column. */
void gr_output_move(struct output *output, gr_point to);

/* The bytes that such a move takes on a standard terminal, or very nearly. */
int32_t gr_move_length(gr_point from, gr_point to);

void gr_output_set_pen(struct output *output, struct pen pen);

/* Blanks the screen, whatever state the terminal is in. */
void gr_output_clear(struct output *output);

#endif
