/* The files that are named after a game or a level are never shared with another. */
#include "save/slot_names.h"

#include "level/load.h"
#include "save/first_run.h"
#include "support/scratch.h"
#include "support/test.h"

/* Each pair has one gr_file_stem. */
static const char *const alike[][2] = {{"Охота", "Погоня"}, {"Dr. Fox", "Dr. Hound"}};

static bool claims_tutorial(const char *title)
{
    char *game = gr_format_text("[game]\ntitle = %s\nstart = a.ini\ntutorial = b.ini\n", title);

    write_file("a.ini", "[map]\nrows = |@>|\n");
    write_file("b.ini", "[map]\nrows = |@.>|\n");
    struct adventure *adventure =
        adventure_load(write_file("game.ini", game), &(gr_diagnostics){.out = stderr});
    ck_assert_ptr_nonnull(adventure);

    const bool claimed = claim_tutorial(adventure);
    adventure_free(adventure);
    free(game);
    return claimed;
}

TEST_EACH(each_game_gives_its_tutorial_once, ROWS(alike))
{
    ck_assert(claims_tutorial(alike[_i][0]));
    ck_assert(claims_tutorial(alike[_i][1]));
    ck_assert(!claims_tutorial(alike[_i][0]));
}

TEST_EACH(each_puzzle_has_a_slot_of_its_own, ROWS(alike))
{
    char *first = puzzle_slot_path(alike[_i][0]), *second = puzzle_slot_path(alike[_i][1]);

    ck_assert_str_ne(first, second);
    free(first);
    free(second);
}
