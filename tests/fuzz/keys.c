/* A libFuzzer target for what a terminal sends. The inputs that it makes are played on screen. */
#include "level/load.h"
#include "target.h"
#include "term/keyboard.h"
#include "ui/game_loop.h"

enum { MOST_INPUTS = 60, MOST_WIDTH = 130, MOST_HEIGHT = 45 };

/* A key that no script can name is passed over. */
static void type_input(gr_terminal *terminal, gr_input input)
{
    char *word = input.type == GR_INPUT_KEY
                     ? gr_copy_text(gr_key_format(input.key).text)
                     : gr_format_text("%s:%d,%d", input.type == GR_INPUT_CLICK ? "click" : "hover",
                                      input.at.x, input.at.y);

    gr_terminal_type(terminal, word);
    free(word);
}

/* The first two bytes are the size of the screen. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct adventure *medley;
    if (size < 2)
        return 0;
    if (!medley)
        medley = gr_check_alloc(adventure_load(MEDLEY, &(gr_diagnostics){.out = stderr}));

    gr_terminal *terminal =
        gr_terminal_open_headless(1 + bytes[0] % MOST_WIDTH, 1 + bytes[1] % MOST_HEIGHT);
    struct keyboard keyboard = {.count = GR_MIN(size - 2, (size_t)KEYBOARD_BYTES)};
    gr_input input;

    memcpy(keyboard.bytes, bytes + 2, keyboard.count);
    for (int count = 0; gr_keyboard_take(&keyboard, true, &input); count++)
        if (count < MOST_INPUTS)
            type_input(terminal, input);

    gr_keymap *keys = keymap_default();
    run_on_terminal(&(struct game_loop){MEDLEY, .adventure = medley, .seed_chosen = true}, terminal,
                    keys, NULL);
    gr_keymap_free(keys);
    gr_terminal_close(terminal);
    remove_folder(); /* it has the saves of any puzzles */
    return 0;
}
