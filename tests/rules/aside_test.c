/* With the monsters aside, conditions hold just where they do in play, so a proof is true. */
#include "support/program.h"
#include "support/test.h"
#include "support/test_game.h"

#define DEN "[room den]\nrect = 6,0,1,1\n"
#define WAY(condition) "[terrain way]\nglyph = W\nlike = exit\nif = " condition "\n"
#define TORCH                                                                                      \
    "[level]\ndark = yes\n[item torch]\neffect = none\nlight = 1\n[player]\nitems = torch\n"
#define LIT_PLATE(end)                                                                             \
    "[terrain plate]\nglyph = _\n[event it]\nwhen = step plate\nif = not unlit\nend = " end "\n"

static const struct {
    const char *sections, *rows;
    bool can_be_won;
} levels[] = {
    {DEN WAY("in den"), "@.....W\n", true},      {DEN WAY("not in den"), "@.....W\n", false},
    {TORCH LIT_PLATE("won"), "@....._\n", true}, {TORCH LIT_PLATE("lost"), "@....._.>\n", false},
    {TORCH WAY("unlit"), "@.....W\n", false},
};

TEST_EACH(a_proof_knows_the_rooms_and_the_light, ROWS(levels))
{
    const char *said =
        gridrogue("", "check", write_level("level.ini", levels[_i].sections, levels[_i].rows)).err;

    if (levels[_i].can_be_won)
        ck_assert_str_eq(said, "");
    else
        assert_contains(said, "cannot be won");
}
