/* Tests the kit's public face: its manual page, the page's examples, and its exported names. */
#include <stdlib.h>
#include <string.h>

#include "support/kit_program.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define PAGE "\"$SOURCE/man/libgridrogue-kit.3\""
#define HEADERS "\"$SOURCE\"/src/include/gridrogue/kit/*.h"
#define LIBRARY "\"" BUILD_DIR "/.libs/libgridrogue-kit\""

/* The functions and arrays that the headers declare and do not define, into the file `declared`. */
#define LIST_DECLARED                                                                              \
    "sed -nE '/^(typedef|static)/d; s/^extern .*[ *](gr_[a-z0-9_]*)[[].*/\\1/p; "                  \
    "s/^([A-Za-z_].*[ *])?(gr_[a-z0-9_]*)[(].*/\\2/p' " HEADERS " | sort >declared && "            \
    "grep -qx gr_level_load declared && "

static void assert_quiet_success(struct outcome outcome)
{
    ck_assert_str_eq(outcome.err, "");
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 0);
}

/* Each example's first line is a comment that names its file. The others are shell sessions. */
TEST(the_examples_in_the_manual_compile_and_do_as_it_shows)
{
    assert_quiet_success(shell("sed 's/\\\\e/\\\\/g' " PAGE " | awk '/^[.]Ed/ { file = \"\" } "
                               "first { file = $1 == \"$\" ? \"session\" : $2; first = 0 } "
                               "file { print > file } /^[.]Bd/ { first = 1 }'"));
    build_kit_program("cave");
    build_kit_program("walk");

    const char *played = shell("sed -n 's/^[$] //p' session | sh 2>&1").out;
    assert_contains(played, "at 3 on turn 5\n");
    ck_assert_str_eq(played, shell("grep -v '^[$] ' session").out);
    assert_quiet_success(shell("test -s .local/state/walk/saves/run.save"));
}

/* The walk through the starter also names its functions, and those of the other library. */
TEST(the_manual_has_every_call_and_macro_of_the_kit_and_no_others)
{
    assert_quiet_success(
        shell("sed -nE '/^typedef/d; s/^([A-Za-z_].*[ *])?(gr_[a-z0-9_]*)[(].*/\\2/p; "
              "s/^#define (GR_[A-Z_]*)[(].*/\\1/p' " HEADERS " | sort >declared && "
              "grep -qx GR_LIST_ADD declared && grep -qx gr_plural declared && "
              "sed '/^[.]Sh THE STARTER/,/^[.]Sh/d' \"$SOURCE\"/man/libgridrogue-kit*.3 | "
              "grep -oE 'Fn [A-Za-z0-9_]+' | cut -c4- | sort -u | diff declared -"));
}

TEST(the_manual_has_every_type_of_value)
{
    assert_quiet_success(shell("for type in $(grep -oh 'GR_VALUE_[A-Z][A-Z]*' " HEADERS "); do "
                               "grep -qw $type " PAGE " || echo $type; done; test -n \"$type\""));
}

static const char *const languages[] = {"c -std=c11", "c++ -std=c++11"};

/* A system may have no compiler for C++. */
#define COMPILE                                                                                    \
    "case $LANGUAGE_FLAGS in c++*) ${CC:-cc} -E -x c++ /dev/null >log 2>&1 || exit 0; esac; "      \
    "${CC:-cc} -fsyntax-only -Wall -Wextra -pedantic -Werror -Wno-unused-function "                \
    "-I\"$SOURCE/src/include\" -x $LANGUAGE_FLAGS "

TEST_EACH(each_header_stands_alone_in_each_language, ROWS(languages))
{
    setenv("LANGUAGE_FLAGS", languages[_i], 1);
    assert_quiet_success(
        shell(COMPILE HEADERS " && ! grep -L '^extern \"C\" {' " HEADERS " | grep ."));
}

/* A macro can only be judged where it is used. */
TEST_EACH(the_loops_are_quiet_in_each_language, ROWS(languages))
{
    write_file("loops", "#include <gridrogue/kit.h>\n"
                        "int sum(const gr_ini_document *document, gr_rect area) {\n"
                        "    int total = 0;\n"
                        "    GR_LIST_EACH (section, document->sections)\n"
                        "        GR_SECTION_EACH (entry, section)\n"
                        "            GR_RECT_EACH (cell, area)\n"
                        "                total += entry->at.line + cell.x;\n"
                        "    return total;\n"
                        "}\n");
    setenv("LANGUAGE_FLAGS", languages[_i], 1);
    assert_quiet_success(shell(COMPILE "loops"));
}

/* Names that start with two underscores belong to the compiler, whose sanitizers add some. */
TEST(every_global_name_in_the_static_kit_starts_with_gr)
{
    assert_quiet_success(shell("nm -gP --defined-only " LIBRARY ".a > names && "
                               "grep -q '^gr_save_open ' names && ! grep -vE '^gr_|^__|:$' names"));
}

/* The archive's visible names are those that a shared library exports, so both are checked. */
TEST(the_kit_exports_exactly_the_names_in_its_headers)
{
    assert_quiet_success(shell(
        LIST_DECLARED
        ". " LIBRARY ".la && "
        "for file in $old_library $dlname; do readelf -sW \"" BUILD_DIR "/.libs/$file\" | "
        "awk '$5 ~ /GLOBAL|WEAK/ && $6 == \"DEFAULT\" && $(NF - 1) ~ /^[0-9]+$/ { print $NF }' | "
        "grep -v '^__' | sort -u | diff declared - || exit; done && test -n \"$file\""));
}
