/* The screen of past messages. */
#ifndef UI_PLAY_MESSAGE_SCREEN_H
#define UI_PLAY_MESSAGE_SCREEN_H

#include "ui/play/controls.h"

void show_messages(struct play *play);

#endif
