/* The whole game in words: reads commands, and sees that each is answered. */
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
#include "rules/player_map.h"
#include "ui/confirm.h"
#include "ui/text/hunt_reports.h"
#include "ui/text/reports.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"
#include "ui/words/phrases.h"
#include "ui/words/story.h"

enum { LONGEST_WORD = 1024 };

struct dialogue {
    struct session *session;
    FILE *in;
    char word[LONGEST_WORD + 1];
    size_t faults;
    bool typed;      /* by a person, for whom a line is a whole request */
    bool line_ended; /* right after the last word */
    bool over;
    struct hunt_told told;
    destination_list places; /* as they were last numbered on this floor */
};

/* Reads the next word, or ends the dialogue. A word without an end is not text, and ends it too. */
static bool read_word(struct dialogue *dialogue)
{
    fflush(dialogue->session->transcript);
    size_t length = 0;
    int byte = getc_unlocked(dialogue->in);
    while (isspace(byte))
        byte = getc_unlocked(dialogue->in);
    for (; byte != EOF && !isspace(byte) && length < LONGEST_WORD;
         byte = getc_unlocked(dialogue->in))
        dialogue->word[length++] = (char)(byte ? byte : '?');
    dialogue->word[length] = '\0';
    dialogue->line_ended = byte == '\n';

    static const char mark[] = "\xEF\xBB\xBF";
    if (length > strlen(mark) && memcmp(dialogue->word, mark, strlen(mark)) == 0)
        memmove(dialogue->word, dialogue->word + strlen(mark), length - strlen(mark) + 1);
    if (length == LONGEST_WORD) {
        session_say(dialogue->session, GR_COLOUR_GREY, "No command has a word of %d bytes.",
                    LONGEST_WORD);
        dialogue->faults++;
    }
    dialogue->over = length == 0 || length == LONGEST_WORD;
    return !dialogue->over;
}

/* Skips the rest of a typed line: all of it, or only blanks. Says whether the line has ended. */
static bool skip_typed(struct dialogue *dialogue, bool words_too)
{
    while (dialogue->typed && !dialogue->line_ended) {
        const int byte = getc_unlocked(dialogue->in);
        dialogue->line_ended = byte == '\n' || byte == EOF;
        if (!words_too && !isspace(byte)) {
            ungetc(byte, dialogue->in);
            break;
        }
    }
    return dialogue->typed && dialogue->line_ended;
}

static bool read_argument(struct dialogue *dialogue, const char *expected)
{
    if (!skip_typed(dialogue, false))
        return read_word(dialogue);
    session_say(dialogue->session, GR_COLOUR_GREY, "After \"%s\" comes %s.", dialogue->word,
                expected);
    return false;
}

/* What a person typed after a mistake was not meant as a command of its own. */
static void complain(struct dialogue *dialogue, const char *expected)
{
    dialogue->faults++;
    session_say(dialogue->session, GR_COLOUR_GREY, "\"%s\" is not %s.", dialogue->word, expected);
    skip_typed(dialogue, true);
}

static void print_buffer(struct dialogue *dialogue, gr_strbuf *buffer)
{
    char *text = gr_strbuf_close(buffer);
    for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        session_print_line(dialogue->session, line);
    }
    free(text);
}

static void answer(struct dialogue *dialogue,
                   void (*report)(FILE *out, struct navigator *navigator))
{
    gr_strbuf buffer;
    report(gr_strbuf_open(&buffer), dialogue->session->navigator);
    print_buffer(dialogue, &buffer);
}

static void report_story(FILE *out, struct navigator *navigator)
{
    if (navigator->game->chronicle.chapters.count == 0)
        fputs("There is nothing to tell yet.\n", out);
    tell_floors(out, navigator->game);
    tell_closest_call(out, navigator->game);
}

static void list_places(struct dialogue *dialogue)
{
    gr_strbuf buffer;

    free(dialogue->places.at);
    dialogue->places = list_destinations(dialogue->session->navigator);
    report_places(gr_strbuf_open(&buffer), dialogue->session->game, dialogue->places);
    print_buffer(dialogue, &buffer);
}

/* A new floor starts with its rumours. */
static void tell_of_hunt(struct dialogue *dialogue)
{
    const struct game *game = dialogue->session->game;
    gr_strbuf buffer;

    if (dialogue->told.level_number != game->level_number) {
        dialogue->places.count = 0;
        if (game->rumours.count > 0)
            list_places(dialogue);
    }
    report_hunt_news(gr_strbuf_open(&buffer), game, &dialogue->told);
    print_buffer(dialogue, &buffer);
}

