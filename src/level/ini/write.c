/* Writes a level as a level file. */
#include "level/ini/write.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "level/door_forms.h"
#include "level/ini/default_text.h"
#include "level/ini/define.h"
#include "level/ini/read.h"
#include "level/ini/value_write.h"

struct writer {
    const struct level *level;
    const struct level *common; /* what a reader of the file will have before it reads it */
    bool tidy;
    FILE *out;
};

/*
 * Takes from `common` the glyphs that the level has given to other definitions, so that losing a
 * glyph does not count as a change.
 */
static void drop_taken_glyphs(struct level *common, const struct level *level)
{
    GR_LIST_EACH (owner, common->definitions->glyph_owners) {
        struct kind_info *loser = symbol_definition(common, owner->symbol);
        const struct glyph_owner *winner = glyph_owner(level, loser->glyph);
        if (winner && (winner->symbol.type != owner->symbol.type ||
                       strcmp(symbol_definition(level, winner->symbol)->id, loser->id) != 0))
            loser->glyph = 0;
    }
}

static struct level *load_common(const struct level *level, bool with_bestiary)
{
    struct file_cache *cache = file_cache_new();
    struct level *common = level_new(cache);

    common->uses_bestiary = with_bestiary;
    read_common_definitions(common, &(gr_diagnostics){0});
    drop_taken_glyphs(common, level);
    file_cache_release(cache);
    return common;
}

/* ---- Settings -------------------------------------------------------------------------------- */

static void write_settings(const struct writer *writer, enum section_type type)
{
    const struct level *level = writer->level;
    const bool generated = level_is_generated(level);
    struct level settings = *level, presets = *writer->common;
    bool headed = type == SECTION_LEVEL;

    settings.uses_bestiary = writer->common->uses_bestiary;
    presets.uses_bestiary = true;
    /* The only setting that a file of definitions may have is `bestiary`. */
    if (!level_has_floor(level))
        settings = *writer->common;
    for (const gr_ini_key *key = level_keys; key < level_keys + level_key_count; key++) {
        const bool spelled_out = !writer->tidy && level_has_floor(level);
        if (!gr_key_is_in(key, type) || !value_is_set(key, &settings) ||
            (key->tags & FOR_GENERATING && !generated) ||
            (!spelled_out && value_is_equal(key, &settings, &presets)))
            continue;
        if (!headed)
            fprintf(writer->out, "\n[%s]\n", level_sections[type].name);
        headed = true;
        value_print(level, key, &settings, writer->out);
    }
}

/* ---- Definitions ----------------------------------------------------------------------------- */

/* All of a definition's values, as text. The caller frees it. */
static char *spell_out(const struct level *level, enum section_type type,
                       const struct kind_info *info)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    if (type == SECTION_TERRAIN)
        fprintf(out, "%d\n", ((const struct terrain_kind *)info)->base);
    for (const gr_ini_key *key = level_keys; key < level_keys + level_key_count; key++)
        if (gr_key_is_in(key, type) && value_is_set(key, info))
            value_print(level, key, info, out);
    return gr_strbuf_close(&buffer);
}

static bool is_unchanged(const struct writer *writer, enum section_type type,
                         const struct kind_info *info, const struct kind_info *earlier)
{
    char *now = spell_out(writer->level, type, info),
         *then = spell_out(writer->common, type, earlier);
    const bool same = strcmp(now, then) == 0;

    free(now);
    free(then);
    return same;
}

/* What a definition is best written as being like, or NULL. */
static const struct kind_info *choose_like(const struct writer *writer, enum section_type type,
                                           size_t number, const struct kind_info *earlier)
{
    if (type == SECTION_TERRAIN && !definition_is_builtin(type, number)) {
        const enum builtin_terrain base = writer->level->terrains.at[number].base;
        return base == TERRAIN_FLOOR ? NULL : &writer->level->terrains.at[base].info;
    }
    return key_find(type, "like") ? earlier : NULL;
}

static void write_definition(const struct writer *writer, enum section_type type, size_t number)
{
    const struct kind_info *info = definition_at(writer->level, type, number);
    const struct kind_info *earlier = definition_find(writer->common, type, info->id);
    if (writer->tidy && earlier && is_unchanged(writer, type, info, earlier))
        return;

    const struct kind_info *like = choose_like(writer, type, number, earlier);
    union definition start = definition_start(writer->common, type, info->id, earlier, like);
    char *name = name_from_id(info->id);
    if (!start.info.name)
        start.info.name = name;
    if (info->glyph && info->glyph != start.info.glyph)
        start.info.shown = info->glyph;
    start.info.description = default_description(type, info, &start);

    fprintf(writer->out, "\n[%s %s]\n", level_sections[type].name, info->id);
    if (like && !definition_is_builtin(type, number))
        fprintf(writer->out, "like = %s\n", like->id);
    for (const gr_ini_key *key = level_keys; key < level_keys + level_key_count; key++) {
        /*
         * A room's defaults will not change, and rooms may be many, so they are never spelled out.
         */
        const bool spelled_out = key->required || (!writer->tidy && type != SECTION_ROOM);
        if (gr_key_is_in(key, type) && value_is_set(key, info) &&
            (spelled_out || !value_is_equal(key, info, &start)))
            value_print(writer->level, key, info, writer->out);
    }
    free(name);
}

static bool is_from_a_file(const struct level *level, enum section_type type, size_t number)
{
    if (type == SECTION_EVENT)
        return number < level_written_events(level);
    return type != SECTION_TERRAIN || !is_door_form(level, number);
}

void level_write(const struct level *level, enum write_style style, FILE *out)
{
    const bool tidy = style == WRITE_TIDY;
    struct level *common = load_common(level, tidy && level->uses_bestiary);
    const struct writer writer = {level, common, tidy, out};

    fputs("[level]\n", out);
    for (enum section_type type = 0; type < SECTION_ROOM; type++)
        if (type != SECTION_GAME)
            write_settings(&writer, type);
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++)
        for (size_t number = 0; number < definition_count(level, type); number++)
            if (is_from_a_file(level, type, number))
                write_definition(&writer, type, number);
    level_free(common);
}
