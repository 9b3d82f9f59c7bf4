/* A grid of styled characters, on which every screen draws. */
#include "gridrogue/kit.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "term/bounds.h"

enum { ELLIPSIS = U'…' };

static const gr_canvas_cell blank = {.character = ' '};

bool gr_style_equal(gr_style a, gr_style b)
{
    return a.colour == b.colour && a.background == b.background && a.emphasis == b.emphasis &&
           a.fallback == b.fallback;
}

void gr_canvas_reset(gr_canvas *canvas, int32_t width, int32_t height)
{
    width = GR_CLAMP(width, 0, GR_MAX_CANVAS_SIDE);
    height = GR_CLAMP(height, 0, GR_MAX_CANVAS_SIDE);

    const size_t area = (size_t)width * (size_t)height;
    if (!canvas->cells || width != canvas->width || height != canvas->height) {
        free(canvas->cells);
        canvas->cells = gr_allocate(area, sizeof *canvas->cells);
    }
    canvas->width = width;
    canvas->height = height;
    canvas->cursor_shown = false;
    for (size_t i = 0; i < area; i++)
        canvas->cells[i] = blank;
}

void gr_canvas_free(gr_canvas *canvas)
{
    free(canvas->cells);
    *canvas = (gr_canvas){0};
}

static bool contains(const gr_canvas *canvas, gr_point at)
{
    return gr_rect_contains((gr_rect){0, 0, canvas->width, canvas->height}, at);
}

static gr_canvas_cell *cell_inside(const gr_canvas *canvas, gr_point at)
{
    return &canvas->cells[(size_t)at.y * (size_t)canvas->width + (size_t)at.x];
}

gr_canvas_cell *gr_canvas_at(const gr_canvas *canvas, gr_point at)
{
    return contains(canvas, at) ? cell_inside(canvas, at) : NULL;
}

void gr_canvas_cursor(gr_canvas *canvas, gr_point at)
{
    canvas->cursor = at;
    canvas->cursor_shown = contains(canvas, at);
}

/* Makes a character safe to draw, and returns its columns. */
static int32_t make_drawable(uint32_t *character)
{
    const int32_t columns = gr_character_width(*character);

    if (columns >= 0)
        return columns;
    *character = *character == '\t' ? ' ' : '?';
    return 1;
}

/* Blanks a cell, and with it the other half of a wide character. */
static void vacate(gr_canvas *canvas, gr_point at)
{
    gr_canvas_cell *cell = cell_inside(canvas, at);

    if (cell->character == 0)
        cell[-1] = blank;
    else if (at.x + 1 < canvas->width && cell[1].character == 0)
        cell[1] = blank;
    *cell = blank;
}

/* Adds a mark to the character that ends just before `at`. */
static void combine(gr_canvas *canvas, gr_point at, uint32_t mark)
{
    gr_canvas_cell *cell = gr_canvas_at(canvas, (gr_point){at.x - 1, at.y});

    if (cell && cell->character == 0)
        cell--;
    for (size_t i = 0; cell && i < GR_CELL_MARKS; i++) {
        if (cell->marks[i] == 0) {
            cell->marks[i] = mark;
            return;
        }
    }
}

int32_t gr_canvas_put(gr_canvas *canvas, gr_point at, gr_style style, uint32_t character)
{
    const int32_t columns = make_drawable(&character);

    at = point_in_bounds(at);
    const gr_point last = {at.x + columns - 1, at.y};
    if (columns == 0) {
        combine(canvas, at, character);
    } else if (contains(canvas, at) && contains(canvas, last)) {
        vacate(canvas, at);
        vacate(canvas, last);
        *cell_inside(canvas, last) = (gr_canvas_cell){.character = 0, .style = style};
        *cell_inside(canvas, at) = (gr_canvas_cell){.character = character, .style = style};
    }
    return columns;
}

void gr_canvas_fill(gr_canvas *canvas, gr_rect area, gr_style style, uint32_t character)
{
    const int32_t step = gr_character_width(character) == 2 ? 2 : 1;

    area = rect_in_bounds(area);
    for (int32_t y = area.y < 0 ? 0 : area.y; y - area.y < area.h && y < canvas->height; y++)
        for (int32_t x = area.x < 0 ? 0 : area.x; x - area.x + step <= area.w && x < canvas->width;
             x += step)
            gr_canvas_put(canvas, (gr_point){x, y}, style, character);
}

/* The end of as much of the text before `end` as fits in `width` columns. */
static const char *fitting_end(const char *text, const char *end, int32_t width)
{
    while (text < end) {
        const char *next = text;
        uint32_t character = gr_utf8_next(&next);

        width -= make_drawable(&character);
        if (width < 0)
            break;
        text = next;
    }
    return text;
}

/* The part of `width` that lies left of the canvas's right edge. */
static int32_t clipped_width(const gr_canvas *canvas, int32_t x, int32_t width)
{
    return width < canvas->width - x ? width : canvas->width - x;
}

/* Draws the text before `end`, with an ellipsis if it does not fit or if `more` was left out. */
static int32_t print_span(gr_canvas *canvas, gr_point at, int32_t width, gr_style style,
                          const char *text, const char *end, bool more)
{
    gr_point pen = at;

    if (width <= 0)
        return 0;
    if (more || fitting_end(text, end, width) != end) {
        more = true;
        end = fitting_end(text, end, width - 1);
    }
    while (text < end) {
        const uint32_t character = gr_utf8_next(&text);

        /* A mark at the very start would join whatever was drawn to the left. */
        if (pen.x > at.x || gr_character_width(character) != 0)
            pen.x += gr_canvas_put(canvas, pen, style, character);
    }
    if (more)
        pen.x += gr_canvas_put(canvas, pen, style, ELLIPSIS);
    return pen.x - at.x;
}

