/* What every screen of play shares. */
#include "ui/play/controls.h"

#include "ui/play/hints.h"

void play_free(struct play *play)
{
    last_screens_free(&play->last_screens);
    held_key_free(&play->held);
    free(play->lettered_places.at);
    free(play->puzzle);
}

void play_age_news(struct play *play)
{
    play->session->messages.batch++;
}

static gr_canvas *draw_game(struct play *play)
{
    gr_canvas *canvas = gr_terminal_canvas(play->terminal);
    screen_draw(canvas, play->session, &play->view);
    return canvas;
}

void play_show(struct play *play)
{
    gr_canvas *canvas = draw_game(play);

    if (canvas->height > 2)
        hint_at_keys(&play->console, canvas->height - 1, play->session->game, &play->view);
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

static void draw_question(struct play *play, gr_canvas *canvas, const char *question,
                          const gr_hint *hints, size_t count)
{
    gr_point at = {0, canvas->height - 1};

    if (*question)
        at.x += 2 + gr_canvas_print(canvas, at, canvas->width, GR_STYLE(GR_COLOUR_CYAN, GR_BOLD),
                                    question);
    console_hint(&play->console, CONTEXT_PLAY, at, hints, count);
}

gr_input play_ask(struct play *play, const char *question, const gr_hint *hints, size_t count)
{
    gr_input input;

    do {
        gr_canvas *canvas = draw_game(play);

        if (canvas->height > 2)
            draw_question(play, canvas, question, hints, count);
        console_show(&play->console, canvas);
        input = play_wait(play, GR_FOREVER);
    } while (!play->leaving && input.type != GR_INPUT_KEY && input.type != GR_INPUT_CLICK);
    return input;
}
