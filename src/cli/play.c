/* gridrogue play: a level or the campaign, on the terminal or in words. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/sitting.h"
#include "cli/subcommand.h"
#include "level/folder.h"
#include "level/report.h"

static uint64_t first_seed(const struct arguments *arguments)
{
    const bool repeatable =
        GIVEN(arguments, SEED) || GIVEN(arguments, RELOAD) || !isatty(STDIN_FILENO);
    return repeatable ? arguments->seed : draw_seed();
}

static bool play_on_terminal(struct sitting *sitting, struct watcher *watcher)
{
    struct keys *keys = keys_load();
    struct terminal *terminal = keys ? terminal_open("play in words with --text") : NULL;
    if (terminal)
        sit_at_terminal(sitting, terminal, keys, watcher);
    terminal_close(terminal);
    keys_free(keys);
    return terminal != NULL;
}

static bool play_as_asked(struct sitting *sitting, const struct arguments *arguments)
{
    if (GIVEN(arguments, TEXT)) {
        sit_in_words(sitting);
        return true;
    }
    if (!GIVEN(arguments, RELOAD))
        return play_on_terminal(sitting, NULL);

    struct watcher watcher;
    const bool watching = watcher_open(&watcher);
    if (!watching)
        complain("cannot watch files: %s", strerror(errno));
    const bool played = watching && play_on_terminal(sitting, &watcher);
    watcher_close(&watcher);
    return played;
}

static enum exit_status play(const struct arguments *arguments)
{
    char *path = arguments->operand_count > 0 ? copy_text(arguments->operands[0]) : campaign_path();
    struct sitting sitting = {path, .seed = first_seed(arguments),
                              .seed_chosen = GIVEN(arguments, SEED)};
    progress_start("Loading");
    if (saving_open(&sitting.saving, arguments) && !sitting.saving.resumes)
        sitting.adventure = adventure_load(path, &(struct report){.out = progress_messages()});
    progress_stop();

    const bool played =
        (sitting.adventure || sitting.saving.resumes) && play_as_asked(&sitting, arguments);
    if (saving_close(&sitting.saving) && sitting.unfinished)
        fputs("The run is saved. Start the game again to resume it.\n", stderr);
    adventure_free(sitting.adventure);
    free(path);
    return played ? EXIT_DONE : EXIT_UNUSABLE;
}

const struct subcommand play_subcommand = {
    .name = "play",
    .operands = "[FILE]",
    .most = 1,
    .options = OPTION(SEED) | OPTION(TEXT) | OPTION(NEW) | OPTION(SAVE) | OPTION(RELOAD),
    .summary = "play a level, or the campaign",
    .details = "Quitting saves the run, and starting again resumes it.\n"
               "The word play may be left out.\n",
    .run = play,
};
