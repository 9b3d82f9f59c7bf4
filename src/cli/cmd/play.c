/* gridrogue play: a level or the campaign, on the terminal or in words. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/open_terminal.h"
#include "cli/progress.h"
#include "cli/subcommands.h"
#include "gridrogue/kit.h"
#include "level/game_folder.h"
#include "level/load.h"
#include "level/search_path.h"
#include "save/first_run.h"
#include "ui/game_loop.h"

static uint64_t first_seed(const struct arguments *arguments)
{
    const bool repeatable =
        GIVEN(arguments, SEED) || GIVEN(arguments, RELOAD) || !isatty(STDIN_FILENO);
    return repeatable ? arguments->seed : draw_seed();
}

static bool play_on_terminal(struct game_loop *loop, gr_file_watch *file_watch)
{
    struct opened_terminal tty;

    if (!open_terminal(&tty, "play in words with --text"))
        return false;
    run_on_terminal(loop, tty.terminal, tty.keys, file_watch);
    close_terminal(&tty);
    return true;
}

static bool play_as_asked(struct game_loop *loop, const struct arguments *arguments)
{
    if (GIVEN(arguments, TEXT)) {
        run_in_text_mode(loop);
        return true;
    }
    if (!GIVEN(arguments, RELOAD))
        return play_on_terminal(loop, NULL);

    gr_file_watch *file_watch = gr_file_watch_new();
    if (!file_watch)
        complain("cannot watch files: %s", strerror(errno));
    const bool played = file_watch && play_on_terminal(loop, file_watch);
    gr_file_watch_free(file_watch);
    return played;
}

/* A script, or a player who has chosen a seed or a level, gets just what was asked for. */
static bool is_open_to_a_lesson(const struct game_loop *loop, const struct arguments *arguments)
{
    return loop->adventure && loop->adventure->skipped == 0 && isatty(STDIN_FILENO) &&
           !GIVEN(arguments, SEED) && !GIVEN(arguments, RELOAD);
}

static enum exit_status play(const struct arguments *arguments)
{
    char *path =
        arguments->operand_count > 0 ? path_of_game(arguments->operands[0]) : campaign_path();
    struct game_loop loop = {path, arguments->walls, .seed = first_seed(arguments),
                             .seed_chosen = GIVEN(arguments, SEED)};
    const struct run_request request = {arguments->operand_count > 0 ? path : NULL, arguments->save,
                                        GIVEN(arguments, SEED) ? &arguments->seed : NULL,
                                        .start_over = GIVEN(arguments, NEW)};
    gr_diagnostics diagnostics = progress_diagnostics();

    progress_start("Loading");
    if ((GIVEN(arguments, RELOAD) || stored_run_open(&loop.stored, request, &diagnostics)) &&
        !loop.stored.resumes)
        loop.adventure = adventure_load_needing(path, loop.walls, NEED_TO_PLAY, &diagnostics);
    progress_stop();
    if (is_open_to_a_lesson(&loop, arguments) && claim_tutorial(loop.adventure))
        loop.adventure->skipped = loop.adventure->tutorial - 1;

    const bool played = (loop.adventure || loop.stored.resumes) && play_as_asked(&loop, arguments);
    const struct autosave *autosave = loop.stored.autosave;
    const bool saved = autosave && !autosave_has_failed(autosave);
    const bool failed = !played || loop.refused || (autosave && autosave_stored_nothing(autosave));

    stored_run_close(&loop.stored);
    if (saved && loop.unfinished)
        fputs("The run is saved. Start the game again to resume it.\n", stderr);
    adventure_free(loop.adventure);
    free(path);
    return failed ? EXIT_UNUSABLE : EXIT_DONE;
}

const struct subcommand play_subcommand = {
    .name = "play",
    .operands = "[FILE]",
    .most = 1,
    .options =
        OPTION(WALLS) | OPTION(SEED) | OPTION(TEXT) | OPTION(NEW) | OPTION(SAVE) | OPTION(RELOAD),
    .summary = "play a level, or the campaign",
    .details = "Plays a level file or a game's folder, or else the campaign.\n"
               "Quitting saves the run, and starting again resumes it.\n"
               "The word play may be left out.\n",
    .run = play,
};
