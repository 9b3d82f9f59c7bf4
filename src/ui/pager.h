/* A screen that scrolls through long text. */
#ifndef UI_PAGER_H
#define UI_PAGER_H

#include "ui/console.h"

/* Prose opens at its top. A log opens at its end, and its lines start with so wide a label. */
enum pager_form { PAGER_PROSE, PAGER_LOG };
enum { LOG_LABEL_WIDTH = 7 };

/*
 * Shows text, wrapped to the terminal, until the reader leaves or the program must quit. A line
 * that starts with "# " is a heading.
 */
void pager_run(struct console *console, const char *title, const char *text, enum pager_form form);

#endif
