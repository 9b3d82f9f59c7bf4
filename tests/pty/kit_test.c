/* Small programs on the kit, on a real terminal. */
#include "gridrogue/kit.h"

#include "pty/pty.h"
#include "support/kit_program.h"
#include "support/scratch.h"
#include "support/test.h"

static const struct {
    const char *term, *colorterm;
    int torch; /* the background under the player */
} terminals[] = {
    {"xterm-256color", "truecolor", GR_RGB(150, 90, 20)},
    {"xterm-256color", "", 94},
    {"screen", "", -1},
    {"vt100", "truecolor", -1},
};

TEST(the_example_in_the_manual_shows_its_light_as_well_as_each_terminal_can)
{
    build_terminal_example();
    setenv("PTY_PROGRAM", "./field", 1);
    for (size_t i = 0; i < ROWS(terminals); i++) {
        setenv("PTY_TERM", terminals[i].term, 1);
        setenv("PTY_COLORTERM", terminals[i].colorterm, 1);
        struct pty *pty = pty_gridrogue(NULL);

        pty_expect(pty, "At 2,2");
        pty_send(pty, RIGHT);
        pty_expect(pty, "At 3,2");
        pty_settle(pty);
        ck_assert_int_eq(pty_cell(pty, pty_find(pty, "@")).background, terminals[i].torch);
        pty_send(pty, "q");
        ck_assert_int_eq(pty_wait(pty), 0);
        pty_assert_restored(pty);
        pty_free(pty);
    }
}

/*
 * It opens the terminal twice over, shows each input, and on x exits without closing. The terminal
 * is in a global, so that a leak checker knows it to be still in use.
 */
static const char echo_program[] =
    "#include <gridrogue/kit.h>\n"
    "gr_terminal *terminal;\n"
    "int main(void) {\n"
    "    gr_terminal_close(gr_terminal_open(NULL));\n"
    "    terminal = gr_terminal_open(NULL);\n"
    "    for (gr_input input = {0}; input.key != 'x';\n"
    "         input = gr_terminal_wait(terminal, GR_FOREVER)) {\n"
    "        gr_canvas_printf(gr_terminal_canvas(terminal), (gr_point){0, 0}, 80, GR_PLAIN,\n"
    "                         \"%s, button %d, on %s\", gr_key_format(input.key).text, "
    "input.button,\n"
    "                         gr_colour_format(gr_terminal_background(terminal)).text);\n"
    "        gr_terminal_show(terminal);\n"
    "    }\n"
    "}\n";

TEST(a_program_learns_of_modifiers_buttons_and_the_background)
{
    static const char *const exchanges[][2] = {
        {"", "on #000000"},
        {ESC "]11;rgb:fdfd/f6f6/e3e3" ESC "\\", "on #fdf6e3"},
        {ESC "]11;rgb:1/22/333\a", "on #112233"},
        {ESC "]11;rgb:ff/ff\a" ESC "[1;7D", "Ctrl-Alt-Left, button 0, on #112233"},
        {"\026", "Ctrl-v,"},
        {ESC "[<2;3;3M", "button 3"},
    };

    write_file("echo.c", echo_program);
    build_kit_program("echo");
    setenv("PTY_PROGRAM", "./echo", 1);
    struct pty *pty = pty_gridrogue(NULL);

    for (size_t i = 0; i < ROWS(exchanges); i++) {
        pty_send(pty, exchanges[i][0]);
        pty_expect(pty, exchanges[i][1]);
    }
    pty_send(pty, "x");
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
