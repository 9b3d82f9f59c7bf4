/* Runs the [test] sections of a level. */
#include "cli/check_tests.h"

#include <string.h>
#include <strings.h>

#include "game/notation.h"
#include "level/spelling.h"
#include "ui/text_mode.h"

enum { LINES_QUOTED = 6 };

static const char separators[] = " \t\n,";

/* Splits a text in place into its words. */
struct words {
    LIST(char *) list;
};

static struct words split(char *text)
{
    struct words words = {0};
    char *rest;
    for (char *word = strtok_r(text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest))
        LIST_ADD(words.list, word);
    return words;
}

/* Cuts "hp=20" down to "hp", and returns "20". NULL if there is no such sign. */
static const char *cut_value(char *field)
{
    char *sign = strchr(field, '=');
    if (sign)
        *sign++ = '\0';
    return sign;
}

static void compare_field(const struct level_test *test, char *expected, const struct words *status,
                          struct report *report)
{
    const char *wanted = cut_value(expected);
    struct spelling spelling = {.word = expected};
    if (!wanted || !*wanted) {
        report_error(report, test->expect_at, "test %s expects \"%s\", which has no value",
                     test->is.id, expected);
        report_note(report, "Write each field as status does, without blanks: state=won hp=20");
        return;
    }
    LIST_EACH (field, status->list) {
        const char *value = *field + strlen(*field) + 1;
        spelling_offer(&spelling, *field);
        if (strcasecmp(*field, expected) != 0)
            continue;
        if (strcasecmp(value, wanted) != 0)
            report_error(report, test->expect_at,
                         "test %s failed: it expects %s=%s, but ends with %s=%s", test->is.id,
                         *field, wanted, *field, value);
        return;
    }
    report_error(report, test->expect_at,
                 "test %s expects \"%s\", which is not a field of status%s", test->is.id, expected,
                 spelling.hint);
}

static void compare(const struct level_test *test, const char *line, struct report *report)
{
    char *status_text = copy_text(line);
    char *expected_text = copy_text(test->expect ? test->expect : "");
    struct words status = split(status_text);
    struct words expected = split(expected_text);
    LIST_EACH (field, status.list)
        cut_value(*field);
    LIST_EACH (field, expected.list)
        compare_field(test, *field, &status, report);
    free(status.list.at);
    free(expected.list.at);
    free(status_text);
    free(expected_text);
}

/* Notes the lines of a transcript that start with `start`: the last few, if there are many. */
static void quote(char *transcript, const char *start, struct report *report)
{
    const char *lines[LINES_QUOTED];
    size_t count = 0;
    for (const char *line; (line = strsep(&transcript, "\n"));)
        if (*line && strncmp(line, start, strlen(start)) == 0)
            lines[count++ % LINES_QUOTED] = line;
    for (size_t i = count > LINES_QUOTED ? count - LINES_QUOTED : 0; i < count; i++)
        report_note(report, "  %s", lines[i % LINES_QUOTED]);
}

static bool run_test(const struct adventure *adventure, const struct level_test *test,
                     struct report *report)
{
    const int32_t errors = report->errors;
    char *commands = format_text("%s\n", test->play ? test->play : "");
    struct draft draft;
    FILE *in = must_have(fmemopen(commands, strlen(commands), "r"));
    struct session session;
    session_open(&session, game_new(adventure, (uint64_t)test->seed), draft_start(&draft));
    const size_t faults = text_mode_run(&session, in);
    fclose(in);

    char *transcript = draft_finish(&draft);
    char *status = status_line(session.game);
    if (faults > 0) {
        report_error(report, test->play_at,
                     "test %s has commands that the game does not understand", test->is.id);
        quote(transcript, "\"", report);
    } else {
        compare(test, status, report);
        if (report->errors > errors) {
            report_note(report, "The game ended so:");
            quote(transcript, "", report);
            report_note(report, "  %s", status);
        }
    }
    const bool left = session.game->fate == FATE_WON || session.game->depth > 1;
    session_close(&session);
    free(status);
    free(transcript);
    free(commands);
    return left && report->errors == errors;
}

bool run_level_tests(const struct adventure *adventure, struct report *report)
{
    const struct level *level = adventure->levels.at[0];
    bool won = false;
    LIST_EACH (test, level->tests)
        if (!report_has_stopped(level->is.where.source))
            won |= run_test(adventure, test, report);
    return won;
}
