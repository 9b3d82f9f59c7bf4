/* The screen that plays a recording back. */
#ifndef UI_REPLAY_SCREEN_H
#define UI_REPLAY_SCREEN_H

#include "gridrogue/kit.h"
#include "save/recording_read.h"
#include "ui/keys/keymap.h"

void replay_run(gr_terminal *terminal, const gr_keymap *keys, const struct recording *recording);

#endif
