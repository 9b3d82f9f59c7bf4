/* The screen at the end of a run: its story, and the last turns to step back through. */
#ifndef UI_PLAY_ENDING_H
#define UI_PLAY_ENDING_H

#include "ui/play/controls.h"

/* Returns once the player departs. */
void show_ending(struct play *play);

#endif
