/* A recording shows again exactly what was recorded, in whatever order its frames are asked for. */
#include "ui/frame_diff.h"

#include "support/test.h"
#include "ui/frame_player.h"
#include "ui/tints.h"

enum { FRAMES = 60 };

static gr_colour any_colour(gr_rng *rng)
{
    return gr_rng_below(rng, 2) ? gr_rng_below(rng, GR_COLOUR_COUNT)
                                : GR_RGB(0, 0, 0) | gr_rng_below(rng, 1 << 24);
}

static gr_style any_style(gr_rng *rng)
{
    gr_style style = GR_STYLE(any_colour(rng), 0);

    style.background = any_colour(rng);
    style.emphasis = (uint8_t)gr_rng_below(rng, 2 * GR_UNDERLINE);
    style.fallback = (uint8_t)gr_rng_below(rng, 2 * GR_UNDERLINE);
    return gr_rng_below(rng, 2) ? style : tinted(style, gr_rng_below(rng, TINT_HEAT));
}

static void scribble(gr_canvas *canvas, gr_rng *rng)
{
    static const char *const texts[] = {"@",      "{",       "}{{|",    "a b  ",
                                        "大広間", "e\u0301", "       ", "━"};

    for (uint32_t left = gr_rng_below(rng, 40); left > 0; left--) {
        const gr_point at = {gr_rng_between(rng, -1, FRAME_WIDTH), gr_rng_between(rng, 0, 3)};
        const gr_style style = any_style(rng);
        gr_canvas_print(canvas, at, FRAME_WIDTH, style, texts[gr_rng_below(rng, ROWS(texts))]);
    }
    gr_canvas_cursor(canvas, (gr_point){gr_rng_between(rng, 0, 2), 5});
}

static void require_same(const gr_canvas *shown, const gr_canvas *recorded)
{
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
        const gr_canvas_cell *a = &shown->cells[i], *b = &recorded->cells[i];
        require(a->character == b->character && a->marks[0] == b->marks[0] &&
                    gr_style_equal(a->style, b->style),
                "%d,%d differs", i % FRAME_WIDTH, i / FRAME_WIDTH);
    }
    require(gr_point_equal(shown->cursor, recorded->cursor), "the cursor differs");
}

TEST_EACH(any_frame_is_shown_as_it_was_recorded, 10)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    gr_canvas recorded[FRAMES] = {0};
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    fputs("gridrogue recording 1\ngridrogue save 99\nchecksum\n", out);
    for (int i = 0; i < FRAMES; i++) {
        gr_canvas_reset(&recorded[i], FRAME_WIDTH, FRAME_HEIGHT);
        if (i > 0)
            memcpy(recorded[i].cells, recorded[i - 1].cells,
                   sizeof(gr_canvas_cell[FRAME_HEIGHT][FRAME_WIDTH]));
        scribble(&recorded[i], &rng);
        frame_write(i % 25 ? &recorded[i - 1] : NULL, &recorded[i], out);
        fprintf(out, "sound of a later version\nturn %d dance 0123456789abcdef\n", i);
    }

    char *text = gr_strbuf_close(&buffer);
    gr_text_file *source = gr_text_file_from_memory("recording", text, buffer.size);
    struct recording recording;
    struct frame_player player = {.recording = &recording};
    ck_assert(recording_read(&recording, source, &(gr_diagnostics){.out = stderr}));
    for (int i = 0; i < 2 * FRAMES; i++) {
        const size_t frame = i < FRAMES ? (size_t)i : gr_rng_below(&rng, FRAMES);
        frame_player_seek(&player, frame);
        require_same(&player.screen, &recorded[frame]);
    }

    for (int i = 0; i < FRAMES; i++)
        gr_canvas_free(&recorded[i]);
    gr_canvas_free(&player.screen);
    recording_free(&recording);
    gr_text_file_free(source);
    free(text);
}

TEST(the_letters_of_styles_keep_their_meaning)
{
    static const char frame[] =
        "draw 0,0 |{e}a{n}a{r}a{o}a{y}a{g}a{c}a{b}a{m}a{BDRU!}a{*}a{~}a{#0b0c0eB/#102030?U}a|\n";
    static const gr_colour colours[] = {GR_COLOUR_GREY,   GR_COLOUR_BROWN,  GR_COLOUR_RED,
                                        GR_COLOUR_ORANGE, GR_COLOUR_YELLOW, GR_COLOUR_GREEN,
                                        GR_COLOUR_CYAN,   GR_COLOUR_BLUE,   GR_COLOUR_MAGENTA};
    gr_canvas canvas = {0};

    gr_canvas_reset(&canvas, FRAME_WIDTH, FRAME_HEIGHT);
    frame_apply(&canvas, frame, frame + strlen(frame));
    for (size_t i = 0; i < ROWS(colours); i++)
        ck_assert_int_eq(canvas.cells[i].style.colour, colours[i]);
    ck_assert_int_eq(canvas.cells[9].style.emphasis, GR_BOLD | GR_DIM | GR_REVERSE | GR_UNDERLINE);
    ck_assert_int_eq(canvas.cells[9].style.background, tinted(GR_PLAIN, TINT_DANGER).background);
    ck_assert_int_eq(canvas.cells[10].style.background, tinted(GR_PLAIN, TINT_ROUTE).background);
    ck_assert_int_eq(canvas.cells[11].style.background, tinted(GR_PLAIN, TINT_SHADE).background);
    ck_assert(
        gr_style_equal(canvas.cells[12].style,
                       (gr_style){GR_RGB(11, 12, 14), GR_RGB(16, 32, 48), GR_BOLD, GR_UNDERLINE}));
    gr_canvas_free(&canvas);
}

TEST(a_style_with_a_background_is_spelled_out_once_a_frame)
{
    const gr_style lit = {GR_RGB(1, 2, 3), .background = GR_RGB(4, 5, 6)};
    gr_canvas canvas = {0};
    gr_strbuf buffer;

    gr_canvas_reset(&canvas, FRAME_WIDTH, FRAME_HEIGHT);
    gr_canvas_fill(&canvas, (gr_rect){0, 0, 1, 2}, lit, '#');
    frame_write(NULL, &canvas, gr_strbuf_open(&buffer));
    char *frame = gr_strbuf_close(&buffer);
    assert_contains(frame, "draw 0,0 |{#010203/#040506}#|\ndraw 0,1 |{0}#|\n");

    gr_canvas_reset(&canvas, FRAME_WIDTH, FRAME_HEIGHT);
    frame_apply(&canvas, frame, frame + strlen(frame));
    ck_assert(gr_style_equal(gr_canvas_at(&canvas, (gr_point){0, 1})->style, lit));
    gr_canvas_free(&canvas);
    free(frame);
}

TEST(a_style_that_is_on_the_screen_already_is_not_spelled_out)
{
    const gr_style lit = {GR_RGB(1, 2, 3), .background = GR_RGB(4, 5, 6)};
    gr_canvas before = {0}, after = {0};
    gr_strbuf buffer;

    gr_canvas_reset(&before, FRAME_WIDTH, FRAME_HEIGHT);
    gr_canvas_reset(&after, FRAME_WIDTH, FRAME_HEIGHT);
    gr_canvas_put(&before, (gr_point){5, 5}, lit, '#');
    gr_canvas_put(&after, (gr_point){0, 0}, lit, '#');
    frame_write(&before, &after, gr_strbuf_open(&buffer));
    char *frame = gr_strbuf_close(&buffer);
    assert_contains(frame, "draw 0,0 |{0}#|\n");
    gr_canvas_free(&before);
    gr_canvas_free(&after);
    free(frame);
}
