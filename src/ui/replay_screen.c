/* The screen that plays a recording back. */
#include "ui/replay_screen.h"

#include "ui/frame_diff.h"
#include "ui/frame_player.h"
#include "ui/pager.h"
#include "ui/play/screen.h"
#include "ui/playback.h"
#include "ui/reenactment.h"

enum { FRAME_MS = 125 };

struct replay {
    struct console console;
    struct frame_player player;
    struct playback playback;
    gr_camera camera;
    struct reenactment reenactment;
    struct view_state view;
};

/* A larger terminal is filled from the game itself, for as long as the rules agree with it. */
static void draw_frame(gr_canvas *canvas, struct replay *replay)
{
    const size_t frame = (size_t)replay->playback.frame;
    const bool larger = canvas->width >= FRAME_WIDTH && canvas->height >= FRAME_HEIGHT &&
                        canvas->width * canvas->height > FRAME_WIDTH * FRAME_HEIGHT;

    if (larger && reenactment_seek(&replay->reenactment, replay->player.recording, frame)) {
        screen_draw(canvas, &replay->reenactment.session, &replay->view);
        return;
    }
    frame_player_seek(&replay->player, frame);
    frame_draw(canvas, &replay->player.screen, &replay->camera);
}

/* The hints have the part of the row that the status leaves. */
static void draw_controls(gr_canvas *canvas, struct replay *replay)
{
    const gr_hint hints[] = {
        {ACTION_PAUSE, replay->playback.paused ? "go on" : "pause"},
        {ACTION_STEP_BACK, "back"},
        {ACTION_STEP_FORWARD, "on"},
        {ACTION_NEXT_FLOOR, "floor"},
        {ACTION_QUIT, "quit"},
        {ACTION_FASTER, "faster"},
        {ACTION_HELP, "help"},
    };
    const struct frame *frames = replay->player.recording->frames.at;
    char *status = playback_status(&replay->playback);
    const gr_point start = {0, canvas->height - 1};
    const int32_t taken =
        2 + gr_canvas_printf(canvas, start, canvas->width, GR_STYLE(GR_COLOUR_PLAIN, GR_REVERSE),
                             "Turn %d of %d, %s", frames[replay->playback.frame].turn,
                             frames[replay->playback.last].turn, status);

    console_hint(&replay->console, CONTEXT_REPLAY, (gr_point){taken, start.y}, hints,
                 GR_COUNT_OF(hints));
    free(status);
}

static void show_help(struct replay *replay)
{
    char *text = keymap_help(replay->console.keys, CONTEXT_REPLAY);

    replay->playback.paused = true;
    pager_run(&replay->console, "The keys of a replay", text, PAGER_PROSE);
    free(text);
}

/* The first frame after so many exits were taken, or the last if there were fewer. */
static int64_t first_frame_after(const struct recording *recording, int32_t descents)
{
    size_t frame = 0;

    while (frame + 1 < recording->frames.count && recording->frames.at[frame].descents < descents)
        frame++;
    return (int64_t)frame;
}

/* It pauses there, so that going back again reaches the floor before. */
static void jump_by_floor(struct replay *replay, bool forward)
{
    const struct recording *recording = replay->player.recording;
    const int64_t from = forward ? replay->playback.frame : GR_MAX(replay->playback.frame - 1, 0);

    replay->playback.frame =
        first_frame_after(recording, recording->frames.at[from].descents + forward);
    replay->playback.paused = true;
}

/* Draws, waits and responds, once. Returns false when it is time to leave. */
static bool draw_and_respond(struct replay *replay)
{
    if (!gr_terminal_pending(replay->console.terminal)) {
        gr_canvas *canvas = gr_terminal_canvas(replay->console.terminal);
        draw_frame(canvas, replay);
        if (canvas->height > 1)
            draw_controls(canvas, replay);
        console_show(&replay->console, canvas);
    }
    const gr_input input =
        console_wait(&replay->console, playback_timeout(&replay->playback, gr_clock_ms()));
    const enum action action = keymap_action(replay->console.keys, CONTEXT_REPLAY, input);

    if (action == ACTION_HELP)
        show_help(replay);
    if (action == ACTION_NEXT_FLOOR || action == ACTION_PREVIOUS_FLOOR)
        jump_by_floor(replay, action == ACTION_NEXT_FLOOR);
    playback_control(&replay->playback, action, gr_clock_ms());
    playback_advance(&replay->playback, gr_clock_ms());
    return input.type != GR_INPUT_QUIT && action != ACTION_QUIT && action != ACTION_CANCEL;
}

void replay_run(gr_terminal *terminal, const gr_keymap *keys, const struct recording *recording)
{
    struct replay replay = {
        .console = {terminal, .keys = keys},
        .player = {.recording = recording},
        .playback = playback_start((int64_t)recording->frames.count - 1, FRAME_MS, gr_clock_ms()),
    };

    while (draw_and_respond(&replay))
        continue;
    reenactment_free(&replay.reenactment);
    gr_canvas_free(&replay.player.screen);
}
