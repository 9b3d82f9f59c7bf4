/* Reads a level file: gathers its includes, then takes definitions, settings and rows in turn. */
#include "level/ini/read.h"

#include "gridrogue/kit.h"
#include "level/check_map.h"
#include "level/door_forms.h"
#include "level/game_folder.h"
#include "level/glyph_map.h"
#include "level/ini/check_definition.h"
#include "level/ini/check_recipe.h"
#include "level/ini/check_terrain.h"
#include "level/ini/define.h"
#include "level/ini/rows.h"
#include "level/ini/shared_definitions.h"
#include "level/ini/value_read.h"
#include "level/prize_events.h"

struct reader {
    struct level *level;
    struct file_cache *cache;
    const gr_ini_document *own; /* the level's file, or NULL */
    gr_diagnostics *diagnostics;
    /*
     * Each comes after all that it includes, and the level's own is last. The game or the level is
     * listed twice if an earlier file includes it.
     */
    gr_document_list files;
};

/* ---- Includes -------------------------------------------------------------------------------- */

static bool add_with_includes(struct reader *reader, const gr_ini_document *document)
{
    return !document || gr_level_files_gather(reader->cache->files, document, &reader->files,
                                              reader->diagnostics);
}

/* The game.ini that gives the level its defaults, or NULL. */
static const gr_ini_document *game_of(const struct reader *reader)
{
    return reader->own ? reader->cache->game : NULL;
}

/* False if an include failed. */
static bool list_files(struct reader *reader)
{
    struct level *level = reader->level;

    GR_LIST_ADD(reader->files, file_cache_builtins(reader->cache));
    const gr_ini_document *bestiary =
        level->uses_bestiary ? file_cache_bestiary(reader->cache, reader->diagnostics) : NULL;
    if (bestiary && bestiary == reader->own) {
        level->uses_bestiary = false;
        bestiary = NULL;
    }

    const bool has_bestiary = add_with_includes(reader, bestiary);
    const bool has_game = add_with_includes(reader, game_of(reader));
    return add_with_includes(reader, reader->own) && has_bestiary && has_game;
}

/* ---- Definitions ----------------------------------------------------------------------------- */

static unsigned types_from(const struct reader *reader, const gr_ini_document *document)
{
    return reader->own && document == reader->own ? ALL_DEFINITIONS : SHARED_DEFINITIONS;
}

static void read_vault_rows(const struct reader *reader, const gr_ini_section *section)
{
    struct vault *vault =
        (struct vault *)definition_find(reader->level, SECTION_VAULT, section->id);
    const gr_ini_entry *rows = gr_section_entry(section, "rows");
    const bool already_read = vault->glyph_map.cells != NULL;
    if (!rows || already_read || vault->info.where.source != section->at.source)
        return;

    rows_read(reader->level, rows, &vault->glyph_map, reader->diagnostics);
    check_deals(reader->level, &vault->glyph_map, reader->diagnostics);
    check_one_start(reader->level, &vault->glyph_map, reader->diagnostics);
}

static void read_vaults(const struct reader *reader, const gr_ini_document *file)
{
    GR_LIST_EACH (section, file->sections)
        if (section->type == SECTION_VAULT)
            read_vault_rows(reader, section);
}

static bool declare_all(const struct reader *reader)
{
    const gr_document_list *files = &reader->files;

    if (reader->own && shared_definitions_declare(reader->level, files->at, files->count - 1))
        return definitions_declare(reader->level, reader->own, ALL_DEFINITIONS,
                                   reader->diagnostics);
    GR_LIST_EACH (file, *files)
        if (!definitions_declare(reader->level, *file, types_from(reader, *file),
                                 reader->diagnostics))
            return false;
    return true;
}

static void define_all(const struct reader *reader)
{
    const gr_document_list *files = &reader->files;

    if (reader->own) {
        shared_definitions_read(reader->level, files->at, files->count - 1, reader->diagnostics);
        definitions_read(reader->level, reader->own, ALL_DEFINITIONS, reader->diagnostics);
        return;
    }
    GR_LIST_EACH (file, *files)
        definitions_read(reader->level, *file, SHARED_DEFINITIONS, reader->diagnostics);
}

static bool read_definitions(struct reader *reader)
{
    if (!list_files(reader) || gr_level_files_over_limit(reader->cache->files) ||
        !declare_all(reader))
        return false;
    definitions_trim(reader->level);
    define_all(reader);
    check_terrain_links(reader->level, reader->diagnostics);
    check_definition_links(reader->level, reader->diagnostics);

    /* Vaults' rows come last, since any definition may take over a glyph. */
    GR_LIST_EACH (file, reader->files)
        read_vaults(reader, *file);
    return true;
}

/* ---- The level itself ------------------------------------------------------------------------ */

/* Whether the level asks to be generated, even with a misspelt layout. */
static bool means_to_generate(const struct reader *reader)
{
    const gr_ini_entry *generate = level_setting(reader->own, "generate");

    if (!generate && game_of(reader))
        generate = level_setting(game_of(reader), "generate");
    return generate && !gr_word_means(generate->value, "no");
}

static void warn_of_idle_recipe(const struct reader *reader, const gr_ini_section *settings)
{
    GR_SECTION_EACH (entry, settings)
        if (entry_key(entry)->tags & FOR_GENERATING && !means_to_generate(reader))
            gr_report_warning(reader->diagnostics, gr_entry_key_at(entry),
                              "%s has no effect without \"generate\"", entry_key(entry)->name);
}

