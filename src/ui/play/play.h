/* Playing on a terminal: turns keys into commands until the player leaves. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "ui/play/controls.h"

enum leave_reason play_run(struct play *play);

#endif
