/* Reads a level file: gathers its includes, then takes definitions, settings and rows in turn. */
#include "level/ini/read.h"

#include <string.h>

#include "base/list.h"
#include "level/door_forms.h"
#include "level/glyph_map.h"
#include "level/ini/check_terrain.h"
#include "level/ini/define.h"
#include "level/ini/rows.h"
#include "level/ini/value_read.h"

typedef LIST(const struct document *) document_list;

struct reader {
    struct level *level;
    struct file_cache *cache;
    const struct document *own; /* the level's file, or NULL */
    struct diagnostics *diagnostics;
    document_list files;       /* each once, after all that it includes */
    document_list in_progress; /* those whose includes are being gathered */
    int failed_includes;       /* after any, reading stops, since later messages would mislead */
};

static bool is_among(const document_list *list, const struct document *document)
{
    LIST_EACH (each, *list)
        if (*each == document)
            return true;
    return false;
}

static struct location start_of(const struct document *document)
{
    return (struct location){document->source, 1, 0};
}

/* ---- Includes -------------------------------------------------------------------------------- */

static bool is_level_only(const struct section *section)
{
    if (section->type != SECTION_LEVEL)
        return !(SHARED_DEFINITIONS >> section->type & 1);
    SECTION_EACH (entry, section)
        if (entry_key(entry)->type != VALUE_FILES &&
            strcmp(entry_key(entry)->name, "bestiary") != 0)
            return true;
    return false;
}

/* The first section that means nothing in a file of definitions, or NULL. */
static const struct section *find_level_only(const struct document *document)
{
    LIST_EACH (section, document->sections)
        if (is_level_only(section))
            return section;
    return NULL;
}

/* `named` is what the same entry has included so far. Returns NULL after reporting a fault. */
static struct document *open_include(struct reader *reader, const struct source *level,
                                     const struct list_part *part, const document_list *named)
{
    if (reader->cache->origin == FROM_TEXT && reader->own && level == reader->own->source) {
        report_error(reader->diagnostics, part->at,
                     "a level that is not in a file cannot include one");
        return NULL;
    }
    if (reader->files.count + reader->in_progress.count >= MAX_INCLUDES) {
        report_error(reader->diagnostics, part->at, "too many includes: a level may read %d files",
                     MAX_INCLUDES);
        return NULL;
    }

    struct document *document =
        file_cache_open_named(reader->cache, level, part->text, part->at, reader->diagnostics);
    if (is_among(&reader->in_progress, document))
        report_error(reader->diagnostics, part->at,
                     "include loops: \"%.200s\" leads back to this file", part->text);
    else if (is_among(named, document))
        report_error(reader->diagnostics, part->at, "\"%.200s\" is included twice", part->text);
    else
        return document;
    report_note(reader->diagnostics, "Drop it from this list.");
    return NULL;
}

/* Adds a file after its includes, which must be in the folder of `level`. */
static void add_with_includes(struct reader *reader, const struct document *document,
                              const struct source *level)
{
    const struct entry *includes = level_setting(document, "include");
    const size_t statements = document->sections.count + document->entries.count;
    document_list named = {0};

    if (!file_cache_charge(reader->cache, statements, document->source->size, start_of(document),
                           reader->diagnostics))
        return;
    LIST_ADD(reader->in_progress, document);
    for (struct list_part part = {0}; includes && value_next_part(includes, &part);) {
        struct document *included = open_include(reader, level, &part, &named);
        if (!included && ++reader->failed_includes > MAX_MESSAGES_A_FILE)
            break;
        if (!included)
            continue;
        LIST_ADD(named, included);
        if (is_among(&reader->files, included))
            continue;
        document_parse(included, reader->diagnostics);
        if (find_level_only(included))
            report_warning(reader->diagnostics, find_level_only(included)->at,
                           "this is ignored: an include gives only definitions");
        add_with_includes(reader, included, level);
        if (file_cache_is_over_limit(reader->cache))
            break;
    }
    reader->in_progress.count--;
    LIST_ADD(reader->files, document);
    free(named.at);
}

