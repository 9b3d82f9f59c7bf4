/* gridrogue generate: writes a random level, to be edited. */
#include <inttypes.h>
#include <string.h>

#include "cli/progress.h"
#include "cli/subcommands.h"
#include "gridrogue/kit.h"
#include "level/ini/write.h"
#include "level/load.h"

/* The end of a recipe, for a kind of map that has no water and for one that has. */
static const char without_water[] = "scatter = grass 5, water 4\n";
static const char with_own_water[] = "scatter = grass 5\n"
                                     "[terrain bridge]\nglyph = :\ncolour = yellow\n";

/* The recipe is a level file like any other, so it has the same defaults. */
static struct level *load_recipe(const struct arguments *arguments, gr_diagnostics *diagnostics)
{
    const enum layout layout = LAYOUT_ROOMS + arguments->keyword;
    const bool has_water = gr_map_defaults(styles[layout].kind).water > 0;
    char *size = GIVEN(arguments, SIZE)
                     ? gr_format_text("size = %dx%d\n", arguments->width, arguments->height)
                     : gr_copy_text("");
    char *text = gr_format_text("[level]\nname = %s %" PRIu64
                                "\ngenerate = %s\n%smonsters = 0\nitems = 0\nvaults = 0\n%s",
                                styles[layout].title, arguments->seed, generator_words[layout],
                                size, has_water ? with_own_water : without_water);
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
    .keywords = GENERATOR_KEYWORDS,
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
