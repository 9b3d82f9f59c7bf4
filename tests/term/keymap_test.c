/* The names of keys, and bindings from a caller's table. */
#include "term/decode.h"

#include "support/scratch.h"
#include "support/test.h"

enum { LOOK, GAP, THROW, SCROLL, QUIT, ACTIONS };
enum { MAP = 1, PAGE = 2 };

static const gr_action actions[ACTIONS] = {
    [LOOK] = {"look", "x F2", "look around", MAP},
    [THROW] = {"throw", "t Ctrl-f", "throw a dart", MAP},
    [SCROLL] = {"scroll", "x", "scroll", PAGE},
    [QUIT] = {"quit", "q", .help = "leave"},
};

static int action_of(const gr_keymap *keymap, unsigned context, const char *name)
{
    return gr_keymap_action(keymap, context, (gr_input){GR_INPUT_KEY, .key = gr_key_parse(name)});
}

TEST(every_key_with_a_name_reads_back_as_it_is_written)
{
    int named = 0;

    for (uint32_t bare = 1; bare <= GR_KEY_F12; bare = bare == 0x7f ? GR_KEY_UP : bare + 1) {
        for (uint32_t modifiers = 0; modifiers <= GR_KEY_MODIFIERS; modifiers += GR_KEY_SHIFT) {
            const gr_key_text name = gr_key_format(bare | modifiers);
            const uint32_t key = gr_key_parse(name.text);

            named += key == (bare | modifiers);
            require(key == (bare | modifiers) || bare < GR_KEY_UP, "%s does not read back",
                    name.text);
        }
    }
    /* Keys that type nothing; characters, with and without Alt; Shift-Tab; letters with Ctrl. */
    ck_assert_int_eq(named, 23 * 8 + 99 + 96 + 1 + 2 * 18);
}

TEST(a_character_has_a_name_with_alt_only_if_a_terminal_can_send_that)
{
    for (int code = '!'; code <= '~'; code++) {
        const char typed = (char)code;
        const char name[] = {'A', 'l', 't', '-', typed, '\0'};
        gr_input input;

        gr_input_decode((const char[]){'\033', typed}, 2, true, &input);
        ck_assert_uint_eq(gr_key_parse(name), input.key);
    }
}

static const char *const not_keys[] = {"",    "Ctrl-", "Ctrl-c", "Ctrl-1", "Shift-a",
                                       "F13", "\t",    "\xff",   "ab"};

TEST_EACH(other_names_are_no_key, ROWS(not_keys))
{
    ck_assert_uint_eq(gr_key_parse(not_keys[_i]), 0);
}

TEST(the_three_sets_of_direction_keys_agree_with_the_compass)
{
    static const char *const rows[][9] = {
        {"y", "k", "u", "h", ".", "l", "b", "j", "n"},
        {"7", "8", "9", "4", "5", "6", "1", "2", "3"},
        {"Home", "Up", "PgUp", "Left", "Centre", "Right", "End", "Down", "PgDn"}};
    gr_direction direction;

    for (int i = 0; i < 27; i++) {
        ck_assert_int_eq(gr_key_direction(gr_key_parse(rows[i / 9][i % 9]), &direction),
                         i % 9 != 4);
        if (i % 9 != 4)
            assert_point(gr_neighbour((gr_point){1, 1}, direction), i % 3, i % 9 / 3);
    }
}

TEST(a_key_means_what_its_context_says)
{
    gr_keymap *keymap = gr_keymap_new(actions, ACTIONS);

    ck_assert_int_eq(action_of(keymap, MAP, "x"), LOOK);
    ck_assert_int_eq(action_of(keymap, PAGE, "x"), SCROLL);
    ck_assert_int_eq(action_of(keymap, PAGE, "q"), QUIT);
    ck_assert_int_eq(action_of(keymap, PAGE, "t"), GR_NO_ACTION);
    ck_assert_int_eq(action_of(keymap, 0, "ctrl-F"), THROW);
    gr_keymap_free(keymap);
    ck_assert_ptr_null(gr_keymap_new(&(gr_action){"look", .keys = "x Escape"}, 1));
}

TEST(a_bound_key_is_taken_from_defaults_in_its_own_context_and_the_help_follows)
{
    gr_keymap *keymap = gr_keymap_new(actions, ACTIONS);

    ck_assert_int_eq(gr_keymap_bind(keymap, THROW, "x q"), GR_OK);
    ck_assert_int_eq(action_of(keymap, PAGE, "q"), QUIT);
    ck_assert_ptr_null(gr_keymap_key(keymap, MAP, QUIT));
    ck_assert_int_eq(gr_keymap_bind(keymap, LOOK, "l x"), GR_INVALID);
    ck_assert_int_eq(gr_keymap_bind(keymap, LOOK, "1 2 3 4 5 6 7 8 9"), GR_INVALID);
    ck_assert_int_eq(gr_keymap_bind(keymap, GAP, "l"), GR_INVALID);
    ck_assert_int_eq(gr_keymap_bind(keymap, ACTIONS, "l"), GR_INVALID);

    char *help = gr_keymap_help(keymap, MAP, 0);
    ck_assert_str_eq(help, "F2              look around\n"
                           "x q             throw a dart\n"
                           "unbound         leave\n");
    free(help);
    gr_keymap_free(keymap);
}

TEST(a_settings_file_may_be_missing_but_not_faulty)
{
    gr_keymap *keymap = gr_keymap_new(actions, ACTIONS);
    gr_diagnostics quiet = {0};

    ck_assert(gr_keymap_load(keymap, "none.ini", NULL, &quiet));
    ck_assert(gr_keymap_load(keymap, write_file("a.ini", "[keys]\nquit = Alt-F4\n"), NULL, &quiet));
    ck_assert_int_eq(action_of(keymap, MAP, "Alt-F4"), QUIT);
    ck_assert(!gr_keymap_load(keymap, write_file("b.ini", "[keys]\nfly = f\n"), NULL, &quiet));
    gr_keymap_free(keymap);
}
