/* The changes between two canvases, as text. */
#include "term/frame_diff.h"

#include <string.h>

#include "base/line_reader.h"
#include "base/number.h"
#include "base/utf8.h"

/* More unchanged cells than this take more room than a new line would. */
enum { WIDEST_GAP = 8 };

enum { SCROLL_MARGIN = 4 };

/* In the order of their enums. Plain has no letter, and the steps of heat are never recorded. */
static const char colour_letters[COLOUR_COUNT + 1] = " enroygcbm";
static const char emphasis_letters[] = "BDRU";
static const char tint_letters[TINT_HEAT + 1] = " !*~";

static const char clear_word[] = "clear";

static bool same_style(struct style a, struct style b)
{
    return a.colour == b.colour && a.emphasis == b.emphasis && a.tint == b.tint;
}

static void write_style(struct style style, FILE *out)
{
    fputc_unlocked('{', out);
    if (style.colour != COLOUR_PLAIN)
        fputc_unlocked(colour_letters[style.colour], out);
    for (size_t bit = 0; emphasis_letters[bit]; bit++)
        if (style.emphasis >> bit & 1)
            fputc_unlocked(emphasis_letters[bit], out);
    if (style.tint != TINT_NONE && style.tint < TINT_HEAT)
        fputc_unlocked(tint_letters[style.tint], out);
    fputc_unlocked('}', out);
}

static void write_span(const struct cell *row, gr_point at, int32_t last, FILE *out)
{
    struct style style = PLAIN;

    at.x -= at.x > 0 && row[at.x].character == 0;
    fprintf(out, "draw %d,%d |", at.x, at.y);
    for (const struct cell *cell = row + at.x; cell <= row + last; cell++) {
        if (cell->character == 0)
            continue;
        if (!same_style(cell->style, style))
            write_style(style = cell->style, out);
        fputs_unlocked(cell->character == '{' ? "{{" : utf8_encode(cell->character).bytes, out);
        for (size_t i = 0; i < CELL_MARKS && cell->marks[i]; i++)
            fputs_unlocked(utf8_encode(cell->marks[i]).bytes, out);
    }
    fputs_unlocked("|\n", out);
}

static bool has_changed(const struct cell *old_row, const struct cell *row, int32_t x)
{
    const struct cell *old = old_row ? &old_row[x] : &(const struct cell){.character = ' '};

    return old->character != row[x].character || !same_style(old->style, row[x].style) ||
           memcmp(old->marks, row[x].marks, sizeof old->marks) != 0;
}

static void write_row(const struct cell *old_row, const struct cell *row, int32_t y, FILE *out)
{
    for (int32_t x = 0; x < FRAME_WIDTH; x++) {
        if (!has_changed(old_row, row, x))
            continue;
        const gr_point first = {x, y};
        for (int32_t next = x + 1; next < FRAME_WIDTH && next - x <= WIDEST_GAP; next++)
            if (has_changed(old_row, row, next))
                x = next;
        write_span(row, first, x, out);
    }
}

void frame_write(const struct canvas *before, const struct canvas *after, FILE *out)
{
    if (!before)
        fprintf(out, "%s\n", clear_word);
    for (gr_point start = {0, 0}; start.y < FRAME_HEIGHT; start.y++)
        write_row(before ? canvas_cell(before, start) : NULL, canvas_cell(after, start), start.y,
                  out);
    if (!before || !gr_point_equal(before->cursor, after->cursor))
        fprintf(out, "cursor %d,%d\n", after->cursor.x, after->cursor.y);
}

bool frame_is_whole(const char *frame)
{
    return strncmp(frame, clear_word, strlen(clear_word)) == 0;
}

/* Reads the letters after a brace, and moves past the one that closes them. */
static struct style scan_style(const char **text)
{
    struct style style = PLAIN;

    for (char letter; (letter = **text) && *(*text)++ != '}';) {
        const char *colour = strchr(colour_letters, letter), *tint = strchr(tint_letters, letter);
        const char *emphasis = strchr(emphasis_letters, letter);
        if (colour)
            style.colour = (uint8_t)(colour - colour_letters);
        if (emphasis)
            style.emphasis |= (uint8_t)(1 << (emphasis - emphasis_letters));
        if (tint)
            style.tint = (uint8_t)(tint - tint_letters);
    }
    return style;
}

static void show_span(struct canvas *canvas, char *words)
{
    gr_point pen;
    if (!parse_cell(strsep(&words, " "), &pen) || !words || *words++ != '|' || !strchr(words, '|'))
        return;

    struct style style = PLAIN;
    *strrchr(words, '|') = '\0';
    for (const char *text = words; *text && pen.x <= FRAME_WIDTH;) {
        const uint32_t character = utf8_next(&text);
        if (character == '{' && *text != '{') {
            style = scan_style(&text);
        } else {
            text += character == '{';
            pen.x += canvas_put(canvas, pen, style, character);
        }
    }
}

void frame_apply(struct canvas *canvas, const char *frame, const char *end)
{
    struct line_reader reader;

    for (line_reader_open(&reader, frame, (size_t)(end - frame)); line_reader_has_line(&reader);
         line_reader_advance(&reader)) {
        char *span = line_reader_match(&reader, "draw"),
             *cursor = line_reader_match(&reader, "cursor");
        gr_point at;
        if (span)
            show_span(canvas, span);
        else if (cursor && parse_cell(cursor, &at))
            canvas_cursor(canvas, at);
        else if (line_reader_match(&reader, clear_word))
            canvas_reset(canvas, FRAME_WIDTH, FRAME_HEIGHT);
    }
    line_reader_close(&reader);
}

void frame_draw(struct canvas *canvas, const struct canvas *recorded, struct map_layout *layout)
{
    const gr_rect area = {0, 0, canvas->width, canvas->height - (canvas->height > 1)};
    gr_point at;

    map_layout_arrange(layout, (struct map_shape){FRAME_WIDTH, FRAME_HEIGHT - 1, .pitch = 1}, area);
    map_layout_follow(layout, recorded->cursor_shown ? recorded->cursor : (gr_point){0, 0},
                      SCROLL_MARGIN);
    for (gr_point from = {0, 0}; from.y < FRAME_HEIGHT - 1; from.y++) {
        for (from.x = 0; from.x < FRAME_WIDTH; from.x++) {
            const struct cell *cell = canvas_cell(recorded, from);
            if (cell->character == 0 || !map_layout_to_screen(layout, from, &at))
                continue;
            at.x += canvas_put(canvas, at, cell->style, cell->character);
            for (size_t i = 0; i < CELL_MARKS && cell->marks[i]; i++)
                canvas_put(canvas, at, cell->style, cell->marks[i]);
        }
    }
    if (recorded->cursor_shown && map_layout_to_screen(layout, recorded->cursor, &at))
        canvas_cursor(canvas, at);
}
