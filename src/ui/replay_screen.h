/* The screen that plays a recording back. */
#ifndef UI_REPLAY_SCREEN_H
#define UI_REPLAY_SCREEN_H

#include "gridrogue/kit.h"
#include "save/recording_read.h"
#include "ui/keys/keymap.h"

/* The screen as of one frame. Start with the recording, and the rest zero. */
struct frame_player {
    const struct recording *recording;
    gr_canvas screen;
    size_t shown; /* how many frames lead up to it */
};

void frame_player_seek(struct frame_player *player, size_t frame);

void replay_run(gr_terminal *terminal, const gr_keymap *keys, const struct recording *recording);

#endif
