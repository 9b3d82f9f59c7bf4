/* Turns sections into definitions: defaults, `like`, replacing, and who has which glyph. */
#include "level/ini/define.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "level/glyph_map.h"
#include "level/ini/builtins.h"
#include "level/ini/check_definition.h"
#include "level/ini/check_terrain.h"
#include "level/ini/default_text.h"
#include "level/ini/unknown_id.h"
#include "level/ini/value_read.h"
#include "level/ini/value_write.h"

enum section_state { UNREAD, WAITING, READ };

/* One file's definitions on their way into a level. */
struct definer {
    struct level *level;
    const gr_ini_document *document;
    gr_diagnostics *diagnostics;
    bool builtin;
    uint8_t *states; /* for each section */
    GR_LIST(const gr_ini_section *) waiting;
};

bool definition_is_builtin(enum section_type type, size_t number)
{
    return (type == SECTION_TERRAIN && number < BUILTIN_TERRAIN_COUNT) ||
           (type == SECTION_ITEM && number < BUILTIN_ITEM_COUNT);
}

bool definitions_declare(struct level *level, const gr_ini_document *document, unsigned types,
                         gr_diagnostics *diagnostics)
{
    GR_LIST_EACH (section, document->sections) {
        const size_t limit = section->type == SECTION_TERRAIN ? MAX_TERRAINS : MAX_DEFINITIONS;
        if (!(types >> section->type & 1) || definition_find(level, section->type, section->id))
            continue;
        if (definition_count(level, section->type) == limit) {
            gr_report_error(diagnostics, section->at, "too many %ss: the limit is %zu",
                            level_sections[section->type].name, limit);
            return false;
        }
        definition_add(level, section->type, section->id);
    }
    return true;
}

/* ---- Starting points ------------------------------------------------------------------------- */

static const union definition *presets(const struct level *level, enum section_type type)
{
    struct file_cache *cache = level->definitions->cache;

    if (!cache->presets) {
        const gr_value_reader reader = {cache->files, .diagnostics = &(gr_diagnostics){0}};
        cache->presets = gr_allocate(SECTION_COUNT, sizeof *cache->presets);
        for (enum section_type each = SECTION_ROOM; each < SECTION_COUNT; each++)
            gr_presets_read(reader, each, &cache->presets[each]);
        cache->presets[SECTION_TERRAIN].terrain.base = TERRAIN_FLOOR;
        cache->presets[SECTION_TERRAIN].terrain.passes_for = TERRAIN_WALL;
        cache->presets[SECTION_TERRAIN].terrain.becomes[WHEN_FLOODED] = TERRAIN_WATER;
    }
    return &cache->presets[type];
}

static uint32_t initial_of(const char *id)
{
    const uint32_t initial = gr_utf8_next(&id);

    return gr_character_width(initial) == 1 ? initial : '?';
}

union definition definition_start(const struct level *level, enum section_type type, const char *id,
                                  const struct kind_info *earlier, const struct kind_info *like)
{
    const union definition *preset = presets(level, type);
    union definition start = *preset;

    if (like)
        memcpy(&start, like, definition_size(type));
    if (like && like == earlier)
        return start;
    if (type == SECTION_MONSTER)
        start.monster.rarity.depth = preset->monster.rarity.depth;
    if (type == SECTION_ITEM)
        start.item.rarity.depth = preset->item.rarity.depth;
    start.info.id = id;
    start.info.name = start.info.article = start.info.plural = NULL;
    start.info.glyph = earlier ? earlier->glyph : 0;
    if (earlier)
        start.info.shown = earlier->shown;
    else if (!like)
        start.info.shown = initial_of(id);
    return start;
}

char *name_from_id(const char *id)
{
    char *name = gr_copy_text(id);

    for (char *underscore = name; (underscore = strchr(underscore, '_'));)
        *underscore = ' ';
    return name;
}

/* ---- Glyphs ---------------------------------------------------------------------------------- */

