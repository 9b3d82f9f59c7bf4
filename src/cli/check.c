/* gridrogue check: finds the faults in levels, and proves that they can be won. */
#include "cli/check_files.h"
#include "cli/check_floors.h"
#include "cli/progress.h"
#include "cli/subcommand.h"
#include "game/notation.h"
#include "level/load.h"

enum { COMMANDS_A_LINE = 24 };

static void print_solution(const struct solution *solution)
{
    size_t on_line = 0;
    LIST_EACH (directive, solution->list) {
        if (directive->type == COMMAND_USE)
            printf("use %s", directive->item->is.id);
        else
            fputs(directive->type == COMMAND_STEP ? direction_word(directive->direction)
                                                  : "descend",
                  stdout);
        on_line = directive->type == COMMAND_DESCEND ? 0 : (on_line + 1) % COMMANDS_A_LINE;
        putchar(on_line ? ' ' : '\n');
    }
}

/* Returns false if a solution was asked for, and there is a floor but no solution. */
static bool check_file(const char *path, const struct arguments *arguments, struct report *report)
{
    const bool wanted = GIVEN(arguments, SOLUTION);
    const int32_t errors = report->errors;
    struct solution solution = {0};
    progress_start("Checking");
    struct adventure *adventure = adventure_load_needing(path, NEED_TO_PASS_CHECK, report);
    const bool playable = adventure && level_has_floor(adventure->levels.at[0]);
    const bool solved =
        playable && check_floors(adventure, arguments->seed, wanted ? &solution : NULL, report);
    progress_stop();

    const bool lacking = wanted && playable && !solved && !progress_was_interrupted();
    if (solved)
        print_solution(&solution);
    else if (lacking && report->errors == errors)
        complain("%s: no solution was found that needs only keys and healing", path);
    free(solution.list.at);
    adventure_free(adventure);
    return !lacking;
}

static enum exit_status check(const struct arguments *arguments)
{
    struct report report = {.out = progress_messages()};
    progress_start("Reading");
    struct paths files = find_first_levels(arguments->operands, &report);
    progress_stop();

    bool answered = true;
    for (size_t i = 0; i < files.list.count && !progress_was_interrupted(); i++)
        answered &= check_file(files.list.at[i], arguments, &report);
    paths_free(&files);
    if (report.failures > 0)
        return EXIT_UNUSABLE;
    return report.errors > 0 || !answered || (GIVEN(arguments, STRICT) && report.warnings > 0)
               ? EXIT_NO
               : EXIT_DONE;
}

const struct subcommand check_subcommand = {
    .name = "check",
    .operands = "FILE-OR-FOLDER...",
    .least = 1,
    .most = ANY_NUMBER,
    .options = OPTION(SEED) | OPTION(SOLUTION) | OPTION(STRICT),
    .summary = "find faults in levels, and prove that they can be won",
    .details = "Reports the faults in each level and those that follow it, and runs their tests.\n"
               "Proves that each can be won, monsters aside, and is silent if all is well.\n"
               "A random level is tried with up to 200 seeds.\n"
               "A folder stands for every .ini, .map and .xml file in it and below it.\n",
    .run = check,
};
