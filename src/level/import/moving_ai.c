/* Reads .map files, the format of the Moving AI pathfinding benchmarks. */
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/utf8.h"
#include "level/import/byte_rows.h"
#include "level/import/import.h"

struct reader {
    const struct source *source;
    struct diagnostics *diagnostics;
    struct line line;
    int32_t width, height;
    struct location height_at;
};

static struct location here(const struct reader *reader, const char *byte)
{
    return (struct location){reader->source, reader->line.number,
                             (int32_t)(byte - reader->line.text)};
}

/* What follows `word` and its blanks, if the line starts with that word; else NULL. */
static const char *after_word(const struct reader *reader, const char *word)
{
    const char *text = reader->line.text + strspn(reader->line.text, " \t");
    const size_t length = strcspn(text, " \t\n");

    if (length != strlen(word) || strncasecmp(text, word, length) != 0)
        return NULL;
    return text + length + strspn(text + length, " \t");
}

static bool read_side(struct reader *reader, const char *name, const char *text, int32_t *side)
{
    const char *rest = text;
    int64_t value = 0;

    if (*side) {
        report_error(reader->diagnostics, here(reader, text), "%s is given twice", name);
    } else if (!scan_integer(&rest, &value) || value < 1 || value > MAX_MAP_SIDE ||
               rest != reader->line.text + line_trimmed(reader->line).length) {
        report_error(reader->diagnostics, here(reader, text),
                     "%s must be a whole number from 1 to the limit of %d", name, MAX_MAP_SIDE);
    } else {
        *side = (int32_t)value;
        return true;
    }
    return false;
}

static bool read_header_line(struct reader *reader)
{
    const char *width = after_word(reader, "width"), *height = after_word(reader, "height");

    if (width)
        return read_side(reader, "width", width, &reader->width);
    if (height) {
        reader->height_at = here(reader, height);
        return read_side(reader, "height", height, &reader->height);
    }
    if (after_word(reader, "type"))
        return true;
    report_error(reader->diagnostics, here(reader, reader->line.text),
                 "expected \"type\", \"height\", \"width\" or \"map\"");
    report_note(reader->diagnostics,
                "A .map file starts with those four lines. Name bare rows .txt.");
    return false;
}

/* Reads up to and including the line "map". */
static bool read_header(struct reader *reader)
{
    while (source_next_line(reader->source, &reader->line)) {
        if (line_trimmed(reader->line).length == 0)
            continue;
        if (after_word(reader, "map")) {
            if (!reader->width || !reader->height)
                report_error(reader->diagnostics, here(reader, reader->line.text),
                             "\"%s\" must come before \"map\"", reader->width ? "height" : "width");
            return reader->width && reader->height;
        }
        if (!read_header_line(reader))
            return false;
    }
    report_error(reader->diagnostics, source_locate(reader->source, reader->source->size),
                 "the file has no line \"map\"");
    return false;
}

static void read_rows(struct reader *reader, struct glyph_map *glyph_map)
{
    const size_t width = (size_t)glyph_map->width;
    struct alphabet alphabet;

    alphabet_start(&alphabet, "Use . G or S for what is passable, and @ O T or W for what is not.");
    alphabet_add(&alphabet, ".GS", TERRAIN_FLOOR);
    alphabet_add(&alphabet, "@OTW", TERRAIN_WALL);
    for (int32_t y = 0; y < glyph_map->height && source_next_line(reader->source, &reader->line);
         y++) {
        const struct line row = line_trimmed(reader->line);
        if (read_cells(glyph_map, y, reader->source, row, &alphabet, reader->diagnostics) &&
            row.length != width)
            report_error(reader->diagnostics,
                         here(reader, row.text + (row.length < width ? row.length : width)),
                         "the row is %zu cells wide, but width is %zu", row.length, width);
    }
}

void read_moving_ai(struct level *level, const struct source *source,
                    struct diagnostics *diagnostics)
{
    struct reader reader = {.source = source, .diagnostics = diagnostics};
    if (!source_check_text(source, diagnostics) || !read_header(&reader))
        return;

    const int32_t rows = last_filled_line(source) - reader.line.number;
    if (rows != reader.height) {
        report_error(diagnostics, reader.height_at, "height is %d, but the map has %d row%s",
                     reader.height, rows, plural((size_t)rows));
        return;
    }
    glyph_map_start(&level->glyph_map, reader.width, reader.height);
    read_rows(&reader, &level->glyph_map);
}
