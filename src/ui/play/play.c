/* Playing on a terminal: turns keys into commands until the player leaves. */
#include "ui/play/play.h"

#include "assist/known_paths.h"
#include "base/strbuf.h"
#include "term/frame_diff.h"
#include "ui/pager.h"
#include "ui/play/cursor.h"
#include "ui/play/ending.h"
#include "ui/play/help.h"
#include "ui/play/item_screen.h"
#include "ui/play/map_view.h"
#include "ui/playback.h"
#include "ui/words/phrases.h"

enum {
    EFFECT_MS = 90,
    STEP_MS = 12,       /* between the first steps of an errand */
    STEPS_AT_EASE = 60, /* after these it hurries, and is drawn only now and then */
    HURRIED_FRAME_MS = 30
};

void play_free(struct play *play)
{
    for (size_t i = 0; i < LAST_TURNS; i++)
        free(play->frames[i]);
    canvas_free(&play->frame_canvas);
    free(play->puzzle);
}

struct canvas *play_backdrop(struct play *play)
{
    struct canvas *canvas = terminal_canvas(play->terminal);
    screen_draw(canvas, play->session, &play->view, NULL);
    return canvas;
}

static void show(struct play *play)
{
    screen_draw(terminal_canvas(play->terminal), play->session, &play->view, play->keys);
    terminal_show(play->terminal);
}

struct input play_wait(struct play *play, int32_t timeout_ms)
{
    terminal_watch(play->terminal, play->file_watch ? play->file_watch->descriptor : -1);
    const struct input input = terminal_wait(play->terminal, timeout_ms);
    terminal_watch(play->terminal, -1);
    if (input.type == INPUT_QUIT)
        play->leaving = LEAVE_QUIT;
    else if (input.type == INPUT_FILE &&
             file_watch_has_changes(play->file_watch, play->view.authoring.faults != NULL))
        play->leaving = LEAVE_CHANGE;
    return input;
}

static void keep_frame(struct play *play)
{
    char **frame = &play->frames[play->frame_count++ % LAST_TURNS];
    struct strbuf buffer;
    canvas_reset(&play->frame_canvas, FRAME_WIDTH, FRAME_HEIGHT);
    screen_draw(&play->frame_canvas, play->session, &play->frame_view, NULL);
    frame_write(NULL, &play->frame_canvas, strbuf_open(&buffer));
    free(*frame);
    *frame = strbuf_close(&buffer);
}

void play_give(struct play *play, struct command command)
{
    if (!session_apply(play->session, command))
        return;
    keep_frame(play);
    play->view.effects = has_effects(play->session->game);
}

/* A held key repeats the errand's own key, which is no request to stop. */
static bool interrupts(const struct play *play, struct input input)
{
    const enum action action = keymap_action(play->keys, CONTEXT_PLAY, input);
    const bool repeat = action != ACTION_NONE && action == play->last_action;
    return (input.type == INPUT_KEY && !repeat) || input.type == INPUT_CLICK;
}

void play_autopilot(struct play *play, struct autopilot autopilot)
{
    int64_t shown_ms = clock_ms();
    while (!play->leaving && session_step_autopilot(play->session, &autopilot)) {
        keep_frame(play);
        const bool at_ease = autopilot.steps <= STEPS_AT_EASE;
        if (!at_ease && clock_ms() - shown_ms < HURRIED_FRAME_MS)
            continue;
        show(play);
        shown_ms = clock_ms();
        if (interrupts(play, play_wait(play, at_ease ? STEP_MS : 0))) {
            autopilot.stop.reason = STOP_INTERRUPTED;
            session_tell(play->session, narrate_stop(play->session->game, &autopilot));
            break;
        }
    }
    autopilot_free(&autopilot);
}

static void descend(struct play *play)
{
    const struct game *game = play->session->game;
    const int32_t depth = game->depth;
    gr_point exit;
    if (floor_terrain(game->floor, game->player.at)->base == TERRAIN_EXIT)
        play_give(play, (struct command){.type = COMMAND_DESCEND});
    else if (find_exit(game, &exit))
        play_autopilot(play, (struct autopilot){TASK_TRAVEL, .target = exit});
    else
        session_say(play->session, COLOUR_GREY, "You have not found an exit.");
    if (game->depth != depth && game->offers.count > 0)
        choose_upgrade(play);
}

