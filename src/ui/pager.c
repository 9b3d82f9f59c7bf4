/* A screen that scrolls through long text. */
#include "ui/pager.h"

#include <string.h>

enum { MARGIN = 1, WHEEL_ROWS = 3 };

struct pager {
    const char *title, *text;
    int32_t indent;     /* of the rows of a line after its first */
    int32_t top;        /* the first row in view */
    int32_t rows, page; /* in all, and in view, as last drawn */
};

static void draw_rows(gr_canvas *canvas, const struct pager *pager, int32_t width)
{
    const char *row = gr_wrapped_rest(pager->text, width, pager->top);

    for (int32_t y = 1; y <= pager->page && *row; y++) {
        const char *next = gr_wrapped_rest(row, width, 1);
        const bool starts_line = row == pager->text || row[-1] == '\n';
        const bool heading = starts_line && strncmp(row, "# ", 2) == 0;
        const char *start = heading ? row + 2 : row, *end = next;

        while (end > start && (end[-1] == '\n' || end[-1] == ' '))
            end--;
        gr_canvas_printf(canvas,
                         (gr_point){starts_line ? MARGIN : canvas->width - MARGIN - width, y},
                         width, heading ? GR_STYLE(GR_COLOUR_YELLOW, GR_BOLD) : GR_PLAIN, "%.*s",
                         (int)(end - start), start);
        row = next;
    }
}

static void draw_title(gr_canvas *canvas, const struct pager *pager)
{
    const gr_style bar = GR_STYLE(GR_COLOUR_PLAIN, GR_REVERSE);
    int32_t room = canvas->width - MARGIN;

    gr_canvas_fill(canvas, (gr_rect){0, 0, canvas->width, 1}, bar, ' ');
    if (pager->rows > pager->page) {
        char *place =
            gr_format_text(" %d-%d of %d ", pager->top + 1, pager->top + pager->page, pager->rows);
        const int32_t length = (int32_t)strlen(place);

        if (length <= room / 2) {
            room -= length;
            gr_canvas_print(canvas, (gr_point){MARGIN + room, 0}, length, bar, place);
        }
        free(place);
    }
    gr_canvas_print(canvas, (gr_point){MARGIN, 0}, room, bar, pager->title);
}

/* Also keeps the view within the text, whose length in rows depends on the canvas. */
static void draw(gr_canvas *canvas, struct pager *pager, struct console *console)
{
    static const gr_hint hints[] = {{ACTION_LINE_DOWN, "scroll"},
                                    {ACTION_PAGE_DOWN, "next page"},
                                    {ACTION_PAGE_UP, "previous page"},
                                    {ACTION_CANCEL, "close"}};
    const int32_t width = canvas->width - 2 * MARGIN - GR_MIN(pager->indent, canvas->width / 4);

    pager->rows = gr_wrapped_rows(pager->text, width);
    pager->page = canvas->height > 2 ? canvas->height - 2 : 1;
    if (pager->top > pager->rows - pager->page)
        pager->top = pager->rows - pager->page;
    if (pager->top < 0)
        pager->top = 0;

    const size_t skipped = pager->rows > pager->page ? 0 : GR_COUNT_OF(hints) - 1;
    draw_title(canvas, pager);
    draw_rows(canvas, pager, width);
    if (canvas->height > 2)
        console_hint(console, CONTEXT_PAGER, (gr_point){0, canvas->height - 1}, hints + skipped,
                     GR_COUNT_OF(hints) - skipped);
}

static int32_t rows_scrolled(const struct pager *pager, enum action action)
{
    const int32_t rows[ACTION_COUNT] = {
        [ACTION_LINE_UP] = -1,           [ACTION_LINE_DOWN] = 1,
        [ACTION_PAGE_UP] = -pager->page, [ACTION_PAGE_DOWN] = pager->page,
        [ACTION_TOP] = -pager->rows,     [ACTION_BOTTOM] = pager->rows,
    };
    return rows[action];
}

void pager_run(struct console *console, const char *title, const char *text, enum pager_form form)
{
    struct pager pager = {title, text, .indent = form == PAGER_LOG ? LOG_LABEL_WIDTH : 0,
                          .top = form == PAGER_LOG ? INT32_MAX : 0};

    for (;;) {
        gr_canvas *canvas = gr_terminal_canvas(console->terminal);

        draw(canvas, &pager, console);
        if (!gr_terminal_pending(console->terminal))
            console_show(console, canvas);

        const gr_input input = console_wait(console, GR_FOREVER);
        const enum action action = keymap_action(console->keys, CONTEXT_PAGER, input);

        if (input.type == GR_INPUT_QUIT || action == ACTION_CANCEL || action == ACTION_CONFIRM ||
            action == ACTION_QUIT || is_right_click(input))
            return;
        pager.top += rows_scrolled(&pager, action) + input.wheel * WHEEL_ROWS;
    }
}
