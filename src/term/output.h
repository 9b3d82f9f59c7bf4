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

static inline int32_t counted_length(int32_t count)
{
    return 3 + (count > 1) + (count > 9) + (count > 99);
}

/* The bytes that such a move takes on a standard terminal. */
static inline int32_t move_length(gr_point from, gr_point to)
{
    const int32_t down = to.y - from.y, right = to.x - from.x;
    const int32_t vertical =
        down < 0 ? counted_length(-down) - (down == -1) : GR_MIN(down, counted_length(down));
    const int32_t left = to.x == 0 ? right < 0 : GR_MIN(-right, counted_length(-right));
    const int32_t absolute =
        to.x == 0 ? counted_length(to.y + 1) : 6 + (to.y >= 9) + (to.x >= 9) + (to.x >= 99);

    return from.x < 0 ? absolute
                      : GR_MIN(vertical + (right > 0 ? counted_length(right) : left), absolute);
}

void gr_output_set_pen(struct output *output, struct pen pen);

/* Blanks the screen, whatever state the terminal is in. */
void gr_output_clear(struct output *output);

#endif
