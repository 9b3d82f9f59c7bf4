/* Loads a level from a file of any format, and checks what all formats have in common. */
#include "level/load.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "gridrogue/kit.h"
#include "level/check_map.h"
#include "level/definitions.h"
#include "level/game_folder.h"
#include "level/glyph_map.h"
#include "level/import/default_endpoints.h"
#include "level/import/import.h"
#include "level/ini/read.h"

enum map_format { FORMAT_LEVEL, FORMAT_BARE_ROWS, FORMAT_MOVING_AI, FORMAT_MAZE, FORMAT_COUNT };

static const struct {
    const char *ending;
    void (*read)(struct level *level, const gr_text_file *source, gr_diagnostics *diagnostics);
} formats[FORMAT_COUNT] = {
    [FORMAT_LEVEL] = {".ini", NULL},
    [FORMAT_BARE_ROWS] = {".txt", NULL},
    [FORMAT_MOVING_AI] = {".map", read_moving_ai},
    [FORMAT_MAZE] = {".xml", read_maze_xml},
};

/* A row of an array, such as [0, 1] or [S, 0], has no word after its bracket. */
static bool is_heading(const char *line)
{
    const char *start = line + strspn(line, " \t");
    const char *word = *start == '[' ? start + 1 + strspn(start + 1, " \t") : "";

    return isalpha((uint8_t)word[0]) && isalpha((uint8_t)word[1]);
}

/* Guesses a format from the text, as for a pipe. Of the formats, only a level file has headings. */
static enum map_format format_of_text(const gr_text_file *source)
{
    const char *start = source->text + strspn(source->text, " \t\n");

    if (*start == '<')
        return FORMAT_MAZE;
    if (strncasecmp(start, "type ", strlen("type ")) == 0)
        return FORMAT_MOVING_AI;
    for (gr_text_line line = {0}; gr_text_file_next_line(source, &line);)
        if (is_heading(line.text))
            return FORMAT_LEVEL;
    return *start && *start != ';' ? FORMAT_BARE_ROWS : FORMAT_LEVEL;
}

static enum map_format format_of(const gr_text_file *source)
{
    const char *ending = strrchr(source->name, '.');

    for (enum map_format format = 0; ending && format < FORMAT_COUNT; format++)
        if (strcasecmp(ending, formats[format].ending) == 0)
            return format;
    return format_of_text(source);
}

/* levels/Old_Mine.ini has the name "Old Mine" and the id "old_mine". */
static void name_after_file(struct level *level, const gr_text_file *source)
{
    const bool piped = strcmp(source->name, "<stdin>") == 0;
    char *name = level_keep(level, gr_text_printable(piped ? "" : gr_file_name(source->name)));
    char *ending = strrchr(name, '.');

    if (ending)
        *ending = '\0';
    if (!*name)
        name = level_keep(level, gr_copy_text("untitled"));

    char *id = level_keep(level, gr_copy_text(name));
    for (size_t i = 0; name[i]; i++) {
        if (name[i] == ' ' || name[i] == '_') {
            name[i] = ' ';
            id[i] = '_';
        }
    }
    level->file_stem = level_keep(level, gr_copy_text(id));
    gr_text_lower(id);
    level->info.id = id;
    level->info.name = name;
    level->info.where = (gr_location){source, 1, 0};
}

void level_check_endpoints(const struct level *level, gr_diagnostics *diagnostics)
{
    if (!level->glyph_map.cells)
        return;
    check_has_start(level, diagnostics);
    check_has_exit(level, diagnostics);
}

/* Returns whether the map is whole enough to be checked. */
static bool read_any_format(struct level *level, gr_ini_document *document, const char *walls,
                            unsigned needs, gr_diagnostics *diagnostics)
{
    const bool stored = level->definitions->cache->files->origin == GR_FROM_SAVE;
    const enum map_format format = stored ? FORMAT_LEVEL : format_of(document->source);
    const int32_t faults = gr_diagnostics_faults(diagnostics);

    if (walls && format != FORMAT_BARE_ROWS)
        gr_report_warning(diagnostics, level->info.where,
                          "--walls is ignored: it is only for .txt maps");
    if (format == FORMAT_LEVEL)
        return read_level_file(level, document, diagnostics);
    if (!gr_level_files_charge(level->definitions->cache->files, 0, document->source->size,
                               level->info.where, diagnostics) ||
        !read_common_definitions(level, diagnostics))
        return false;
    if (strspn(document->source->text, " \t\n") == document->source->size) {
        gr_report_error(diagnostics, level->info.where, "the file is empty");
        return false;
    }
    if (format == FORMAT_BARE_ROWS)
        read_bare_rows(level, document->source, walls, diagnostics);
    else
        formats[format].read(level, document->source, diagnostics);
    if (gr_diagnostics_faults(diagnostics) != faults)
        return false;
    if (needs & (NEED_START | NEED_EXIT))
        supply_endpoints(level);
    return true;
}

struct level *level_load_document_with_walls(struct file_cache *cache, gr_ini_document *document,
                                             const char *walls, unsigned needs,
                                             gr_diagnostics *diagnostics)
{
    const int32_t faults = gr_diagnostics_faults(diagnostics);
    struct level *level = level_new(cache);

    name_after_file(level, document->source);
    const bool read = read_any_format(level, document, walls, needs, diagnostics);
    if (read && level->glyph_map.cells) {
        if (needs & NEED_START)
            check_has_start(level, diagnostics);
        check_one_start(level, &level->glyph_map, diagnostics);
        if (needs & NEED_EXIT && !level->starts_on_exit)
            check_has_exit(level, diagnostics);
        check_monster_count(level, diagnostics);
    }
    if (read && gr_diagnostics_faults(diagnostics) == faults && needs & NEED_FLOOR &&
        !level_has_floor(level)) {
        gr_report_error(diagnostics, level->info.where, "the file has no map, only definitions");
        gr_report_note(diagnostics, "Add a [map], or include the file from a level.");
    }
    if (read && gr_diagnostics_faults(diagnostics) == faults)
        return level;
    level_free(level);
    return NULL;
}

struct level *level_load_document(struct file_cache *cache, gr_ini_document *document,
                                  unsigned needs, gr_diagnostics *diagnostics)
{
    return level_load_document_with_walls(cache, document, NULL, needs, diagnostics);
}

struct level *level_load_with_walls(const char *path, const char *walls, unsigned needs,
                                    gr_diagnostics *diagnostics)
{
    struct file_cache *cache = file_cache_new();
    gr_ini_document *document = open_level_file(cache, path, diagnostics);
    struct level *level =
        document ? level_load_document_with_walls(cache, document, walls, needs, diagnostics)
                 : NULL;

    file_cache_release(cache);
    return level;
}

struct level *level_load(const char *path, unsigned needs, gr_diagnostics *diagnostics)
{
    return level_load_with_walls(path, NULL, needs, diagnostics);
}

struct level *level_load_text(const char *name, const char *text, size_t size, unsigned needs,
                              gr_diagnostics *diagnostics)
{
    struct file_cache *cache = file_cache_new();

    cache->files->origin = GR_FROM_TEXT;
    cache->files->most_statements = MAX_SPELLED_OUT_STATEMENTS;
    gr_ini_document *document =
        gr_level_files_add(cache->files, gr_text_file_from_memory(name, text, size));
    struct level *level = level_load_document(cache, document, needs, diagnostics);
    file_cache_release(cache);
    return level;
}

const gr_level_files *level_files(const struct level *level)
{
    return level->definitions->cache->files;
}
