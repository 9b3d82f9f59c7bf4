/* A question whose answer is yes or no. */
#include "ui/confirm.h"

#include <string.h>

#include "ui/keys/keymap.h"

bool ask_on_screen(gr_terminal *terminal, const gr_keymap *keys, const char *question)
{
    char *text = gr_format_text("%s (y/n)", question);
    gr_input input;

    do {
        gr_canvas *canvas = gr_terminal_canvas(terminal);
        const gr_rect area = {0, 0, canvas->width, canvas->height};
        gr_canvas_cursor(canvas, (gr_point){0, gr_canvas_wrap(canvas, area, GR_PLAIN, text)});
        gr_terminal_show(terminal);
        input = gr_terminal_wait(terminal, GR_FOREVER);
    } while (input.type != GR_INPUT_QUIT &&
             (input.type != GR_INPUT_KEY || is_stray_input(keys, input)));
    free(text);
    return input.type == GR_INPUT_KEY && (input.key == 'y' || input.key == 'Y');
}

bool ask_in_text(const char *question)
{
    char *line = NULL;
    size_t room;

    gr_text_print(stdout, question);
    puts(" (y/n)");
    fflush(stdout);

    const char *answer = getline(&line, &room, stdin) > 0 ? strtok(line, " \t\r\n") : NULL;
    const bool yes = answer && (strcasecmp(answer, "y") == 0 || strcasecmp(answer, "yes") == 0);
    free(line);
    return yes;
}
