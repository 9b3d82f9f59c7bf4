/* The screens after the last commands, for the end screen to step back through. */
#ifndef UI_PLAY_LAST_SCREENS_H
#define UI_PLAY_LAST_SCREENS_H

#include "ui/play/screen.h"

enum { LAST_TURNS = 20 };

/* All zero is none. */
struct last_screens {
    char *frames[LAST_TURNS]; /* a ring; as frame_diff.h writes them, each is small */
    size_t count;             /* of all that there have been */
    struct view_state view;
};

void last_screens_free(struct last_screens *screens);
void last_screens_add(struct last_screens *screens, const struct session *session);

/* Draws the screen that is so many back, from 1. */
void last_screens_draw(const struct last_screens *screens, size_t back, gr_canvas *canvas);

#endif
