/* The screen that animates an algorithm on a map, and lets the viewer change the question. */
#ifndef UI_WATCH_WATCH_H
#define UI_WATCH_WATCH_H

#include "gridrogue/kit.h"
#include "ui/watch/demo.h"

/* Runs until the viewer leaves. It edits the setup's floor, and replaces its grid. */
void watch_run(gr_terminal *terminal, const gr_keymap *keys, const struct demo *demo,
               struct setup *setup);

#endif
