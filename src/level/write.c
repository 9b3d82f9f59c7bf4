/* Writes a level as a level file. */
#include "level/write.h"

#include <string.h>

#include "level/ini/define.h"
#include "level/ini/descriptions.h"
#include "level/ini/print.h"
#include "level/ini/read.h"

struct writer {
    const struct level *level;
    const struct level *common; /* what a reader of the file will have before it reads it */
    bool tidy;
    FILE *out;
};

/* A common definition that has only lost its glyph to another need not be written. */
static void drop_taken_glyphs(struct level *common, const struct level *level)
{
    LIST_EACH (claim, common->catalogue->claims) {
        struct identity *loser = symbol_definition(common, claim->symbol);
        const struct claim *winner = glyph_claim(level, loser->glyph);
        if (winner && (winner->symbol.type != claim->symbol.type ||
                       strcmp(symbol_definition(level, winner->symbol)->id, loser->id) != 0))
            loser->glyph = 0;
    }
}

static struct level *load_common(const struct level *level, bool with_bestiary)
{
    struct shelf *shelf = shelf_new();
    struct level *common = level_new(shelf);

    common->uses_bestiary = with_bestiary;
    read_common_definitions(common, &(struct report){0});
    drop_taken_glyphs(common, level);
    shelf_release(shelf);
    return common;
}

/* ---- Settings -------------------------------------------------------------------------------- */

static void write_settings(const struct writer *writer, enum section_type type)
{
    const struct level *level = writer->level;
    const bool generated = level->recipe.layout != LAYOUT_DRAWN;
    struct level settings = *level, presets = *writer->common;
    bool headed = type == SECTION_LEVEL;

    settings.uses_bestiary = writer->common->uses_bestiary;
    presets.uses_bestiary = true;
    /* Of these, a file of definitions may only decline the bestiary. */
    if (!level_has_floor(level))
        settings = *writer->common;
    for (const struct key *key = keys; key < keys + key_count; key++) {
        const bool spelled_out = !writer->tidy && level_has_floor(level);
        if (!key_is_in(key, type) || !value_is_set(key, &settings) ||
            (key->for_generating && !generated) ||
            (!spelled_out && value_is_equal(key, &settings, &presets)))
            continue;
        if (!headed)
            fprintf(writer->out, "\n[%s]\n", section_names[type]);
        headed = true;
        value_print(level, key, &settings, writer->out);
    }
}

/* ---- Definitions ----------------------------------------------------------------------------- */

/* All of a definition's values, as text. The caller frees it. */
static char *spell_out(const struct level *level, enum section_type type, const struct identity *is)
{
    struct draft draft;
    FILE *out = draft_start(&draft);

    if (type == SECTION_TERRAIN)
        fprintf(out, "%d\n", ((const struct terrain_kind *)is)->base);
    for (const struct key *key = keys; key < keys + key_count; key++)
        if (key_is_in(key, type) && value_is_set(key, is))
            value_print(level, key, is, out);
    return draft_finish(&draft);
}

static bool is_unchanged(const struct writer *writer, enum section_type type,
                         const struct identity *is, const struct identity *earlier)
{
    char *now = spell_out(writer->level, type, is),
         *then = spell_out(writer->common, type, earlier);
    const bool same = strcmp(now, then) == 0;

    free(now);
    free(then);
    return same;
}

/* What a definition is best written as being like, or NULL. */
static const struct identity *choose_like(const struct writer *writer, enum section_type type,
                                          size_t number, const struct identity *earlier)
{
    if (type == SECTION_TERRAIN && !definition_is_builtin(type, number)) {
        const enum builtin_terrain base = writer->level->terrains.at[number].base;
        return base == TERRAIN_FLOOR ? NULL : &writer->level->terrains.at[base].is;
    }
    return key_find(type, "like") ? earlier : NULL;
}

static void write_definition(const struct writer *writer, enum section_type type, size_t number)
{
    const struct identity *is = definition_at(writer->level, type, number);
    const struct identity *earlier = definition_find(writer->common, type, is->id);
    if (writer->tidy && earlier && is_unchanged(writer, type, is, earlier))
        return;

    const struct identity *like = choose_like(writer, type, number, earlier);
    union definition start = definition_start(writer->common, type, is->id, earlier, like);
    char *name = name_from_id(is->id);
    if (!start.is.name)
        start.is.name = name;
    if (is->glyph && is->glyph != start.is.glyph)
        start.is.shown = is->glyph;
    start.is.description = default_description(type, is, &start);

    fprintf(writer->out, "\n[%s %s]\n", section_names[type], is->id);
    if (like && !definition_is_builtin(type, number))
        fprintf(writer->out, "like = %s\n", like->id);
    for (const struct key *key = keys; key < keys + key_count; key++) {
        /* Rooms may be many, and their defaults are no rule of the game that could change. */
        const bool spelled_out = key->required || (!writer->tidy && type != SECTION_ROOM);
        if (key_is_in(key, type) && value_is_set(key, is) &&
            (spelled_out || !value_is_equal(key, is, &start)))
            value_print(writer->level, key, is, writer->out);
    }
    free(name);
}

void level_write(const struct level *level, enum write_style style, FILE *out)
{
    const bool tidy = style == WRITE_TIDY;
    struct level *common = load_common(level, tidy && level->uses_bestiary);
    const struct writer writer = {level, common, tidy, out};

    fputs("[level]\n", out);
    for (enum section_type type = 0; type < SECTION_ROOM; type++)
        write_settings(&writer, type);
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++)
        for (size_t number = 0; number < definition_count(level, type); number++)
            write_definition(&writer, type, number);
    level_free(common);
}
