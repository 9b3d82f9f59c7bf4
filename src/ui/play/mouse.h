/* What the mouse does on the play screen, apart from its hints. */
#ifndef UI_PLAY_MOUSE_H
#define UI_PLAY_MOUSE_H

#include "ui/play/controls.h"

/* Follows a hover or a click. Returns the action that a click stands for, if it is one. */
enum action follow_mouse(struct play *play, gr_input input);

#endif
