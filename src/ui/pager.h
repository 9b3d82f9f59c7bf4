/* A screen that scrolls through long text. */
#ifndef UI_PAGER_H
#define UI_PAGER_H

#include "ui/console.h"

enum pager_start { PAGER_AT_TOP, PAGER_AT_BOTTOM };

/*
 * Shows text, wrapped to the terminal, until the reader leaves or the program must quit. A line
 * that starts with "# " is a heading.
 */
void pager_run(struct console *console, const char *title, const char *text,
               enum pager_start start);

#endif
