/* Opens and keeps the files that levels are read from. */
#include "gridrogue/kit.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>

gr_level_files *gr_level_files_new(const gr_ini_schema *schema)
{
    gr_level_files *files = gr_allocate(1, sizeof *files);

    files->schema = schema;
    files->most_statements = GR_MAX_STATEMENTS;
    return files;
}

void gr_level_files_free(gr_level_files *files)
{
    if (!files)
        return;
    GR_LIST_EACH (document, files->documents)
        gr_document_free(*document);
    GR_LIST_EACH (block, files->blocks)
        free(*block);
    free(files->documents.at);
    free(files->blocks.at);
    free(files->links.at);
    gr_table_free(&files->links_by_key);
    gr_table_free(&files->documents_by_real_path);
    free(files);
}

void *gr_level_files_keep(gr_level_files *files, void *block)
{
    GR_LIST_ADD(files->blocks, block);
    return block;
}

gr_ini_document *gr_level_files_add(gr_level_files *files, gr_text_file *source)
{
    gr_ini_document *document = gr_document_new(source, files->schema, files->most_statements);

    GR_LIST_ADD(files->documents, document);
    return document;
}

/* Takes `real_path`, which is NULL for a pipe. */
static gr_ini_document *open_once(gr_level_files *files, const char *path, char *real_path,
                                  gr_diagnostics *diagnostics)
{
    uint32_t number;
    const bool known =
        real_path && gr_table_find(&files->documents_by_real_path, gr_text_key(real_path), &number);
    gr_text_file *source = known ? NULL : gr_text_file_read(path, diagnostics);
    if (!source) {
        free(real_path);
        return known ? files->documents.at[number] : NULL;
    }

    if (real_path) {
        gr_level_files_keep(files, real_path);
        *gr_table_entry(&files->documents_by_real_path, gr_text_key(real_path)) =
            (uint32_t)files->documents.count;
    }
    return gr_level_files_add(files, source);
}

gr_ini_document *gr_level_files_open(gr_level_files *files, const char *path,
                                     gr_diagnostics *diagnostics)
{
    return open_once(files, path, strcmp(path, "-") == 0 ? NULL : realpath(path, NULL),
                     diagnostics);
}

static bool is_in_folder_of(const char *real_path, const gr_text_file *level)
{
    char *here = gr_path_beside(level->name, ".");
    char *folder = realpath(here, NULL);
    const size_t length = folder && strcmp(folder, "/") != 0 ? strlen(folder) : 0;
    const bool inside = folder && strncmp(real_path, folder, length) == 0 &&
                        (real_path[length] == '/' || real_path[length] == '\0');

    free(here);
    free(folder);
    return inside;
}

static gr_ini_document *open_in_folder(gr_level_files *files, const gr_text_file *level,
                                       const char *name, gr_location at,
                                       gr_diagnostics *diagnostics)
{
    gr_ini_document *document = NULL;
    struct stat status;
    char *path = gr_path_beside(at.source->name, strcmp(name, "-") == 0 ? "./-" : name);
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
        document = open_once(files, path, gr_copy_text(real_path), diagnostics);
    }
    free(real_path);
    free(path);
    return document;
}

uint32_t gr_level_files_number(const gr_level_files *files, const gr_text_file *source)
{
    uint32_t number = 0;

    while (files->documents.at[number]->source != source)
        number++;
    return number;
}

static char *link_key(uint32_t from, const char *name)
{
    return gr_format_text("%" PRIu32 "/%s", from, name);
}

void gr_level_files_link(gr_level_files *files, gr_file_link link)
{
    char *key = link_key(link.from, link.name);

    if (gr_table_find(&files->links_by_key, gr_text_key(key), &(uint32_t){0})) {
        free(key);
        return;
    }
    *gr_table_entry(&files->links_by_key, gr_text_key(key)) = link.to;
    link.name = strchr(gr_level_files_keep(files, key), '/') + 1;
    GR_LIST_ADD(files->links, link);
}

static gr_ini_document *follow_link(gr_level_files *files, const char *name, gr_location at,
                                    gr_diagnostics *diagnostics)
{
    char *key = link_key(gr_level_files_number(files, at.source), name);
    uint32_t to;
    const bool found = gr_table_find(&files->links_by_key, gr_text_key(key), &to);

    free(key);
    if (!found)
        gr_report_error(diagnostics, at, "the file \"%.200s\" is missing", name);
    return found ? files->documents.at[to] : NULL;
}

static int folder_length(const gr_text_file *file)
{
    return (int)(gr_file_name(file->name) - file->name);
}

/*
 * The levels of a game name the same files again and again, and checking a name takes many system
 * calls. The outcome depends only on the name, the folder it is named in, and the level's folder.
 * It is kept in the table of links, under a key that no link has, as theirs start with a digit.
 */
static gr_ini_document *open_checked_once(gr_level_files *files, const gr_text_file *level,
                                          const char *name, gr_location at,
                                          gr_diagnostics *diagnostics)
{
    char *key =
        gr_format_text("checked %d %.*s%.*s\n%s", folder_length(level), folder_length(level),
                       level->name, folder_length(at.source), at.source->name, name);
    uint32_t number;
    const bool checked = gr_table_find(&files->links_by_key, gr_text_key(key), &number);
    gr_ini_document *document =
        checked ? files->documents.at[number] : open_in_folder(files, level, name, at, diagnostics);

    if (checked || !document)
        free(key);
    else
        *gr_table_entry(&files->links_by_key, gr_text_key(gr_level_files_keep(files, key))) =
            gr_level_files_number(files, document->source);
    return document;
}

gr_ini_document *gr_level_files_open_named(gr_level_files *files, const gr_text_file *level,
                                           const char *name, gr_location at,
                                           gr_diagnostics *diagnostics)
{
    if (files->origin == GR_FROM_SAVE)
        return follow_link(files, name, at, diagnostics);

    gr_ini_document *document = open_checked_once(files, level, name, at, diagnostics);
    if (document)
        gr_level_files_link(files, (gr_file_link){name, gr_level_files_number(files, at.source),
                                                  gr_level_files_number(files, document->source)});
    return document;
}

/* Text from memory cannot include other files, so only files have a limit on bytes. */
bool gr_level_files_over_limit(const gr_level_files *files)
{
    return files->statements > files->most_statements ||
           (files->origin != GR_FROM_TEXT && files->bytes > (size_t)GR_MAX_LOADED_MIB << 20);
}

bool gr_level_files_charge(gr_level_files *files, size_t statements, size_t bytes, gr_location at,
                           gr_diagnostics *diagnostics)
{
    if (gr_level_files_over_limit(files))
        return false;
    files->statements += statements;
    files->bytes += bytes;
    if (!gr_level_files_over_limit(files))
        return true;
    gr_report_error(diagnostics, at, "too much to load: the limit is %zu keys and rows, and %d MiB",
                    files->most_statements, GR_MAX_LOADED_MIB);
    if (files->limit_note)
        gr_report_note(diagnostics, "%s", files->limit_note);
    return false;
}

gr_digest_text gr_level_files_digest(const gr_level_files *files)
{
    uint64_t digest = 0;
    gr_digest_text written;

    GR_LIST_EACH (document, files->documents) {
        const gr_text_file *source = (*document)->source;
        digest = gr_hash_step(digest, gr_hash_bytes(GR_FNV_START, source->text, source->size));
    }
    snprintf(written.text, sizeof written.text, "%016llx", (unsigned long long)digest);
    return written;
}
