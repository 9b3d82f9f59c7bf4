/* What the dark hides, and what light shows. */
#include "rules/player_map.h"
#include "rules/vision.h"
#include "support/test.h"
#include "support/test_game.h"

#define DARK "[level]\ndark = yes\n"
#define LAMP "[terrain lamp]\nglyph = L\nlight = 1\n"

static bool sees(const struct game *game, int32_t x)
{
    return player_sees(game, (gr_point){x, 0});
}

TEST(in_the_dark_only_neighbours_and_what_is_lit_are_seen)
{
    const struct game *game = begin(DARK LAMP, "@....L..>\n");

    for (int32_t x = 0; x < 9; x++)
        ck_assert_int_eq(sees(game, x), x <= 1 || (x >= 4 && x <= 6));
    ck_assert(!player_has_seen(game, (gr_point){8, 0}));
}

TEST(a_torch_shines_where_it_lies_and_while_it_is_carried)
{
    const struct game *game =
        begin(DARK "[item torch]\nglyph = t\neffect = none\nlight = 3\n", "@t......>\n");

    ck_assert(sees(game, 4) && !sees(game, 5));
    say("e e");
    ck_assert(sees(game, 5) && !sees(game, 6));
}

TEST(a_dark_rooms_far_wall_stays_dark)
{
    const struct game *game = begin("[room crypt]\nrect = 4,0,3,1\ndark = yes\n", ">@.....#\n");

    ck_assert(sees(game, 3) && !sees(game, 4) && !sees(game, 7));
}

TEST(the_dark_hides_the_player_and_light_gives_the_player_away)
{
    const struct game *game =
        begin(DARK LAMP "[monster eye]\nglyph = E\nspeed = 0\n", ">@..L..E\n");

    say("wait");
    ck_assert(monster(0)->state != STATE_HUNTING && game->visible.count == 0);
    say("e e");
    ck_assert(monster(0)->state == STATE_HUNTING && game->visible.count == 1);
}

TEST(explore_feels_its_way_through_the_dark)
{
    begin(DARK, "@.....\n......\n.....>\n");
    repeat("explore", 3);
    assert_contains(say("explore travel exit descend status"), "state=won");
}
