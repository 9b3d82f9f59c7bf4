/* The screen that animates an algorithm on a map, and lets the watcher change the question. */
#ifndef UI_WATCH_WATCH_H
#define UI_WATCH_WATCH_H

#include "ui/terminal.h"
#include "ui/watch/lesson.h"

/* The lesson with this name, or NULL. */
const struct lesson *lesson_named(const char *name);

/* Whether it obeys an editing key: ACTION_SET_GOAL if it needs a goal, and so on. */
bool lesson_has_tool(const struct lesson *lesson, enum action tool);

/* Runs until the watcher leaves. It edits the scene's floor, and replaces its grid. */
void watch_run(struct terminal *terminal, const struct keys *keys, const struct lesson *lesson,
               struct scene *scene);

#endif
