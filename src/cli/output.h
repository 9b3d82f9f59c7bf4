/* Writes to standard output in bulk: numbers without printf, and colour if it is a terminal. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdio.h>

#include "ui/canvas.h"

/* Prints a number that is not negative, with blanks before it to fill `width` columns. */
void print_number(int32_t number, int width);
int digits_in(int32_t number);

struct pen {
    int colours;        /* that standard output can show: 0, 8 or 256 */
    struct style style; /* in force */
};

/* It has no colours unless standard output is a terminal and NO_COLOR is unset or empty. */
struct pen pen_start(void);

/* Sets the colour and the tint of what follows, and makes it bold if it has any emphasis. */
void pen_set(struct pen *pen, struct style style);

/* Ends a line, in the plain style. */
void pen_end_line(struct pen *pen);

#endif
