/* A question whose answer is yes or no. */
#include "ui/confirm.h"

#include <string.h>

#include "base/alloc.h"
#include "base/strbuf.h"
#include "base/utf8.h"

bool ask_on_screen(struct terminal *terminal, const char *question)
{
    char *text = format_text("%s (y/n)", question);
    struct input input;

    do {
        struct canvas *canvas = terminal_canvas(terminal);
        const gr_rect area = {0, 0, canvas->width, canvas->height};
        canvas_cursor(canvas, (gr_point){0, canvas_wrap(canvas, area, PLAIN, text)});
        terminal_show(terminal);
        input = terminal_wait(terminal, FOREVER);
    } while (input.type != INPUT_KEY && input.type != INPUT_QUIT);
    free(text);
    return input.type == INPUT_KEY && (input.key == 'y' || input.key == 'Y');
}

bool ask_in_text(const char *question)
{
    char *line = NULL;
    size_t room;

    text_print(stdout, question);
    puts(" (y/n)");
    fflush(stdout);

    const char *answer = getline(&line, &room, stdin) > 0 ? strtok(line, " \t\r\n") : NULL;
    const bool yes = answer && (strcasecmp(answer, "y") == 0 || strcasecmp(answer, "yes") == 0);
    free(line);
    return yes;
}
