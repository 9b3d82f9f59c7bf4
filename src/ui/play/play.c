/* Playing on a terminal: turns keys into commands until the player leaves. */
#include "ui/play/play.h"

#include "assist/quick_commands.h"
#include "ui/play/breath_keys.h"
#include "ui/play/command_menu.h"
#include "ui/play/compass.h"
#include "ui/play/cursor.h"
#include "ui/play/effects.h"
#include "ui/play/ending.h"
#include "ui/play/help.h"
#include "ui/play/item_screen.h"
#include "ui/play/menu.h"
#include "ui/play/message_screen.h"
#include "ui/play/mouse.h"
#include "ui/play/travel.h"
#include "ui/play/turns.h"
#include "ui/play/upgrade_screen.h"

static void fight(struct play *play)
{
    const struct command command = strike_or_wait(play->session->game);

    if (command.type == COMMAND_WAIT)
        session_say(play->session, GR_COLOUR_GREY, "With no foe to strike, you wait.");
    play_give(play, command);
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

static void undo(struct play *play)
{
    play_give(play, (struct command){.type = COMMAND_UNDO});
}

static void start_over(struct play *play)
{
    play_give(play, (struct command){.type = COMMAND_RESTART});
}

static void toggle_threats(struct play *play)
{
    play->view.threats = !play->view.threats;
    session_say(play->session, GR_COLOUR_GREY, "%s",
                play->view.threats
                    ? "Threats are shown: where monsters can strike next turn, and their routes."
                    : "Threats are hidden.");
}

static void toggle_effects(struct play *play)
{
    play->effects_off = !play->effects_off;
    session_say(play->session, GR_COLOUR_GREY, "Effects are %s.", play->effects_off ? "off" : "on");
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
    [ACTION_DESCEND] = {descend_or_travel, false},
    [ACTION_LEAVE] = {leave_floor, false},
    [ACTION_PLACES] = {choose_destination, false},
    [ACTION_FIGHT] = {fight, false},
    [ACTION_THROW] = {throw_again, false},
    [ACTION_FLEE] = {start_fleeing, true},
    [ACTION_SPRINT] = {ask_to_sprint, false},
    [ACTION_VAULT] = {ask_to_vault, false},
    [ACTION_SHOVE] = {ask_to_shove, false},
    [ACTION_SLAM] = {ask_to_slam, false},
    [ACTION_EFFECTS] = {toggle_effects, false},
    [ACTION_EXPLORE] = {explore, false},
    [ACTION_LOOK] = {start_looking, false},
    [ACTION_NEXT_TARGET] = {look_at_next, true},
    [ACTION_CLOSE] = {close_doors, false},
    [ACTION_INVENTORY] = {show_inventory, false},
    [ACTION_UPGRADES] = {choose_upgrade, false},
    [ACTION_THREATS] = {toggle_threats, true},
    [ACTION_MESSAGES] = {show_messages, true},
    [ACTION_REVEAL] = {reveal, true},
    [ACTION_UNDO] = {undo, false},
    [ACTION_START_OVER] = {start_over, false},
    [ACTION_AGAIN] = {start_again, false},
    [ACTION_HELP] = {show_help, true},
    [ACTION_QUIT] = {quit, false},
};

static void obey(struct play *play, enum action action)
{
    const struct game *game = play->session->game;
    gr_direction seen;
    if (!actions[action].keeps_cursor) {
        /* A stray key must not spend the turn that was meant for the throw or the flight. */
        if (cursor_picks_target(&play->view) && action != ACTION_INVENTORY && action != ACTION_QUIT)
            return;
        hide_cursor(play);
        play_age_news(play);
    }
    if (action_direction(action, ACTION_MOVE, &seen))
        play_give(play, (struct command){COMMAND_STEP, .direction = direction_on_floor(
                                                           game, game->player.at, seen)});
    else if (action_direction(action, ACTION_RUN, &seen))
        play_autopilot(play, (struct autopilot){TASK_RUN, .direction = direction_on_floor(
                                                              game, game->player.at, seen)});
    else if (actions[action].obey)
        actions[action].obey(play);
}

static void tell_unused(struct play *play, gr_input input)
{
    const bool printable =
        input.key < GR_KEY_UP && gr_character_width(input.key) > 0 && input.key != ' ';

    play_age_news(play);
    if (input.type == GR_INPUT_PASTE)
        session_say(play->session, GR_COLOUR_GREY, "Pasted text is not played.");
    else
        session_say(play->session, GR_COLOUR_GREY, "%s does nothing; %s lists the keys.",
                    printable ? gr_utf8_encode(input.key).bytes : "That key",
                    keymap_key_name(play->keys, CONTEXT_PLAY, ACTION_HELP));
}

static void respond(struct play *play, gr_input input, enum action action)
{
    const struct game *game = play->session->game;
    const int32_t level_number = game->level_number;
    const bool had_offers = game->offers.count > 0;

    if (input.type == GR_INPUT_HOVER || input.type == GR_INPUT_CLICK)
        action = follow_mouse(play, input);
    if (action == ACTION_COMMANDS)
        action = choose_command(play);
    else if (action == ACTION_NONE && (input.type == GR_INPUT_KEY || input.type == GR_INPUT_PASTE))
        tell_unused(play, input);
    if (action == ACTION_NONE || is_unasked_direction(play, action))
        return;

    play->view.authoring.faults_shown = false;
    if (!steer_cursor(play, action))
        obey(play, action);
    /* A key that was typed ahead, to move, must not pick an upgrade. */
    if (game->offers.count > 0 && (game->level_number != level_number || !had_offers) &&
        !gr_terminal_pending(play->terminal)) {
        page_long_news(play);
        offer_upgrades(play);
    }
}

static void take_input(struct play *play)
{
    /* Keys that are already waiting come first, so that a held one builds no backlog. */
    if (!gr_terminal_pending(play->terminal))
        play_show(play);
    const gr_input input = play_wait(play, play->view.effect_frame ? EFFECT_FRAME_MS : GR_FOREVER);
    const enum action action = keymap_action(play->keys, CONTEXT_PLAY, input);
    /* Any input ends the effects at once. */
    play->view.effect_frame = input.type == GR_INPUT_NONE && play->view.effect_frame
                                  ? (play->view.effect_frame + 1) % (EFFECT_FRAMES + 1)
                                  : 0;
    play->last_action = action;
    if (input.type == GR_INPUT_KEY && !held_key_admits(&play->held, input.key, gr_clock_ms())) {
        if (play->held.repeats_dropped == 1)
            session_say(play->session, GR_COLOUR_YELLOW, "You stop. Let go of the key to go on.");
        return;
    }
    respond(play, input, action);
    /* A menu or a prompt may have read other keys since, and only the last can still be down. */
    if (input.type == GR_INPUT_KEY)
        play->held.key = play->console.last_key;
    if (input.type == GR_INPUT_KEY || input.type == GR_INPUT_CLICK)
        held_key_look(&play->held, play->session->navigator, gr_clock_ms());
}

static void set_up(struct play *play)
{
    play->console = (struct console){play->terminal, .keys = play->keys};
    play->view.keys = play->keys;
    list_menu_letters(play->keys, play->view.letters);
}

enum leave_reason play_run(struct play *play)
{
    play->leaving = STAYING;
    if (!play->console.terminal)
        set_up(play);
    hide_cursor(play);
    held_key_free(&play->held);
    held_key_look(&play->held, play->session->navigator, gr_clock_ms());
    last_screens_add(&play->last_screens, play->session);
    play->paged_batch = play->session->messages.batch - 1;
    while (!play->leaving) {
        page_long_news(play);
        if (play->session->game->fate == FATE_PLAYING)
            take_input(play);
        else
            show_ending(play);
    }
    return play->leaving;
}
