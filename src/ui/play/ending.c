/* The screen at the end of a run: what happened, and the last turns to step back through. */
#include "ui/play/ending.h"

#include <inttypes.h>
#include <string.h>

#include "ui/frame_diff.h"
#include "ui/play/help.h"
#include "ui/play/message_screen.h"
#include "ui/words/describe.h"

enum { CARD_WIDTH = 55, RELEASED_MS = 400 };

static char *card_text(const struct play *play)
{
    const struct game *game = play->session->game;
    char *fate = narrate_fate(game);
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    fprintf(out, "%s\nMonsters slain: %d.\n", fate, game->kills);
    describe_upgrades(out, &game->player);
    if (!play->disposable)
        fprintf(out, "For the same floors: --seed %" PRIu64, game->seed);
    free(fate);
    return gr_strbuf_close(&buffer);
}

static const char *verdict(const struct game *game)
{
    if (game->fate == FATE_WON)
        return "Victory";
    return game->ended_by ? "You have lost" : "You died";
}

/* The card stands in the half of the map where the player is not. */
static void draw_card(gr_canvas *canvas, const struct play *play)
{
    const struct game *game = play->session->game;
    char *text = card_text(play);
    const int32_t width = canvas->width < CARD_WIDTH ? canvas->width : CARD_WIDTH;
    const int32_t rows = gr_wrapped_rows(text, width - 4);
    const int32_t top = canvas->cursor.y > rows + 2 ? 0 : canvas->cursor.y + 3;
    const gr_rect box = {width < canvas->width, top + rows + 2 < canvas->height ? top : 0, width,
                         rows + 2};
    gr_canvas_box(canvas, box, verdict(game));
    gr_canvas_wrap(canvas, (gr_rect){box.x + 2, box.y + 1, width - 4, rows}, GR_PLAIN, text);
    free(text);
}

static void draw_past(gr_canvas *canvas, struct play *play, size_t back)
{
    const char *frame = play->frames[(play->frame_count - 1 - back) % LAST_TURNS];
    frame_apply(&play->frame_canvas, frame, frame + strlen(frame));
    frame_draw(canvas, &play->frame_canvas, &(gr_camera){0});
}

static void draw_ending(struct play *play, size_t back)
{
    static const gr_hint hints[] = {
        {ACTION_AGAIN, "another run"},
        {ACTION_MOVE + GR_WEST, "turn back"},
        {ACTION_MOVE + GR_EAST, "forward"},
        {ACTION_MESSAGES, "messages"},
        {ACTION_HELP, "help"},
        {ACTION_QUIT, "quit"},
    };
    gr_canvas *canvas = back > 0 ? gr_terminal_canvas(play->terminal) : play_backdrop(play);
    if (back > 0)
        draw_past(canvas, play, back);
    else
        draw_card(canvas, play);
    gr_keymap_draw_hints(play->keys, CONTEXT_PLAY, canvas, (gr_point){0, canvas->height - 1}, hints,
                         GR_COUNT_OF(hints));
    console_show(&play->console, canvas);
}

void show_ending(struct play *play)
{
    const size_t kept = play->frame_count < LAST_TURNS ? play->frame_count : LAST_TURNS;
    play->view.effect_frame = 0;
    /* The key for turning back is ignored while it is still held from the last move. */
    bool held = play->last_action == ACTION_MOVE + GR_WEST;
    for (size_t back = 0; !play->leaving;) {
        draw_ending(play, back);
        const gr_input input = play_wait(play, held ? RELEASED_MS : GR_FOREVER);
        const enum action action = keymap_action(play->keys, CONTEXT_PLAY, input);
        held = held && action == play->last_action;
        if (action == ACTION_MOVE + GR_WEST && !held && back + 1 < kept)
            back++;
        else if (action == ACTION_MOVE + GR_EAST && back > 0)
            back--;
        else if (action == ACTION_CANCEL)
            back = 0;
        else if (action == ACTION_MESSAGES)
            show_messages(play);
        else if (action == ACTION_HELP)
            show_help(play);
        else if (action == ACTION_AGAIN || action == ACTION_QUIT)
            play->leaving = action == ACTION_AGAIN ? LEAVE_AGAIN : LEAVE_QUIT;
    }
}
