/* Stores an adventure's levels, and loads them again without any other file. */
#include "save/snapshot_levels.h"

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "level/file_cache.h"
#include "level/generate/weighted_draw.h"
#include "level/ini/write.h"
#include "level/load.h"
#include "save/fields.h"

/* This starts each line of a copied file, so that none can pass for a record. */
enum { QUOTE = '>' };

struct stored_file {
    const char *name;
    bool is_bestiary, is_game;
};

struct stored_link {
    int32_t from, to;
    const char *name;
};

static const struct field file_fields[] = {
    {"name", MEMBER(stored_file, name), FIELD_TEXT, .preset = ""},
    {"bestiary", MEMBER(stored_file, is_bestiary), .type = FIELD_FLAG},
    {"game", MEMBER(stored_file, is_game), .type = FIELD_FLAG},
};
static const struct field link_fields[] = {
    {"from", MEMBER(stored_link, from), FIELD_FROM(0, INT32_MAX)},
    {"name", MEMBER(stored_link, name), FIELD_TEXT, .preset = ""},
    {"to", MEMBER(stored_link, to), FIELD_FROM(0, INT32_MAX)},
};
static const struct field level_fields[] = {{"file", 0, FIELD_FROM(0, INT32_MAX)}};

/* What a level file cannot say stands on the line that ends a spelled-out level. */
static const struct field level_end_fields[] = {
    {"starts_on_exit", MEMBER(level, starts_on_exit), .type = FIELD_FLAG},
    {"file", MEMBER(level, file_stem), .type = FIELD_TEXT},
};
static const struct field begin_fields[] = {
    {"after", MEMBER(adventure, skipped), FIELD_FROM(0, MAX_CHAIN)}};

static const struct record file_record = RECORD("file", file_fields);
static const struct record link_record = RECORD("link", link_fields);
static const struct record begin_record = RECORD("begin", begin_fields);
static const struct record level_record = RECORD("level", level_fields);
static const struct record level_end_record = RECORD("end_of_level", level_end_fields);

/* ---- Writing --------------------------------------------------------------------------------- */

/* Half of a level may be vaults and places of other depths, which would only slow resuming. */
static void spell_out(const struct level *level, int32_t depth, FILE *out)
{
    const bool generated = level->recipe.layout != LAYOUT_DRAWN;
    struct level needed = *level;

    memset(&needed.vaults, 0, sizeof needed.vaults);
    memset(&needed.places, 0, sizeof needed.places);
    needed.tests.count = 0;
    GR_LIST_EACH (vault, level->vaults)
        if (generated && rarity_suits(vault->rarity, recipe_depth(&level->recipe, depth)))
            GR_LIST_ADD(needed.vaults, *vault);
    GR_LIST_EACH (place, level->places)
        if (generated && rarity_suits(place->rarity, recipe_depth(&level->recipe, depth)))
            GR_LIST_ADD(needed.places, *place);

    level_write(&needed, WRITE_SELF_CONTAINED, out);
    record_write(&level_end_record, level, NULL, out);
    free(needed.vaults.at);
    free(needed.places.at);
}

static int32_t own_file(const struct level *level)
{
    return (int32_t)gr_level_files_number(level->definitions->cache->files,
                                          level->info.where.source);
}

/* A map of another format has a document too, but that is never parsed. */
static bool has_level_file(const struct level *level)
{
    const struct file_cache *cache = level->definitions->cache;

    return cache->files->origin != GR_FROM_TEXT &&
           cache->files->documents.at[own_file(level)]->parsed;
}

/* The file's name is kept, as a level may be named after it. Its folder is private, and is not. */
static void write_file(const struct file_cache *cache, const gr_ini_document *document, FILE *out)
{
    const gr_text_file *source = document->source;

    record_write(&file_record,
                 &(struct stored_file){gr_file_name(source->name), document == cache->bestiary,
                                       document == cache->game},
                 NULL, out);
    for (gr_text_line line = {0}; document->parsed && gr_text_file_next_line(source, &line);) {
        putc_unlocked(QUOTE, out);
        fwrite(line.text, 1, line.length, out);
        putc_unlocked('\n', out);
    }
}

static void write_files(const struct file_cache *cache, FILE *out)
{
    GR_LIST_EACH (document, cache->files->documents)
        write_file(cache, *document, out);
    GR_LIST_EACH (link, cache->files->links)
        record_write(&link_record,
                     &(struct stored_link){(int32_t)link->from, (int32_t)link->to, link->name},
                     NULL, out);
}

/* The levels that have files share one cache. Only a chain's last level can be in another format.
 */
