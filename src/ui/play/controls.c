/* What every screen of play shares. */
#include "ui/play/controls.h"

#include "assist/forecast.h"
#include "ui/frame_diff.h"
#include "ui/play/effects.h"
#include "ui/playback.h"

enum {
    STEP_MS = 12,       /* between the autopilot's first steps */
    STEPS_AT_EASE = 60, /* after these it hurries, and is drawn only now and then */
    HURRIED_FRAME_MS = 30
};

void play_free(struct play *play)
{
    for (size_t i = 0; i < LAST_TURNS; i++)
        free(play->frames[i]);
    gr_canvas_free(&play->frame_canvas);
    held_key_free(&play->held);
    free(play->puzzle);
    free(play->last_thrown);
}

gr_canvas *play_backdrop(struct play *play)
{
    gr_canvas *canvas = gr_terminal_canvas(play->terminal);
    screen_draw(canvas, play->session, &play->view, NULL);
    return canvas;
}

void play_show(struct play *play)
{
    gr_canvas *canvas = gr_terminal_canvas(play->terminal);

    screen_draw(canvas, play->session, &play->view, play->keys);
    console_show(&play->console, canvas);
}

gr_input play_wait(struct play *play, int32_t timeout_ms)
{
    gr_terminal_watch(play->terminal,
                      play->file_watch ? gr_file_watch_descriptor(play->file_watch) : -1);
    const gr_input input = console_wait(&play->console, timeout_ms);
    gr_terminal_watch(play->terminal, -1);
    if (input.type == GR_INPUT_QUIT)
        play->leaving = LEAVE_QUIT;
    else if (input.type == GR_INPUT_FILE &&
             gr_file_watch_changed(play->file_watch, play->view.authoring.faults ? "*.ini" : NULL))
        play->leaving = LEAVE_CHANGE;
    return input;
}

void play_keep_frame(struct play *play)
{
    char **frame = &play->frames[play->frame_count++ % LAST_TURNS];
    gr_strbuf buffer;
    gr_canvas_reset(&play->frame_canvas, FRAME_WIDTH, FRAME_HEIGHT);
    screen_draw(&play->frame_canvas, play->session, &play->frame_view, NULL);
    frame_write(NULL, &play->frame_canvas, gr_strbuf_open(&buffer));
    free(*frame);
    *frame = gr_strbuf_close(&buffer);
}

gr_input play_ask(struct play *play, const gr_hint *hints, size_t count)
{
    gr_input input;

    do {
        gr_canvas *canvas = play_backdrop(play);

        if (canvas->height > 2)
            gr_keymap_draw_hints(play->keys, CONTEXT_PLAY, canvas,
                                 (gr_point){0, canvas->height - 1}, hints, count);
        console_show(&play->console, canvas);
        input = play_wait(play, GR_FOREVER);
    } while (!play->leaving && input.type != GR_INPUT_KEY && input.type != GR_INPUT_CLICK);
    return input;
}

/* Where y is the key that moves, its repeat must not pass for the answer. */
static bool confirms(struct play *play, gr_sentence question)
{
    const uint32_t yes = play->held.key == 'y' ? 'Y' : 'y';
    const gr_hint hints[] = {{GR_NO_ACTION, yes == 'y' ? "y go" : "Y go"},
                             {GR_NO_ACTION, "n stay"}};

    session_say(play->session, question.colour, "%s (%c/n)", question.text, (char)yes);
    free(question.text);
    const gr_input input = play_ask(play, hints, GR_COUNT_OF(hints));
    play->session->messages.batch++;
    return input.key == yes || input.key == 'Y';
}

void play_give(struct play *play, struct command command)
{
    const struct kind_info *killer = avoidable_killer(play->session->game, command);

    if (killer && !confirms(play, ask_about_fatal_step(killer))) {
        session_say(play->session, GR_COLOUR_GREY, "You stay where you are.");
        return;
    }
    if (!session_apply(play->session, command))
        return;
    play_keep_frame(play);
    play->view.effect_frame = !play->effects_off && has_effects(play->session->game);
}

/* Any key or click stops the autopilot, but for a repeat of the key that started it. */
static bool interrupts(const struct play *play, gr_input input)
{
    const enum action action = keymap_action(play->keys, CONTEXT_PLAY, input);
    const bool repeat = action != ACTION_NONE && action == play->last_action;
    return (input.type == GR_INPUT_KEY && !repeat) || input.type == GR_INPUT_CLICK;
}

void play_errand(struct play *play, struct errand errand)
{
    struct autopilot *autopilot = &errand.autopilot;
    int64_t shown_ms = gr_clock_ms();

    while (!play->leaving && session_step_errand(play->session, &errand)) {
        play_keep_frame(play);
        const bool at_ease = autopilot->steps <= STEPS_AT_EASE;
        if (errand.done || (!at_ease && gr_clock_ms() - shown_ms < HURRIED_FRAME_MS))
            continue;
        play_show(play);
        shown_ms = gr_clock_ms();
        if (interrupts(play, play_wait(play, at_ease ? STEP_MS : 0))) {
            autopilot->stop.reason = STOP_INTERRUPTED;
            session_tell(play->session,
                         narrate_stop(play->session->game, autopilot, play->session->bearings));
            break;
        }
    }
    autopilot_free(autopilot);
}

void play_autopilot(struct play *play, struct autopilot autopilot)
{
    play_errand(play, (struct errand){.autopilot = autopilot});
}
