/* Moves a terminal's cursor and changes its pen, in few bytes. */
#include "term/output.h"

#include <string.h>

#include "term/terminfo.h"

struct dialect gr_dialect_read(void)
{
    /* For each bit of gr_emphasis: its string, and its bit among those that clash with colour. */
    static const struct {
        const char *capability;
        int clash;
    } emphases[EMPHASES] = {{"bold", 32}, {"dim", 16}, {"rev", 4}, {"smul", 2}};
    const int clashes = GR_MAX(gr_terminfo_number("ncv"), 0);
    struct dialect dialect = {
        .standard = gr_terminfo_is_standard(),
        .clear = gr_terminfo_string("clear"),
        .erase_line = gr_terminfo_string("el"),
        .show_cursor = gr_terminfo_string("cnorm"),
        .hide_cursor = gr_terminfo_string("civis"),
        .plain = gr_terminfo_string("sgr0"),
        .last_cell_scrolls = gr_terminfo_flag("am") && !gr_terminfo_flag("xenl"),
    };

    /* On some old terminals a change of emphasis takes up a cell, so they go without. */
    for (size_t bit = 0; bit < EMPHASES; bit++) {
        dialect.emphases[bit] = gr_terminfo_string(emphases[bit].capability);
        if (*dialect.emphases[bit] && *dialect.plain && gr_terminfo_number("xmc") <= 0) {
            dialect.without_colour |= 1U << bit;
            dialect.with_colour |= clashes & emphases[bit].clash ? 0 : 1U << bit;
        }
    }
    return dialect;
}

void gr_output_add(struct output *output, const char *bytes, size_t count)
{
    if (output->bytes.count + count >= output->bytes.capacity) {
        output->bytes.capacity = 2 * (output->bytes.count + count) + BUFSIZ;
        output->bytes.at = gr_check_alloc(realloc(output->bytes.at, output->bytes.capacity));
    }
    memcpy(output->bytes.at + output->bytes.count, bytes, count);
    output->bytes.count += count;
}

void gr_output_add_string(struct output *output, const char *string)
{
    gr_output_add(output, string, strlen(string));
}

/* Writes Esc [, a count unless it is 1, and a final character. Returns the end. */
static char *put_counted(char *text, int32_t count, char final)
{
    text = stpcpy(text, "\033[");
    if (count != 1)
        text = put_decimal(text, (uint32_t)count);
    *text = final;
    return text + 1;
}

/* The same, or a control character that many times if that is shorter. */
static char *put_repeated(char *text, int32_t count, char control, char final)
{
    enum { MOST_REPEATS = 3 };

    if (count > MOST_REPEATS)
        return put_counted(text, count, final);
    return (char *)memset(text, control, (size_t)count) + count;
}

static char *put_relative_move(char *text, gr_point from, gr_point to)
{
    if (to.y == from.y - 1)
        text = stpcpy(text, "\033M"); /* the reverse of a line feed */
    else if (to.y < from.y)
        text = put_counted(text, from.y - to.y, 'A');
    else
        text = put_repeated(text, to.y - from.y, '\n', 'B');
    if (to.x > from.x)
        return put_counted(text, to.x - from.x, 'C');
    if (to.x == 0 && from.x > 0)
        return stpcpy(text, "\r");
    return put_repeated(text, from.x - to.x, '\b', 'D');
}

static char *put_absolute_move(char *text, gr_point to)
{
    if (to.x == 0)
        return put_counted(text, to.y + 1, 'H');
    text = stpcpy(put_decimal(stpcpy(text, "\033["), (uint32_t)to.y + 1), ";");
    return stpcpy(put_decimal(text, (uint32_t)to.x + 1), "H");
}

void gr_output_move(struct output *output, gr_point to)
{
    enum { LONGEST = 32 };
    const gr_point from = output->cursor;
    char absolute[LONGEST], relative[LONGEST];

    if (gr_point_equal(from, to))
        return;
    output->cursor = to;
    if (!output->dialect->standard) {
        gr_output_add_string(output, gr_terminfo_move(to));
        return;
    }
    const size_t far = (size_t)(put_absolute_move(absolute, to) - absolute);
    const size_t near =
        from.x < 0 ? far : (size_t)(put_relative_move(relative, from, to) - relative);
    gr_output_add(output, near < far ? relative : absolute, GR_MIN(near, far));
}

void gr_output_set_pen(struct output *output, struct pen pen)
{
    const struct dialect *dialect = output->dialect;

    if (pen_equal(pen, output->pen))
        return;
    if (dialect->standard) {
        const struct pen_change change = gr_pen_change(output->pen, pen);
        gr_output_add(output, change.bytes, change.length);
    } else {
        gr_output_add_string(output, dialect->plain);
        for (size_t bit = 0; bit < EMPHASES; bit++)
            if (pen.emphasis >> bit & 1)
                gr_output_add_string(output, dialect->emphases[bit]);
    }
    output->pen = pen;
}

void gr_output_clear(struct output *output)
{
    gr_output_add_string(output, output->dialect->plain);
    gr_output_add_string(output, output->dialect->clear);
    output->pen = PLAIN_PEN;
    output->cursor = NOWHERE;
}
