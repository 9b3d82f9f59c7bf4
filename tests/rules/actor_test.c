/* Actors, their handles and their targets. */
#include "support/test.h"
#include "support/test_game.h"

TEST(spawning_moves_no_actor_and_the_newcomer_takes_part)
{
    struct game *game = begin("", "r........................................@>\n");
    const struct actor *first = monster(0);

    for (int32_t x = 1; x < 40; x++)
        ck_assert_uint_eq(spawn_monster(game, first->kind, (gr_point){x, 0}, STATE_WANDERING),
                          (actor_id)x + 1);
    ck_assert_ptr_eq(game_actor(game, 1), first);
    assert_contains(say("wait wait"), "The rat hits you");
}

TEST(a_monster_hunts_its_target_and_not_the_player)
{
    const struct game *game = begin("[monster ally]\nglyph = A\ndamage = 3\nsenses = always\n"
                                    "[monster post]\nglyph = p\nhp = 9\nspeed = 0\n",
                                    ">@A...p\n");
    monster(0)->side = SIDE_PLAYER;
    monster(0)->target = monster(1)->id;

    repeat("wait", 4);
    assert_point(monster(0)->at, 5, 0);
    ck_assert_int_eq(monster(1)->hp, 6);
    ck_assert_int_eq(game->player.hp, 20);
}

TEST(the_player_changes_places_with_a_monster_of_the_same_side)
{
    const struct game *game = begin("[monster post]\nglyph = p\nspeed = 0\n", "@p>\n");

    monster(0)->side = SIDE_PLAYER;
    say("e");
    assert_point(game->player.at, 1, 0);
    assert_point(monster(0)->at, 0, 0);
    ck_assert_int_eq(monster(0)->hp, monster(0)->max_hp);
}
