/* The changes between two canvases, as text. */
#include "ui/frame_diff.h"

#include <string.h>

#include "ui/tints.h"

enum { SCROLL_MARGIN = 4 };

/* In the order of their enums. Plain has no letter, nor have the steps of heat. */
static const char colour_letters[GR_COLOUR_COUNT + 1] = " enroygcbm";
static const char emphasis_letters[] = "BDRUSK";
static const char tint_letters[TINT_HEAT + 1] = " !*~";

static const char clear_word[] = "clear";

/* The styles with a background that a frame can give by number. */
enum { MOST_NUMBERED = 250 };

struct numbered_styles {
    gr_style at[MOST_NUMBERED];
    size_t count;
};

struct frame_writer {
    FILE *out;
    struct numbered_styles styles;
};

static void number_style(struct numbered_styles *styles, gr_style style)
{
    if (style.background != GR_COLOUR_PLAIN && styles->count < MOST_NUMBERED)
        styles->at[styles->count++] = style;
}

static bool is_numbered(const struct numbered_styles *styles, gr_style style)
{
    for (size_t i = styles->count; i-- > 0;)
        if (gr_style_equal(styles->at[i], style))
            return true;
    return false;
}

/* Numbers the styles of the screen that a frame is about to change. */
static void number_styles_on(struct numbered_styles *styles, const gr_canvas *screen)
{
    gr_style last = GR_PLAIN;

    for (int32_t i = 0; i < screen->width * screen->height; i++) {
        const gr_canvas_cell *cell = &screen->cells[i];

        if (cell->character == 0 || gr_style_equal(cell->style, last))
            continue;
        last = cell->style;
        if (!is_numbered(styles, last))
            number_style(styles, last);
    }
}

static void write_colour(gr_colour colour, FILE *out)
{
    if (colour >= GR_COLOUR_COUNT)
        fputs(gr_colour_format(colour).text, out);
    else if (colour != GR_COLOUR_PLAIN)
        putc_unlocked(colour_letters[colour], out);
}

static void write_emphasis(unsigned emphasis, const char *prefix, FILE *out)
{
    for (size_t bit = 0; emphasis >> bit && emphasis_letters[bit]; bit++)
        if (emphasis >> bit & 1)
            fprintf(out, "%s%c", prefix, emphasis_letters[bit]);
}

static void spell_style(gr_style style, FILE *out)
{
    enum tint tint = TINT_NONE;

    while (tint < TINT_HEAT && !gr_style_equal(tinted(style, tint), style))
        tint++;
    putc_unlocked('{', out);
    write_colour(style.colour, out);
    write_emphasis(style.emphasis, "", out);
    if (tint == TINT_HEAT) {
        putc_unlocked('/', out);
        write_colour(style.background, out);
        write_emphasis(style.fallback, "?", out);
    } else if (tint != TINT_NONE) {
        putc_unlocked(tint_letters[tint], out);
    }
    putc_unlocked('}', out);
}

/* The number of a style that is the same or, failing that, differs only in its background. */
static size_t nearest_style(const struct numbered_styles *styles, gr_style style)
{
    size_t nearest = styles->count;

    for (size_t i = 0; i < styles->count && style.background != GR_COLOUR_PLAIN; i++) {
        gr_style varied = styles->at[i];

        if (gr_style_equal(varied, style))
            return i;
        varied.background = style.background;
        if (nearest == styles->count && gr_style_equal(varied, style))
            nearest = i;
    }
    return nearest;
}

static void write_style(gr_style style, struct frame_writer *writer)
{
    const size_t number = nearest_style(&writer->styles, style);

    if (number == writer->styles.count) {
        spell_style(style, writer->out);
    } else if (gr_style_equal(writer->styles.at[number], style)) {
        fprintf(writer->out, "{%zu}", number);
        return;
    } else {
        fprintf(writer->out, "{%zu/", number);
        write_colour(style.background, writer->out);
        putc_unlocked('}', writer->out);
    }
    number_style(&writer->styles, style);
}

