/* Undo and restart. */
#include "save/log_entry.h"
#include "support/test.h"
#include "support/test_game.h"

#define PUZZLE                                                                                     \
    "[object crate]\nglyph = O\n[event noise]\nwhen = turn 2\nspawn = rat in den\ngive = "         \
    "key\n[room den]\nrect = 9,0,1,1\n"

TEST(undo_takes_back_each_command_with_all_that_came_of_it)
{
    const struct game *game = begin("[level]\nundo = yes\n" PUZZLE, "@O^.......>\n");
    uint64_t hashes[4];

    for (size_t i = 0; i < GR_COUNT_OF(hashes); i++) {
        hashes[i] = state_hash(game);
        say("e");
    }
    for (size_t i = GR_COUNT_OF(hashes); i-- > 0;) {
        say("undo");
        ck_assert_uint_eq(state_hash(game), hashes[i]);
    }
    assert_contains(say("undo"), "nothing to take back");
    assert_contains(say("e e"), "You receive a key");
}

TEST(restart_goes_back_to_the_arrival)
{
    const struct game *game = begin("[level]\nundo = yes\n" PUZZLE, "@O^.......>\n");
    const uint64_t start = state_hash(game);

    say("e e e restart");
    ck_assert_uint_eq(state_hash(game), start);
}

TEST(a_level_must_ask_for_undo)
{
    const struct game *game = begin(PUZZLE, "@O^.......>\n");

    assert_contains(say("e undo restart"), "Nothing can be taken back");
    ck_assert_int_eq(game->turn, 1);
}
