/* The text that takes the place of the log while the cursor is shown. */
#ifndef UI_PLAY_CURSOR_TEXT_H
#define UI_PLAY_CURSOR_TEXT_H

#include "assist/navigator.h"
#include "ui/play/view_state.h"

/* The caller frees it. */
char *cursor_text(struct navigator *navigator, const struct view_state *view);

#endif
