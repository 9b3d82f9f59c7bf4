/* The whole game in words: the commands, and what each does. */
#include "ui/text/text_mode.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "assist/forecast.h"
#include "assist/quick_commands.h"
#include "gridrogue/kit.h"
#include "rules/command_text.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "ui/confirm.h"
#include "ui/text/answers.h"
#include "ui/text/directions.h"
#include "ui/text/reports.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"

/* A person is asked before a fatal step, but a script is obeyed. */
static bool is_meant(struct dialogue *dialogue, struct command command)
{
    const struct kind_info *killer =
        dialogue->typed ? avoidable_killer(dialogue->session->game, command) : NULL;
    if (!killer)
        return true;

    char *question = ask_about_fatal_step(killer).text;
    skip_typed(dialogue, true);
    const bool meant = ask_in_text(question);
    free(question);
    return meant;
}

static void apply(struct dialogue *dialogue, struct command command)
{
    struct session *session = dialogue->session;
    const struct game *game = session->game;
    const struct actor before = game->player;
    if (!is_meant(dialogue, command) || !session_apply(session, command))
        return;

    const bool moved = !gr_point_equal(game->player.at, before.at);
    if (!moved && game->notices.count == 0)
        fputs(command.type == COMMAND_WAIT ? "You wait.\n" : "Nothing seems to happen.\n",
              session->transcript);
    if (moved && game->fate == FATE_PLAYING) {
        const bool on_exit = terrain_is_exit(known_terrain(game, game->player.at));
        fprintf(session->transcript, "You are at %d,%d%s.\n", game->player.at.x, game->player.at.y,
                on_exit ? ", on the exit" : "");
    }
    tell_outcome(dialogue, before.hp);
}

static void run_errand(struct dialogue *dialogue, struct errand errand)
{
    const struct game *game = dialogue->session->game;
    const int32_t hp = game->player.hp;
    if (game->fate != FATE_PLAYING) {
        session_apply(dialogue->session, (struct command){.type = COMMAND_WAIT});
        return;
    }
    while (session_step_errand(dialogue->session, &errand))
        continue;
    if (errand.autopilot.steps > 0 && game->fate == FATE_PLAYING)
        fprintf(dialogue->session->transcript, "You are at %d,%d.\n", game->player.at.x,
                game->player.at.y);
    autopilot_free(&errand.autopilot);
    tell_outcome(dialogue, hp);
}

static void run_autopilot(struct dialogue *dialogue, struct autopilot autopilot)
{
    run_errand(dialogue, (struct errand){.autopilot = autopilot});
}

static void fight(struct dialogue *dialogue)
{
    apply(dialogue, strike_or_wait(dialogue->session->game));
}

static void throw_item(struct dialogue *dialogue)
{
    static const char expected[] = "an item that you carry and can throw; inventory lists them";
    const struct game *game = dialogue->session->game;
    struct command command;

    if (!read_argument(dialogue, expected))
        return;
    for (char *letter = dialogue->word; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);

    const struct item_stack *stack = inventory_find(&game->player, dialogue->word);
    if (!stack || !item_is_thrown(stack->kind))
        reject_word(dialogue, expected);
    else if (throw_at_nearest(game, inventory_slot(&game->player, stack), &command))
        apply(dialogue, command);
    else
        session_say(dialogue->session, GR_COLOUR_GREY, "No foe is in view.");
}

static void explore(struct dialogue *dialogue)
{
    run_autopilot(dialogue, (struct autopilot){.task = TASK_EXPLORE});
}

static void rest(struct dialogue *dialogue)
{
    run_autopilot(dialogue, (struct autopilot){.task = TASK_REST});
}

static void travel(struct dialogue *dialogue)
{
    struct destination place;
    if (read_destination(dialogue, &place))
        run_errand(dialogue, errand_to(&place, false));
}

static void leave(struct dialogue *dialogue)
{
    struct destination place;
    if (read_destination(dialogue, &place))
        run_errand(dialogue, errand_to(&place, true));
}

static void flee(struct dialogue *dialogue)
{
    struct destination place;
    if (!read_destination(dialogue, &place))
        return;
    struct errand errand = errand_to(&place, false);
    errand.flees = true;
    run_errand(dialogue, errand);
}

