/* The clock of an animation, driven by made-up times. */
#include "ui/playback.h"

#include <stdlib.h>

#include "gridrogue/kit.h"
#include "support/test.h"

static void assert_status(const struct playback *playback, const char *expected)
{
    char *status = playback_status(playback);

    ck_assert_str_eq(status, expected);
    free(status);
}

TEST(frames_fall_due_at_their_pace_and_stop_at_the_last)
{
    struct playback playback = playback_start(5, 100, 1000);

    playback_advance(&playback, 1060);
    ck_assert_int_eq(playback.frame, 0);
    ck_assert_int_eq(playback_timeout(&playback, 1060), 40);
    playback_advance(&playback, 1310);
    ck_assert_int_eq(playback.frame, 3);
    playback_advance(&playback, 1800);
    ck_assert_int_eq(playback.frame, 5);
    ck_assert_int_eq(playback_timeout(&playback, 1800), GR_FOREVER);
    assert_status(&playback, "finished");
}

TEST(stepping_pauses_and_keeps_within_the_frames)
{
    struct playback playback = playback_start(2, 100, 0);

    playback_control(&playback, ACTION_STEP_BACK, 0);
    playback_advance(&playback, 400);
    ck_assert_int_eq(playback.frame, 0);
    ck_assert_int_eq(playback_timeout(&playback, 400), GR_FOREVER);
    assert_status(&playback, "paused");
    for (int i = 0; i < 3; i++)
        playback_control(&playback, ACTION_STEP_FORWARD, 400);
    ck_assert_int_eq(playback.frame, 2);
    ck_assert(!playback_control(&playback, ACTION_HELP, 400));
}

TEST(speed_doubles_and_halves)
{
    struct playback playback = playback_start(1000, 64, 0);

    for (int i = 0; i < 8; i++)
        playback_control(&playback, ACTION_FASTER, 0);
    assert_status(&playback, "playing x256");
    playback_advance(&playback, playback_timeout(&playback, 0));
    ck_assert_int_eq(playback.frame, 64);
    for (int i = 0; i < 9; i++)
        playback_control(&playback, ACTION_SLOWER, 16);
    assert_status(&playback, "playing x1/2");
    ck_assert_int_eq(playback_timeout(&playback, 16), 128);
}

TEST(time_spent_away_is_not_made_up_for)
{
    struct playback playback = playback_start(1000, 100, 0);

    playback_advance(&playback, 60000);
    ck_assert_int_eq(playback.frame, 1);
}
