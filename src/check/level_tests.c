/* Runs the [test] sections of a level. */
#include "check/level_tests.h"

#include <string.h>

#include "check/expectations.h"
#include "gridrogue/kit.h"
#include "rules/command_text.h"

enum { LINES_QUOTED = 6 };

/* Notes the lines of a transcript that start with `start`: the last few, if there are many. */
static void quote(char *transcript, const char *start, gr_diagnostics *diagnostics)
{
    const char *lines[LINES_QUOTED];
    size_t count = 0;
    for (const char *line; (line = gr_text_cut(&transcript, '\n'));)
        if (*line && strncmp(line, start, strlen(start)) == 0)
            lines[count++ % LINES_QUOTED] = line;
    for (size_t i = count > LINES_QUOTED ? count - LINES_QUOTED : 0; i < count; i++)
        gr_report_note(diagnostics, "  %s", lines[i % LINES_QUOTED]);
}

/* Returns the transcript, for the caller to free. */
static char *play_test(struct game *game, const struct level_test *test, script_player *play,
                       size_t *faults)
{
    char *commands = gr_format_text("%s\n", test->play ? test->play : "");
    FILE *in = gr_check_alloc(fmemopen(commands, strlen(commands), "r"));
    gr_strbuf transcript;

    *faults = play(game, in, gr_strbuf_open(&transcript));
    fclose(in);
    free(commands);
    return gr_strbuf_close(&transcript);
}

static void run_test(const struct adventure *adventure, const struct level_test *test,
                     script_player *play, gr_diagnostics *diagnostics)
{
    const int32_t errors = diagnostics->errors;
    struct game *game = game_new(adventure, (uint64_t)test->seed);
    size_t faults;
    char *transcript = play_test(game, test, play, &faults), *status = status_line(game);

    if (faults > 0) {
        gr_report_error(diagnostics, test->play_at,
                        "test %s has commands that the game does not understand", test->info.id);
        quote(transcript, "\"", diagnostics);
    } else {
        check_expectations(test, game, transcript, diagnostics);
        if (diagnostics->errors > errors) {
            gr_report_note(diagnostics, "The game ended so:");
            quote(transcript, "", diagnostics);
            gr_report_note(diagnostics, "  %s", status);
        }
    }
    free(status);
    free(transcript);
    game_free(game);
}

void run_level_tests(const struct adventure *adventure, size_t level, script_player *play,
                     gr_diagnostics *diagnostics)
{
    const struct adventure rest = adventure_from(adventure, (int32_t)level + 1);
    const struct level *tested = adventure->levels.at[level];

    GR_LIST_EACH (test, tested->tests)
        if (!gr_report_has_stopped(tested->info.where.source))
            run_test(&rest, test, play, diagnostics);
}

void play_level_test(struct game *game, const struct level_test *test, script_player *play)
{
    free(play_test(game, test, play, &(size_t){0}));
}