static void check_room(const struct reader *reader, const gr_ini_section *section, gr_rect rect)
{
    const struct glyph_map *glyph_map = &reader->level->glyph_map;

    if (level_is_generated(reader->level)) {
        gr_report_error(reader->diagnostics, section->at, "a generated level makes its own rooms");
        gr_report_note(reader->diagnostics, "Use [place] to name them.");
    } else if (glyph_map->cells &&
               (rect.x + rect.w > glyph_map->width || rect.y + rect.h > glyph_map->height)) {
        gr_report_error(reader->diagnostics, gr_section_entry(section, "rect")->at,
                        "room %s is off the map: it reaches %d,%d, outside the last cell, %d,%d",
                        section->id, rect.x + rect.w - 1, rect.y + rect.h - 1, glyph_map->width - 1,
                        glyph_map->height - 1);
        gr_report_note(reader->diagnostics, "A rect is x, y, width, height, counted from 0.");
    }
}

static void read_map(const struct reader *reader)
{
    const gr_ini_section *map = gr_document_section(reader->own, SECTION_MAP, "");
    const gr_ini_entry *rows = map ? gr_section_entry(map, "rows") : NULL;
    const gr_ini_section *level_only = gr_document_local_section(reader->own);

    if (map && level_is_generated(reader->level)) {
        gr_report_error(reader->diagnostics, map->at,
                        "the level has both a [map] and \"generate\"");
        gr_report_note(reader->diagnostics,
                       "Keep one. A [vault] is a drawn piece of a generated floor.");
    } else if (rows) {
        rows_read(reader->level, rows, &reader->level->glyph_map, reader->diagnostics);
        check_deals(reader->level, &reader->level->glyph_map, reader->diagnostics);
    } else if (!map && level_only && !means_to_generate(reader)) {
        gr_report_error(reader->diagnostics, level_only->at, "the level has no map");
        gr_report_note(reader->diagnostics, "Add a [map], or \"generate = rooms\" to [level].");
    }
}

/* Reads a section that has no id. */
static void read_settings(const struct reader *reader, const gr_ini_section *section)
{
    gr_section_read(level_reader(reader->level, reader->diagnostics), section, reader->level);
    if (section->type == SECTION_LEVEL)
        check_recipe(reader->level, section, reader->diagnostics);
}

/* A game's settings come first, so that a level's own can replace them. */
static void read_game_sections(const struct reader *reader, const gr_ini_document *game)
{
    GR_LIST_EACH (section, game->sections) {
        if (section->type < SECTION_MAP)
            read_settings(reader, section);
        else if (section->type == SECTION_MAP || level_sections[section->type].local)
            gr_report_warning(reader->diagnostics, section->at,
                              "this is ignored: game.ini is no level");
    }
}

static void read_own_sections(const struct reader *reader)
{
    if (game_of(reader))
        read_game_sections(reader, game_of(reader));
    GR_LIST_EACH (section, reader->own->sections) {
        if (section->type == SECTION_GAME)
            gr_report_error(reader->diagnostics, section->at,
                            "[game] belongs in a file called game.ini, which is no level");
        else if (section->type < SECTION_ROOM)
            read_settings(reader, section);
        if (section->type == SECTION_LEVEL) {
            reader->level->info.where = section->at;
            warn_of_idle_recipe(reader, section);
        }
    }
    read_map(reader);

    const struct room *room = reader->level->rooms.at;
    GR_LIST_EACH (section, reader->own->sections)
        if (section->type == SECTION_ROOM)
            check_room(reader, section, room++->rect);
}

/* The rules skip the work for cones of sight and for cover on a level that has neither. */
static void note_ways_of_seeing(struct level *level)
{
    GR_LIST_EACH (kind, level->monsters)
        level->has_cones |= kind->cone > 0;
    GR_LIST_EACH (terrain, level->terrains)
        level->has_cover |= (terrain->traits & TRAIT_COVER) != 0;
}

static bool read_files(struct level *level, const gr_ini_document *own, gr_diagnostics *diagnostics)
{
    struct reader reader = {
        .level = level, .cache = level->definitions->cache, .own = own, .diagnostics = diagnostics};
    const bool read = read_definitions(&reader);

    if (read && own)
        read_own_sections(&reader);
    if (read) {
        add_door_forms(level);
        add_prize_events(level);
        definitions_trim(level);
        listeners_build(level);
        note_ways_of_seeing(level);
    }
    free(reader.files.at);
    return read;
}

bool read_common_definitions(struct level *level, gr_diagnostics *diagnostics)
{
    return read_files(level, NULL, diagnostics);
}

bool read_level_file(struct level *level, gr_ini_document *document, gr_diagnostics *diagnostics)
{
    const int32_t errors = diagnostics->errors;

    gr_document_parse(document, diagnostics);
    if (document->sections.count == 0) {
        if (diagnostics->errors == errors) {
            gr_report_error(diagnostics, (gr_location){document->source, 1, 0},
                            "the file is empty: it has no section");
            gr_report_note(diagnostics,
                           "A level needs only [map], then \"rows =\" and a row like |@..>|.");
        }
        return false;
    }

    const gr_ini_document *game = level->definitions->cache->game;
    const gr_ini_entry *bestiary = level_setting(document, "bestiary");
    if (!bestiary && game)
        bestiary = game_setting(game, "bestiary");
    if (bestiary)
        gr_entry_read(level_reader(level, diagnostics), bestiary, level);
    return read_files(level, document, diagnostics);
}
