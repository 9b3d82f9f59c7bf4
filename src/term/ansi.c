/* Styles on standard output. */
#include "gridrogue/kit.h"

#include <unistd.h>

#include "term/terminfo.h"

gr_ansi_writer gr_ansi_start(void)
{
    gr_ansi_writer writer = {0};

    if (isatty(STDOUT_FILENO) && gr_terminfo_open()) {
        writer.colours = gr_terminfo_gamut().colours;
        gr_terminfo_close();
    }
    return writer;
}

void gr_ansi_set_style(gr_ansi_writer *writer, gr_style style)
{
    if (!writer->colours || gr_style_equal(style, writer->style))
        return;

    const struct gamut gamut = {.colours = writer->colours};
    const struct pen_change change =
        gr_pen_change(gr_pen_for(writer->style, gamut), gr_pen_for(style, gamut));
    fwrite(change.bytes, 1, change.length, stdout);
    writer->style = style;
}

void gr_ansi_end_line(gr_ansi_writer *writer)
{
    gr_ansi_set_style(writer, GR_PLAIN);
    putchar_unlocked('\n');
}
