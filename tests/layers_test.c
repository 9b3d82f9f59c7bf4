/* Includes run one way, as src/README draws them. */
#include <stdio.h>

#include "support/program.h"
#include "support/test.h"

/* Each folder of src/, and the only folders whose headers it may include. */
static const struct {
    const char *folder, *allowed;
} layers[] = {
    {"grid", "grid"},
    {"level", "base|level"},
    {"rules", "base|level|rules"},
    {"solver", "base|level|rules|solver"},
    {"assist", "base|level|rules|assist"},
    {"save", "base|level|rules|save"},
    {"cli", "base|term|level|rules|solver|assist|save|check|ui|cli"},
};

/* Each outside library, and the one file that may call it. */
static const struct {
    const char *headers, *caller;
} libraries[] = {
    {"n?curses|term", "./term/terminal.c\n"},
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
