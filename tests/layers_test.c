/* Includes run one way, as src/README draws them. */
#include <stdio.h>

#include "support/program.h"
#include "support/test.h"

/*
 * Each folder of src/, and the only folders whose headers it may include. The game reaches both
 * libraries through their public headers alone.
 */
static const struct {
    const char *folder, *allowed;
} layers[] = {
    {"grid", "grid"},
    {"base", "base"},
    {"term", "base|term"},
    {"level", "level"},
    {"rules", "level|rules"},
    {"solver", "level|rules|solver"},
    {"assist", "level|rules|assist"},
    {"save", "level|rules|save"},
    {"check", "level|rules|solver|check"},
    {"ui", "level|rules|solver|assist|save|check|ui"},
    {"cli", "level|rules|solver|assist|save|check|ui|cli"},
};

/* Each outside library, and the one file that may call it. */
static const struct {
    const char *headers, *caller;
} libraries[] = {
    {"n?curses|term", "./term/terminfo.c\n"},
    {"ini", "./base/ini/line.c\n"},
    {"expat", "./level/import/maze_xml.c\n"},
};

static const char *output_in_source(const char *command)
{
    char line[1024];
    snprintf(line, sizeof line, "cd \"$SOURCE/src\" && %s", command);

    const struct outcome found = shell(line);
    ck_assert_str_eq(found.err, "");
    return found.out;
}

TEST_EACH(no_layer_includes_what_is_above_or_beside_it, ROWS(layers))
{
    char command[512];
    snprintf(command, sizeof command,
             "grep -rn --include='*.[ch]' '^#include \"' %s | grep -vE '\"((%s)/|gridrogue[./])'",
             layers[_i].folder, layers[_i].allowed);
    ck_assert_str_eq(output_in_source(command), "");
}

TEST_EACH(each_outside_library_has_one_caller, ROWS(libraries))
{
    char command[512];
    snprintf(command, sizeof command, "grep -rlE --include='*.[ch]' '^#include <(%s)[.]h' .",
             libraries[_i].headers);
    ck_assert_str_eq(output_in_source(command), libraries[_i].caller);
}

/* tsort complains of any loop among the modules' includes. */
TEST(the_play_screens_do_not_call_each_other_in_a_circle)
{
    assert_contains(output_in_source("grep '^#include \"ui/play/' ui/play/*.[ch] | "
                                     "sed 's/[.][ch]:#include \"/ /; s/[.]h\"//' | tsort"),
                    "ui/play/menu\n");
}

/* The spelling out of which terrain a cell is belongs to level files, not to the code above. */
TEST(no_rule_or_screen_asks_which_terrain_a_cell_is)
{
    ck_assert_str_eq(output_in_source("grep -rnE --include='*.[ch]' '(>|[.])base [=!<>]' "
                                      "rules solver assist check ui cli; true"),
                     "");
}
