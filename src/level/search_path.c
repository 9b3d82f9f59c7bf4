/* Finds level files. */
#include "level/search_path.h"

#include <unistd.h>

#include "gridrogue/kit.h"

char *campaign_path(void)
{
    char *game = levels_path("campaign/game.ini");

    if (access(game, F_OK) == 0)
        return game;
    free(game);
    return levels_path("campaign.ini");
}

static char *levels_folder(void)
{
    const char *chosen = getenv("GRIDROGUE_LEVELS");
    if (chosen && *chosen)
        return gr_copy_text(chosen);

    char *program = realpath("/proc/self/exe", NULL);
    char *beside = program ? gr_path_beside(program, "levels") : NULL;
    free(program);
    if (beside && access(beside, X_OK) == 0)
        return beside;
    free(beside);
    return gr_copy_text(LEVEL_DIR);
}

char *levels_path(const char *name)
{
    char *folder = levels_folder();
    char *path = gr_format_text("%s/%s", folder, name);

    free(folder);
    return path;
}