static void list_files(struct reader *reader)
{
    struct level *level = reader->level;

    LIST_ADD(reader->files, file_cache_builtins(reader->cache));
    const struct document *bestiary =
        level->uses_bestiary ? file_cache_bestiary(reader->cache, reader->diagnostics) : NULL;
    if (bestiary && bestiary == reader->own)
        level->uses_bestiary = false;
    else if (bestiary)
        add_with_includes(reader, bestiary, bestiary->source);
    if (reader->own)
        add_with_includes(reader, reader->own, reader->own->source);
}

/* ---- Definitions ----------------------------------------------------------------------------- */

static unsigned types_from(const struct reader *reader, const struct document *document)
{
    return document == reader->own ? ALL_DEFINITIONS : SHARED_DEFINITIONS;
}

static void read_vault_rows(const struct reader *reader, const struct section *section)
{
    struct vault *vault =
        (struct vault *)definition_find(reader->level, SECTION_VAULT, section->id);
    const struct entry *rows = section_entry(section, "rows");
    if (!rows || vault->info.where.source != section->at.source)
        return;

    struct glyph_map *glyph_map = &vault->glyph_map;
    rows_read(reader->level, rows, glyph_map, reader->diagnostics);
    for (int32_t cell = 0; cell < glyph_map->width * glyph_map->height; cell++)
        if (glyph_map->cells[cell] == CODE_START)
            report_error(reader->diagnostics,
                         glyph_map_locate(glyph_map, (gr_point){cell % glyph_map->width,
                                                                cell / glyph_map->width}),
                         "a vault cannot hold the start");
}

static void read_vaults(const struct reader *reader, const struct document *file)
{
    LIST_EACH (section, file->sections)
        if (section->type == SECTION_VAULT)
            read_vault_rows(reader, section);
}

static bool read_definitions(struct reader *reader)
{
    list_files(reader);
    if (reader->failed_includes > 0 || file_cache_is_over_limit(reader->cache))
        return false;
    LIST_EACH (file, reader->files)
        if (!definitions_declare(reader->level, *file, types_from(reader, *file),
                                 reader->diagnostics))
            return false;
    LIST_EACH (file, reader->files)
        definitions_read(reader->level, *file, types_from(reader, *file), reader->diagnostics);
    check_terrain_links(reader->level, reader->diagnostics);

    /* Vaults' rows come last, since any definition may take over a glyph. */
    LIST_EACH (file, reader->files)
        read_vaults(reader, *file);
    return true;
}

/* ---- The level itself ------------------------------------------------------------------------ */

/* Whether the level asks to be generated, even with a misspelt layout. */
static bool means_to_generate(const struct reader *reader)
{
    const struct entry *generate = level_setting(reader->own, "generate");

    return generate && !word_means(generate->value, "no");
}

static void check_recipe(const struct reader *reader, const struct section *settings)
{
    const struct level *level = reader->level;
    const struct entry *scatter = section_entry(settings, "scatter");
    int64_t percent = 0, supplies = 0;

    SECTION_EACH (entry, settings)
        if (entry_key(entry)->for_generating && !means_to_generate(reader))
            report_warning(reader->diagnostics, entry_key_at(entry),
                           "%s has no effect without \"generate\"", entry_key(entry)->name);
    LIST_EACH (listed, level->recipe.scatter) {
        const struct terrain_kind *terrain = &level->terrains.at[listed->symbol.index];
        percent += listed->amount;
        if (terrain->cost == 0)
            report_error(reader->diagnostics, scatter->at, "%s is solid, so it cannot be scattered",
                         terrain->info.id);
    }
    if (percent > 100)
        report_error(reader->diagnostics, scatter->at, "scatter adds up to more than 100 percent");
    LIST_EACH (listed, level->recipe.supplies)
        supplies += listed->amount;
    if (supplies > MAX_MONSTERS)
        report_error(reader->diagnostics, section_entry(settings, "supplies")->at,
                     "too many supplies: the limit is %d", MAX_MONSTERS);
}

