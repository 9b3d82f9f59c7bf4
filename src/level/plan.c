/* Turns glyphs into the codes of a plan. */
#include "level/plan.h"

#include <ctype.h>

#include "level/catalogue.h"
#include "level/text.h"

void plan_start(struct plan *plan, int32_t width, int32_t height)
{
    *plan = (struct plan){.width = width, .height = height};
    plan->cells = allocate((size_t)width, (size_t)height);
    plan->rows = allocate((size_t)height, sizeof *plan->rows);
}

void plan_free(struct plan *plan)
{
    free(plan->cells);
    free(plan->rows);
}

int plan_code(struct level *level, struct symbol symbol)
{
    LIST_EACH (known, level->legend)
        if (known->type == symbol.type && known->index == symbol.index)
            return (int)(known - level->legend.at);
    if (level->legend.count == MAX_SYMBOLS)
        return NO_CODE;
    LIST_ADD(level->legend, symbol);
    return (int)level->legend.count - 1;
}

/* The claim on the same letter in the other case, or NULL. */
static const struct claim *claim_in_other_case(const struct level *level, uint32_t glyph)
{
    const bool letter = glyph <= 'z' && isalpha((int)glyph);

    return letter ? glyph_claim(level, glyph ^ ('a' - 'A')) : NULL;
}

static void report_unknown_glyph(const struct level *level, uint32_t glyph, struct location at,
                                 struct report *report)
{
    const struct encoded text = text_encode(glyph);
    const struct claim *near = claim_in_other_case(level, glyph);

    if (glyph == '\t') {
        report_error(report, at, "a row cannot hold a tab; use blanks");
    } else if (near) {
        const struct identity *meant = symbol_definition(level, near->symbol);
        report_error(report, at, "unknown glyph \"%s\"; did you mean \"%s\" (%s)?", text.bytes,
                     text_encode(meant->glyph).bytes, meant->id);
    } else if (glyph >= ' ' && glyph <= '~') {
        report_error(report, at, "unknown glyph \"%s\"", text.bytes);
    } else {
        report_error(report, at, "unknown glyph \"%s\" (U+%04X)", text.bytes, glyph);
    }
    if (text_character_width(glyph) == 1)
        report_note(report, "Give a [monster], [item], [terrain] or [choice] \"glyph = %s\".",
                    text.bytes);
}

static int look_up(struct level *level, uint32_t glyph, struct location at, struct report *report)
{
    if (glyph == START_GLYPH)
        return CODE_START;

    const struct claim *claim = glyph_claim(level, glyph);
    if (!claim) {
        report_unknown_glyph(level, glyph, at, report);
        return NO_CODE;
    }

    const int code = plan_code(level, claim->symbol);
    if (code == NO_CODE)
        report_error(report, at, "too many different glyphs: the limit is %d, with the built-in",
                     MAX_SYMBOLS);
    return code;
}

int plan_glyph_code(struct level *level, uint32_t glyph, struct location at, struct report *report)
{
    struct glyph_memo *memo = &level->catalogue->memos[glyph % GLYPH_MEMO_SIZE];

    /* A bad glyph is reported once in each row. */
    if (memo->glyph != glyph || !glyph || (memo->code == NO_CODE && memo->line != at.line))
        *memo = (struct glyph_memo){glyph, look_up(level, glyph, at, report), at.line};
    return memo->code;
}

struct location plan_locate(const struct plan *plan, gr_point cell)
{
    struct location at = plan->rows ? plan->rows[cell.y] : (struct location){0};
    if (!at.source)
        return at;

    const struct line line = source_line(at.source, at.line);
    const char *byte = line.text + at.offset;
    for (int32_t x = 0; x < cell.x && byte < line.text + line.length; x++)
        text_next(&byte);
    at.offset = (int32_t)(byte - line.text);
    return at;
}
