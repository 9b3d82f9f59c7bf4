/* Finds the puzzles. */
#include "ui/play/puzzles.h"

#include <dirent.h>
#include <fnmatch.h>

#include "level/load.h"
#include "level/search_path.h"

static int is_level(const struct dirent *entry)
{
    return fnmatch("*.ini", entry->d_name, FNM_PERIOD) == 0;
}

struct puzzles puzzles_load(void)
{
    struct puzzles puzzles = {0};
    char *folder = levels_path("puzzles");
    struct dirent **names = NULL;
    const int count = scandir(folder, &names, is_level, alphasort);
    for (int i = 0; i < count; i++) {
        char *path = gr_format_text("%s/%s", folder, names[i]->d_name);
        struct level *level = level_load(path, NEED_TO_PLAY, &(gr_diagnostics){0});
        if (level)
            GR_LIST_ADD(puzzles.list,
                        (struct puzzle){gr_copy_text(path), gr_copy_text(level->info.name),
                                        gr_copy_text(level->info.description)});
        level_free(level);
        free(path);
        free(names[i]);
    }
    free(names);
    free(folder);
    return puzzles;
}

void puzzles_free(struct puzzles *puzzles)
{
    GR_LIST_EACH (puzzle, puzzles->list) {
        free(puzzle->path);
        free(puzzle->name);
        free(puzzle->description);
    }
    free(puzzles->list.at);
}
