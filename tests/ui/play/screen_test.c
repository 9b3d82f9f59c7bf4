/* The play screen, drawn on a canvas. */
#include "ui/play/screen.h"

#include "gridrogue/kit.h"
#include "save/log_entry.h"
#include "support/random_play.h"
#include "support/test.h"
#include "support/test_game.h"
#include "ui/frame_diff.h"
#include "ui/play/frame_capture.h"

/* Every cell with its style, while the cursor points at the east end, with threats shown. */
static char *draw_world(const char *rows, enum cursor_mode cursor_mode)
{
    struct session session = {
        .game = begin("[player]\nitems = blink\n[room far]\nrect = 7,0,2,2\n", rows)};
    session.navigator = navigator_of(session.game);
    struct view_state view = {.cursor_mode = cursor_mode,
                              .cursor = {8, 0},
                              .aimed = session.game->player.inventory.at[0].kind,
                              .threats = true};
    gr_canvas canvas = {0};
    gr_strbuf buffer;

    say("wait");
    gr_canvas_reset(&canvas, FRAME_WIDTH, FRAME_HEIGHT);
    screen_draw(&canvas, &session, &view);
    frame_write(NULL, &canvas, gr_strbuf_open(&buffer));
    gr_canvas_free(&canvas);
    return gr_strbuf_close(&buffer);
}

TEST_EACH(worlds_that_differ_only_where_unseen_look_the_same, CURSOR_AIM + 1)
{
    char *plain = draw_world("@...j.+.>\n#########\n", (enum cursor_mode)_i);
    char *other = draw_world("@...j.+~!\n#######>^\n", (enum cursor_mode)_i);

    assert_contains(plain, "jackal");
    ck_assert_str_eq(plain, other);
    free(plain);
    free(other);
}

TEST(a_walk_through_changing_light_is_recorded_in_under_a_kilobyte_a_turn)
{
    enum { TURNS = 30 };
    struct session session = {.game = begin("", "####################################\n"
                                                "....#......#.....~~~....#...........\n"
                                                "....................~~..............\n"
                                                "@..................................>\n"
                                                ".......#.......#..........#.........\n"
                                                "####################################\n")};
    session.navigator = navigator_of(session.game);
    struct frame_capture capture = {0};
    const struct frame_source source = frame_capture_start(&capture, &session);
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    for (int turn = 0; turn < TURNS; turn++) {
        source.capture(source.context, turn == 0, out);
        say("e");
    }
    free(gr_strbuf_close(&buffer));
    ck_assert_uint_lt(buffer.size, (size_t)TURNS * 1000);
    frame_capture_free(&capture);
}

/* One game is drawn with every overlay before each command, and its twin never. */
TEST_EACH(drawing_and_forecasting_write_nothing_to_the_game, 6)
{
    struct game *game = begin_file(write_crowded_level("crowd.ini", _i), 1);
    struct game *twin = game_new(game->adventure, 1);
    const struct session session = {game, .navigator = navigator_of(game)};
    gr_canvas canvas = {0};
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);

    for (int i = 0; i < 150 && game->fate == FATE_PLAYING; i++) {
        const struct command command = random_command(game, &rng);
        struct view_state view = {.cursor_mode = CURSOR_LOOK,
                                  .cursor = command.target,
                                  .threats = true,
                                  .effect_frame = 1 + i % 4};
        unsigned char before[sizeof *game];

        memcpy(before, game, sizeof before);
        gr_canvas_reset(&canvas, FRAME_WIDTH, FRAME_HEIGHT);
        screen_draw(&canvas, &session, &view);
        say("threats around");
        require(memcmp(before, (const unsigned char *)game, sizeof before) == 0,
                "the game was written to");
        game_apply(game, command);
        game_apply(twin, command);
        require(state_hash(game) == state_hash(twin), "the games part on turn %d", game->turn);
    }
    gr_canvas_free(&canvas);
    game_free(twin);
}