static void route(struct dialogue *dialogue)
{
    struct destination place;
    if (read_destination(dialogue, &place))
        report_route(dialogue->session->transcript, dialogue->session->navigator, place.at);
}

static void run(struct dialogue *dialogue)
{
    static const char expected[] = "a direction, such as n or se";
    gr_direction direction;
    if (!read_argument(dialogue, expected))
        return;
    if (!read_direction(dialogue->word, &direction))
        reject_word(dialogue, expected);
    else if (is_direction_here(dialogue, direction))
        run_autopilot(dialogue, (struct autopilot){TASK_RUN, .direction = direction});
}

static void look(struct dialogue *dialogue)
{
    gr_point cell;
    if (!read_place(dialogue, &cell))
        return;
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    describe_cell(out, dialogue->session->game, cell);
    describe_marks(out, dialogue->session->navigator, cell);
    print_buffer(dialogue, &buffer);
}

static void status(struct dialogue *dialogue)
{
    char *line = status_line(dialogue->session->game);

    fprintf(dialogue->session->transcript, "%s\n", line);
    free(line);
}

static void past_messages(struct dialogue *dialogue)
{
    GR_LIST_EACH (message, dialogue->session->messages.list) {
        char *text = gr_message_text(message),
             *line = gr_format_text("Turn %d: %s", message->turn, text);
        session_print_line(dialogue->session, line);
        free(line);
        free(text);
    }
}

static void quit(struct dialogue *dialogue)
{
    dialogue->over = true;
}

static void help(struct dialogue *dialogue);

/* Those with neither function are the game's own commands, which command_text.c reads. */
static const struct {
    const char *word, *arguments, *help;
    void (*obey)(struct dialogue *dialogue);
    void (*report)(FILE *out, struct navigator *navigator);
} verbs[] = {
    {"n ne e se s sw w nw", "",
     "Step that way: to attack, talk, push, open a door or take an item.", .obey = NULL},
    {"wait", "", "Let a turn pass, and search the walls beside you.", .obey = NULL},
    {"sprint", "DIRECTION", "For a breath, take a step that costs no time.", .obey = NULL},
    {"vault", "DIRECTION", "For a breath, leap over a monster or a hazard.", .obey = NULL},
    {"shove", "DIRECTION", "For a breath, hurl a foe back.", .obey = NULL},
    {"slam", "DIRECTION", "For a breath, step out of a doorway and shut the door.", .obey = NULL},
    {"descend", "", "Take the exit that you stand on.", .obey = NULL},
    {"close", "", "Close the doors beside you.", .obey = NULL},
    {"use", "ITEM [PLACE]", "Use an item, on a place if it is aimed.", .obey = NULL},
    {"choose", "N", "Take one of the upgrades on offer.", .obey = NULL},
    {"undo", "", "Take back your last command, on a level that allows it.", .obey = NULL},
    {"restart", "", "Start such a level again.", .obey = NULL},
    {"explore", "", "Fetch known items and go on exploring, until there is a reason to stop.",
     .obey = explore},
    {"places", "", "Number the exits and items that you have seen or heard of.",
     .obey = list_places},
    {"travel", "PLACE",
     "Walk to X,Y, a direction, a number from places, exit, or the nearest monster.",
     .obey = travel},
    {"route", "PLACE", "Tell the way there, without taking it.", .obey = route},
    {"leave", "PLACE", "Travel to an exit, and take it.", .obey = leave},
    {"flee", "PLACE", "Travel whatever is near, for as long as no blow can land.", .obey = flee},
    {"fight", "", "Strike the most pressing foe beside you, or else wait.", .obey = fight},
    {"throw", "ITEM", "Use an item on the nearest foe that it can reach.", .obey = throw_item},
    {"run", "DIRECTION", "Walk that way until something changes.", .obey = run},
    {"rest", "", "Wait until something comes, for up to 20 turns.", .obey = rest},
    {"look", "PLACE", "Tell what is there, and the name of its room.", .obey = look},
    {"around", "", "List the ways from here, and the creatures, things, terrain and exits.",
     .report = report_surroundings},
    {"threats", "", "Tell which steps are safe, watched or loud, and what a breath would allow.",
     .report = report_threats},
    {"hunt", "", "Tell your lead and breath, what you hear, and who was last seen where.",
     .report = report_hunt},
    {"inventory", "", "List your items and upgrades.", .report = report_inventory},
    {"upgrades", "", "List the upgrades on offer.", .report = report_offers},
    {"map", "", "Print the rows of the map as you know them.", .report = report_map},
    {"messages", "", "List what you have been told, the latest last.", .obey = past_messages},
    {"story", "", "Tell the run so far, floor by floor, and its closest call.",
     .report = report_story},
    {"status", "", "Print the turn, depth, position, health and state on one line.",
     .obey = status},
    {"help", "", "List the commands.", .obey = help},
    {"quit", "", "Leave, as the end of input does.", .obey = quit},
};

