/* Shares the files of an adventure among its levels, with the definitions that all start from. */
#include "level/file_cache.h"

#include <unistd.h>

#include "level/ini/builtins.h"
#include "level/ini/shared_definitions.h"
#include "level/search_path.h"

struct file_cache *file_cache_new(void)
{
    struct file_cache *cache = gr_allocate(1, sizeof *cache);

    cache->files = gr_level_files_new(&level_schema);
    cache->files->limit_note =
        "That is for a whole chain, counting a file for each level that uses it.";
    return file_cache_retain(cache);
}

struct file_cache *file_cache_retain(struct file_cache *cache)
{
    cache->references++;
    return cache;
}

void file_cache_release(struct file_cache *cache)
{
    if (--cache->references > 0)
        return;
    if (cache->builtins)
        gr_document_free(cache->builtins);
    gr_level_files_free(cache->files);
    shared_definitions_free(cache->shared);
    free(cache->presets);
    free(cache);
}

gr_ini_document *file_cache_builtins(struct file_cache *cache)
{
    if (!cache->builtins) {
        gr_text_file *source = gr_text_file_from_memory("<built-in>", builtin_definitions,
                                                        strlen(builtin_definitions));
        cache->builtins = gr_document_new(source, &level_schema, GR_MAX_STATEMENTS);
        gr_document_parse(cache->builtins, &(gr_diagnostics){0});
    }
    return cache->builtins;
}

gr_ini_document *file_cache_bestiary(struct file_cache *cache, gr_diagnostics *diagnostics)
{
    if (!cache->bestiary && cache->files->origin != GR_FROM_SAVE) {
        char *path = levels_path("bestiary.ini");
        if (access(path, F_OK) == 0)
            cache->bestiary = gr_level_files_open(cache->files, path, diagnostics);
        free(path);
    }
    if (cache->bestiary)
        gr_document_parse(cache->bestiary, diagnostics);
    return cache->bestiary;
}
