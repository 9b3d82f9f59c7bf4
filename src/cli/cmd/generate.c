/* gridrogue generate: writes a random level, to be edited. */
#include <inttypes.h>
#include <string.h>

#include "cli/progress.h"
#include "cli/subcommands.h"
#include "gridrogue/kit.h"
#include "level/ini/write.h"
#include "level/load.h"

/* The recipe is a level file like any other, so it has the same defaults. */
static struct level *load_recipe(const struct arguments *arguments, gr_diagnostics *diagnostics)
{
    static const char *const titles[] = {"Rooms", "Caves", "Maze"};
    char *size = GIVEN(arguments, SIZE)
                     ? gr_format_text("size = %dx%d\n", arguments->width, arguments->height)
                     : gr_copy_text("");
    char *text = gr_format_text("[level]\nname = %s %" PRIu64 "\ngenerate = %s\n%s"
                                "monsters = 0\nitems = 0\nvaults = 0\nscatter = grass 5, water 4\n",
                                titles[arguments->keyword], arguments->seed,
                                titles[arguments->keyword], size);
    struct level *level =
        level_load_text("recipe.ini", text, strlen(text), NEED_FLOOR, diagnostics);
    free(text);
    free(size);
    return level;
}

static enum exit_status generate(const struct arguments *arguments)
{
    gr_diagnostics diagnostics = {.out = stderr};
    struct level *level = load_recipe(arguments, &diagnostics);
    if (!level)
        return EXIT_UNUSABLE;

    progress_start("Generating");
    struct floor *floor = floor_build(level, arguments->seed, 1);
    progress_stop();
    floor_write(floor, stdout);
    floor_free(floor);
    level_free(level);
    return EXIT_DONE;
}

const struct subcommand generate_subcommand = {
    .name = "generate",
    .keywords = "rooms|caves|maze",
    .least = 1,
    .most = 1,
    .options = OPTION(SEED) | OPTION(SIZE),
    .summary = "write a random level, to be edited",
    .details =
        "Writes a level file with named rooms, a start and an exit, but no monsters or items.\n"
        "The same seed gives the same level.\n"
        "The defaults are seed 0 and 56x19.\n",
    .run = generate,
};