/* POSIX has no fputs_unlocked. */
static void write_bytes(const char *bytes, FILE *out)
{
    while (*bytes)
        putc_unlocked(*bytes++, out);
}

static void write_cell(const gr_canvas_cell *cell, FILE *out)
{
    write_bytes(cell->character == '{' ? "{{" : gr_utf8_encode(cell->character).bytes, out);
    for (size_t i = 0; i < GR_CELL_MARKS && cell->marks[i]; i++)
        write_bytes(gr_utf8_encode(cell->marks[i]).bytes, out);
}

static bool has_changed(const gr_canvas_cell *old_row, const gr_canvas_cell *row, int32_t x)
{
    const gr_canvas_cell *old = old_row ? &old_row[x] : &(const gr_canvas_cell){.character = ' '};

    return old->character != row[x].character || !gr_style_equal(old->style, row[x].style) ||
           memcmp(old->marks, row[x].marks, sizeof old->marks) != 0;
}

static void write_row(const gr_canvas_cell *old_row, const gr_canvas_cell *row, int32_t y,
                      struct frame_writer *writer)
{
    gr_style style = GR_PLAIN;
    int32_t pen = -1; /* the column after the last that was written */

    for (int32_t x = 0; x < FRAME_WIDTH; x++) {
        const int32_t end = x + 1 < FRAME_WIDTH && row[x + 1].character == 0 ? x + 2 : x + 1;

        if (row[x].character == 0 ||
            (!has_changed(old_row, row, x) && !has_changed(old_row, row, end - 1)))
            continue;
        if (pen < 0)
            fprintf(writer->out, "draw %d,%d |", x, y);
        else if (pen == x - 1 && gr_style_equal(row[pen].style, style))
            write_cell(&row[pen], writer->out);
        else if (pen < x)
            fprintf(writer->out, "{+%d}", x - pen);
        if (!gr_style_equal(row[x].style, style))
            write_style(style = row[x].style, writer);
        write_cell(&row[x], writer->out);
        pen = end;
    }
    if (pen >= 0)
        write_bytes("|\n", writer->out);
}

void frame_write(const gr_canvas *before, const gr_canvas *after, FILE *out)
{
    struct frame_writer writer = {.out = out};

    if (before)
        number_styles_on(&writer.styles, before);
    else
        fprintf(out, "%s\n", clear_word);
    for (gr_point start = {0, 0}; start.y < FRAME_HEIGHT; start.y++)
        write_row(before ? gr_canvas_at(before, start) : NULL, gr_canvas_at(after, start), start.y,
                  &writer);
    if (!before || !gr_point_equal(before->cursor, after->cursor))
        fprintf(out, "cursor %d,%d\n", after->cursor.x, after->cursor.y);
}

bool frame_is_whole(const char *frame)
{
    return strncmp(frame, clear_word, strlen(clear_word)) == 0;
}

/* Reads the six digits after a #, and moves past them, if they are there. */
static void scan_rgb(const char **digits, gr_colour *colour)
{
    gr_colour_text name;

    snprintf(name.text, sizeof name.text, "#%.6s", *digits);
    if (gr_colour_parse(name.text, colour))
        *digits += strlen(name.text) - 1;
}

/* Changes a style by the letters after a brace, and moves past the one that closes them. */
static gr_style scan_style(const char **text, gr_style style)
{
    gr_colour *layer = &style.colour;
    uint8_t *emphases = &style.emphasis;

    for (char letter; (letter = **text) && *(*text)++ != '}';) {
        const char *colour = strchr(colour_letters, letter), *tint = strchr(tint_letters, letter);
        const char *emphasis = strchr(emphasis_letters, letter);
        if (letter == '/')
            layer = &style.background;
        else if (letter == '?')
            emphases = &style.fallback;
        else if (letter == '#')
            scan_rgb(text, layer);
        else if (colour)
            *layer = (gr_colour)(colour - colour_letters);
        else if (emphasis)
            *emphases |= (uint8_t)(1 << (emphasis - emphasis_letters));
        else if (tint)
            style = tinted(style, (enum tint)(tint - tint_letters));
    }
    return style;
}

