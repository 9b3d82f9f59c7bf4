/* The state of the watch screen, and its drawing. */
#ifndef UI_WATCH_SCREEN_H
#define UI_WATCH_SCREEN_H

#include "ui/console.h"
#include "ui/playback.h"
#include "ui/watch/demo.h"

enum scrolling {
    SCROLL_WITH_SEARCH,
    SCROLL_WITH_CURSOR,
    SCROLL_NOT /* the mouse is pointing, and the map must not slide from under it */
};

struct watch_screen {
    const struct demo *demo;
    struct console *console;
    struct setup *setup;
    void *run;
    struct playback playback;      /* the frame that is wanted */
    struct demo_position position; /* the frame that the run has reached */
    struct map_painter painter;
    gr_point cursor;
    enum scrolling scrolling;
    bool overview;
    const char *refusal; /* why the last key did nothing, or NULL */
};

/* Also scrolls the map. */
void watch_screen_draw(struct watch_screen *watch, gr_canvas *canvas);

#endif
