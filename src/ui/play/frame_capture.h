/* Captures the plain play screen for a session's recording, whatever the terminal shows. */
#ifndef UI_PLAY_FRAME_CAPTURE_H
#define UI_PLAY_FRAME_CAPTURE_H

#include "ui/play/screen.h"

/* It starts as all zero. */
struct frame_capture {
    const struct session *session;
    struct view_state view;
    gr_canvas last;
};

/* The frame source borrows both. */
struct frame_source frame_capture_start(struct frame_capture *capture,
                                        const struct session *session);
void frame_capture_free(struct frame_capture *capture);

#endif
