/* The key table, and rebinding it in config.ini. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "support/manual.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/keys/keymap.h"

static void write_config(const char *text)
{
    mkdir(".config", 0700);
    mkdir(".config/gridrogue", 0700);
    write_file(".config/gridrogue/config.ini", text);
}

static enum action action_of(const gr_keymap *keys, enum context context, uint32_t key)
{
    return keymap_action(keys, context, (gr_input){.type = GR_INPUT_KEY, .key = key});
}

TEST(every_action_has_its_first_default_key_in_each_of_its_contexts)
{
    gr_keymap *keys = keymap_default();

    ck_assert_ptr_nonnull(keys);
    for (enum action action = ACTION_MOVE; action < ACTION_COUNT; action++) {
        char name[sizeof(gr_key_text)];

        sscanf(action_table[action].keys, "%20s", name);
        for (enum context context = CONTEXT_PLAY; context <= CONTEXT_PAGER; context <<= 1)
            ck_assert_int_eq(action_of(keys, context, gr_key_parse(name)) == action,
                             (action_table[action].contexts & context) != 0);
    }
    gr_keymap_free(keys);
}

#define FIFTY_BLANKS "                                                  "

static const char *const same_configs[] = {
    "[keys]\nexplore = x Ctrl-e\nrest = none\n",
    "\xef\xbb\xbf; mine\r\n[Keys]  \r\n  EXPLORE : x  Ctrl-e ; quick\r\n\t rest=None",
    "[keys]\rexplore = \"x Ctrl-e\"\rrest = \"none\"\r",
    "[keys]\nexplore\u00a0=\u00a0x\u00a0Ctrl-e\u00a0\nrest =\u00a0none\n",
    "[keys]\nexplore = x" FIFTY_BLANKS FIFTY_BLANKS FIFTY_BLANKS FIFTY_BLANKS
    "Ctrl-e ; e\nrest=none",
};

TEST_EACH(a_chosen_key_replaces_the_defaults_and_is_taken_from_other_actions, ROWS(same_configs))
{
    write_config(same_configs[_i]);
    gr_keymap *keys = keymap_load();

    ck_assert_ptr_nonnull(keys);
    ck_assert_int_eq(action_of(keys, CONTEXT_PLAY, 'x'), ACTION_EXPLORE);
    ck_assert_int_eq(action_of(keys, CONTEXT_PLAY, 'e' | GR_KEY_CTRL), ACTION_EXPLORE);
    ck_assert_int_eq(action_of(keys, CONTEXT_PLAY, 'o'), ACTION_NONE);
    ck_assert_int_eq(action_of(keys, CONTEXT_PLAY, 'z'), ACTION_NONE);

    char *help = keymap_help(keys, CONTEXT_PLAY);
    assert_contains(help, "x Ctrl-e        explore");
    assert_contains(help, "unbound         look");
    free(help);
    gr_keymap_free(keys);
}

TEST(xdg_config_home_comes_before_home)
{
    char *folder = gr_format_text("%s/elsewhere", getenv("HOME"));

    write_config("[keys]\nhelp = F\n");
    ck_assert_int_eq(rename(".config", folder), 0);
    write_config("[keys]\nhelp = G\n");
    setenv("XDG_CONFIG_HOME", folder, 1);

    gr_keymap *keys = keymap_load();
    ck_assert_str_eq(keymap_key_name(keys, CONTEXT_PLAY, ACTION_HELP), "F");
    gr_keymap_free(keys);
    free(folder);
}

static const struct {
    const char *config, *message;
} faults[] = {
    {"[keys]\nexplor = o\n",
     "2:1: error: unknown action \"explor\" in [keys]; did you mean \"explore\"?"},
    {"[keys]\n  explore = o PageUp\n", "2:15: error: unknown key \"PageUp\""},
    {"[keys]\nexplore = Ctrl-c\n", "2:11: error: unknown key \"Ctrl-c\""},
    {"[keys]\nexplore = e\nlook = e\n", "3:8: error: \"e\" is already the key for explore"},
    {"[keys]\nlook = e\nlook = f\n", "3:1: error: the action \"look\" is repeated"},
    {"[keys]\nlook =\n", "2:7: error: no key is given"},
    {"[keys]\nlook = a b c d e f g h i\n", "2:24: error: an action has at most 8 keys"},
    {"look = e\n", "1:1: error: the action \"look\" is in no section"},
    {"[keys]\n\nlook e", "3:1: error: expected \"key = value\""},
    {"[keys\n", "1:6: error: the heading lacks its ]"},
    {"[keys] rest = x\n", "1:8: error: a heading stands alone on its line"},

};

TEST_EACH(a_fault_in_the_config_is_located_before_the_screen_is_touched, ROWS(faults))
{
    write_config(faults[_i].config);
    const struct outcome watched = gridrogue("", "watch", "wave", write_file("map.txt", "@.>\n"));

    ck_assert_int_eq(watched.status, 2);
    assert_contains(watched.err, "/.config/gridrogue/config.ini:");
    assert_contains(watched.err, faults[_i].message);
}

TEST(the_last_hint_outlasts_the_others_on_a_narrow_screen)
{
    static const gr_hint hints[] = {
        {ACTION_EXPLORE, "explore"}, {ACTION_LOOK, "look"}, {ACTION_HELP, "help"}};
    gr_keymap *keys = keymap_default();
    gr_canvas canvas = {0};

    gr_canvas_reset(&canvas, 24, 1);
    gr_keymap_draw_hints(keys, CONTEXT_PLAY, &canvas, (gr_point){0, 0}, hints, ROWS(hints));
    char *text = gr_canvas_text(&canvas);
    ck_assert_str_eq(text, "o explore  ? help\n");
    free(text);
    gr_canvas_free(&canvas);
    gr_keymap_free(keys);
}

TEST(the_manual_lists_the_default_keys)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    keymap_write_manual(out);
    fclose(out);
    assert_manual_part("gridrogue.6", "keys", text);
    free(text);
}
