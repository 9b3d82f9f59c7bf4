/* Opens and keeps the files of an adventure. */
#include "level/file_cache.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "level/ini/builtins.h"
#include "level/search_path.h"

struct file_cache *file_cache_new(void)
{
    return file_cache_retain(gr_allocate(1, sizeof(struct file_cache)));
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
    GR_LIST_EACH (document, cache->documents)
        gr_document_free(*document);
    if (cache->builtins)
        gr_document_free(cache->builtins);
    GR_LIST_EACH (link, cache->links)
        free(link->key);
    free(cache->links.at);
    gr_table_free(&cache->links_by_key);
    GR_LIST_EACH (path, cache->real_paths)
        free(*path);
    free(cache->real_paths.at);
    gr_table_free(&cache->by_real_path);
    free(cache->documents.at);
    free(cache->presets);
    free(cache);
}

static size_t most_statements(const struct file_cache *cache)
{
    return cache->origin == FROM_TEXT ? MAX_SPELLED_OUT_STATEMENTS : MAX_STATEMENTS;
}

gr_ini_document *file_cache_add(struct file_cache *cache, gr_text_file *source)
{
    gr_ini_document *document = gr_document_new(source, &level_schema, most_statements(cache));

    GR_LIST_ADD(cache->documents, document);
    return document;
}

/* Takes `real_path`, which is NULL for a pipe. */
static gr_ini_document *open_once(struct file_cache *cache, const char *path, char *real_path,
                                  gr_diagnostics *diagnostics)
{
    uint32_t number;
    const bool known =
        real_path && gr_table_find(&cache->by_real_path, gr_text_key(real_path), &number);
    gr_text_file *source = known ? NULL : gr_text_file_read(path, diagnostics);
    if (!source) {
        free(real_path);
        return known ? cache->documents.at[number] : NULL;
    }

    if (real_path) {
        GR_LIST_ADD(cache->real_paths, real_path);
        *gr_table_entry(&cache->by_real_path, gr_text_key(real_path)) =
            (uint32_t)cache->documents.count;
    }
    return file_cache_add(cache, source);
}

gr_ini_document *file_cache_open(struct file_cache *cache, const char *path,
                                 gr_diagnostics *diagnostics)
{
    return open_once(cache, path, strcmp(path, "-") == 0 ? NULL : realpath(path, NULL),
                     diagnostics);
}

gr_ini_document *file_cache_builtins(struct file_cache *cache)
{
    if (!cache->builtins) {
        gr_text_file *source = gr_text_file_from_memory("<built-in>", builtin_definitions,
                                                        strlen(builtin_definitions));
        cache->builtins = gr_document_new(source, &level_schema, MAX_STATEMENTS);
        gr_document_parse(cache->builtins, &(gr_diagnostics){0});
    }
    return cache->builtins;
}

gr_ini_document *file_cache_bestiary(struct file_cache *cache, gr_diagnostics *diagnostics)
{
    if (!cache->bestiary && cache->origin != FROM_SAVE) {
        char *path = levels_path("bestiary.ini");
        if (access(path, F_OK) == 0)
            cache->bestiary = file_cache_open(cache, path, diagnostics);
        free(path);
    }
    if (cache->bestiary)
        gr_document_parse(cache->bestiary, diagnostics);
    return cache->bestiary;
}

static bool is_in_folder_of(const char *real_path, const gr_text_file *level)
{
    char *here = path_beside(level->name, ".");
    char *folder = realpath(here, NULL);
    const size_t length = folder && strcmp(folder, "/") != 0 ? strlen(folder) : 0;
    const bool inside = folder && strncmp(real_path, folder, length) == 0 &&
                        (real_path[length] == '/' || real_path[length] == '\0');

    free(here);
    free(folder);
    return inside;
}

