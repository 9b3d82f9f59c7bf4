/* gridrogue check: finds the faults in levels, and proves that they can be won. */
#include "check/check_game.h"
#include "cli/first_levels.h"
#include "cli/progress.h"
#include "cli/stray_levels.h"
#include "cli/subcommands.h"
#include "level/load.h"
#include "rules/command_text.h"
#include "ui/text/text_mode.h"

enum { COMMANDS_A_LINE = 24 };

static void print_solution(const struct solution *solution)
{
    size_t on_line = 0;
    GR_LIST_EACH (step, solution->list) {
        char *words = command_words(step->command, step->item);
        const bool is_last = step + 1 == solution->list.at + solution->list.count;
        on_line =
            is_last || step->command.type == COMMAND_DESCEND ? 0 : (on_line + 1) % COMMANDS_A_LINE;
        fputs(words, stdout);
        putchar(on_line ? ' ' : '\n');
        free(words);
    }
}

/* Returns false if a solution was asked for, and there is a floor but no solution. */
static bool check_file(const char *path, const struct arguments *arguments,
                       gr_diagnostics *diagnostics)
{
    const bool wanted = GIVEN(arguments, SOLUTION);
    const int32_t errors = diagnostics->errors;
    const struct check_options options = {arguments->seed, text_mode_play_script, progress_update};
    struct game_proof proof = {0};
    progress_start("Checking");
    struct adventure *adventure =
        adventure_load_needing(path, arguments->walls, NEED_TO_PASS_CHECK, diagnostics);
    const bool playable = adventure && level_has_floor(adventure->levels.at[0]);
    if (playable) {
        adventure->skipped = 0; /* a game is proved from its start, whichever file was named */
        proof = check_game(adventure, &options, diagnostics);
        warn_of_stray_levels(path, adventure, diagnostics);
    }
    progress_stop();

    const bool lacking = wanted && playable && !proof.has_solution && !progress_was_interrupted();
    if (wanted && proof.has_solution)
        print_solution(&proof.solution);
    else if (lacking && diagnostics->errors == errors)
        complain("%s: no solution was found that leaves monsters aside", path);
    game_proof_free(&proof);
    adventure_free(adventure);
    return !lacking;
}

static enum exit_status check(const struct arguments *arguments)
{
    gr_diagnostics diagnostics = progress_diagnostics();
    progress_start("Reading");
    struct paths files = find_first_levels(arguments->operands, &diagnostics);
    progress_stop();

    bool answered = true;
    for (size_t i = 0; i < files.list.count && !progress_was_interrupted(); i++)
        answered &= check_file(files.list.at[i], arguments, &diagnostics);
    paths_free(&files);
    if (diagnostics.failures > 0)
        return EXIT_UNUSABLE;
    return diagnostics.errors > 0 || !answered ||
                   (GIVEN(arguments, STRICT) && diagnostics.warnings > 0)
               ? EXIT_NO
               : EXIT_DONE;
}

const struct subcommand check_subcommand = {
    .name = "check",
    .operands = "FILE-OR-FOLDER...",
    .least = 1,
    .most = ANY_NUMBER,
    .options = OPTION(WALLS) | OPTION(SEED) | OPTION(SOLUTION) | OPTION(STRICT),
    .summary = "find faults in levels, and prove that they can be won",
    .details = "Reports the faults in each level and those that follow it, and runs their tests.\n"
               "Proves that the game can be won from its first level, monsters aside, and is "
               "silent if all is well.\n"
               "A random level is tried with up to 200 seeds.\n"
               "A folder stands for every .ini, .map and .xml file in it and below it.\n",
    .run = check,
};
