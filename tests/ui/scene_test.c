/* The play screen, drawn on a canvas. */
#include "ui/play/scene.h"

#include "support/story.h"
#include "support/test.h"
#include "ui/film.h"

/* Every cell with its style, while the cursor points at the east end, with threats shown. */
static char *draw_world(const char *rows, enum pointing pointing)
{
    struct session session = {
        .game = begin("[player]\nitems = blink\n[room far]\nrect = 7,0,2,2\n", rows)};
    struct scene scene = {.pointing = pointing,
                          .cursor = {8, 0},
                          .aimed = session.game->player.pack.at[0].kind,
                          .threats = true};
    struct canvas canvas = {0};
    struct draft draft;

    say("wait");
    canvas_reset(&canvas, FILM_WIDTH, FILM_HEIGHT);
    scene_draw(&canvas, &session, &scene, NULL);
    film_write(NULL, &canvas, draft_start(&draft));
    canvas_free(&canvas);
    return draft_finish(&draft);
}

TEST_EACH(worlds_that_differ_only_where_unseen_look_the_same, POINTING_AIM + 1)
{
    char *plain = draw_world("@...j.+.>\n#########\n", (enum pointing)_i);
    char *other = draw_world("@...j.+~!\n#######>^\n", (enum pointing)_i);

    assert_contains(plain, "jackal");
    ck_assert_str_eq(plain, other);
    free(plain);
    free(other);
}
