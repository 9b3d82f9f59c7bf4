/*
 * The clock of an animation: which frame is due, with pause, speed and stepping. Its screen loops:
 *
 *     draw(playback.frame);
 *     input = gr_terminal_wait(terminal, playback_timeout(&playback, gr_clock_ms()));
 *     playback_advance(&playback, gr_clock_ms());
 *     playback_control(&playback, keymap_action(keys, context, input), gr_clock_ms());
 */
#ifndef UI_PLAYBACK_H
#define UI_PLAYBACK_H

#include "ui/keys/keymap.h"

struct playback {
    int64_t frame, last; /* from 0 to `last`, where it waits; its owner may change either */
    bool paused;
    int32_t frame_ms; /* how long a frame lasts at normal speed */
    int32_t speed;    /* doublings of that speed, or halvings if negative */
    int64_t due_us;   /* when the next frame is due */
};

/* A playback that is running from frame 0. */
struct playback playback_start(int64_t last, int32_t frame_ms, int64_t now_ms);

/* How long to wait for input before advancing: FOREVER while it is paused or at the end. */
int32_t playback_timeout(const struct playback *playback, int64_t now_ms);

/* Moves on by the frames that have fallen due. */
void playback_advance(struct playback *playback, int64_t now_ms);

/* Obeys any action from ACTION_PAUSE to ACTION_FINISH. Returns false for others. */
bool playback_control(struct playback *playback, enum action action, int64_t now_ms);

/* Such as "playing x4", "paused x1/2" or "finished". The caller frees it. */
char *playback_status(const struct playback *playback);

#endif
