/* The screen that animates an algorithm on a map, and lets the watcher change the question. */
#ifndef UI_WATCH_WATCH_H
#define UI_WATCH_WATCH_H

#include "ui/terminal.h"
#include "ui/watch/lesson.h"

/* Runs until the watcher leaves. It edits the setup's floor, and replaces its grid. */
void watch_run(struct terminal *terminal, const struct keys *keys, const struct lesson *lesson,
               struct setup *setup);

#endif
