/* Applies a recording's frames in order. */
#include "ui/frame_player.h"

#include "ui/frame_diff.h"

/* It goes on from the screen that it has, or from the last frame that stands on its own. */
void frame_player_seek(struct frame_player *player, size_t frame)
{
    const struct frame *frames = player->recording->frames.at;
    const size_t earliest = player->shown <= frame + 1 ? player->shown : 0;
    size_t next = frame + 1;

    while (next > earliest && (next > frame || !frame_is_whole(frames[next].changes)))
        next--;
    if (next == 0)
        gr_canvas_reset(&player->screen, FRAME_WIDTH, FRAME_HEIGHT);
    for (; next <= frame; next++)
        frame_apply(&player->screen, frames[next].changes, frames[next].ending);
    player->shown = frame + 1;
}
