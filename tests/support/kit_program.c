/* Builds small programs on the kit. */
#include "support/kit_program.h"

#include "gridrogue/kit.h"
#include "support/program.h"
#include "support/test.h"

void build_kit_program(const char *name)
{
    char *line = gr_format_text(
        "${CC:-cc} $CFLAGS -std=c11 -Wall -Wextra -Werror -I\"$SOURCE/src/include\" %s.c -o %s "
        "'%s/.libs/libgridrogue-kit.a' '%s/.libs/libgridrogue.a' $(pkg-config --libs ncursesw "
        "inih)",
        name, name, BUILD_DIR, BUILD_DIR);
    const struct outcome built = shell(line);

    ck_assert_str_eq(built.err, "");
    ck_assert_int_eq(built.status, 0);
    free(line);
}

void build_terminal_example(void)
{
    shell("sed '1,/^[.]Bd/d; /^[.]Ed/,$d' \"$SOURCE/man/libgridrogue-kit-terminal.3\" >field.c");
    build_kit_program("field");
}
