/* The manual page of the kit's terminal: its example, and the calls that it names. */
#include <string.h>

#include "support/kit_program.h"
#include "support/program.h"
#include "support/test.h"

#define PAGE "\"$SOURCE/man/libgridrogue-kit-terminal.3\""

TEST(the_example_compiles_and_plays_headless_as_the_page_shows)
{
    build_terminal_example();

    const struct outcome played = shell("sed -n 's/^[$] //p' " PAGE " | sed s/a.out/field/ | sh");
    ck_assert_int_eq(played.status, 0);
    assert_contains(played.out, "At 4,1.");
    ck_assert_str_eq(played.out, shell("sed '1,/^[$] /d; /^[.]Ed/,$d; s/^\\\\&//' " PAGE).out);
}

TEST(the_page_names_exactly_the_calls_in_the_terminals_headers)
{
    const struct outcome compared =
        shell("(cd \"$SOURCE/src/include/gridrogue/kit\" && cat ansi.h camera.h canvas.h "
              "choosing.h clock.h "
              "colour.h input.h keymap.h messages.h terminal.h) | "
              "sed -n 's/^[a-z_].*[ *]\\(gr_[a-z_]*\\)(.*/\\1/p' | sort >declared && "
              "grep -q gr_terminal_open declared && "
              "grep -o 'Fn gr_[a-z_]*' " PAGE " | cut -c4- | sort -u | diff declared -");

    ck_assert_str_eq(compared.out, "");
    ck_assert_int_eq(compared.status, 0);
}
