/* Tests the library's public face: its manual page, the page's example, and its exported names. */
#include <string.h>

#include "support/program.h"
#include "support/test.h"

#define PAGE "\"$SOURCE/man/libgridrogue.3\""
#define LIBRARY "\"" BUILD_DIR "/.libs/libgridrogue\""

/* The name before the parenthesis, on each line of the header that starts a function. */
#define DECLARED_CALLS                                                                             \
    "sed -n '/^typedef/d; s/^[a-z].*[ *]\\(gr_[a-z_]*\\)(.*/\\1/p' "                               \
    "\"$SOURCE/src/include/gridrogue.h\""

static void assert_quiet_success(struct outcome outcome)
{
    ck_assert_str_eq(outcome.err, "");
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 0);
}

TEST(the_example_in_the_manual_compiles_and_the_hound_takes_the_shortest_way)
{
    assert_quiet_success(shell(
        "sed -n '/^[.]Sh EXAMPLES/,/^[.]Ed/p' " PAGE
        " | sed '1,/^[.]Bd/d; $d; s/\\\\e/\\\\/g' > chase.c && "
        "${CC:-cc} $CFLAGS -std=c11 -Wall -Wextra -Wc++-compat -Werror -I\"$SOURCE/src/include\" "
        "chase.c " LIBRARY ".a -o chase"));

    const struct outcome chase = shell("./chase");
    ck_assert_int_eq(chase.status, 0);
    assert_contains(chase.out, "#@");
    assert_contains(chase.out, "The hound bites on turn 13.\n");
}

TEST(the_manual_names_exactly_the_calls_in_the_header)
{
    assert_quiet_success(shell(
        DECLARED_CALLS " | sort > declared && grep -q gr_grid_new declared && "
                       "grep -o 'Fn gr_[a-z_]*' " PAGE " | cut -c4- | sort -u | diff declared -"));
}

/* Names that start with two underscores belong to the compiler, whose sanitizers add some. */
TEST(every_global_name_in_the_static_library_starts_with_gr)
{
    assert_quiet_success(shell("nm -gP --defined-only " LIBRARY ".a > names && "
                               "grep -q '^gr_grid_new ' names && ! grep -vE '^gr_|^__|:$' names"));
}

/*
 * The archive's visible names are those that a shared library exports, so they are checked in every
 * build. Libtool's record names the shared library too, unless it was configured away.
 */
TEST(the_library_exports_exactly_the_calls_in_the_header)
{
    assert_quiet_success(shell(
        DECLARED_CALLS
        " | grep -vxE 'gr_point_equal|gr_rect_contains' | sort > declared && "
        "grep -qx gr_grid_new declared && . " LIBRARY ".la && "
        "for file in $old_library $dlname; do readelf -sW \"" BUILD_DIR "/.libs/$file\" | "
        "awk '$5 ~ /GLOBAL|WEAK/ && $6 == \"DEFAULT\" && $(NF - 1) ~ /^[0-9]+$/ { print $NF }' | "
        "grep -v '^__' | sort -u | diff declared - || exit; done && test -n \"$file\""));
}
