/* Includes run one way: cli -> ui -> store -> game -> level -> lib. */
#include <stdio.h>

#include "support/program.h"
#include "support/test.h"

static const struct {
    const char *folders, *forbidden;
} rules[] = {
    {"lib", "\"(level|game|store|ui|cli)/"},
    {"level", "\"(game|store|ui|cli)/"},
    {"game", "\"(store|ui|cli)/"},
    {"store", "\"(ui|cli)/"},
    {"ui", "\"cli/"},
    {"level game store ui cli", "\"lib/"},
    {"lib level game store ui cli", "\"[.][.]"},
    {"lib level game store cli", "<(n?curses|term)[.]h"},
    {"lib game store ui cli", "<(ini|expat)[.]h"},
};

TEST_EACH(no_layer_includes_what_is_above_or_beside_it, ROWS(rules))
{
    char line[256];
    snprintf(line, sizeof line,
             "cd \"$SOURCE/src\" && grep -rnE --include='*.[ch]' '^#include %s' %s",
             rules[_i].forbidden, rules[_i].folders);

    const struct outcome found = shell(line);
    ck_assert_str_eq(found.out, "");
    ck_assert_str_eq(found.err, "");
}
