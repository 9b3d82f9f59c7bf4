/* Finds the screen that a recording shows at any of its frames. */
#ifndef UI_FRAME_PLAYER_H
#define UI_FRAME_PLAYER_H

#include "gridrogue/kit.h"
#include "save/recording_read.h"

/* The screen as of one frame. Start with the recording, and the rest zero. */
struct frame_player {
    const struct recording *recording;
    gr_canvas screen;
    size_t shown; /* how many frames lead up to it */
};

void frame_player_seek(struct frame_player *player, size_t frame);

#endif
