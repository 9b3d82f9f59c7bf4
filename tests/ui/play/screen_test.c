/* The play screen, drawn on a canvas. */
#include "ui/play/screen.h"

#include "base/strbuf.h"
#include "support/test.h"
#include "support/test_game.h"
#include "term/frame_diff.h"

/* Every cell with its style, while the cursor points at the east end, with threats shown. */
static char *draw_world(const char *rows, enum cursor_mode cursor_mode)
{
    struct session session = {
        .game = begin("[player]\nitems = blink\n[room far]\nrect = 7,0,2,2\n", rows)};
    struct view_state view = {.cursor_mode = cursor_mode,
                              .cursor = {8, 0},
                              .aimed = session.game->player.inventory.at[0].kind,
                              .threats = true};
    struct canvas canvas = {0};
    struct strbuf buffer;

    say("wait");
    canvas_reset(&canvas, FRAME_WIDTH, FRAME_HEIGHT);
    screen_draw(&canvas, &session, &view, NULL);
    frame_write(NULL, &canvas, strbuf_open(&buffer));
    canvas_free(&canvas);
    return strbuf_close(&buffer);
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
