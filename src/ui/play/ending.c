/* The screen at the end of a run: its story, and the last turns to step back through. */
#include "ui/play/ending.h"

#include "ui/play/floor_charts.h"
#include "ui/play/help.h"
#include "ui/play/message_screen.h"
#include "ui/play/story_file.h"

enum { RELEASED_MS = 400 };

struct end_screen {
    struct play *play;
    struct poster poster;
    char *caption;  /* the poster's */
    gr_rect charts; /* where they were last drawn */
    size_t back;    /* 0 for the poster, 1 for the last turn's screen, and so on */
};

static void set_caption(struct end_screen *screen, char *caption)
{
    free(screen->caption);
    screen->poster.caption = screen->caption = caption;
}

/* What the player was told on the last turn. */
static char *last_words(const struct session *session)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    GR_LIST_EACH (message, session->messages.list)
        if (message->turn == session->game->turn)
            fprintf(out, "%s ", message->text);
    return gr_strbuf_close(&buffer);
}

static void save_story(struct end_screen *screen)
{
    set_caption(screen, story_file_save(&screen->poster));
    screen->back = 0;
}

static void draw_ending(struct end_screen *screen)
{
    struct play *play = screen->play;
    const gr_hint hints[] = {
        {ACTION_AGAIN, "another run"},
        {ACTION_MOVE + GR_WEST, "turn back"},
        screen->back > 0 ? (gr_hint){ACTION_MOVE + GR_EAST, "forward"}
                         : (gr_hint){ACTION_MOVE + GR_NORTH, "floors"},
        {ACTION_SAVE_STORY, "save text"},
        {ACTION_MESSAGES, "messages"},
        {ACTION_HELP, "help"},
        {ACTION_QUIT, "quit"},
    };
    gr_canvas *canvas = gr_terminal_canvas(play->terminal);

    if (screen->back > 0)
        last_screens_draw(&play->last_screens, screen->back, canvas);
    else
        screen->charts = poster_draw(canvas, &screen->poster);
    console_hint(&play->console, CONTEXT_PLAY, (gr_point){0, canvas->height - 1}, hints,
                 GR_COUNT_OF(hints));
    console_show(&play->console, canvas);
}

/* The list of floors wraps round, so that one key reaches them all. */
static void choose_floor(struct end_screen *screen, gr_input input, enum action action)
{
    struct poster *poster = &screen->poster;
    const size_t count = poster->game->chronicle.chapters.count;

    if (action == ACTION_MOVE + GR_NORTH)
        poster->chapter = (poster->chapter + count - 1) % count;
    else if (action == ACTION_MOVE + GR_SOUTH)
        poster->chapter = (poster->chapter + 1) % count;
    else if (input.type == GR_INPUT_CLICK)
        poster->chapter =
            chapter_charted_at(input.at, screen->charts, poster->game, poster->chapter);
}

static void respond(struct end_screen *screen, gr_input input, enum action action)
{
    struct play *play = screen->play;

    if (action == ACTION_MOVE + GR_WEST)
        screen->back += screen->back < GR_MIN(play->last_screens.count, (size_t)LAST_TURNS);
    else if (action == ACTION_MOVE + GR_EAST)
        screen->back -= screen->back > 0;
    else if (action == ACTION_CANCEL)
        screen->back = 0;
    else if (action == ACTION_SAVE_STORY)
        save_story(screen);
    else if (action == ACTION_MESSAGES)
        show_messages(play);
    else if (action == ACTION_HELP)
        show_help(play);
    else if (action == ACTION_AGAIN || action == ACTION_QUIT)
        play->leaving = action == ACTION_AGAIN ? LEAVE_AGAIN : LEAVE_QUIT;
    else if (screen->back == 0)
        choose_floor(screen, input, action);
}

void show_ending(struct play *play)
{
    struct game *game = play->session->game;

    chronicle_start(game); /* a run that ended before there were chronicles has none */
    struct end_screen screen = {
        play, {game, game->chronicle.chapters.count - 1, !play->disposable, ""}, .caption = NULL};
    set_caption(&screen, last_words(play->session));
    play->view.effect_frame = 0;

    /* The key of the last move is ignored while it is still held. */
    gr_direction direction;
    bool held = action_direction(play->last_action, ACTION_MOVE, &direction);
    for (int64_t pressed_ms = gr_clock_ms(); !play->leaving; pressed_ms = gr_clock_ms()) {
        draw_ending(&screen);
        const gr_input input = play_wait(play, GR_FOREVER);
        const enum action action = keymap_action(play->keys, CONTEXT_PLAY, input);
        held = held && action == play->last_action && gr_clock_ms() - pressed_ms < RELEASED_MS;
        if (!held)
            respond(&screen, input, action);
    }
    free(screen.caption);
}
