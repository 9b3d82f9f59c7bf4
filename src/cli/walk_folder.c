/* Lists the level files in a folder and below it. */
#include "cli/walk_folder.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "cli/options.h"
#include "level/game_folder.h"

void paths_free(struct paths *paths)
{
    GR_LIST_EACH (path, paths->list)
        free(*path);
    free(paths->list.at);
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* A .txt in a folder is more likely to be notes than a map. */
static bool looks_like_level(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && keyword_number(".ini|.map|.xml", ending) >= 0;
}

void walk_folder(const char *prefix, struct paths *files, struct paths *games,
                 gr_diagnostics *diagnostics)
{
    struct dirent **entries = NULL;
    const int count = scandir(*prefix ? prefix : ".", &entries, is_shown, compare_names);

    if (count < 0)
        gr_report_failure(diagnostics, prefix, "%s", strerror(errno));
    for (int i = 0; i < count; i++) {
        char *path = gr_format_text("%s%s", prefix, entries[i]->d_name);
        struct stat status;
        if (lstat(path, &status) != 0) {
            gr_report_failure(diagnostics, path, "%s", strerror(errno));
        } else if (S_ISDIR(status.st_mode) && is_game_folder(path)) {
            GR_LIST_ADD(games->list, path_of_game(path));
        } else if (S_ISDIR(status.st_mode)) {
            char *inner = gr_format_text("%s/", path);
            walk_folder(inner, files, games, diagnostics);
            free(inner);
        } else if ((S_ISREG(status.st_mode) || S_ISLNK(status.st_mode)) && looks_like_level(path)) {
            GR_LIST_ADD(files->list, gr_copy_text(path));
        }
        free(path);
        free(entries[i]);
    }
    free(entries);
}