/* A number that no style has gives the plain one. */
static gr_style read_style(const char **text, struct numbered_styles *styles)
{
    const size_t digits = strspn(*text, "0123456789");
    const unsigned long number = digits > 0 ? strtoul(*text, NULL, 10) : styles->count;
    const bool is_new = (*text)[digits] != '}';
    const gr_style style = scan_style(text, number < styles->count ? styles->at[number] : GR_PLAIN);

    if (is_new)
        number_style(styles, style);
    return style;
}

static void show_span(gr_canvas *canvas, char *words, struct numbered_styles *styles)
{
    gr_point pen;
    if (!gr_parse_cell(gr_text_cut(&words, ' '), &pen) || !words || *words++ != '|' ||
        !strchr(words, '|'))
        return;

    gr_style style = GR_PLAIN;
    *strrchr(words, '|') = '\0';
    for (const char *text = words; *text && pen.x <= FRAME_WIDTH;) {
        const uint32_t character = gr_utf8_next(&text);
        if (character == '{' && *text == '+') {
            const unsigned long skipped = strtoul(text + 1, NULL, 10);
            pen.x += (int32_t)GR_MIN(skipped, FRAME_WIDTH);
            scan_style(&text, style);
        } else if (character == '{' && *text != '{') {
            style = read_style(&text, styles);
        } else {
            text += character == '{';
            pen.x += gr_canvas_put(canvas, pen, style, character);
        }
    }
}

static void clear(gr_canvas *canvas, struct numbered_styles *styles)
{
    gr_canvas_reset(canvas, FRAME_WIDTH, FRAME_HEIGHT);
    styles->count = 0;
}

void frame_apply(gr_canvas *canvas, const char *frame, const char *end)
{
    struct numbered_styles styles = {0};
    gr_line_reader reader;

    number_styles_on(&styles, canvas);
    for (gr_line_reader_open(&reader, frame, (size_t)(end - frame));
         gr_line_reader_has_line(&reader); gr_line_reader_advance(&reader)) {
        char *span = gr_line_reader_match(&reader, "draw"),
             *cursor = gr_line_reader_match(&reader, "cursor");
        gr_point at;
        if (span)
            show_span(canvas, span, &styles);
        else if (cursor && gr_parse_cell(cursor, &at))
            gr_canvas_cursor(canvas, at);
        else if (gr_line_reader_match(&reader, clear_word))
            clear(canvas, &styles);
    }
    gr_line_reader_close(&reader);
}

void frame_draw(gr_canvas *canvas, const gr_canvas *recorded, gr_camera *camera)
{
    const gr_rect area = {0, 0, canvas->width, canvas->height - (canvas->height > 1)};
    gr_point at;

    gr_camera_arrange(camera, (gr_map_shape){FRAME_WIDTH, FRAME_HEIGHT - 1, .pitch = 1}, area);
    gr_camera_follow(camera, recorded->cursor_shown ? recorded->cursor : (gr_point){0, 0},
                     SCROLL_MARGIN);
    for (gr_point from = {0, 0}; from.y < FRAME_HEIGHT - 1; from.y++) {
        for (from.x = 0; from.x < FRAME_WIDTH; from.x++) {
            const gr_canvas_cell *cell = gr_canvas_at(recorded, from);
            if (cell->character == 0 || !gr_camera_to_screen(camera, from, &at))
                continue;
            at.x += gr_canvas_put(canvas, at, cell->style, cell->character);
            for (size_t i = 0; i < GR_CELL_MARKS && cell->marks[i]; i++)
                gr_canvas_put(canvas, at, cell->style, cell->marks[i]);
        }
    }
    if (recorded->cursor_shown && gr_camera_to_screen(camera, recorded->cursor, &at))
        gr_canvas_cursor(canvas, at);
}
