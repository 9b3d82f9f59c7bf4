/* gridrogue convert: writes a map of any format as a level file. */
#include "cli/progress.h"
#include "cli/subcommands.h"
#include "level/import/default_endpoints.h"
#include "level/ini/write.h"
#include "level/load.h"

static enum exit_status run_convert(const struct arguments *arguments)
{
    gr_diagnostics diagnostics = progress_diagnostics();

    progress_start_reading(arguments->operands[0]);
    struct level *level =
        level_load_with_walls(arguments->operands[0], arguments->walls, NEED_NOTHING, &diagnostics);
    if (!level)
        return EXIT_UNUSABLE;
    if (level->story.start)
        gr_report_warning(&diagnostics, level->info.where,
                          "only this level is written, without [game] or the game's other levels");
    if (level->starts_on_exit) {
        gr_report_warning(&diagnostics, level->info.where,
                          "a level file cannot have its start on its exit, so the exit is moved");
        level->starts_on_exit = false;
    }
    supply_endpoints(level);
    level_check_endpoints(level, &diagnostics);
    if (diagnostics.errors > 0) {
        gr_report_note(&diagnostics, "There is no plain floor within reach to put it on.");
    } else {
        progress_start_writing();
        level_write(level, WRITE_TIDY, stdout);
    }
    level_free(level);
    return diagnostics.errors > 0 ? EXIT_UNUSABLE : EXIT_DONE;
}

const struct subcommand convert_subcommand = {
    .name = "convert",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .options = OPTION(WALLS),
    .summary = "write a map as a level file",
    .details = "Writes FILE as a level file that gives the same answers.\n"
               "A missing start or exit is put at the end of a long route; with no floor for it, "
               "nothing is written.\n",
    .run = run_convert,
};
