/* Drawing on a canvas. */
#include "gridrogue/kit.h"

#include <stdlib.h>

#include "support/test.h"

static gr_canvas blank_canvas(int32_t width, int32_t height)
{
    gr_canvas canvas = {0};

    gr_canvas_reset(&canvas, width, height);
    return canvas;
}

static void assert_shows_and_free(gr_canvas *canvas, const char *expected)
{
    char *text = gr_canvas_text(canvas);

    ck_assert_str_eq(text, expected);
    free(text);
    gr_canvas_free(canvas);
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
    gr_canvas canvas = blank_canvas(8, 1);

    ck_assert_int_eq(
        gr_canvas_print(&canvas, (gr_point){0, 0}, lines[_i].width, GR_PLAIN, lines[_i].text),
        lines[_i].columns);
    assert_shows_and_free(&canvas, lines[_i].shown);
}

TEST(drawing_on_half_of_a_wide_character_blanks_the_other_half)
{
    gr_canvas canvas = blank_canvas(6, 1);

    gr_canvas_print(&canvas, (gr_point){0, 0}, 6, GR_PLAIN, "地下牢");
    gr_canvas_put(&canvas, (gr_point){1, 0}, GR_PLAIN, 'a');
    gr_canvas_put(&canvas, (gr_point){2, 0}, GR_PLAIN, 'b');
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
    gr_canvas canvas = blank_canvas(8, 3);

    ck_assert_int_eq(gr_wrapped_rows(paragraphs[_i].text, 8), paragraphs[_i].rows_needed);
    gr_canvas_wrap(&canvas, (gr_rect){0, 0, 8, 3}, GR_PLAIN, paragraphs[_i].text);
    assert_shows_and_free(&canvas, paragraphs[_i].shown);
}

TEST(a_box_hides_what_was_under_it)
{
    gr_canvas canvas = blank_canvas(11, 3);

    gr_canvas_fill(&canvas, (gr_rect){-5, -5, 99, 99}, GR_PLAIN, '#');
    gr_canvas_box(&canvas, (gr_rect){1, 0, 10, 3}, "Pack");
    assert_shows_and_free(&canvas, "#┌─ Pack ─┐\n"
                                   "#│        │\n"
                                   "#└────────┘\n");
}

static void assert_halves_match(const gr_canvas *canvas)
{
    for (gr_point at = {0, 0}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width;) {
            const int columns = gr_character_width(gr_canvas_at(canvas, at)->character);

            require(columns > 0 && at.x + columns <= canvas->width, "a stray half");
            require(columns == 1 || gr_canvas_at(canvas, at)[1].character == 0, "a lost half");
            at.x += columns;
        }
    }
}

TEST_EACH(any_drawing_anywhere_leaves_whole_characters, 20)
{
    static const char text[] = "地 e\u0301\u0302\u0303下x\n\u0301牢 \xff ab";
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    gr_canvas canvas = blank_canvas(1 + _i % 7, 1 + _i % 3);

    for (int i = 0; i < 300; i++) {
        const gr_rect area = {gr_rng_between(&rng, -4, 8), gr_rng_between(&rng, -2, 4),
                              gr_rng_between(&rng, -2, 12), gr_rng_between(&rng, -2, 5)};
        const char *part = text + gr_rng_below(&rng, sizeof text);

        if (i % 3 == 0)
            gr_canvas_box(&canvas, area, part);
        else if (i % 3 == 1)
            gr_canvas_wrap(&canvas, area, GR_PLAIN, part);
        else
            gr_canvas_print(&canvas, (gr_point){area.x, area.y}, area.w, GR_PLAIN, part);
        assert_halves_match(&canvas);
    }
    gr_canvas_free(&canvas);
}

TEST(a_bar_is_empty_only_at_nothing_and_never_overflows)
{
    static const int32_t values[] = {-5, 0, 1, 50, 100, INT32_MAX};
    gr_canvas canvas = blank_canvas(5, ROWS(values));

    for (int32_t y = 0; y < canvas.height; y++)
        gr_canvas_bar(&canvas, (gr_rect){0, y, 4, 1}, GR_COLOUR_RED, values[y], 100);
    assert_shows_and_free(&canvas, "····\n····\n━···\n━━··\n━━━━\n━━━━\n");
}

