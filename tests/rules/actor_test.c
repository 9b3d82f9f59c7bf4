/* Actors and their handles. */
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
