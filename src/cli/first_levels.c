/* Expands folders into their files, and drops each file that follows another in a chain. */
#include "cli/first_levels.h"

#include <strings.h>
#include <sys/stat.h>

#include "level/definitions.h"
#include "level/game_folder.h"
#include "level/load.h"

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

/* The S_IFMT bits of a file, or 0 for standard input and for what is not there. */
static mode_t file_type(const char *path)
{
    return strcmp(path, "-") == 0 ? 0 : gr_file_status(path).mode & S_IFMT;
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
    bool follows;                  /* it is the next level of another file */
    bool covered;                  /* it is checked anyway: in a chain, or under another name */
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
        chain_files[i].covered = gr_table_find(&numbers, gr_text_key(real), &(uint32_t){0});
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
