/* The overlay: where the monsters in view can strike, and the ways that they would come. */
#include "assist/threats.h"

#include <string.h>

#include "support/test.h"
#include "support/test_game.h"

#define ALERT(kind, glyph)                                                                         \
    "[monster " kind "]\nglyph = " glyph "\nlike = " kind "\nsenses = always\n"

static void mark(void *rows, const struct actor *striker, gr_point cell)
{
    (void)striker;
    char *text = rows;
    char *glyph = &text[(size_t)cell.y * (strcspn(text, "\n") + 1) + (size_t)cell.x];
    if (*glyph == '.')
        *glyph = '*';
}

static const struct {
    const char *rows, *struck;
} strikes[] = {
    {">@...g..\n", ">@..*g*.\n"},
    {">@....b...\n", ">@..**b**.\n"},
    {">@...Z..\n", ">@...Z..\n"},
    {">@...a..\n", ">@...a..\n"},
};

TEST_EACH(a_monster_threatens_as_far_as_its_next_turn_takes_it, ROWS(strikes))
{
    const struct game *game = begin("[level]\nsight = 9\n", strikes[_i].rows);
    char *rows = gr_copy_text(strikes[_i].rows);
    visit_reach(navigator_of(game), monster(0), mark, rows);
    ck_assert_str_eq(rows, strikes[_i].struck);
    free(rows);
}

TEST(a_hunter_is_shown_to_come_round_what_it_cannot_pass)
{
    char rows[] = ">@Ig\n"
                  "#.I.\n"
                  "#...\n";
    visit_routes(navigator_of(begin(ALERT("goblin", "g"), rows)), mark, rows);
    ck_assert_str_eq(rows, ">@Ig\n"
                           "#*I*\n"
                           "#***\n");
}

TEST(no_route_is_shown_for_a_wanderer_or_through_what_is_unseen)
{
    char wanderer[] = ">@...g\n";
    visit_routes(navigator_of(begin("", wanderer)), mark, wanderer);
    ck_assert_ptr_null(strchr(wanderer, '*'));

    char hidden[] = ">@.I.g\n"
                    "#+###.\n"
                    "#.....\n";
    visit_routes(navigator_of(begin(ALERT("goblin", "g"), hidden)), mark, hidden);
    ck_assert_ptr_null(strchr(hidden, '*'));
}

TEST(a_pack_is_shown_to_come_from_both_sides)
{
    char rows[] = ".....#\n"
                  ".III.#\n"
                  "@IIIjj\n"
                  ".III.#\n"
                  ".....>\n";
    visit_routes(navigator_of(begin(ALERT("jackal", "j"), rows)), mark, rows);
    ck_assert_str_eq(rows, "*****#\n"
                           "*III*#\n"
                           "@IIIjj\n"
                           "*III*#\n"
                           "*****>\n");
}