/* Tells what a glance at the screen would show after a command. */
static void tell_outcome(struct dialogue *dialogue, int32_t hp_before)
{
    struct session *session = dialogue->session;
    const struct game *game = session->game;
    if (game->fate != FATE_PLAYING) {
        char *fate = narrate_fate(game);
        if (*fate)
            session_say(session, GR_COLOUR_PLAIN, "%s", fate);
        free(fate);
        if (game->chronicle.chapters.count > 1 || hunter_on(game, game->level_number))
            answer(dialogue, report_story);
        return;
    }
    if (game->player.hp != hp_before)
        fprintf(session->transcript, "You have %d of %d health.\n", game->player.hp,
                game->player.max_hp);
    tell_of_hunt(dialogue);
    if (game->visible.count + game->company.count > 0)
        answer(dialogue, report_monsters);
    if (was_offered_upgrades(game))
        answer(dialogue, report_offers);
}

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

/* Says whether the floor has a direction, and if not tells the player so. */
static bool is_direction_here(struct dialogue *dialogue, gr_direction direction)
{
    const struct game *game = dialogue->session->game;
    const struct command step = {COMMAND_STEP, .direction = direction};

    if (!has_neighbour(game->floor, direction))
        session_tell(dialogue->session, narrate_refusal(game, step, REFUSED_NO_SUCH_SIDE));
    return has_neighbour(game->floor, direction);
}

static bool is_number(const char *word)
{
    return word[strspn(word, "0123456789")] == '\0';
}

/* Reads X,Y, or a word that stands for a place. */
static bool read_destination(struct dialogue *dialogue, struct destination *place)
{
    const struct game *game = dialogue->session->game;
    static const char expected[] =
        "a place: X,Y without blanks, a direction, a number from places, exit or nearest";
    if (!read_argument(dialogue, expected))
        return false;
    const char *lacking = NULL;
    const size_t number = is_number(dialogue->word) ? strtoul(dialogue->word, NULL, 10) : 0;
    gr_direction direction;
    *place = (struct destination){0};
    if (read_direction(dialogue->word, &direction)) {
        if (!is_direction_here(dialogue, direction))
            return false;
        place->at = gr_neighbour(game->player.at, direction);
    } else if (number > 0 && number <= dialogue->places.count) {
        *place = dialogue->places.at[number - 1];
    } else if (strcasecmp(dialogue->word, "exit") == 0) {
        lacking = find_way_out(dialogue->session->navigator, place) ? NULL
                                                                    : "You have not found an exit.";
    } else if (strcasecmp(dialogue->word, "nearest") == 0) {
        lacking = game->visible.count > 0 ? NULL : "No monster is in view.";
        place->at = lacking ? NOWHERE : visible_monster(game, 0)->at;
    } else if (!gr_parse_cell(dialogue->word, &place->at)) {
        complain(dialogue, expected);
        return false;
    }
    if (lacking)
        session_say(dialogue->session, GR_COLOUR_GREY, "%s", lacking);
    return !lacking;
}

/* Likewise, and leaves X,Y as the last word. */
static bool read_place(struct dialogue *dialogue, gr_point *cell)
{
    struct destination place;

    if (!read_destination(dialogue, &place))
        return false;
    if (place.rumoured && !find_rumour(dialogue->session->game, place.what, place.at))
        find_rumoured_thing(dialogue->session->game, place.what, &place.at);
    *cell = place.at;
    snprintf(dialogue->word, sizeof dialogue->word, "%d,%d", cell->x, cell->y);
    return true;
}

static void fight(struct dialogue *dialogue)
{
    apply(dialogue, strike_or_wait(dialogue->session->game));
}

static void throw(struct dialogue * dialogue)
{
    static const char expected[] = "an item that you carry and can throw; inventory lists them";
    const struct game *game = dialogue->session->game;
    struct command command;

    if (!read_argument(dialogue, expected))
        return;
    for (char *letter = dialogue->word; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);

    const struct item_stack *stack = inventory_find(&game->player, dialogue->word);
    if (!stack || !is_thrown(stack->kind))
        complain(dialogue, expected);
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

static void run(struct dialogue *dialogue)
{
    static const char expected[] = "a direction, such as n or se";
    gr_direction direction;
    if (!read_argument(dialogue, expected))
        return;
    if (!read_direction(dialogue->word, &direction))
        complain(dialogue, expected);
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
    {"leave", "PLACE", "Travel to an exit, and take it.", .obey = leave},
    {"flee", "PLACE", "Travel whatever is near, for as long as no blow can land.", .obey = flee},
    {"fight", "", "Strike the most pressing foe beside you, or else wait.", .obey = fight},
    {"throw", "ITEM", "Use an item on the nearest foe that it can reach.", .obey = throw},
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
        complain(dialogue, expected[reading]);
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