void snapshot_levels_write(const struct adventure *adventure, FILE *out)
{
    if (has_level_file(adventure->levels.at[0]))
        write_files(adventure->levels.at[0]->definitions->cache, out);
    for (size_t i = 0; i < adventure->levels.count; i++) {
        const struct level *level = adventure->levels.at[i];
        if (has_level_file(level) && has_level_file(adventure->levels.at[0]))
            record_write(&level_record, &(int32_t){own_file(level)}, NULL, out);
        else
            spell_out(level, (int32_t)i + 1, out);
    }
    if (adventure->skipped > 0)
        record_write(&begin_record, adventure, NULL, out);
}

/* ---- Reading --------------------------------------------------------------------------------- */

static void read_file(struct file_cache *cache, gr_line_reader *reader)
{
    struct stored_file file = {0};
    gr_strbuf text;
    if (!record_read(&file_record, &file, NULL, reader))
        return;

    FILE *out = gr_strbuf_open(&text);
    for (; *reader->line == QUOTE; gr_line_reader_advance(reader))
        fwrite(reader->start + 1, 1, (size_t)(reader->next - reader->start - 1), out);
    gr_strbuf_close(&text);

    gr_ini_document *document =
        gr_level_files_add(cache->files, gr_text_file_from_memory(file.name, text.text, text.size));
    if (file.is_bestiary)
        cache->bestiary = document;
    if (file.is_game)
        gr_document_parse(document, &(gr_diagnostics){0});
    if (file.is_game && gr_document_section(document, SECTION_GAME, ""))
        cache->game = document;
    free(text.text);
}

static bool is_a_file(const struct file_cache *cache, int32_t number, gr_line_reader *reader)
{
    return (size_t)number < cache->files->documents.count ||
           gr_line_reader_fail(reader, "there is no file %d", number);
}

static void read_link(struct file_cache *cache, gr_line_reader *reader)
{
    struct stored_link link = {0};

    if (record_read(&link_record, &link, NULL, reader) && is_a_file(cache, link.from, reader) &&
        is_a_file(cache, link.to, reader))
        gr_level_files_link(cache->files,
                            (gr_file_link){link.name, (uint32_t)link.from, (uint32_t)link.to});
}

static struct level *load_from_file(struct file_cache *cache, gr_line_reader *reader)
{
    int32_t file = 0;

    if (!record_read(&level_record, &file, NULL, reader) || !is_a_file(cache, file, reader))
        return NULL;
    return level_load_document(cache, cache->files->documents.at[file], NEED_TO_PLAY,
                               &(gr_diagnostics){0});
}

static struct level *load_spelled_out(gr_line_reader *reader)
{
    const char *text = reader->start;
    if (!gr_line_reader_skip_to(reader, level_end_record.word))
        return NULL;

    const size_t size = (size_t)(reader->start - text);
    struct level end = {0};
    if (!record_read(&level_end_record, &end, NULL, reader))
        return NULL;

    const unsigned needs = end.starts_on_exit ? NEED_FLOOR | NEED_START : NEED_TO_PLAY;
    struct level *level = level_load_text("saved.ini", text, size, needs, &(gr_diagnostics){0});
    if (!level)
        return NULL;
    level->starts_on_exit = end.starts_on_exit;
    /* Version 1 did not keep the names of files. */
    level->file_stem =
        end.file_stem ? end.file_stem : level_keep(level, gr_file_stem(level->info.name));
    return level;
}

void snapshot_levels_read(struct adventure *adventure, gr_line_reader *reader)
{
    struct file_cache *cache = file_cache_new();

    cache->files->origin = GR_FROM_SAVE;
    while (gr_line_reader_match(reader, file_record.word))
        read_file(cache, reader);
    while (gr_line_reader_match(reader, link_record.word))
        read_link(cache, reader);
    do {
        struct level *level = gr_line_reader_match(reader, level_record.word)
                                  ? load_from_file(cache, reader)
                                  : load_spelled_out(reader);
        if (level)
            GR_LIST_ADD(adventure->levels, level);
        else
            gr_line_reader_fail(reader, "level %zu cannot be loaded", adventure->levels.count + 1);
    } while (gr_line_reader_match(reader, "[level]") ||
             gr_line_reader_match(reader, level_record.word));
    if (gr_line_reader_match(reader, begin_record.word))
        record_read(&begin_record, adventure, NULL, reader);
    if (!reader->fault && !adventure_join(adventure))
        gr_line_reader_fail(reader, "its levels do not lead to each other");
    file_cache_release(cache);
}
