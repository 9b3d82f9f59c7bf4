/* gridrogue replay: plays a recording back, or checks it against the rules. */
#include "ui/replay_screen.h"

#include "cli/open_terminal.h"
#include "cli/progress.h"
#include "cli/subcommands.h"
#include "rules/game.h"
#include "save/recording_write.h"
#include "save/scores.h"

static void print_verification(const struct verification *verification)
{
    if (verification->differs)
        printf("turn %d differs, at command %zu\n", verification->turn, verification->commands + 1);
    else
        printf("verified: all %zu commands match, up to turn %d%s\n", verification->commands,
               verification->turn, verification->finished ? "" : ", where the run is unfinished");
    if (verification->rules != RULES_VERSION)
        printf("the rules have changed, from version %d to %d; it still plays back\n",
               verification->rules, RULES_VERSION);
}

static enum exit_status verify(const struct recording *recording, gr_diagnostics *diagnostics)
{
    struct verification verification;

    progress_start("Verifying");
    const bool usable = recording_verify(recording, progress_update, &verification, diagnostics);
    progress_stop();
    if (!usable || progress_was_interrupted())
        return EXIT_UNUSABLE;
    print_verification(&verification);
    return verification.differs ? EXIT_NO : EXIT_DONE;
}

static enum exit_status show(const struct recording *recording)
{
    struct opened_terminal tty;

    if (!open_terminal(&tty, "check the recording with --verify"))
        return EXIT_UNUSABLE;
    replay_run(tty.terminal, tty.keys, recording);
    close_terminal(&tty);
    return EXIT_DONE;
}

/* A number is a rank in the scores, unless a file has that name. NULL after reporting why not. */
static char *find_recording(const char *operand, gr_diagnostics *diagnostics)
{
    uint64_t rank;
    if (gr_file_status(operand).mode || !gr_parse_unsigned(operand, &rank))
        return gr_copy_text(operand);

    struct ranking ranking = scores_rank(&(gr_diagnostics){0});
    const char *name =
        rank > 0 && rank <= ranking.scores.count ? ranking.scores.at[rank - 1].recording : NULL;
    char *path = name ? recording_path(name) : NULL;
    if (!path)
        gr_report_failure(diagnostics, operand,
                          "there is no such file, and no recorded run of that rank in the scores");
    ranking_free(&ranking);
    return path;
}

static enum exit_status replay(const struct arguments *arguments)
{
    gr_diagnostics diagnostics = progress_diagnostics();
    struct recording recording = {0};
    enum exit_status status = EXIT_UNUSABLE;
    char *path = find_recording(arguments->operands[0], &diagnostics);

    if (!path)
        return EXIT_UNUSABLE;
    progress_start("Reading");
    gr_text_file *source = gr_text_file_read_within(path, GR_MAX_STORED_MIB, &diagnostics);
    const bool read = source && recording_read(&recording, source, &diagnostics);
    progress_stop();
    if (read)
        status = GIVEN(arguments, VERIFY) ? verify(&recording, &diagnostics) : show(&recording);
    recording_free(&recording);
    gr_text_file_free(source);
    free(path);
    return status;
}

const struct subcommand replay_subcommand = {
    .name = "replay",
    .operands = "RECORDING",
    .least = 1,
    .most = 1,
    .options = OPTION(VERIFY),
    .summary = "play a recording back, or check it",
    .details = "Shows a run as its player saw it, whatever the rules have become since.\n"
               "It can be paused, stepped by turn or by floor, and run at any speed.\n"
               "RECORDING is a file, or the rank of a run in the scores.\n",
    .run = replay,
};
