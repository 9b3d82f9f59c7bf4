/* A recording shows again exactly what was recorded, in whatever order its frames are asked for. */
#include "term/frame_diff.h"

#include "base/strbuf.h"
#include "support/test.h"
#include "ui/replay_screen.h"

enum { FRAMES = 60 };

static void scribble(struct canvas *canvas, gr_rng *rng)
{
    static const char *const texts[] = {"@",      "{",       "}{{|",    "a b  ",
                                        "大広間", "e\u0301", "       ", "━"};

    for (uint32_t left = gr_rng_below(rng, 40); left > 0; left--) {
        const gr_point at = {gr_rng_between(rng, -1, FRAME_WIDTH), gr_rng_between(rng, 0, 3)};
        const struct style style = {(uint8_t)gr_rng_below(rng, COLOUR_COUNT),
                                    (uint8_t)gr_rng_below(rng, 2 * UNDERLINE),
                                    (uint8_t)gr_rng_below(rng, TINT_HEAT)};
        canvas_print(canvas, at, FRAME_WIDTH, style, texts[gr_rng_below(rng, ROWS(texts))]);
    }
    canvas_cursor(canvas, (gr_point){gr_rng_between(rng, 0, 2), 5});
}

static void require_same(const struct canvas *shown, const struct canvas *recorded)
{
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
        const struct cell *a = &shown->cells[i], *b = &recorded->cells[i];
        require(a->character == b->character && a->marks[0] == b->marks[0] &&
                    a->style.colour == b->style.colour && a->style.tint == b->style.tint &&
                    a->style.emphasis == b->style.emphasis,
                "%d,%d differs", i % FRAME_WIDTH, i / FRAME_WIDTH);
    }
    require(gr_point_equal(shown->cursor, recorded->cursor), "the cursor differs");
}

TEST_EACH(any_frame_is_shown_as_it_was_recorded, 10)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    struct canvas recorded[FRAMES] = {0};
    struct strbuf buffer;
    FILE *out = strbuf_open(&buffer);

    fputs("gridrogue recording 1\ngridrogue save 99\nchecksum\n", out);
    for (int i = 0; i < FRAMES; i++) {
        canvas_reset(&recorded[i], FRAME_WIDTH, FRAME_HEIGHT);
        if (i > 0)
            memcpy(recorded[i].cells, recorded[i - 1].cells,
                   sizeof(struct cell[FRAME_HEIGHT][FRAME_WIDTH]));
        scribble(&recorded[i], &rng);
        frame_write(i % 25 ? &recorded[i - 1] : NULL, &recorded[i], out);
        fprintf(out, "sound of a later version\nturn %d dance 0123456789abcdef\n", i);
    }

    char *text = strbuf_close(&buffer);
    struct source *source = source_from_memory("recording", text, buffer.size);
    struct recording recording;
    struct frame_player player = {.recording = &recording};
    ck_assert(recording_read(&recording, source, &(struct diagnostics){.out = stderr}));
    for (int i = 0; i < 2 * FRAMES; i++) {
        const size_t frame = i < FRAMES ? (size_t)i : gr_rng_below(&rng, FRAMES);
        frame_player_seek(&player, frame);
        require_same(&player.screen, &recorded[frame]);
    }

    for (int i = 0; i < FRAMES; i++)
        canvas_free(&recorded[i]);
    canvas_free(&player.screen);
    recording_free(&recording);
    source_free(source);
    free(text);
}

TEST(the_letters_of_styles_keep_their_meaning)
{
    static const char frame[] = "draw 0,0 |{e}a{n}a{r}a{o}a{y}a{g}a{c}a{b}a{m}a{BDRU!}a{*}a{~}a|\n";
    static const enum colour colours[] = {COLOUR_GREY,   COLOUR_BROWN,  COLOUR_RED,
                                          COLOUR_ORANGE, COLOUR_YELLOW, COLOUR_GREEN,
                                          COLOUR_CYAN,   COLOUR_BLUE,   COLOUR_MAGENTA};
    struct canvas canvas = {0};

    canvas_reset(&canvas, FRAME_WIDTH, FRAME_HEIGHT);
    frame_apply(&canvas, frame, frame + strlen(frame));
    for (size_t i = 0; i < ROWS(colours); i++)
        ck_assert_int_eq(canvas.cells[i].style.colour, colours[i]);
    ck_assert_int_eq(canvas.cells[9].style.emphasis, BOLD | DIM | REVERSE | UNDERLINE);
    ck_assert_int_eq(canvas.cells[9].style.tint, TINT_DANGER);
    ck_assert_int_eq(canvas.cells[10].style.tint, TINT_ROUTE);
    ck_assert_int_eq(canvas.cells[11].style.tint, TINT_SHADE);
    canvas_free(&canvas);
}
