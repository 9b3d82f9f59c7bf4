/* On a vast floor, the navigator stores only the ground round what the player has seen. */
#include "assist/navigator.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "support/test.h"
#include "support/test_game.h"

enum { WIDTH = 4096, HEIGHT = 1025, START = 1000, LENGTH = 700 };

/* The floor is all wall but for one corridor, which runs east from the player. */
static const struct game *begin_in_long_corridor(void)
{
    const size_t line = WIDTH + 1;
    char *rows = gr_allocate(line * HEIGHT + 1, 1);
    char *corridor = rows + line * START + START;

    memset(rows, '#', line * HEIGHT);
    for (size_t y = 0; y < HEIGHT; y++)
        rows[y * line + WIDTH] = '\n';
    memset(corridor, '.', LENGTH);
    corridor[-1] = '>';
    corridor[0] = '@';

    const struct game *game = begin("", rows);
    free(rows);
    return game;
}

TEST(the_window_grows_as_the_player_explores_and_keeps_the_way_back)
{
    const struct game *game = begin_in_long_corridor();
    const gr_rect first = known_grids(navigator_of(game))->window;

    ck_assert_int_lt(first.w, WIDTH / 4);
    ck_assert(!gr_rect_contains(first, (gr_point){START + LENGTH / 2, START}));
    assert_contains(say("explore explore"), "Done");
    ck_assert_int_gt(game->player.at.x, START + LENGTH - 10);
    say("travel 1000,1000");
    ck_assert_int_eq(game->player.at.x, START);
}
