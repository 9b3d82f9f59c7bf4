/* Reads .map files, the format of the Moving AI pathfinding benchmarks. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "gridrogue/kit.h"
#include "level/import/alphabet.h"
#include "level/import/deep_water.h"
#include "level/import/import.h"

enum { LONGEST_QUOTED_TYPE = 60 };

struct reader {
    const gr_text_file *source;
    gr_diagnostics *diagnostics;
    gr_text_line line;
    int32_t width, height;
    gr_location height_at;
};

static gr_location here(const struct reader *reader, const char *byte)
{
    return (gr_location){reader->source, reader->line.number, (int32_t)(byte - reader->line.text)};
}

static gr_text_line line_trimmed(gr_text_line line)
{
    while (line.length > 0 && isblank((uint8_t)line.text[line.length - 1]))
        line.length--;
    return line;
}

/* The number of the last line that is not blank. There must be one. */
static int32_t last_filled_line(const gr_text_file *source)
{
    size_t end = source->size;

    while (source->text[end - 1] == '\n' || isblank((uint8_t)source->text[end - 1]))
        end--;
    return gr_text_file_locate(source, end - 1).line;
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
        gr_report_error(reader->diagnostics, here(reader, text), "%s is given twice", name);
    } else if (!gr_scan_integer(&rest, &value) || value < 1 || value > MAX_MAP_SIDE ||
               rest != reader->line.text + line_trimmed(reader->line).length) {
        gr_report_error(reader->diagnostics, here(reader, text),
                        "%s must be a whole number from 1 to the limit of %d", name, MAX_MAP_SIDE);
    } else {
        *side = (int32_t)value;
        return true;
    }
    return false;
}

static bool read_type(struct reader *reader, const char *text)
{
    static const char known[] = "octile";
    const char *end = GR_MAX(text, reader->line.text + line_trimmed(reader->line).length);
    const size_t length = (size_t)(end - text);

    if (length == strlen(known) && strncasecmp(text, known, length) == 0)
        return true;
    gr_report_error(reader->diagnostics, here(reader, text), "unknown type \"%.*s\"",
                    (int)GR_MIN(length, LONGEST_QUOTED_TYPE), text);
    gr_report_note(reader->diagnostics, "Only \"type %s\" is read: other types have other rules.",
                   known);
    return false;
}

static bool read_header_line(struct reader *reader)
{
    const char *width = after_word(reader, "width"), *height = after_word(reader, "height");
    const char *type = after_word(reader, "type");

    if (width)
        return read_side(reader, "width", width, &reader->width);
    if (height) {
        reader->height_at = here(reader, height);
        return read_side(reader, "height", height, &reader->height);
    }
    if (type)
        return read_type(reader, type);
    gr_report_error(reader->diagnostics, here(reader, reader->line.text),
                    "expected \"type\", \"height\", \"width\" or \"map\"");
    gr_report_note(reader->diagnostics,
                   "A .map file starts with those four lines. Name bare rows .txt.");
    return false;
}

/* Reads up to and including the line "map". */
static bool read_header(struct reader *reader)
{
    while (gr_text_file_next_line(reader->source, &reader->line)) {
        if (line_trimmed(reader->line).length == 0)
            continue;
        if (after_word(reader, "map")) {
            if (!reader->width || !reader->height)
                gr_report_error(reader->diagnostics, here(reader, reader->line.text),
                                "\"%s\" must come before \"map\"",
                                reader->width ? "height" : "width");
            return reader->width && reader->height;
        }
        if (!read_header_line(reader))
            return false;
    }
    gr_report_error(reader->diagnostics, gr_text_file_locate(reader->source, reader->source->size),
                    "the file has no line \"map\"");
    return false;
}

/* Fills in the alphabet. The header must have been read, since the rows are searched for water. */
static bool learn_glyphs(const struct reader *reader, struct alphabet *alphabet,
                         struct level *level)
{
    const char *water = strpbrk(reader->line.text + reader->line.length, "Ww");
    const int water_code = water ? add_deep_water(level) : NO_CODE;

    alphabet_start(alphabet, "Use . G or S for land, W for water, and @ O or T for what is solid.");
    alphabet_add(alphabet, ".GgSs", TERRAIN_FLOOR);
    alphabet_add(alphabet, "@OoTt", TERRAIN_WALL);
    alphabet_add(alphabet, "Ww", water_code);
    if (!water || water_code != NO_CODE)
        return true;
    gr_report_error(reader->diagnostics,
                    gr_text_file_locate(reader->source, (size_t)(water - reader->source->text)),
                    "the bestiary leaves no room for water: the limit is %d terrains",
                    MAX_TERRAINS);
    return false;
}

/* Reads the line into `cells`, and reports its first fault. */
static void read_row(const struct reader *reader, const struct alphabet *alphabet, uint8_t *cells)
{
    const gr_text_line row = line_trimmed(reader->line);
    const size_t width = (size_t)reader->width, count = GR_MIN(row.length, width);

    for (size_t x = 0; x < count; x++) {
        const int code = alphabet->codes[(uint8_t)row.text[x]];
        if (code == NO_CODE) {
            const char *text = row.text + x;
            alphabet_refuse(alphabet, gr_utf8_next(&text), here(reader, row.text + x),
                            reader->diagnostics);
            return;
        }
        cells[x] = (uint8_t)code;
    }
    if (row.length != width)
        gr_report_error(reader->diagnostics, here(reader, row.text + count),
                        "the row is %zu cells wide, but width is %zu", row.length, width);
}

static void read_rows(struct reader *reader, struct level *level)
{
    struct glyph_map *glyph_map = &level->glyph_map;
    struct alphabet alphabet;

    if (!learn_glyphs(reader, &alphabet, level))
        return;
    for (int32_t y = 0;
         y < glyph_map->height && gr_text_file_next_line(reader->source, &reader->line); y++) {
        glyph_map->rows[y] = here(reader, reader->line.text);
        read_row(reader, &alphabet, glyph_map_cell(glyph_map, (gr_point){0, y}));
    }
}

void read_moving_ai(struct level *level, const gr_text_file *source, gr_diagnostics *diagnostics)
{
    struct reader reader = {.source = source, .diagnostics = diagnostics};
    if (!gr_text_file_check_text(source, diagnostics) || !read_header(&reader))
        return;

    const int32_t rows = last_filled_line(source) - reader.line.number;
    if (rows != reader.height) {
        gr_report_error(diagnostics, reader.height_at, "height is %d, but the map has %d row%s",
                        reader.height, rows, gr_plural((size_t)rows));
        return;
    }
    glyph_map_start(&level->glyph_map, reader.width, reader.height);
    read_rows(&reader, level);
}
