/* Which files `check` starts from, and which it never comes to. */
#include "cli/find_levels.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "cli/options.h"
#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "level/game_folder.h"
#include "level/load.h"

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

/*
 * Adds the levels in a folder and below it, in the order of their names. A game below it is added
 * as a whole, to `games`. Links to folders are not followed. `prefix` is empty, or ends in a slash.
 */
static void walk_folder(const char *prefix, struct paths *files, struct paths *games,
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

static void gather_folder(const char *folder, struct paths *files, gr_diagnostics *diagnostics)
{
    const size_t before = files->list.count;
    char *prefix = gr_format_text("%s%s", folder, *gr_file_name(folder) ? "/" : "");

    if (is_game_folder(folder))
        GR_LIST_ADD(files->list, path_of_game(folder));
    else
        walk_folder(prefix, files, files, diagnostics);
    free(prefix);
    if (files->list.count == before)
        gr_report_failure(diagnostics, folder, "the folder has no .ini, .map or .xml files");
}

/* Of S_IFMT, or 0 for standard input and for what is not there. */
static mode_t file_type(const char *path)
{
    struct stat status;
    return strcmp(path, "-") != 0 && stat(path, &status) == 0 ? status.st_mode & S_IFMT : 0;
}

static bool mentions_next(const char *text)
{
    for (; (text = strpbrk(text, "nN")); text++)
        if (strncasecmp(text, "next", strlen("next")) == 0)
            return true;
    return false;
}

/* The real path of the level that follows a sound one, or NULL. Faults are told later. */
static char *find_next_level(const char *path)
{
    gr_diagnostics silent = {0};
    struct file_cache *cache = file_cache_new();
    gr_ini_document *document =
        file_type(path) == S_IFREG ? gr_level_files_open(cache->files, path, &silent) : NULL;
    /* Most files that end a chain are spared being loaded twice. */
    struct level *level =
        document && mentions_next(document->source->text)
            ? level_load_document(cache, document, NEED_START | NEED_EXIT, &silent)
            : NULL;
    const gr_ini_document *next =
        level && level->next
            ? open_linked_level(cache, document, level->next, level->next_at, &silent)
            : NULL;
    char *real = next && next != document ? realpath(next->source->name, NULL) : NULL;
    level_free(level);
    file_cache_release(cache);
    return real;
}

/* A file, as a part of a chain. */
struct chain_file {
    struct chain_file *next_level; /* if it is among the files */
    bool follows, covered;
};

/* Gives one for each file, for the caller to free. */
static struct chain_file *find_chain_files(const struct paths *files)
{
    struct chain_file *chain_files = gr_allocate(files->list.count, sizeof *chain_files);
    struct paths real_paths = {0};
    gr_table numbers = {0};
    for (uint32_t i = 0; i < files->list.count; i++) {
        char *real = realpath(files->list.at[i], NULL);
        if (!real)
            continue;
        GR_LIST_ADD(real_paths.list, real);
        chain_files[i].covered =
            gr_table_find(&numbers, gr_text_key(real), &(uint32_t){0}); /* named twice */
        if (!chain_files[i].covered)
            *gr_table_entry(&numbers, gr_text_key(real)) = i;
    }
    for (size_t i = 0; i < files->list.count; i++) {
        char *next_level = chain_files[i].covered ? NULL : find_next_level(files->list.at[i]);
        uint32_t number;
        if (next_level && gr_table_find(&numbers, gr_text_key(next_level), &number)) {
            chain_files[i].next_level = &chain_files[number];
            chain_files[number].follows = true;
        }
        free(next_level);
    }
    gr_table_free(&numbers);
    paths_free(&real_paths);
    return chain_files;
}

/*
 * A level that follows another is checked in its place in the chain, and not again alone. Chains
 * are followed from their first levels, so a loop that has none stays to be reported.
 */
static void drop_later_levels(struct paths *files)
{
    struct chain_file *chain_files = find_chain_files(files);
    for (size_t i = 0; i < files->list.count; i++)
        for (struct chain_file *later = chain_files[i].next_level;
             !chain_files[i].follows && later && !later->covered; later = later->next_level)
            later->covered = true;

    size_t kept = 0;
    for (size_t i = 0; i < files->list.count; i++) {
        if (chain_files[i].covered)
            free(files->list.at[i]);
        else
            files->list.at[kept++] = files->list.at[i];
    }
    files->list.count = kept;
    free(chain_files);
}

struct paths find_first_levels(char *const *operands, gr_diagnostics *diagnostics)
{
    struct paths files = {0};
    for (; *operands; operands++) {
        if (file_type(*operands) == S_IFDIR)
            gather_folder(*operands, &files, diagnostics);
        else
            GR_LIST_ADD(files.list, gr_copy_text(*operands));
    }
    if (files.list.count > 1)
        drop_later_levels(&files);
    return files;
}

/* ---- Levels that are no part of their game --------------------------------------------------- */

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
