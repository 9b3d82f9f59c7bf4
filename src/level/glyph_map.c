/* Turns glyphs into the codes of a glyph map. */
#include "level/glyph_map.h"

#include <ctype.h>

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "level/ini/value_write.h"

void glyph_map_start(struct glyph_map *glyph_map, int32_t width, int32_t height)
{
    *glyph_map = (struct glyph_map){.width = width, .height = height};
    glyph_map->cells = gr_allocate((size_t)width, (size_t)height);
    glyph_map->rows = gr_allocate((size_t)height, sizeof *glyph_map->rows);
}

void glyph_map_free(struct glyph_map *glyph_map)
{
    free(glyph_map->cells);
    free(glyph_map->rows);
}

int legend_code(struct level *level, struct symbol symbol)
{
    GR_LIST_EACH (known, level->legend)
        if (known->type == symbol.type && known->index == symbol.index)
            return (int)(known - level->legend.at);
    if (level->legend.count == MAX_SYMBOLS)
        return NO_CODE;
    GR_LIST_ADD(level->legend, symbol);
    return (int)level->legend.count - 1;
}

/* The owner of the same letter in the other case, or NULL. */
static const struct glyph_owner *owner_in_other_case(const struct level *level, uint32_t glyph)
{
    const bool letter = glyph <= 'z' && isalpha((int)glyph);

    return letter ? glyph_owner(level, glyph ^ ('a' - 'A')) : NULL;
}

static void report_unknown_glyph(const struct level *level, uint32_t glyph, gr_location at,
                                 gr_diagnostics *diagnostics)
{
    const gr_utf8_bytes text = gr_utf8_encode(glyph);
    const struct glyph_owner *near = owner_in_other_case(level, glyph);

    if (glyph == '\t') {
        gr_report_error(diagnostics, at, "a row cannot hold a tab; use blanks");
    } else if (near) {
        const struct kind_info *meant = symbol_definition(level, near->symbol);
        gr_report_error(diagnostics, at, "unknown glyph \"%s\"; did you mean \"%s\" (%s)?",
                        text.bytes, gr_utf8_encode(meant->glyph).bytes, meant->id);
    } else if (glyph >= ' ' && glyph <= '~') {
        gr_report_error(diagnostics, at, "unknown glyph \"%s\"", text.bytes);
    } else {
        gr_report_error(diagnostics, at, "unknown glyph \"%s\" (U+%04X)", text.bytes, glyph);
    }
    if (gr_character_width(glyph) == 1) {
        char *setting = glyph_setting("glyph", glyph);
        gr_report_note(diagnostics, "Give a [monster], [item], [terrain] or [choice] %s.", setting);
        free(setting);
    }
}

static int look_up(struct level *level, uint32_t glyph, gr_location at, gr_diagnostics *diagnostics)
{
    if (glyph == START_GLYPH)
        return CODE_START;

    const struct glyph_owner *owner = glyph_owner(level, glyph);
    if (!owner) {
        report_unknown_glyph(level, glyph, at, diagnostics);
        return NO_CODE;
    }

    const int code = legend_code(level, owner->symbol);
    if (code == NO_CODE)
        gr_report_error(diagnostics, at,
                        "too many different glyphs: the limit is %d, with the built-in",
                        MAX_SYMBOLS);
    return code;
}

int glyph_code(struct level *level, uint32_t glyph, gr_location at, gr_diagnostics *diagnostics)
{
    struct cached_glyph *cached = &level->definitions->cached_glyphs[glyph % CACHED_GLYPHS];

    /* A bad glyph is reported once in each row. */
    if (cached->glyph != glyph || !glyph || (cached->code == NO_CODE && cached->line != at.line))
        *cached = (struct cached_glyph){glyph, look_up(level, glyph, at, diagnostics), at.line};
    return cached->code;
}

gr_location glyph_map_locate(const struct glyph_map *glyph_map, gr_point cell)
{
    return glyph_map->rows ? gr_location_advance(glyph_map->rows[cell.y], cell.x)
                           : (gr_location){0};
}
