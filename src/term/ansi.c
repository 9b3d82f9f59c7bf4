/* Colour on standard output. */
#include "term/ansi.h"

#include <string.h>

#include "term/palette.h"
#include "term/terminal.h"

/* ECMA-48's numbers for the first of the eight colours. Eight more starts a choice among 256. */
enum { FOREGROUND = 30, BACKGROUND = 40 };

struct ansi_writer ansi_start(void)
{
    return (struct ansi_writer){terminal_colours(), PLAIN};
}

static void print_ink(const struct ansi_writer *writer, int layer, int ink)
{
    if (ink != DEFAULT_INK && writer->colours == 256)
        printf(";%d;5;%d", layer + 8, ink);
    else if (ink != DEFAULT_INK)
        printf(";%d", layer + ink);
}

void ansi_set_style(struct ansi_writer *writer, struct style style)
{
    if (!writer->colours || memcmp(&style, &writer->style, sizeof style) == 0)
        return;

    const struct ink ink = palette_ink(style.colour, style.tint, writer->colours);
    fputs(style.emphasis ? "\033[0;1" : "\033[0", stdout);
    print_ink(writer, FOREGROUND, ink.foreground);
    print_ink(writer, BACKGROUND, ink.background);
    putchar('m');
    writer->style = style;
}

void ansi_end_line(struct ansi_writer *writer)
{
    ansi_set_style(writer, PLAIN);
    putchar_unlocked('\n');
}
