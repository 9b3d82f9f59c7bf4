/* The clock of an animation. */
#include "ui/playback.h"

#include <time.h>

#include "gridrogue/kit.h"

enum {
    SLOWEST = -4,
    FASTEST = 14,
    SHORTEST_WAIT_MS = 16 /* frames that come faster than a display's are shown in batches */
};

static int64_t frame_us(const struct playback *playback)
{
    const int64_t normal = (int64_t)playback->frame_ms * 1000;
    const int64_t length =
        playback->speed < 0 ? normal << -playback->speed : normal >> playback->speed;

    return length > 0 ? length : 1;
}

static bool is_running(const struct playback *playback)
{
    return !playback->paused && playback->frame < playback->last;
}

struct playback playback_start(int64_t last, int32_t frame_ms, int64_t now_ms)
{
    return (struct playback){
        .last = last, .frame_ms = frame_ms, .due_us = (now_ms + frame_ms) * 1000};
}

int32_t playback_timeout(const struct playback *playback, int64_t now_ms)
{
    const int64_t wait_ms = (playback->due_us + 999) / 1000 - now_ms;

    if (!is_running(playback))
        return GR_FOREVER;
    return wait_ms < SHORTEST_WAIT_MS ? SHORTEST_WAIT_MS
           : wait_ms > INT32_MAX      ? INT32_MAX
                                      : (int32_t)wait_ms;
}

void playback_advance(struct playback *playback, int64_t now_ms)
{
    enum { LONGEST_LAG_US = 500000 };
    const int64_t now_us = now_ms * 1000, length = frame_us(playback);

    /* Time spent stopped, or on another screen, is not made up for. */
    if (!is_running(playback) || now_us - playback->due_us > LONGEST_LAG_US)
        playback->due_us = is_running(playback) ? now_us : now_us + length;
    if (now_us < playback->due_us)
        return;

    const int64_t due = (now_us - playback->due_us) / length + 1;
    const int64_t left = playback->last - playback->frame;
    playback->frame += due < left ? due : left;
    playback->due_us += due * length;
}

bool playback_control(struct playback *playback, enum action action, int64_t now_ms)
{
    switch (action) {
    case ACTION_PAUSE:
        playback->paused = !playback->paused;
        break;
    case ACTION_STEP_FORWARD:
        playback->paused = true;
        playback->frame += playback->frame < playback->last;
        break;
    case ACTION_STEP_BACK:
        playback->paused = true;
        playback->frame -= playback->frame > 0;
        break;
    case ACTION_FASTER:
        playback->speed += playback->speed < FASTEST;
        break;
    case ACTION_SLOWER:
        playback->speed -= playback->speed > SLOWEST;
        break;
    case ACTION_RESTART:
        playback->frame = 0;
        break;
    case ACTION_FINISH:
        playback->frame = playback->last;
        break;
    default:
        return false;
    }
    playback->due_us = now_ms * 1000 + frame_us(playback);
    return true;
}

char *playback_status(const struct playback *playback)
{
    const char *state = playback->paused ? "paused" : "playing";

    if (playback->frame >= playback->last)
        return gr_copy_text("finished");
    if (playback->speed == 0)
        return gr_copy_text(state);
    return gr_format_text("%s x%s%d", state, playback->speed < 0 ? "1/" : "",
                          1 << abs(playback->speed));
}
