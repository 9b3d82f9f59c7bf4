/* Whatever is drawn, the bytes that are sent make libvterm show just that. */
#include "term/renderer.h"

#include "pty/pty.h"
#include "support/test.h"
#include "term/terminfo.h"

enum { WIDTH = 30, HEIGHT = 8 };

static const struct {
    const char *term;
    int32_t colours;
} terminals[] = {{"xterm-256color", GR_TRUECOLOUR},
                 {"tmux-256color", 256},
                 {"xterm-16color", 16},
                 {"linux", 8},
                 {"vt100", 0}};

static struct renderer renderer_for(const char *term, int32_t colours)
{
    setenv("TERM", term, 1);
    ck_assert(gr_terminfo_open());
    return (struct renderer){gr_dialect_read(), .gamut = {colours, false}};
}

static void scribble(gr_canvas *canvas, gr_rng *rng)
{
    static const char *const texts[] = {
        "@", ".", "a b", "#..#", "大広間", "e\u0301x", "━", " ", "                              "};
    static const gr_colour colours[] = {GR_COLOUR_PLAIN, GR_COLOUR_PLAIN, GR_COLOUR_GREY,
                                        GR_RGB(95, 0, 0), GR_RGB(250, 200, 17)};

    for (uint32_t left = gr_rng_below(rng, 25); left > 0; left--) {
        const gr_point at = {gr_rng_between(rng, -1, WIDTH), gr_rng_between(rng, 0, HEIGHT)};
        const gr_style style = {
            colours[gr_rng_below(rng, ROWS(colours))], colours[gr_rng_below(rng, ROWS(colours))],
            (uint8_t)(gr_rng_below(rng, 3) ? 0 : gr_rng_below(rng, 16)), GR_UNDERLINE};

        gr_canvas_print(canvas, at, WIDTH, style, texts[gr_rng_below(rng, ROWS(texts))]);
    }
    gr_canvas_cursor(canvas,
                     (gr_point){gr_rng_between(rng, -9, WIDTH), gr_rng_between(rng, 0, HEIGHT)});
}

/* libvterm does not know dim. */
static void require_shown(VTerm *vterm, const struct renderer *renderer,
                          const gr_canvas_cell *drawn, gr_point at)
{
    struct pen pen = gr_pen_for(drawn->style, renderer->gamut);
    const bool coloured = pen.foreground != OWN_INK || pen.background != OWN_INK;
    VTermScreenCell cell = {0};

    pen.emphasis &= coloured ? renderer->dialect.with_colour : renderer->dialect.without_colour;
    vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){at.y, at.x}, &cell);
    require((cell.chars[0] ? cell.chars[0] : ' ') == drawn->character &&
                (!cell.chars[0] || cell.chars[1] == drawn->marks[0]),
            "the character at %d,%d", at.x, at.y);
    require(pty_ink(&cell.bg) == pen.background &&
                cell.attrs.reverse == !!(pen.emphasis & GR_REVERSE) &&
                cell.attrs.underline == !!(pen.emphasis & GR_UNDERLINE),
            "the ground at %d,%d", at.x, at.y);
    if (drawn->character != ' ' || cell.attrs.reverse || cell.attrs.underline)
        require(pty_ink(&cell.fg) == pen.foreground && cell.attrs.bold == (pen.emphasis & GR_BOLD),
                "the foreground at %d,%d", at.x, at.y);
}

