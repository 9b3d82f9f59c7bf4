/* Captures a session's screens for its recording. */
#include "ui/play/frame_capture.h"

#include "ui/frame_diff.h"

static void capture_frame(void *context, bool afresh, FILE *out)
{
    struct frame_capture *capture = context;
    gr_canvas screen = {0};

    gr_canvas_reset(&screen, FRAME_WIDTH, FRAME_HEIGHT);
    screen_draw(&screen, capture->session, &capture->view);
    frame_write(afresh ? NULL : &capture->last, &screen, out);
    gr_canvas_free(&capture->last);
    capture->last = screen;
}

struct frame_source frame_capture_start(struct frame_capture *capture,
                                        const struct session *session)
{
    capture->session = session;
    capture->view = (struct view_state){0};
    return (struct frame_source){capture_frame, capture};
}

void frame_capture_free(struct frame_capture *capture)
{
    gr_canvas_free(&capture->last);
}
