/* gridrogue replay: plays a recording back, or checks it against the rules. */
#include "ui/replay.h"

#include "cli/progress.h"
#include "cli/subcommand.h"
#include "game/game.h"

static void print_audit(const struct audit *audit)
{
    if (audit->differs)
        printf("turn %d differs, at command %zu\n", audit->turn, audit->commands + 1);
    else
        printf("verified: all %zu commands match, up to turn %d%s\n", audit->commands, audit->turn,
               audit->finished ? "" : ", where the run is unfinished");
    if (audit->rules != RULES_VERSION)
        printf("the rules have changed, from version %d to %d; it still plays back\n", audit->rules,
               RULES_VERSION);
}

static enum exit_status verify(const struct recording *recording, struct report *report)
{
    struct audit audit;

    progress_start("Verifying");
    const bool usable = recording_verify(recording, progress_update, &audit, report);
    progress_stop();
    if (!usable || progress_was_interrupted())
        return EXIT_UNUSABLE;
    print_audit(&audit);
    return audit.differs ? EXIT_NO : EXIT_DONE;
}

static enum exit_status show(const struct recording *recording)
{
    struct keys *keys = keys_load();
    struct terminal *terminal = keys ? terminal_open("check the recording with --verify") : NULL;
    const enum exit_status status = terminal ? EXIT_DONE : EXIT_UNUSABLE;

    if (terminal)
        replay_run(terminal, keys, recording);
    terminal_close(terminal);
    keys_free(keys);
    return status;
}

static enum exit_status replay(const struct arguments *arguments)
{
    struct report report = {.out = progress_messages()};
    struct recording recording = {0};
    enum exit_status status = EXIT_UNUSABLE;

    progress_start("Reading");
    struct source *source = source_read_within(arguments->operands[0], MAX_STORED_MIB, &report);
    const bool read = source && recording_read(&recording, source, &report);
    progress_stop();
    if (read)
        status = GIVEN(arguments, VERIFY) ? verify(&recording, &report) : show(&recording);
    recording_free(&recording);
    source_free(source);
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
               "It can be paused, stepped both ways and run at any speed.\n"
               "The scores command tells where the recordings are.\n",
    .run = replay,
};