static struct symbol symbol_of(enum section_type section, uint32_t number)
{
    enum symbol_type type = SYMBOL_TERRAIN;

    while (symbol_section(type) != section)
        type++;
    return (struct symbol){type, number};
}

static bool glyph_is_available(const struct definer *definer, const gr_ini_entry *entry,
                               uint32_t glyph, const struct glyph_owner *rival)
{
    const enum section_type type = rival ? symbol_section(rival->symbol.type) : SECTION_MAP;
    const char *id = rival ? symbol_definition(definer->level, rival->symbol)->id : "the start";

    if (glyph == START_GLYPH || (rival && definition_is_builtin(type, rival->symbol.index))) {
        gr_report_error(definer->diagnostics, entry->at, "the glyph \"%s\" is built in, for %s",
                        entry->value, id);
    } else if (rival && rival->at.source == entry->at.source) {
        gr_report_error(definer->diagnostics, entry->at,
                        "the glyph \"%s\" is repeated; [%s %s] has it, on line %d", entry->value,
                        level_sections[type].name, id, rival->at.line);
    } else {
        return true;
    }

    char *setting = glyph_setting("shown", glyph);
    gr_report_note(definer->diagnostics, "Choose another. %s keeps the look.", setting);
    free(setting);
    return false;
}

/* Gives a definition the glyph that its entry asks for, or else leaves it the one that it had. */
static void claim_glyph(const struct definer *definer, const gr_ini_entry *entry,
                        struct symbol symbol, struct kind_info *wanting)
{
    const uint32_t had = symbol_definition(definer->level, symbol)->glyph;
    const struct glyph_owner *rival =
        wanting->glyph == had ? NULL : glyph_owner(definer->level, wanting->glyph);

    if (had && wanting->glyph != had &&
        definition_is_builtin(symbol_section(symbol.type), symbol.index)) {
        gr_report_error(definer->diagnostics, entry->at, "%s is built in, and keeps its glyph",
                        wanting->id);
        gr_report_note(definer->diagnostics, "Use \"shown =\" to change how it looks.");
        wanting->glyph = had;
    } else if (!glyph_is_available(definer, entry, wanting->glyph, rival)) {
        wanting->glyph = had;
    } else if (wanting->glyph) {
        if (rival)
            symbol_definition(definer->level, rival->symbol)->glyph = 0;
        glyph_owner_add(definer->level, (struct glyph_owner){symbol, entry->at, entry->value});
    }
}

/* ---- One definition -------------------------------------------------------------------------- */

/* What a section is like, or NULL. A definition without a name has yet to be read. */
static struct kind_info *find_like(const struct definer *definer, const gr_ini_section *section,
                                   uint32_t number)
{
    const gr_ini_entry *entry = gr_section_entry(section, "like");
    struct kind_info *self = definition_at(definer->level, section->type, number);
    struct kind_info *like =
        entry ? definition_find(definer->level, section->type, entry->value) : NULL;

    if (self->name && definition_is_builtin(section->type, number)) {
        if (entry && like != self)
            gr_report_error(definer->diagnostics, entry->at,
                            "%s is built in, and is like nothing else", self->id);
        return self;
    }
    if (!entry || (like && like->name))
        return like;
    if (like == self)
        gr_report_error(definer->diagnostics, entry->at, "like loops: %s is like itself", self->id);
    else if (!like)
        report_unknown_id(definer->level, 1U << section->type, entry->value, entry->at,
                          definer->diagnostics);
    else if (!gr_document_section(definer->document, section->type, like->id))
        gr_report_error(definer->diagnostics, entry->at, "%s is not defined until a later file",
                        like->id);
    return NULL;
}