static gr_ini_document *open_in_folder(struct file_cache *cache, const gr_text_file *level,
                                       const char *name, gr_location at,
                                       gr_diagnostics *diagnostics)
{
    gr_ini_document *document = NULL;
    struct stat status;
    char *path = path_beside(at.source->name, strcmp(name, "-") == 0 ? "./-" : name);
    char *real_path = realpath(path, NULL);
    const int fault = errno;

    /* A path outside the folder gets the same message whether or not the file exists. */
    if (*name == '/' || (real_path ? !is_in_folder_of(real_path, level) : !!strstr(name, "../"))) {
        gr_report_error(diagnostics, at, "\"%.200s\" is outside the level's own folder", name);
        gr_report_note(diagnostics,
                       "Keep it beside the level or in a folder below, and not as a link.");
    } else if (!real_path) {
        gr_report_error(diagnostics, at, "the file \"%.200s\" is missing: %s", name,
                        strerror(fault));
        gr_report_note(diagnostics, "It was looked for as %.400s.", path);
    } else if (stat(real_path, &status) != 0 || !S_ISREG(status.st_mode)) {
        gr_report_error(diagnostics, at, "\"%.200s\" is not an ordinary file", name);
    } else {
        document = open_once(cache, path, gr_copy_text(real_path), diagnostics);
    }
    free(real_path);
    free(path);
    return document;
}

uint32_t file_cache_number(const struct file_cache *cache, const gr_text_file *source)
{
    uint32_t number = 0;

    while (cache->documents.at[number]->source != source)
        number++;
    return number;
}

static char *link_key(uint32_t from, const char *name)
{
    return gr_format_text("%" PRIu32 "/%s", from, name);
}

void file_cache_link(struct file_cache *cache, uint32_t from, const char *name, uint32_t to)
{
    char *key = link_key(from, name);

    if (gr_table_find(&cache->links_by_key, gr_text_key(key), &(uint32_t){0})) {
        free(key);
        return;
    }
    *gr_table_entry(&cache->links_by_key, gr_text_key(key)) = to;
    GR_LIST_ADD(cache->links, (struct file_link){key, strchr(key, '/') + 1, from, to});
}

static gr_ini_document *follow_link(struct file_cache *cache, const char *name, gr_location at,
                                    gr_diagnostics *diagnostics)
{
    char *key = link_key(file_cache_number(cache, at.source), name);
    uint32_t to;
    const bool found = gr_table_find(&cache->links_by_key, gr_text_key(key), &to);

    free(key);
    if (!found)
        gr_report_error(diagnostics, at, "the file \"%.200s\" is missing", name);
    return found ? cache->documents.at[to] : NULL;
}

gr_ini_document *file_cache_open_named(struct file_cache *cache, const gr_text_file *level,
                                       const char *name, gr_location at,
                                       gr_diagnostics *diagnostics)
{
    if (cache->origin == FROM_SAVE)
        return follow_link(cache, name, at, diagnostics);

    gr_ini_document *document = open_in_folder(cache, level, name, at, diagnostics);
    if (document)
        file_cache_link(cache, file_cache_number(cache, at.source), name,
                        file_cache_number(cache, document->source));
    return document;
}

/* Text from memory cannot include other files, so only files have a limit on bytes. */
bool file_cache_is_over_limit(const struct file_cache *cache)
{
    return cache->statements > most_statements(cache) ||
           (cache->origin != FROM_TEXT && cache->bytes > (size_t)MAX_LOADED_MIB << 20);
}

bool file_cache_charge(struct file_cache *cache, size_t statements, size_t bytes, gr_location at,
                       gr_diagnostics *diagnostics)
{
    if (file_cache_is_over_limit(cache))
        return false;
    cache->statements += statements;
    cache->bytes += bytes;
    if (!file_cache_is_over_limit(cache))
        return true;
    gr_report_error(diagnostics, at, "too much to load: the limit is %zu keys and rows, and %d MiB",
                    most_statements(cache), MAX_LOADED_MIB);
    gr_report_note(diagnostics,
                   "That is for a whole chain, counting a file for each level that uses it.");
    return false;
}
