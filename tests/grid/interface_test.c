/* Tests the library's public face: its manual page, its version, and its exported names. */
#include <stdio.h>
#include <stdlib.h>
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

/* Builds the first program in a section of the manual, as ./example. */
static void compile_example(const char *section)
{
    setenv("SECTION", section, 1);
    assert_quiet_success(shell(
        "sed -n \"/^[.]Sh $SECTION/,/^[.]Ed/p\" " PAGE
        " | sed '1,/^[.]Bd/d; $d; s/\\\\e/\\\\/g' > example.c && "
        "${CC:-cc} $CFLAGS -std=c11 -Wall -Wextra -Wc++-compat -Werror -I\"$SOURCE/src/include\" "
        "example.c " LIBRARY ".a -o example"));
}

TEST(the_program_that_opens_the_manual_walks_across_its_dungeon)
{
    compile_example("DESCRIPTION");
    assert_quiet_success(shell("./example > steps && test $(grep -c ' sees [1-9]' steps) -gt 30"));
}

TEST(the_example_in_the_manual_compiles_and_the_hound_takes_the_shortest_way)
{
    compile_example("EXAMPLES");

    const struct outcome chase = shell("./example");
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

/* A dash in the table stands for an option that the kind ignores. */
TEST(the_manual_gives_the_defaults_of_each_kind_of_map)
{
    static const char *const kinds[] = {"rooms", "caves", "maze", "halls", "town", "cavern"};
    const char *table = shell("sed 's/maze Ta -/maze Ta 8x6/; s/Ta -/Ta 0/g; s/ Ta / /g' " PAGE
                              " | grep '^[.]It [a-z]'")
                            .out;

    for (gr_map_kind kind = 0; kind < ROWS(kinds); kind++) {
        const gr_map_options options = gr_map_defaults(kind);
        char row[128];
        snprintf(row, sizeof row, ".It %s %dx%d %d %d %d\n", kinds[kind], options.room_width,
                 options.room_height, options.loops, options.pillars, options.water);
        assert_contains(table, row);
    }
}

TEST(the_version_is_that_of_the_package)
{
    char expected[64];

    snprintf(expected, sizeof expected, "AC_INIT([gridrogue], [%d.%d.%d]", GR_VERSION / 10000,
             GR_VERSION / 100 % 100, GR_VERSION % 100);
    assert_contains(shell("cat \"$SOURCE/configure.ac\"").out, expected);
    ck_assert_int_eq(gr_version(), GR_VERSION);
}

static const char *const languages[] = {"c -std=c99", "c -std=c11", "c++ -std=c++11"};

/* Without optimisation, the calls are not inlined. A system may have no compiler for C++. */
TEST_EACH(two_files_that_call_the_inline_functions_link_in_each_language, ROWS(languages))
{
    setenv("LANGUAGE_FLAGS", languages[_i], 1);
    assert_quiet_success(shell(
        "compile() { ${CC:-cc} $CFLAGS -O0 -fno-exceptions -Wall -Wextra -pedantic -Werror "
        "-include \"$SOURCE/src/include/gridrogue.h\" -c -x $LANGUAGE_FLAGS - -o $1; }; "
        "case $LANGUAGE_FLAGS in c++*) ${CC:-cc} -E -x c++ /dev/null >log 2>&1 || exit 0; esac; "
        "echo 'bool same(gr_point a) { return gr_point_equal(a, a); }' | compile same.o && "
        "echo 'bool same(gr_point a); int main(void) { gr_point a = {1, 1}; "
        "gr_rect r = {0, 0, 2, 2}; return !(same(a) && gr_point_equal(a, a) && "
        "gr_rect_contains(r, a) && gr_version()); }' | compile main.o && "
        "${CC:-cc} $CFLAGS main.o same.o " LIBRARY ".a -o both && ./both"));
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
        " | sort > declared && "
        "grep -qx gr_grid_new declared && . " LIBRARY ".la && "
        "for file in $old_library $dlname; do readelf -sW \"" BUILD_DIR "/.libs/$file\" | "
        "awk '$5 ~ /GLOBAL|WEAK/ && $6 == \"DEFAULT\" && $(NF - 1) ~ /^[0-9]+$/ { print $NF }' | "
        "grep -v '^__' | sort -u | diff declared - || exit; done && test -n \"$file\""));
}