/* Sets what no key of that type gives, and checks that its keys fit together. */
static void finish_by_type(const struct definer *definer, const gr_ini_section *section,
                           uint32_t number, union definition *made)
{
    if (section->type == SECTION_TERRAIN && definer->builtin)
        made->terrain.base = number;
    else if (section->type == SECTION_TERRAIN)
        check_terrain(definer->level, section, number, &made->terrain, definer->diagnostics);
    else if (section->type == SECTION_ITEM)
        made->item.has_effect |= gr_section_entry(section, "effect") != NULL;
    else
        check_definition(section, made, definer->diagnostics);
}

static void define(const struct definer *definer, const gr_ini_section *section)
{
    struct level *level = definer->level;
    const enum section_type type = section->type;
    uint32_t number = 0;
    definition_number(level, type, section->id, &number);

    struct kind_info *stored = definition_at(level, type, number);
    struct kind_info *like = find_like(definer, section, number);
    union definition made =
        definition_start(level, type, stored->id, stored->name ? stored : NULL, like);
    const gr_ini_entry *glyph = gr_section_entry(section, "glyph");
    const union definition start = made;
    gr_section_read(level_reader(level, definer->diagnostics), section, &made);
    if (!gr_section_entry(section, "description"))
        made.info.description = default_description(type, &made.info, &start);
    if (glyph)
        claim_glyph(definer, glyph, symbol_of(type, number), &made.info);
    if (glyph && made.info.glyph && !gr_section_entry(section, "shown"))
        made.info.shown = made.info.glyph;
    if (!made.info.name)
        made.info.name =
            strchr(section->id, '_') ? level_keep(level, name_from_id(section->id)) : section->id;
    made.info.has_likeness = false;
    made.info.level = level;
    if (like)
        like->has_likeness = true;
    made.info.where = definer->builtin ? (gr_location){0} : section->at;

    finish_by_type(definer, section, number, &made);
    memcpy(stored, &made, definition_size(type));
}

/* ---- All of a file's ------------------------------------------------------------------------- */

static uint8_t *state_of(const struct definer *definer, const gr_ini_section *section)
{
    return &definer->states[section - definer->document->sections.at];
}

/* The other section of this file that must be read first, or NULL. */
static const gr_ini_section *awaited_by(const struct definer *definer,
                                        const gr_ini_section *section)
{
    const gr_ini_entry *entry = gr_section_entry(section, "like");
    const struct kind_info *like =
        entry ? definition_find(definer->level, section->type, entry->value) : NULL;
    const gr_ini_section *awaited =
        like ? gr_document_section(definer->document, section->type, like->id) : NULL;

    if (!awaited || awaited == section || *state_of(definer, awaited) == READ)
        return NULL;
    if (*state_of(definer, awaited) == UNREAD)
        return awaited;
    gr_report_error(definer->diagnostics, entry->at,
                    "like loops: %s is like %s, which leads back to it", section->id, awaited->id);
    gr_report_note(definer->diagnostics, "Drop one \"like\" of the loop.");
    return NULL;
}

/* A chain of `like` may be as long as the file, so it is followed without recursion. */
static void define_with_likes(struct definer *definer, const gr_ini_section *section)
{
    for (; section; section = awaited_by(definer, section)) {
        *state_of(definer, section) = WAITING;
        GR_LIST_ADD(definer->waiting, section);
    }
    while (definer->waiting.count > 0) {
        section = definer->waiting.at[--definer->waiting.count];
        define(definer, section);
        *state_of(definer, section) = READ;
    }
}

void definitions_read(struct level *level, const gr_ini_document *document, unsigned types,
                      gr_diagnostics *diagnostics)
{
    struct definer definer = {.level = level, .document = document, .diagnostics = diagnostics};

    definer.builtin = document == level->definitions->cache->builtins;
    definer.states = gr_allocate(document->sections.count, sizeof *definer.states);
    GR_LIST_EACH (section, document->sections)
        if (types >> section->type & 1 && *state_of(&definer, section) == UNREAD)
            define_with_likes(&definer, section);
    free(definer.states);
    free(definer.waiting.at);
}
