/* Reads what a test expects, and holds a game to it. */
#include "check/expectations.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>

#include "level/definitions.h"
#include "rules/command_text.h"
#include "rules/conditions.h"
#include "rules/inventory.h"

static const char separators[] = " \t\n,";

struct judge {
    const struct level_test *test;
    const struct game *game;
    const char *transcript;
    gr_diagnostics *diagnostics;
    char *unread; /* the rest of a copy of `expect`, which is cut up as it is read */
    bool negated; /* the expectation in hand came after `not` */
};

/* Reports an error, with "test ID " before the text. */
__attribute__((format(printf, 2, 3))) static void fail(const struct judge *judge,
                                                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = gr_vformat_text(format, arguments);
    va_end(arguments);
    gr_report_error(judge->diagnostics, judge->test->expect_at, "test %s %s", judge->test->info.id,
                    text);
    free(text);
}

/* Cuts off the next word, or all that is between double quotes. It is empty at the end. */
static char *next_word(struct judge *judge)
{
    char *word = judge->unread + strspn(judge->unread, separators);
    const bool quoted = *word == '"' && strchr(word + 1, '"');

    word += quoted;
    judge->unread = word + strcspn(word, quoted ? "\"" : separators);
    if (*judge->unread)
        *judge->unread++ = '\0';
    return word;
}

/* ---- Fields of status ------------------------------------------------------------------------ */

enum order { LESS = 1, EQUAL = 2, GREATER = 4 };

/* A sign is listed before any shorter one that it starts with, so that "<=" is not read as "<". */
static const struct comparison {
    const char *sign;
    unsigned accepts; /* of enum order */
    bool needs_numbers;
} comparisons[] = {
    {"<=", LESS | EQUAL, true}, {">=", GREATER | EQUAL, true}, {"!=", LESS | GREATER, false},
    {"<", LESS, true},          {">", GREATER, true},          {"=", EQUAL, false},
};

static const struct comparison *comparison_at(const char *text)
{
    for (size_t i = 0; i < GR_COUNT_OF(comparisons); i++)
        if (strncmp(text, comparisons[i].sign, strlen(comparisons[i].sign)) == 0)
            return &comparisons[i];
    return NULL;
}

static void compare(const struct judge *judge, const char *field, const char *value,
                    const struct comparison *comparison, const char *wanted)
{
    enum order order = strcasecmp(value, wanted) == 0 ? EQUAL : LESS;
    int64_t left, right;

    if (gr_parse_integer(value, INT64_MIN, INT64_MAX, &left) &&
        gr_parse_integer(wanted, INT64_MIN, INT64_MAX, &right)) {
        order = left < right ? LESS : left > right ? GREATER : EQUAL;
    } else if (comparison->needs_numbers) {
        fail(judge, "expects %s%s%s, but %s compares only numbers", field, comparison->sign, wanted,
             comparison->sign);
        return;
    }
    if (((comparison->accepts & order) != 0) == judge->negated)
        fail(judge, "failed: it expects %s%s%s%s, but ends with %s=%s",
             judge->negated ? "not " : "", field, comparison->sign, wanted, field, value);
}

static void expect_field(const struct judge *judge, char *word, const struct comparison *comparison,
                         const char *wanted)
{
    char *status = status_line(judge->game), *unread = status, *value;
    gr_spelling spelling = {.word = word};

    while ((value = gr_text_cut(&unread, ' '))) {
        const char *field = gr_text_cut(&value, '=');
        gr_spelling_offer(&spelling, field);
        if (value && strcasecmp(field, word) == 0) {
            compare(judge, field, value, comparison, wanted);
            break;
        }
    }
    if (!value)
        fail(judge, "expects \"%s\", which is not a field of status%s", word, spelling.hint);
    free(status);
}

/* ---- Items, events and text ------------------------------------------------------------------ */

/* Finds a definition in any level of the game, or reports that there is none. */
static const struct kind_info *find_defined(const struct judge *judge, enum section_type type,
                                            const char *noun, const char *id)
{
    gr_spelling spelling = {.word = id};

    GR_LIST_EACH (level, judge->game->adventure->levels)
        if (definition_find(*level, type, id))
            return definition_find(*level, type, id);
    GR_LIST_EACH (level, judge->game->adventure->levels)
        for (size_t i = 0; i < definition_count(*level, type); i++)
            gr_spelling_offer(&spelling, definition_at(*level, type, i)->id);
    fail(judge, "expects \"%s\", which is not %s%s", id, noun, spelling.hint);
    return NULL;
}

