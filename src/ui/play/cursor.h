/* The cursor: looking, travelling to it, aiming an item, and marking corners. */
#ifndef UI_PLAY_CURSOR_H
#define UI_PLAY_CURSOR_H

#include "ui/play/controls.h"

void hide_cursor(struct play *play);
void start_looking(struct play *play);
void start_aiming(struct play *play, size_t slot);
void start_fleeing(struct play *play);

/* Moves the cursor to the next thing worth looking or aiming at. */
void look_at_next(struct play *play);

/* Obeys an action that is meant for the cursor, and says whether it was. */
bool steer_cursor(struct play *play, enum action action);

#endif