int32_t gr_canvas_print(gr_canvas *canvas, gr_point at, int32_t width, gr_style style,
                        const char *text)
{
    at = point_in_bounds(at);
    width = clipped_width(canvas, at.x, width);
    return print_span(canvas, at, width, style, text, text + strlen(text), false);
}

int32_t gr_canvas_printf(gr_canvas *canvas, gr_point at, int32_t width, gr_style style,
                         const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = gr_vformat_text(format, arguments);
    va_end(arguments);

    const int32_t columns = gr_canvas_print(canvas, at, width, style, text);
    free(text);
    return columns;
}

/* Takes one row from `*text`, which is not empty, and returns where that row's characters end. */
static const char *take_row(const char **text, int32_t width)
{
    const char *start = *text, *end = start, *last_blank = NULL;

    width = GR_MAX(width, 0);
    while (*end && *end != '\n') {
        const char *next = end;
        uint32_t character = gr_utf8_next(&next);

        if (character == ' ' && end > start && end[-1] != ' ')
            last_blank = end;
        const int32_t columns = make_drawable(&character);
        width -= columns;
        if (width < 0 && columns > 0 && end > start) {
            end = last_blank ? last_blank : end;
            break;
        }
        end = next;
    }
    *text = end + strspn(end, " ");
    if (**text == '\n')
        ++*text;
    return end;
}

int32_t gr_canvas_wrap(gr_canvas *canvas, gr_rect area, gr_style style, const char *text)
{
    area = rect_in_bounds(area);

    const int32_t width = clipped_width(canvas, area.x, area.w);
    int32_t rows = 0;

    for (; *text && rows < area.h; rows++) {
        const char *start = text;
        const char *end = take_row(&text, width);

        print_span(canvas, (gr_point){area.x, area.y + rows}, width, style, start, end,
                   *text && rows == area.h - 1);
    }
    return rows;
}

int32_t gr_wrapped_rows(const char *text, int32_t width)
{
    int32_t rows = 0;

    for (; *text; rows++)
        take_row(&text, width);
    return rows;
}

const char *gr_wrapped_rest(const char *text, int32_t width, int32_t rows)
{
    for (; *text && rows > 0; rows--)
        take_row(&text, width);
    return text;
}

void gr_canvas_box(gr_canvas *canvas, gr_rect area, const char *title)
{
    area = rect_in_bounds(area);

    const gr_style border = GR_STYLE(GR_COLOUR_GREY, 0);
    const int32_t right = area.x + area.w - 1, bottom = area.y + area.h - 1;

    if (area.w <= 0 || area.h <= 0)
        return;
    gr_canvas_fill(canvas, area, border, U'─');
    gr_canvas_fill(canvas, (gr_rect){area.x, area.y + 1, area.w, area.h - 2}, border, U'│');
    gr_canvas_fill(canvas, (gr_rect){area.x + 1, area.y + 1, area.w - 2, area.h - 2}, GR_PLAIN,
                   ' ');
    gr_canvas_put(canvas, (gr_point){area.x, area.y}, border, U'┌');
    gr_canvas_put(canvas, (gr_point){right, area.y}, border, U'┐');
    gr_canvas_put(canvas, (gr_point){area.x, bottom}, border, U'└');
    gr_canvas_put(canvas, (gr_point){right, bottom}, border, U'┘');
    if (title && *title)
        gr_canvas_printf(canvas, (gr_point){area.x + 2, area.y}, area.w - 4,
                         GR_STYLE(GR_COLOUR_PLAIN, GR_BOLD), " %s ", title);
}

void gr_canvas_bar(gr_canvas *canvas, gr_rect area, gr_colour colour, int32_t value, int32_t most)
{
    most = GR_MAX(most, 1);
    gr_canvas_fill(canvas, area, GR_STYLE(GR_COLOUR_GREY, 0), U'·');
    area.w = (int32_t)(((int64_t)GR_CLAMP(value, 0, most) * GR_MAX(area.w, 0) + most - 1) / most);
    gr_canvas_fill(canvas, area, GR_STYLE(colour, 0), U'━');
}

char *gr_canvas_text(const gr_canvas *canvas)
{
    const size_t row_bytes =
        (size_t)canvas->width * (1 + GR_CELL_MARKS) * sizeof(gr_utf8_bytes) + 1;
    char *text = gr_allocate((size_t)canvas->height * row_bytes + 1, 1), *end = text;

    for (gr_point at = {0, 0}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width; at.x++) {
            const gr_canvas_cell *cell = gr_canvas_at(canvas, at);

            if (cell->character != 0)
                end = stpcpy(end, gr_utf8_encode(cell->character).bytes);
            for (size_t i = 0; i < GR_CELL_MARKS && cell->marks[i] != 0; i++)
                end = stpcpy(end, gr_utf8_encode(cell->marks[i]).bytes);
        }
        while (end > text && end[-1] == ' ')
            end--;
        end = stpcpy(end, "\n");
    }
    return text;
}
