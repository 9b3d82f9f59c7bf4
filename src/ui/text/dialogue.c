/* Reads the words of commands, and the places that they name. */
#include "ui/text/dialogue.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "rules/command_text.h"
#include "rules/vision.h"

bool read_word(struct dialogue *dialogue)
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

bool skip_typed(struct dialogue *dialogue, bool words_too)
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

bool read_argument(struct dialogue *dialogue, const char *expected)
{
    if (!skip_typed(dialogue, false))
        return read_word(dialogue);
    session_say(dialogue->session, GR_COLOUR_GREY, "After \"%s\" comes %s.", dialogue->word,
                expected);
    return false;
}

void reject_word(struct dialogue *dialogue, const char *expected)
{
    dialogue->faults++;
    session_say(dialogue->session, GR_COLOUR_GREY, "\"%s\" is not %s.", dialogue->word, expected);
    skip_typed(dialogue, true);
}

bool is_direction_here(struct dialogue *dialogue, gr_direction direction)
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

bool read_destination(struct dialogue *dialogue, struct destination *place)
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
        reject_word(dialogue, expected);
        return false;
    }
    if (lacking)
        session_say(dialogue->session, GR_COLOUR_GREY, "%s", lacking);
    return !lacking;
}

bool read_place(struct dialogue *dialogue, gr_point *cell)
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
