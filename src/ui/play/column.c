/* Lines, headings, notes and gauges in a column. */
#include "ui/play/column.h"

#include <stdarg.h>

enum { INDENT = 2 };

gr_rect column_take_row(struct column *column)
{
    const bool left = column->free.h > 0;

    column->free.h -= left;
    return (gr_rect){column->free.x, left ? column->free.y++ : -1, column->free.w, 1};
}

struct column column_take_foot(struct column *column, int32_t rows)
{
    struct column foot = *column;

    foot.free.h = GR_CLAMP(rows, 0, column->free.h);
    column->free.h -= foot.free.h;
    foot.free.y += column->free.h;
    return foot;
}

void column_line(struct column *column, gr_style style, const char *format, ...)
{
    const gr_rect row = column_take_row(column);
    va_list arguments;

    va_start(arguments, format);
    char *text = gr_vformat_text(format, arguments);
    va_end(arguments);
    gr_canvas_print(column->canvas, (gr_point){row.x, row.y}, row.w, style, text);
    free(text);
}

void column_heading(struct column *column, const char *title)
{
    const gr_rect row = column_take_row(column);

    gr_canvas_fill(column->canvas, row, GR_STYLE(GR_COLOUR_GREY, 0), U'─');
    gr_canvas_printf(column->canvas, (gr_point){row.x, row.y}, row.w,
                     GR_STYLE(column->accent, GR_BOLD), "%s ", title);
}

int32_t column_note_rows(const struct column *column, const char *text)
{
    return gr_wrapped_rows(text, column->free.w - INDENT);
}

void column_note(struct column *column, const char *text)
{
    const int32_t rows = column_note_rows(column, text);
    gr_rect *free = &column->free;

    if (rows > free->h)
        return;
    gr_canvas_wrap(column->canvas, (gr_rect){free->x + INDENT, free->y, free->w - INDENT, rows},
                   GR_STYLE(GR_COLOUR_GREY, 0), text);
    free->y += rows;
    free->h -= rows;
}

void column_gauge(struct column *column, char *text, gr_colour colour, int32_t value, int32_t most)
{
    const gr_rect row = column_take_row(column);
    const int64_t whole = GR_MAX(most, 1);
    const int64_t filled = (GR_CLAMP(value, 0, whole) * row.w + whole - 1) / whole;
    const gr_colour drained = gr_colour_mix(GR_RGB(24, 24, 24), colour, 18);

    gr_canvas_print(column->canvas, (gr_point){row.x + 1, row.y}, row.w - 1, GR_PLAIN, text);
    free(text);
    for (int32_t x = 0; x < row.w; x++) {
        gr_canvas_cell *cell = gr_canvas_at(column->canvas, (gr_point){row.x + x, row.y});
        if (cell)
            cell->style = (gr_style){.background = x < filled ? colour : drained,
                                     .fallback = x < filled ? GR_REVERSE : 0};
    }
}