static void help(struct dialogue *dialogue)
{
    const bool hexagonal = is_hexagonal(dialogue->session->game->floor);
    FILE *out = dialogue->session->transcript;

    for (size_t i = 0; i < GR_COUNT_OF(verbs); i++)
        fprintf(out, "%s%s%s: %s\n", i == 0 && hexagonal ? "n ne e s sw w" : verbs[i].word,
                *verbs[i].arguments ? " " : "", verbs[i].arguments, verbs[i].help);
    if (hexagonal)
        fputs("On this map of hexagons, n is up and to the left, and s is down and to the right.\n",
              out);
}

void text_mode_write_manual(FILE *out)
{
    fputs(".Bl -tag -width Ds -compact\n", out);
    for (size_t i = 0; i < GR_COUNT_OF(verbs); i++)
        fprintf(out, ".It Ic %s%s%s\n%s\n", verbs[i].word, *verbs[i].arguments ? " Ar " : "",
                verbs[i].arguments, verbs[i].help);
    fputs(".El\n", out);
}

/* Reads as many words as the game's command needs. The third, if any, is a place. */
static void give_command(struct dialogue *dialogue)
{
    static const char *const expected[] = {
        [PARSED_UNFINISHED] = "what to use or choose; inventory and upgrades list them",
        [PARSED_UNKNOWN] = "a command; help lists them",
        [PARSED_BAD_ITEM] = "an item that you carry; inventory lists them",
        [PARSED_BAD_DIRECTION] = "a direction, such as n or se",
        [PARSED_BAD_CELL] = "a place",
        [PARSED_BAD_NUMBER] = "the number of an upgrade",
    };
    char *text = gr_copy_text(dialogue->word);
    struct command command;
    enum parse_result reading;
    gr_point cell;
    for (int words = 1;
         (reading = command_read(dialogue->session->game, text, &command)) == PARSED_UNFINISHED &&
         (words == 1 ? read_argument(dialogue, expected[reading]) : read_place(dialogue, &cell));
         words++) {
        char *longer = gr_format_text("%s %s", text, dialogue->word);
        free(text);
        text = longer;
    }
    free(text);
    if (reading == PARSED_OK)
        apply(dialogue, command);
    else if (reading != PARSED_UNFINISHED)
        reject_word(dialogue, expected[reading]);
}

static void obey(struct dialogue *dialogue)
{
    size_t i = 0;
    while (i < GR_COUNT_OF(verbs) && strcasecmp(dialogue->word, verbs[i].word) != 0)
        i++;
    if (i < GR_COUNT_OF(verbs) && verbs[i].obey)
        verbs[i].obey(dialogue);
    else if (i < GR_COUNT_OF(verbs) && verbs[i].report)
        answer(dialogue, verbs[i].report);
    else
        give_command(dialogue);
}

size_t text_mode_run(struct session *session, FILE *in)
{
    struct dialogue dialogue = {.session = session, .in = in, .typed = isatty(fileno(in))};
    tell_outcome(&dialogue, session->game->player.hp);
    if (session->game->notices.count == 0 && session->game->offers.count > 0)
        answer(&dialogue, report_offers); /* still open in a resumed run */
    while (!dialogue.over && !ferror(session->transcript) && read_word(&dialogue)) {
        session->messages.batch++;
        obey(&dialogue);
    }
    free(dialogue.places.at);
    return dialogue.faults;
}

size_t text_mode_play_script(struct game *game, FILE *in, FILE *out)
{
    struct session session;

    session_open(&session, game, out);
    const size_t faults = text_mode_run(&session, in);
    session.game = NULL; /* it stays the caller's */
    session_close(&session);
    return faults;
}
