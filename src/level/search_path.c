/* Finds level files. */
#include "level/search_path.h"

#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"

static char *beside_program; /* the path that levels/ would have there, or NULL */

/* Looks where a shell would. The caller frees the real path, which is NULL if there is none. */
static char *find_program(const char *command)
{
    if (strchr(command, '/'))
        return realpath(command, NULL);

    const char *path = getenv("PATH");
    char *folders = gr_copy_text(path ? path : ""), *rest = folders, *found = NULL;
    for (const char *folder; !found && (folder = gr_text_cut(&rest, ':'));) {
        char *file = gr_format_text("%s/%s", *folder ? folder : ".", command);
        if (S_ISREG(gr_file_status(file).mode) && access(file, X_OK) == 0)
            found = realpath(file, NULL);
        free(file);
    }
    free(folders);
    return found;
}

void look_for_levels_beside(const char *command)
{
    char *program = find_program(command);

    free(beside_program);
    beside_program = program ? gr_path_beside(program, "levels") : NULL;
    free(program);
}

char *campaign_path(void)
{
    char *game = levels_path("campaign/game.ini");

    if (access(game, F_OK) == 0)
        return game;
    free(game);
    return levels_path("campaign.ini");
}

static const char *levels_folder(void)
{
    const char *chosen = getenv("GRIDROGUE_LEVELS");

    if (chosen && *chosen)
        return chosen;
    return beside_program && access(beside_program, X_OK) == 0 ? beside_program : LEVEL_DIR;
}

char *levels_path(const char *name)
{
    return gr_format_text("%s/%s", levels_folder(), name);
}