static void expect_item(struct judge *judge, char *id)
{
    const struct kind_info *item = find_defined(judge, SECTION_ITEM, "an item", id);
    const bool counted = isdigit((uint8_t)judge->unread[strspn(judge->unread, separators)]);
    const char *number = counted ? next_word(judge) : "1";
    int64_t least;

    if (!gr_parse_integer(number, 1, INT32_MAX, &least)) {
        fail(judge, "expects \"has %s %s\", but a count is a number from 1 up", id, number);
    } else if (item) {
        const struct item_stack *stack = inventory_find(&judge->game->player, item->id);
        const int32_t held = stack ? stack->count : 0;
        if ((held >= least) == judge->negated)
            fail(judge, "failed: it expects %shas %s%s%s, but the player has %d",
                 judge->negated ? "not " : "", item->id, counted ? " " : "", counted ? number : "",
                 held);
    }
}

static void expect_event(struct judge *judge, char *id)
{
    const struct kind_info *event = find_defined(judge, SECTION_EVENT, "an event", id);
    const struct happening *happening = event ? find_happening(judge->game, event->id) : NULL;

    if (happening && judge->negated)
        fail(judge, "failed: it expects that %s has not happened, but it did on turn %d", event->id,
             happening->turn);
    else if (event && !happening && !judge->negated)
        fail(judge, "failed: it expects that %s has happened, but it never did", event->id);
}

/* Makes each run of blanks and line ends one blank, as a text may be wrapped anywhere. */
static char *squeeze_blanks(char *text)
{
    char *end = text;

    for (const char *at = text; *at; at++) {
        if (!isspace((uint8_t)*at))
            *end++ = *at;
        else if (end > text && end[-1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';
    return text;
}

static void expect_text(struct judge *judge, char *text)
{
    char *told = squeeze_blanks(gr_copy_text(judge->transcript));

    if (*text == '"')
        fail(judge, "expects a text that has no closing quote");
    else if ((strstr(told, squeeze_blanks(text)) != NULL) == judge->negated)
        fail(judge, "failed: it expects that \"%s\" was %s", text,
             judge->negated ? "not said, but it was" : "said, but it never was");
    free(told);
}

static const struct {
    const char *word, *argument;
    void (*expect)(struct judge *judge, char *argument);
} verbs[] = {
    {"has", "an item", expect_item},
    {"happened", "an event", expect_event},
    {"said", "a text in quotes", expect_text},
};

/* ---- Any expectation ------------------------------------------------------------------------- */

static void expect_verb(struct judge *judge, const char *word)
{
    gr_spelling spelling = {.word = word};

    for (size_t i = 0; i < GR_COUNT_OF(verbs); i++) {
        gr_spelling_offer(&spelling, verbs[i].word);
        if (strcasecmp(word, verbs[i].word) != 0)
            continue;

        char *argument = next_word(judge);
        if (*argument)
            verbs[i].expect(judge, argument);
        else
            fail(judge, "expects \"%s\", which needs %s after it", word, verbs[i].argument);
        return;
    }
    fail(judge, "expects \"%s\", which has no value%s", word, spelling.hint);
    gr_report_note(judge->diagnostics,
                   "Write a field of status without blanks, as in state=won or hp>=10; or has "
                   "ITEM, happened EVENT or said \"TEXT\".");
}

static void expect(struct judge *judge, char *word)
{
    char *sign = word + strcspn(word, "<>!=");
    const struct comparison *comparison = comparison_at(sign);
    const char *wanted = comparison ? sign + strlen(comparison->sign) : "";

    if (*wanted) {
        *sign = '\0';
        expect_field(judge, word, comparison, wanted);
    } else {
        expect_verb(judge, word);
    }
}

void check_expectations(const struct level_test *test, const struct game *game,
                        const char *transcript, gr_diagnostics *diagnostics)
{
    char *text = gr_copy_text(test->expect ? test->expect : "");
    struct judge judge = {test, game, transcript, diagnostics, .unread = text};

    while (judge.unread[strspn(judge.unread, separators)]) {
        char *word = next_word(&judge);
        judge.negated = strcasecmp(word, "not") == 0;
        expect(&judge, judge.negated ? next_word(&judge) : word);
    }
    free(text);
}