TEST_EACH(any_series_of_canvases_is_shown_as_drawn, 4 * ROWS(terminals))
{
    struct renderer renderer = renderer_for(terminals[_i / 4].term, terminals[_i / 4].colours);
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    VTerm *vterm = vterm_new(HEIGHT, WIDTH);
    gr_canvas canvas = {0};
    VTermPos cursor;
    size_t count;

    vterm_set_utf8(vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(vterm), 1);
    for (int frame = 0; frame < 200; frame++) {
        if (frame % 20 == 0)
            gr_canvas_reset(&canvas, WIDTH, HEIGHT);
        scribble(&canvas, &rng);

        const char *bytes = gr_render(&renderer, &canvas, &count);
        vterm_input_write(vterm, bytes, count);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (canvas.cells[i].character != 0)
                require_shown(vterm, &renderer, &canvas.cells[i], (gr_point){i % WIDTH, i / WIDTH});
        vterm_state_get_cursorpos(vterm_obtain_state(vterm), &cursor);
        require(!canvas.cursor_shown ||
                    gr_point_equal(canvas.cursor, (gr_point){cursor.col, cursor.row}),
                "the cursor");
        gr_render(&renderer, &canvas, &count);
        require(count == 0, "the same canvas again took %zu bytes", count);
    }
    gr_canvas_free(&canvas);
    gr_renderer_free(&renderer);
    gr_terminfo_close();
    vterm_free(vterm);
}

/* Draws a column of each of two colours, and returns what is sent. The caller frees it. */
static char *render_columns(struct renderer *renderer, gr_colour left, gr_colour right)
{
    gr_canvas canvas = {0};
    size_t count;

    gr_canvas_reset(&canvas, 2, 3);
    gr_canvas_fill(&canvas, (gr_rect){0, 0, 1, 3}, GR_STYLE(left, 0), '#');
    gr_canvas_fill(&canvas, (gr_rect){1, 0, 1, 3}, GR_STYLE(right, GR_REVERSE), '.');

    const char *bytes = gr_render(renderer, &canvas, &count);
    gr_canvas_free(&canvas);
    return strndup(bytes, count);
}

TEST(a_pen_is_chosen_once_where_that_is_shorter_and_unseen_changes_are_not_sent)
{
    struct renderer renderer = renderer_for("xterm-256color", 256);
    char *first = render_columns(&renderer, GR_RGB(215, 0, 0), GR_RGB(0, 0, 215));
    char *second = render_columns(&renderer, GR_RGB(216, 1, 0), GR_RGB(0, 2, 214));

    assert_lacks(strstr(first, "38;5;160") + 1, "38;5;160");
    ck_assert_str_eq(second, "");
    free(first);
    free(second);
    gr_renderer_free(&renderer);
    gr_terminfo_close();
}

TEST(changes_are_sent_by_a_short_way_that_ends_at_the_cursor)
{
    struct renderer renderer = renderer_for("vt100", 0);
    gr_canvas canvas = {0};
    size_t count;

    gr_canvas_reset(&canvas, WIDTH, HEIGHT);
    gr_canvas_cursor(&canvas, (gr_point){10, 3});
    gr_render(&renderer, &canvas, &count);
    gr_canvas_put(&canvas, (gr_point){10, 4}, GR_PLAIN, 'a');
    gr_canvas_put(&canvas, (gr_point){12, 5}, GR_PLAIN, 'b');
    gr_canvas_put(&canvas, (gr_point){13, 3}, GR_PLAIN, 'c');
    gr_canvas_cursor(&canvas, (gr_point){14, 3});

    const char *bytes = gr_render(&renderer, &canvas, &count);
    char *sent = strndup(bytes, count);
    ck_assert_str_eq(sent, "\na\n b\033[2Ac");
    free(sent);
    gr_canvas_free(&canvas);
    gr_renderer_free(&renderer);
    gr_terminfo_close();
}

TEST(a_terminal_older_than_ecma_48_gets_only_its_own_sequences)
{
    struct renderer renderer = renderer_for("vt52", 0);
    char *sent = render_columns(&renderer, GR_COLOUR_RED, GR_COLOUR_BLUE);

    assert_contains(sent, "\033Y  #.\033Y! #.\033Y\" #.");
    assert_lacks(sent, "\033[");
    free(sent);
    gr_renderer_free(&renderer);
    gr_terminfo_close();
}
