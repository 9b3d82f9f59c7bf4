/* gridrogue scores: past runs, and where their recordings are. */
#include "save/scores.h"

#include <inttypes.h>
#include <time.h>

#include "cli/subcommands.h"
#include "gridrogue/kit.h"
#include "save/recording_write.h"

static void print_fate(const struct score *score)
{
    if (score->fate == FATE_DEAD) {
        const char *cause = score->lost_by ? score->lost_by : score->killer;
        fputs(score->lost_by ? "lost (" : "died (", stdout);
        gr_text_print(stdout, cause ? cause : "?");
        fputs(")", stdout);
    } else {
        fputs(score->fate == FATE_WON ? "won" : "gave up", stdout);
    }
    printf(" on floor %d, turn %d, with %d slain", score->depth, score->turn, score->kills);
}

static void print_score(const struct score *score, void *context)
{
    size_t *count = context;
    char date[sizeof "YYYY-MM-DD hh:mm"];
    struct tm started;
    const bool dated = localtime_r(&(time_t){score->started}, &started) &&
                       strftime(date, sizeof date, "%F %R", &started) > 0;

    ++*count;
    printf("%s  ", dated ? date : "?");
    gr_text_print(stdout, score->level);
    printf(", seed %" PRIu64 ": ", score->seed);
    print_fate(score);
    if (score->recording) {
        char *path = recording_path(score->recording);
        fputs("\n    ", stdout);
        gr_text_print(stdout, path);
        free(path);
    }
    putchar('\n');
}

static enum exit_status scores(const struct arguments *arguments)
{
    gr_diagnostics diagnostics = {.out = stderr};
    size_t count = 0;

    (void)arguments;
    scores_visit(print_score, &count, &diagnostics);
    if (count == 0 && diagnostics.failures == 0)
        puts("No run has ended yet.");
    return count == 0 && diagnostics.failures > 0 ? EXIT_UNUSABLE : EXIT_DONE;
}

const struct subcommand scores_subcommand = {
    .name = "scores",
    .summary = "list past runs, and where their recordings are",
    .details = "Lists each run that was won, lost or given up, the latest last.\n",
    .run = scores,
};