static void check_room(const struct reader *reader, const struct section *section, gr_rect rect)
{
    const struct glyph_map *glyph_map = &reader->level->glyph_map;

    if (reader->level->recipe.layout != LAYOUT_DRAWN) {
        report_error(reader->diagnostics, section->at, "a generated level makes its own rooms");
        report_note(reader->diagnostics, "Use [place] to name them.");
    } else if (glyph_map->cells &&
               (rect.x + rect.w > glyph_map->width || rect.y + rect.h > glyph_map->height)) {
        report_error(reader->diagnostics, section_entry(section, "rect")->at,
                     "room %s is off the map: it reaches %d,%d, outside the last cell, %d,%d",
                     section->id, rect.x + rect.w - 1, rect.y + rect.h - 1, glyph_map->width - 1,
                     glyph_map->height - 1);
        report_note(reader->diagnostics, "A rect is x, y, width, height, counted from 0.");
    }
}

static void read_map(const struct reader *reader)
{
    const struct section *map = document_section(reader->own, SECTION_MAP, "");
    const struct entry *rows = map ? section_entry(map, "rows") : NULL;
    const struct section *level_only = find_level_only(reader->own);

    if (map && reader->level->recipe.layout != LAYOUT_DRAWN) {
        report_error(reader->diagnostics, map->at, "the level has both a [map] and \"generate\"");
        report_note(reader->diagnostics,
                    "Keep one. A [vault] is a drawn piece of a generated floor.");
    } else if (rows) {
        rows_read(reader->level, rows, &reader->level->glyph_map, reader->diagnostics);
    } else if (!map && level_only && !means_to_generate(reader)) {
        report_error(reader->diagnostics, level_only->at, "the level has no map");
        report_note(reader->diagnostics, "Add a [map], or \"generate = rooms\" to [level].");
    }
}

static void read_own_sections(const struct reader *reader)
{
    LIST_EACH (section, reader->own->sections) {
        if (section->type < SECTION_ROOM)
            section_read(reader->level, section, reader->level, reader->diagnostics);
        if (section->type == SECTION_LEVEL) {
            reader->level->info.where = section->at;
            check_recipe(reader, section);
        }
    }
    read_map(reader);

    const struct room *room = reader->level->rooms.at;
    LIST_EACH (section, reader->own->sections)
        if (section->type == SECTION_ROOM)
            check_room(reader, section, room++->rect);
}

static bool read_files(struct level *level, const struct document *own,
                       struct diagnostics *diagnostics)
{
    struct reader reader = {
        .level = level, .cache = level->definitions->cache, .own = own, .diagnostics = diagnostics};
    const bool read = read_definitions(&reader);

    if (read && own)
        read_own_sections(&reader);
    if (read)
        add_door_forms(level);
    free(reader.files.at);
    free(reader.in_progress.at);
    return read;
}

bool read_common_definitions(struct level *level, struct diagnostics *diagnostics)
{
    return read_files(level, NULL, diagnostics);
}

bool read_level_file(struct level *level, struct document *document,
                     struct diagnostics *diagnostics)
{
    const int32_t errors = diagnostics->errors;

    document_parse(document, diagnostics);
    if (document->sections.count == 0) {
        if (diagnostics->errors == errors) {
            report_error(diagnostics, start_of(document), "the file is empty: it has no section");
            report_note(diagnostics,
                        "A level needs only [map], then \"rows =\" and a row like |@..>|.");
        }
        return false;
    }

    const struct entry *bestiary = level_setting(document, "bestiary");
    if (bestiary)
        value_read(level, bestiary, level, diagnostics);
    return read_files(level, document, diagnostics);
}
