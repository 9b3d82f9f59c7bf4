/* The state of the watch screen, and its drawing. */
#ifndef UI_WATCH_STAGE_H
#define UI_WATCH_STAGE_H

#include "ui/playback.h"
#include "ui/watch/lesson.h"

enum scrolling {
    SCROLL_WITH_SEARCH,
    SCROLL_WITH_CURSOR,
    SCROLL_NOT /* the mouse is pointing, and the map must not slide from under it */
};

struct stage {
    const struct lesson *lesson;
    const struct keys *keys;
    struct setup *setup;
    void *run;
    struct playback playback; /* the frame that is wanted */
    struct progress progress; /* the frame that the run has reached */
    struct board board;
    gr_point cursor;
    enum scrolling scrolling;
    bool overview;
    const char *refusal; /* why the last key did nothing, or NULL */
};

/* Also scrolls the board. */
void stage_draw(struct stage *stage, struct canvas *canvas);

#endif
