/* Drawing on a canvas. */
#include "term/canvas.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "support/canvas_text.h"
#include "support/test.h"

static struct canvas blank_canvas(int32_t width, int32_t height)
{
    struct canvas canvas = {0};

    canvas_reset(&canvas, width, height);
    return canvas;
}

static void assert_shows_and_free(struct canvas *canvas, const char *expected)
{
    char *text = canvas_text(canvas);

    ck_assert_str_eq(text, expected);
    free(text);
    canvas_free(canvas);
}

static const struct {
    const char *text;
    int32_t width, columns;
    const char *shown;
} lines[] = {
    {"hound", 5, 5, "hound\n"},
    {"hounds", 5, 5, "houn…\n"},
    {"past the canvas", 99, 8, "past th…\n"},
    {"hound", 1, 1, "…\n"},
    {"hound", 0, 0, "\n"},
    {"hound", -3, 0, "\n"},
    {"地下牢", 6, 6, "地下牢\n"},
    {"地下牢", 4, 3, "地…\n"},
    {"cafe\u0301", 4, 4, "cafe\u0301\n"},
    {"\u0301a", 4, 1, "a\n"},
    {"\033[2J\t\xff", 8, 6, "?[2J ?\n"},
};

TEST_EACH(a_line_keeps_within_its_width, ROWS(lines))
{
    struct canvas canvas = blank_canvas(8, 1);

    ck_assert_int_eq(
        canvas_print(&canvas, (gr_point){0, 0}, lines[_i].width, PLAIN, lines[_i].text),
        lines[_i].columns);
    assert_shows_and_free(&canvas, lines[_i].shown);
}

TEST(drawing_on_half_of_a_wide_character_blanks_the_other_half)
{
    struct canvas canvas = blank_canvas(6, 1);

    canvas_print(&canvas, (gr_point){0, 0}, 6, PLAIN, "地下牢");
    canvas_put(&canvas, (gr_point){1, 0}, PLAIN, 'a');
    canvas_put(&canvas, (gr_point){2, 0}, PLAIN, 'b');
    assert_shows_and_free(&canvas, " ab 牢\n");
}

static const struct {
    const char *text;
    int32_t rows_needed;
    const char *shown;
} paragraphs[] = {
    {"", 0, "\n\n\n"},
    {"straw and old bones", 3, "straw\nand old\nbones\n"},
    {"one\n\n  two\n", 3, "one\n\n  two\n"},
    {"old dogs  \nbark", 2, "old dogs\nbark\n\n"},
    {"subterranean", 2, "subterra\nnean\n\n"},
    {"a地下牢地下牢", 2, "a地下牢\n地下牢\n\n"},
    {"straw and old bones lie here", 4, "straw\nand old\nbones…\n"},
};

TEST_EACH(text_wraps_at_blanks_where_it_can, ROWS(paragraphs))
{
    struct canvas canvas = blank_canvas(8, 3);

    ck_assert_int_eq(wrapped_rows(paragraphs[_i].text, 8), paragraphs[_i].rows_needed);
    canvas_wrap(&canvas, (gr_rect){0, 0, 8, 3}, PLAIN, paragraphs[_i].text);
    assert_shows_and_free(&canvas, paragraphs[_i].shown);
}

TEST(a_box_hides_what_was_under_it)
{
    struct canvas canvas = blank_canvas(11, 3);

    canvas_fill(&canvas, (gr_rect){-5, -5, 99, 99}, PLAIN, '#');
    canvas_box(&canvas, (gr_rect){1, 0, 10, 3}, "Pack");
    assert_shows_and_free(&canvas, "#┌─ Pack ─┐\n"
                                   "#│        │\n"
                                   "#└────────┘\n");
}

static void assert_halves_match(const struct canvas *canvas)
{
    for (gr_point at = {0, 0}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width;) {
            const int columns = character_width(canvas_cell(canvas, at)->character);

            require(columns > 0 && at.x + columns <= canvas->width, "a stray half");
            require(columns == 1 || canvas_cell(canvas, at)[1].character == 0, "a lost half");
            at.x += columns;
        }
    }
}

TEST_EACH(any_drawing_anywhere_leaves_whole_characters, 20)
{
    static const char text[] = "地 e\u0301\u0302\u0303下x\n\u0301牢 \xff ab";
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    struct canvas canvas = blank_canvas(1 + _i % 7, 1 + _i % 3);

    for (int i = 0; i < 300; i++) {
        const gr_rect area = {gr_rng_between(&rng, -4, 8), gr_rng_between(&rng, -2, 4),
                              gr_rng_between(&rng, -2, 12), gr_rng_between(&rng, -2, 5)};
        const char *part = text + gr_rng_below(&rng, sizeof text);

        if (i % 3 == 0)
            canvas_box(&canvas, area, part);
        else if (i % 3 == 1)
            canvas_wrap(&canvas, area, PLAIN, part);
        else
            canvas_print(&canvas, (gr_point){area.x, area.y}, area.w, PLAIN, part);
        assert_halves_match(&canvas);
    }
    canvas_free(&canvas);
}
