/* Reads .txt maps, which are rows and nothing else. */
#include "base/utf8.h"
#include "level/import/byte_rows.h"
#include "level/import/import.h"

/* The built-in glyphs, but none of the bestiary's: a stray letter is a slip, not a monster. */
static void learn_glyphs(struct alphabet *alphabet, struct level *level)
{
    const struct symbol key = {SYMBOL_ITEM, (uint32_t)(level_item(level, "key") - level->items.at)};

    alphabet_start(alphabet, "Use # for wall, . for floor, @ or Y for the start, and > or X for "
                             "the goal. A level file is named .ini.");
    for (int terrain = 0; terrain < BUILTIN_TERRAIN_COUNT; terrain++)
        alphabet_add(alphabet, utf8_encode(level->terrains.at[terrain].info.glyph).bytes, terrain);
    alphabet_add(alphabet, "(", legend_code(level, key));
    alphabet_add(alphabet, "@Y", CODE_START);
    alphabet_add(alphabet, "X", TERRAIN_EXIT);
}

static size_t widest_row(const struct source *source, int32_t height)
{
    size_t widest = 0;

    for (struct line line = {0}; line.number < height && source_next_line(source, &line);)
        if (line_trimmed(line).length > widest)
            widest = line_trimmed(line).length;
    return widest;
}

void read_bare_rows(struct level *level, const struct source *source,
                    struct diagnostics *diagnostics)
{
    if (!source_check_text(source, diagnostics))
        return;

    const int32_t height = last_filled_line(source);
    if (height > MAX_MAP_SIDE) {
        report_error(diagnostics, (struct location){source, MAX_MAP_SIDE + 1, 0},
                     "too many rows: the limit is %d", MAX_MAP_SIDE);
        return;
    }

    struct alphabet alphabet;
    const size_t widest = widest_row(source, height);
    learn_glyphs(&alphabet, level);
    glyph_map_start(&level->glyph_map, widest < MAX_MAP_SIDE ? (int32_t)widest : MAX_MAP_SIDE,
                    height);
    for (struct line line = {0}; line.number < height && source_next_line(source, &line);) {
        const struct line row = line_trimmed(line);
        if (read_cells(&level->glyph_map, row.number - 1, source, row, &alphabet, diagnostics) &&
            row.length > MAX_MAP_SIDE) {
            report_error(diagnostics, (struct location){source, row.number, MAX_MAP_SIDE},
                         "the row is too wide: the limit is %d cells", MAX_MAP_SIDE);
            return;
        }
    }
}
