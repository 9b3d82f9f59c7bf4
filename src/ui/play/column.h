/* A column of the play screen that is filled from the top, as the panel and the legend are. */
#ifndef UI_PLAY_COLUMN_H
#define UI_PLAY_COLUMN_H

#include "gridrogue/kit.h"

struct column {
    gr_canvas *canvas;
    gr_rect free;     /* the rows that are left */
    gr_colour accent; /* of headings */
};

/* The next row. Once none is left, it is off the canvas. */
gr_rect column_take_row(struct column *column);

/* Takes so many rows off the foot, as a column of their own. */
struct column column_take_foot(struct column *column, int32_t rows);

__attribute__((format(printf, 3, 4))) void column_line(struct column *column, gr_style style,
                                                       const char *format, ...);

/* A title, and a rule to the edge. */
void column_heading(struct column *column, const char *title);

/* Grey text under an entry, wrapped. It is left out if the column lacks the rows. */
void column_note(struct column *column, const char *text);
int32_t column_note_rows(const struct column *column, const char *text);

/* Text on a bar, of which a share is filled with a dark colour. It takes the text. */
void column_gauge(struct column *column, char *text, gr_colour colour, int32_t value, int32_t most);

#endif
