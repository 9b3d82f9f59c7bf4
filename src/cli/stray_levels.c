/* Compares the files in a game's folder with those that the game has loaded. */
#include "cli/stray_levels.h"

#include <sys/stat.h>

#include "cli/walk_folder.h"
#include "level/definitions.h"

static gr_table_key file_key(const struct stat *status)
{
    return gr_hash_key(
        gr_hash_step(gr_hash_step(0, (uint64_t)status->st_dev), (uint64_t)status->st_ino));
}

/* A file that holds only definitions is no level. */
static void warn_if_level(const char *path, gr_diagnostics *diagnostics)
{
    gr_diagnostics silent = {0};
    struct file_cache *cache = file_cache_new();
    gr_ini_document *document = gr_level_files_open(cache->files, path, &silent);

    if (document)
        gr_document_parse(document, &silent);
    if (document &&
        (gr_document_section(document, SECTION_MAP, "") || level_setting(document, "generate"))) {
        gr_report_warning(diagnostics, (gr_location){document->source, 1, 1},
                          "nothing in the game leads to this level");
        gr_report_note(diagnostics, "Name it in another level's \"next\", or in an exit's \"to\".");
    }
    file_cache_release(cache);
}

void warn_of_stray_levels(const char *path, const struct adventure *adventure,
                          gr_diagnostics *diagnostics)
{
    const struct file_cache *cache = adventure->levels.at[0]->definitions->cache;
    gr_table used = {0};
    struct stat status;

    if (!cache->game || strcmp(cache->game->source->name, path) != 0)
        return;
    GR_LIST_EACH (document, cache->files->documents)
        if (stat((*document)->source->name, &status) == 0)
            gr_table_entry(&used, file_key(&status));

    char *prefix = gr_path_beside(path, "");
    struct paths files = {0}, other_games = {0};
    walk_folder(prefix, &files, &other_games, &(gr_diagnostics){0});
    GR_LIST_EACH (file, files.list)
        if (lstat(*file, &status) == 0 && S_ISREG(status.st_mode) &&
            !gr_table_find(&used, file_key(&status), &(uint32_t){0}))
            warn_if_level(*file, diagnostics);
    paths_free(&files);
    paths_free(&other_games);
    free(prefix);
    gr_table_free(&used);
}
