/* A question whose answer is yes or no. */
#include "ui/confirm.h"

#include <string.h>
#include <strings.h>

#include "ui/console.h"

bool ask_on_screen(gr_terminal *terminal, const gr_keymap *keys, const char *question)
{
    static const gr_hint hints[] = {{GR_NO_ACTION, "y yes"}, {GR_NO_ACTION, "n no"}};
    struct console console = {terminal, .keys = keys};
    char *text = gr_format_text("%s (y/n)", question);
    gr_input input;

    do {
        gr_canvas *canvas = gr_terminal_canvas(terminal);
        const gr_rect area = {0, 0, canvas->width, canvas->height};
        const int32_t rows = gr_canvas_wrap(canvas, area, GR_PLAIN, text);

        gr_canvas_cursor(canvas, (gr_point){0, rows});
        if (rows < canvas->height)
            console_hint(&console, CONTEXT_PLAY, (gr_point){0, canvas->height - 1}, hints,
                         GR_COUNT_OF(hints));
        console_show(&console, canvas);
        input = console_wait(&console, GR_FOREVER);
    } while (input.type != GR_INPUT_QUIT && input.type != GR_INPUT_KEY);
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
