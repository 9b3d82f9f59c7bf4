/* Numbers and colour on standard output. */
#include "cli/output.h"

#include <string.h>

#include "ui/palette.h"
#include "ui/terminal.h"

/* ECMA-48's numbers for the first of the eight colours. Eight more starts a choice among 256. */
enum { FOREGROUND = 30, BACKGROUND = 40 };

void print_number(int32_t number, int width)
{
    char digits[sizeof "2147483647"];
    int count = 0;

    do
        digits[count++] = (char)('0' + number % 10);
    while (number /= 10);
    for (; width > count; width--)
        putchar_unlocked(' ');
    while (count > 0)
        putchar_unlocked(digits[--count]);
}

int digits_in(int32_t number)
{
    return snprintf(NULL, 0, "%d", number);
}

struct pen pen_start(void)
{
    return (struct pen){terminal_colours(), PLAIN};
}

static void print_ink(const struct pen *pen, int layer, int ink)
{
    if (ink != DEFAULT_INK && pen->colours == 256)
        printf(";%d;5;%d", layer + 8, ink);
    else if (ink != DEFAULT_INK)
        printf(";%d", layer + ink);
}

void pen_set(struct pen *pen, struct style style)
{
    if (!pen->colours || memcmp(&style, &pen->style, sizeof style) == 0)
        return;

    const struct ink ink = palette_ink(style.colour, style.tint, pen->colours);
    fputs(style.emphasis ? "\033[0;1" : "\033[0", stdout);
    print_ink(pen, FOREGROUND, ink.foreground);
    print_ink(pen, BACKGROUND, ink.background);
    putchar('m');
    pen->style = style;
}

void pen_end_line(struct pen *pen)
{
    pen_set(pen, PLAIN);
    putchar_unlocked('\n');
}
