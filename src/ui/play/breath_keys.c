/* Asks which way to sprint, vault, shove or slam. */
#include "ui/play/breath_keys.h"

#include "assist/quick_commands.h"
#include "ui/play/compass.h"
#include "ui/play/turns.h"

enum { TYPED_TOGETHER_MS = 500 };

/* A click picks the neighbour that it is on, or the cell where a vault would land. */
static bool find_clicked_way(const struct play *play, gr_point screen, gr_direction *direction)
{
    const gr_point here = play->session->game->player.at;
    gr_point cell;

    if (!gr_camera_to_cell(&play->view.camera, screen, &cell))
        return false;
    DIRECTIONS_EACH (side) {
        *direction = side;
        if (gr_point_equal(cell, gr_neighbour(here, side)) ||
            gr_point_equal(cell, gr_neighbour(gr_neighbour(here, side), side)))
            return true;
    }
    return false;
}

static bool read_way(struct play *play, const char *question, gr_direction *direction)
{
    static const gr_hint hints[] = {{GR_NO_ACTION, "Move that way"}, {ACTION_CANCEL, "back"}};
    const struct game *game = play->session->game;
    const gr_input input = play_ask(play, question, hints, GR_COUNT_OF(hints));
    gr_direction seen;

    if (input.type == GR_INPUT_CLICK)
        return !is_right_click(input) && find_clicked_way(play, input.at, direction);
    if (!action_direction(keymap_action(play->keys, CONTEXT_PLAY, input), ACTION_MOVE, &seen))
        return false;
    *direction = direction_on_floor(game, game->player.at, seen);
    return true;
}

static int count_refused_alike(const struct game *game, struct command move)
{
    int count = 0;

    DIRECTIONS_EACH (side)
        count += game_check(game, (struct command){move.type, .direction = side}) ==
                 game_check(game, move);
    return count;
}

/* The rarest of the rules' reasons is likely to be that for the direction which was meant. */
static void refuse_every_way(struct play *play, enum command_type move)
{
    const struct game *game = play->session->game;
    struct command meant = {move, .direction = GR_EAST};

    DIRECTIONS_EACH (side) {
        const struct command other = {move, .direction = side};
        if (count_refused_alike(game, other) < count_refused_alike(game, meant))
            meant = other;
    }
    session_apply(play->session, meant);
    play->unasked_until_ms = gr_clock_ms() + TYPED_TOGETHER_MS;
}

bool is_unasked_direction(struct play *play, enum action action)
{
    gr_direction direction;
    const bool follows =
        gr_clock_ms() < play->unasked_until_ms && action_direction(action, ACTION_MOVE, &direction);

    play->unasked_until_ms = 0;
    if (follows)
        session_say(play->session, GR_COLOUR_GREY, "You stay where you are.");
    return follows;
}

static void ask_which_way(struct play *play, enum command_type move, const char *name)
{
    struct command command = {.type = move};

    if (!can_spend_breath(play->session->game, move)) {
        refuse_every_way(play, move);
        return;
    }

    char *question = gr_format_text("%s which way?", name);
    play->view.breath_move = move;
    const bool chosen = read_way(play, question, &command.direction);
    play->view.breath_move = COMMAND_STEP;
    free(question);
    if (chosen)
        play_give(play, command);
    else
        session_say(play->session, GR_COLOUR_GREY, "You save your breath.");
}

void ask_to_sprint(struct play *play)
{
    ask_which_way(play, COMMAND_SPRINT, "Sprint");
}

void ask_to_vault(struct play *play)
{
    ask_which_way(play, COMMAND_VAULT, "Vault");
}

void ask_to_shove(struct play *play)
{
    ask_which_way(play, COMMAND_SHOVE, "Shove");
}

void ask_to_slam(struct play *play)
{
    ask_which_way(play, COMMAND_SLAM, "Slam the door and go");
}
