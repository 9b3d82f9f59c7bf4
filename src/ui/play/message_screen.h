/* The screen of past messages. */
#ifndef UI_PLAY_MESSAGE_SCREEN_H
#define UI_PLAY_MESSAGE_SCREEN_H

#include "ui/play/controls.h"

void show_messages(struct play *play);

/* Opens the latest messages on a screen of their own, once, if the play screen cannot hold them. */
void page_long_news(struct play *play);

#endif