static void explore(struct play *play)
{
    play_autopilot(play, (struct autopilot){.task = TASK_EXPLORE});
}

static void rest(struct play *play)
{
    play_autopilot(play, (struct autopilot){.task = TASK_REST});
}

static void stand(struct play *play)
{
    play_give(play, (struct command){.type = COMMAND_WAIT});
}

static void close_doors(struct play *play)
{
    play_give(play, (struct command){.type = COMMAND_CLOSE});
}

void play_show_messages(struct play *play)
{
    struct strbuf buffer;
    FILE *out = strbuf_open(&buffer);
    LIST_EACH (message, play->session->messages.list) {
        char *text = message_text(message);
        fprintf(out, "%5d  %s\n", message->turn, text);
        free(text);
    }
    char *text = strbuf_close(&buffer);
    pager_run(play->terminal, play->keys, "Messages, by turn", text, PAGER_AT_BOTTOM);
    free(text);
}

static void toggle_threats(struct play *play)
{
    play->view.threats = !play->view.threats;
    session_say(play->session, COLOUR_GREY, "%s",
                play->view.threats
                    ? "Threats are shown: where monsters can strike next turn, and their routes."
                    : "Threats are hidden.");
}

static void reveal(struct play *play)
{
    play->view.authoring.revealed = play->view.authoring.on && !play->view.authoring.revealed;
}

static void start_again(struct play *play)
{
    if (play->disposable)
        play->leaving = LEAVE_AGAIN;
}

static void quit(struct play *play)
{
    play->leaving = LEAVE_QUIT;
}

static const struct {
    void (*obey)(struct play *play);
    bool keeps_cursor; /* it only changes what is shown, so it serves while looking too */
} actions[ACTION_COUNT] = {
    [ACTION_WAIT] = {stand, false},
    [ACTION_REST] = {rest, false},
    [ACTION_DESCEND] = {descend, false},
    [ACTION_EXPLORE] = {explore, false},
    [ACTION_LOOK] = {start_looking, false},
    [ACTION_NEXT_TARGET] = {look_at_next, true},
    [ACTION_CLOSE] = {close_doors, false},
    [ACTION_INVENTORY] = {show_inventory, false},
    [ACTION_UPGRADES] = {choose_upgrade, false},
    [ACTION_THREATS] = {toggle_threats, true},
    [ACTION_MESSAGES] = {play_show_messages, true},
    [ACTION_REVEAL] = {reveal, true},
    [ACTION_AGAIN] = {start_again, false},
    [ACTION_HELP] = {show_help, true},
    [ACTION_QUIT] = {quit, false},
};

static void obey(struct play *play, enum action action)
{
    gr_direction direction;
    if (!actions[action].keeps_cursor) {
        /* A stray key must not spend the turn that was meant for the throw. */
        if (play->view.cursor_mode == CURSOR_AIM && action != ACTION_INVENTORY &&
            action != ACTION_QUIT)
            return;
        hide_cursor(play);
        play->session->messages.batch++;
    }
    if (action_direction(action, ACTION_MOVE, &direction))
        play_give(play, (struct command){COMMAND_STEP, .direction = direction});
    else if (action_direction(action, ACTION_RUN, &direction))
        play_autopilot(play, (struct autopilot){TASK_RUN, .direction = direction});
    else if (actions[action].obey)
        actions[action].obey(play);
}

static void take_input(struct play *play)
{
    /* Keys that are already waiting come first, so that a held one builds no backlog. */
    if (!terminal_pending(play->terminal))
        show(play);
    const struct input input = play_wait(play, play->view.effects ? EFFECT_MS : FOREVER);
    const enum action action = keymap_action(play->keys, CONTEXT_PLAY, input);
    play->view.effects = false;
    play->last_action = action;
    if (action != ACTION_NONE)
        play->view.authoring.faults_shown = false;
    if (!steer_cursor(play, input, action) && action != ACTION_NONE)
        obey(play, action);
}

enum leave_reason play_run(struct play *play)
{
    play->leaving = STAYING;
    hide_cursor(play);
    keep_frame(play);
    while (!play->leaving) {
        if (play->session->game->fate == FATE_PLAYING)
            take_input(play);
        else
            show_ending(play);
    }
    return play->leaving;
}
