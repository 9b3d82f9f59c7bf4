/* Gives commands, asks before a fatal one, and shows an errand as it goes. */
#include "ui/play/turns.h"

#include "assist/forecast.h"
#include "ui/play/effects.h"

enum {
    STEP_MS = 12,       /* between the autopilot's first steps */
    STEPS_AT_EASE = 60, /* after these it hurries, and is drawn only now and then */
    HURRIED_FRAME_MS = 30
};

static void end_turn(struct play *play)
{
    last_screens_add(&play->last_screens, play->session);
    play->view.effect_frame = !play->effects_off && has_effects(play->session->game);
}

/* Where y is the key that moves, its repeat must not pass for the answer. */
static bool confirms(struct play *play, gr_sentence question)
{
    const uint32_t yes = play->held.key == 'y' ? 'Y' : 'y';
    const gr_hint hints[] = {{GR_NO_ACTION, yes == 'y' ? "y go" : "Y go"},
                             {GR_NO_ACTION, "n stay"}};

    session_say(play->session, question.colour, "%s (%c/n)", question.text, (char)yes);
    free(question.text);
    const gr_input input = play_ask(play, "", hints, GR_COUNT_OF(hints));
    play_age_news(play);
    return input.key == yes || input.key == 'Y';
}

void play_give(struct play *play, struct command command)
{
    const struct kind_info *killer = avoidable_killer(play->session->game, command);

    if (killer && !confirms(play, ask_about_fatal_step(killer))) {
        session_say(play->session, GR_COLOUR_GREY, "You stay where you are.");
        return;
    }
    if (session_apply(play->session, command))
        end_turn(play);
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
        end_turn(play);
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
