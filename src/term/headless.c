/*
 * Plays a script to a program, as a slow typist would.
 *
 * Each input comes a pace after the last. Shorter waits time out meanwhile, so that effects and
 * travel run their course, and yet a program that never waits for long still gets its keys. The
 * time is only added to the clock, so none of this takes any.
 */
#include "term/headless.h"

#include <poll.h>

#include "base/clock.h"

enum { USUAL_PACE_MS = 10000 };

struct headless gr_headless_start(gr_point size)
{
    struct headless headless = {size, GR_RGB(0, 0, 0), .pace_ms = USUAL_PACE_MS};

    gr_canvas_reset(&headless.screen, size.x, size.y);
    return headless;
}

void gr_headless_free(struct headless *headless)
{
    gr_canvas_free(&headless->screen);
    free(headless->script.steps.at);
}

void gr_headless_show(struct headless *headless, const gr_canvas *canvas)
{
    gr_canvas_free(&headless->screen);
    headless->screen = *canvas;
    headless->screen.cells = gr_copy_array(
        canvas->cells, (size_t)canvas->width * (size_t)canvas->height, sizeof *canvas->cells);
}

void gr_headless_print(const struct headless *headless)
{
    char *text = gr_canvas_text(&headless->screen);

    fputs(text, stdout);
    fflush(stdout);
    free(text);
}

/* The next step if it is of this kind, which is then taken; or NULL. */
static const struct step *take_step(struct headless *headless, enum step_kind kind)
{
    const struct script *script = &headless->script;

    if (headless->next == script->steps.count || script->steps.at[headless->next].kind != kind)
        return NULL;
    return &script->steps.at[headless->next++];
}

/* Lets time pass until the next step is due. False if the wait ends first. */
static bool outwait(struct headless *headless, int32_t timeout_ms)
{
    for (const struct step *step; (step = take_step(headless, STEP_PACE)) != NULL;)
        headless->pace_ms = step->pace_ms;

    const int32_t left = GR_MAX(headless->pace_ms - headless->waited_ms, 0);
    const bool times_out = timeout_ms >= 0 && timeout_ms < left;
    const int32_t waited = times_out ? GR_MAX(timeout_ms, 1) : left;

    gr_clock_skip(waited);
    headless->waited_ms += waited;
    return !times_out;
}

gr_input gr_headless_wait(struct headless *headless, int32_t timeout_ms, int watched)
{
    if (watched >= 0 && poll(&(struct pollfd){watched, POLLIN, 0}, 1, 0) > 0)
        return (gr_input){.type = GR_INPUT_FILE};
    while (outwait(headless, timeout_ms)) {
        if (headless->next == headless->script.steps.count)
            return (gr_input){.type = GR_INPUT_QUIT};

        const struct step *step = &headless->script.steps.at[headless->next++];
        if (step->kind == STEP_SHOW) {
            gr_headless_print(headless);
            continue;
        }
        if (step->kind == STEP_RESIZE)
            headless->size = step->size;
        if (step->kind == STEP_BACKGROUND)
            headless->background = step->background;
        headless->waited_ms = 0;
        return step->input;
    }
    return (gr_input){.type = GR_INPUT_NONE};
}