TEST(the_log_shows_its_end_and_says_whether_the_fresh_messages_fit)
{
    const gr_rect area = {2, 1, 16, 2};
    gr_canvas canvas = blank_canvas(20, 3);
    gr_messages log = {0};

    gr_messages_say(&log, GR_COLOUR_RED, 1, "Gone.");
    log.batch++;
    gr_messages_say(&log, GR_COLOUR_RED, 2, "Old.");
    log.batch++;
    for (int i = 0; i < 3; i++)
        gr_messages_say(&log, GR_COLOUR_RED, 3, "%s.", i < 2 ? "Hit" : "Dead");
    ck_assert(gr_messages_draw(&log, &canvas, area));
    ck_assert_uint_eq(gr_canvas_at(&canvas, (gr_point){2, 1})->style.colour, GR_COLOUR_GREY);
    ck_assert_uint_eq(gr_canvas_at(&canvas, (gr_point){2, 2})->style.colour, GR_COLOUR_RED);
    assert_shows_and_free(&canvas, "\n  Old.\n  Hit. (x2) Dead.\n");

    gr_messages_say(&log, GR_COLOUR_RED, 3, "Something far off begins to howl.");
    ck_assert(!gr_messages_draw(&log, &canvas, area));
    gr_messages_free(&log);
}

TEST(a_message_that_is_repeated_does_not_scroll_the_log)
{
    const gr_rect area = {0, 0, 16, 4};
    gr_messages log = {0};

    for (int i = 0; i < 12; i++) {
        log.batch++;
        gr_messages_say(&log, GR_COLOUR_RED, i, "%c", 'a' + GR_MIN(i, 4));

        gr_canvas canvas = blank_canvas(area.w, area.h);
        gr_messages_draw(&log, &canvas, area);
        ck_assert_uint_eq(gr_canvas_at(&canvas, (gr_point){0, 0})->character, i < 4 ? 'a' : 'd');
        gr_canvas_free(&canvas);
    }
    gr_messages_free(&log);
}

TEST(a_camera_fills_both_columns_of_a_cell_and_staggers_hexagons)
{
    const gr_style ground = {.background = GR_RGB(1, 2, 3)};
    gr_canvas canvas = blank_canvas(7, 2);
    gr_camera camera = {0};

    gr_camera_arrange(&camera, (gr_map_shape){3, 2, 2, .staggered = true}, (gr_rect){0, 0, 6, 2});
    for (int32_t i = 0; i < 8; i++)
        gr_camera_put(&camera, &canvas, (gr_point){i % 4, i / 4}, ground, i % 4 ? U'犬' : '@');
    ck_assert_uint_eq(gr_canvas_at(&canvas, (gr_point){1, 0})->style.background, ground.background);
    assert_shows_and_free(&canvas, "@ 犬犬\n @ 犬?\n");
}

static int32_t any_number(gr_rng *rng)
{
    static const int32_t numbers[] = {INT32_MIN, -1, 0, 1, 2, 9, INT32_MAX};

    return numbers[gr_rng_below(rng, ROWS(numbers))];
}

/* The sanitizers see any sum that overflows. */
TEST_EACH(the_most_extreme_arguments_are_clipped, 5)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    gr_canvas canvas = blank_canvas(12, 4);
    gr_menu menu = {.entries = &(gr_menu_entry){"地下", "a long description", .count = 2}, 1};
    gr_camera camera = {0};
    gr_messages log = {0};

    gr_messages_say(&log, GR_COLOUR_RED, 0, "地下牢 is dark.");
    for (int i = 0; i < 2000; i++) {
        const gr_rect area = {any_number(&rng), any_number(&rng), any_number(&rng),
                              any_number(&rng)};
        gr_point at = {any_number(&rng), any_number(&rng)};

        gr_camera_follow(&camera, at, area.x);
        gr_camera_put(&camera, &canvas, at, GR_PLAIN, U'地');
        gr_cursor_draw(at, &canvas, &camera);
        gr_cursor_respond(&at, (gr_input){GR_INPUT_HOVER, .at = at}, &camera, NULL, 0);
        gr_camera_cells(&camera);
        gr_camera_arrange(&camera, (gr_map_shape){at.x, at.y, any_number(&rng), i & 1, i & 2},
                          area);
        gr_canvas_print(&canvas, at, area.w, GR_PLAIN, "地下牢");
        gr_canvas_wrap(&canvas, area, GR_PLAIN, "地下 牢");
        gr_canvas_bar(&canvas, area, GR_COLOUR_RED, at.x, at.y);
        gr_messages_draw(&log, &canvas, area);
        gr_menu_draw(&menu, &canvas, area);
        assert_halves_match(&canvas);
    }
    gr_messages_free(&log);
    gr_canvas_free(&canvas);
}
