/* Keeps the last screens. */
#include "ui/play/last_screens.h"

#include <string.h>

#include "ui/frame_diff.h"

void last_screens_free(struct last_screens *screens)
{
    for (size_t i = 0; i < LAST_TURNS; i++)
        free(screens->frames[i]);
    *screens = (struct last_screens){0};
}

void last_screens_add(struct last_screens *screens, const struct session *session)
{
    char **frame = &screens->frames[screens->count++ % LAST_TURNS];
    gr_canvas screen = {0};
    gr_strbuf buffer;

    gr_canvas_reset(&screen, FRAME_WIDTH, FRAME_HEIGHT);
    screen_draw(&screen, session, &screens->view);
    frame_write(NULL, &screen, gr_strbuf_open(&buffer));
    gr_canvas_free(&screen);
    free(*frame);
    *frame = gr_strbuf_close(&buffer);
}

void last_screens_draw(const struct last_screens *screens, size_t back, gr_canvas *canvas)
{
    const char *frame = screens->frames[(screens->count - back) % LAST_TURNS];
    gr_canvas screen = {0};

    frame_apply(&screen, frame, frame + strlen(frame));
    frame_draw(canvas, &screen, &(gr_camera){0});
    gr_canvas_free(&screen);
}
