/* The cursor: looking, travelling to it, aiming an item, and marking corners. */
#ifndef UI_PLAY_CURSOR_H
#define UI_PLAY_CURSOR_H

#include "ui/play/controls.h"

void start_looking(struct play *play);
void start_aiming(struct play *play, const struct item_kind *item);
void hide_cursor(struct play *play);

/* Moves the cursor to the next monster, item or exit, and starts looking if need be. */
void look_at_next(struct play *play);

/* Says whether the input was meant for the cursor. */
bool steer_cursor(struct play *play, gr_input input, enum action action);

#endif
