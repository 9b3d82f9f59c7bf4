/* Opens and keeps the files of an adventure. */
#include "level/shelf.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "level/folder.h"
#include "level/ini/builtins.h"

struct shelf *shelf_new(void)
{
    return shelf_hold(allocate(1, sizeof(struct shelf)));
}

struct shelf *shelf_hold(struct shelf *shelf)
{
    shelf->holders++;
    return shelf;
}

void shelf_release(struct shelf *shelf)
{
    if (--shelf->holders > 0)
        return;
    LIST_EACH (document, shelf->documents)
        document_free(*document);
    if (shelf->builtins)
        document_free(shelf->builtins);
    index_free(&shelf->real_paths);
    free(shelf->documents.at);
    free(shelf->presets);
    free(shelf);
}

static size_t most_statements(const struct shelf *shelf)
{
    return shelf->sealed ? MAX_SPELLED_OUT_STATEMENTS : MAX_STATEMENTS;
}

static struct document *document_new(const struct shelf *shelf, struct source *source)
{
    struct document *document = allocate(1, sizeof *document);

    document->source = source;
    document->most_statements = most_statements(shelf);
    return document;
}

struct document *shelf_add(struct shelf *shelf, struct source *source)
{
    struct document *document = document_new(shelf, source);

    LIST_ADD(shelf->documents, document);
    return document;
}

/* Takes `real_path`, which is NULL for a pipe. */
static struct document *open_once(struct shelf *shelf, const char *path, char *real_path,
                                  struct report *report)
{
    uint32_t number;
    const bool known = real_path && index_find(&shelf->real_paths, real_path, &number);
    struct source *source = known ? NULL : source_read(path, report);
    if (!source) {
        free(real_path);
        return known ? shelf->documents.at[number] : NULL;
    }

    if (real_path)
        index_put(&shelf->real_paths, real_path, (uint32_t)shelf->documents.count);
    struct document *document = shelf_add(shelf, source);
    document->real_path = real_path;
    return document;
}

struct document *shelf_open(struct shelf *shelf, const char *path, struct report *report)
{
    return open_once(shelf, path, strcmp(path, "-") == 0 ? NULL : realpath(path, NULL), report);
}

struct document *shelf_builtins(struct shelf *shelf)
{
    if (!shelf->builtins) {
        shelf->builtins = document_new(shelf, source_from_memory("<built-in>", builtin_definitions,
                                                                 strlen(builtin_definitions)));
        document_parse(shelf->builtins, &(struct report){0});
    }
    return shelf->builtins;
}

struct document *shelf_bestiary(struct shelf *shelf, struct report *report)
{
    if (!shelf->bestiary) {
        char *path = levels_path("bestiary.ini");
        if (access(path, F_OK) == 0)
            shelf->bestiary = shelf_open(shelf, path, report);
        free(path);
    }
    if (shelf->bestiary)
        document_parse(shelf->bestiary, report);
    return shelf->bestiary;
}

static bool is_in_folder_of(const char *real_path, const struct source *level)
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

struct document *shelf_open_named(struct shelf *shelf, const struct source *level, const char *name,
                                  struct location at, struct report *report)
{
    struct document *document = NULL;
    struct stat status;
    char *path = path_beside(at.source->name, strcmp(name, "-") == 0 ? "./-" : name);
    char *real_path = realpath(path, NULL);
    const int fault = errno;

    /* What lies outside gets one answer, whether it is there or not. */
    if (*name == '/' || (real_path ? !is_in_folder_of(real_path, level) : !!strstr(name, "../"))) {
        report_error(report, at, "\"%.200s\" is outside the level's own folder", name);
        report_note(report, "Keep it beside the level or in a folder below, and not as a link.");
    } else if (!real_path) {
        report_error(report, at, "the file \"%.200s\" is missing: %s", name, strerror(fault));
        report_note(report, "It was looked for as %.400s.", path);
    } else if (stat(real_path, &status) != 0 || !S_ISREG(status.st_mode)) {
        report_error(report, at, "\"%.200s\" is not an ordinary file", name);
    } else {
        document = open_once(shelf, path, copy_text(real_path), report);
    }
    free(real_path);
    free(path);
    return document;
}

/* Text from memory includes nothing, so its bytes are no more than its caller already holds. */
bool shelf_is_overspent(const struct shelf *shelf)
{
    return shelf->statements > most_statements(shelf) ||
           (!shelf->sealed && shelf->bytes > (size_t)MAX_SHELF_MIB << 20);
}

bool shelf_spend(struct shelf *shelf, size_t statements, size_t bytes, struct location at,
                 struct report *report)
{
    if (shelf_is_overspent(shelf))
        return false;
    shelf->statements += statements;
    shelf->bytes += bytes;
    if (!shelf_is_overspent(shelf))
        return true;
    report_error(report, at, "too much to load: the limit is %zu keys and rows, and %d MiB",
                 most_statements(shelf), MAX_SHELF_MIB);
    report_note(report, "That is for a whole chain, counting a file for each level that uses it.");
    return false;
}
