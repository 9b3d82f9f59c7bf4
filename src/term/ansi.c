/* Colour on standard output. */
#include "gridrogue/kit.h"

#include <string.h>

#include "term/palette.h"

/* ECMA-48's numbers for the first of the eight colours. Eight more starts a choice among 256. */
enum { FOREGROUND = 30, BACKGROUND = 40 };

gr_ansi_writer gr_ansi_start(void)
{
    return (gr_ansi_writer){gr_terminal_colours(), GR_PLAIN};
}

static void print_ink(const gr_ansi_writer *writer, int layer, int ink)
{
    if (ink != DEFAULT_INK && writer->colours == 256)
        printf(";%d;5;%d", layer + 8, ink);
    else if (ink != DEFAULT_INK)
        printf(";%d", layer + ink);
}

void gr_ansi_set_style(gr_ansi_writer *writer, gr_style style)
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

void gr_ansi_end_line(gr_ansi_writer *writer)
{
    gr_ansi_set_style(writer, GR_PLAIN);
    putchar_unlocked('\n');
}
