/* Prints the values of keys. */
#include "level/ini/value_write.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "level/door_forms.h"
#include "level/glyph_map.h"

/* A value on its way out of a field. */
struct value_output {
    const struct level *level;
    const gr_ini_key *key;
    const void *field;
    FILE *out;
};

static void print_number(const struct value_output *output)
{
    const int32_t number = *(const int32_t *)output->field;

    if (output->key->blank_word && number == output->key->blank)
        fputs(output->key->blank_word, output->out);
    else
        fprintf(output->out, "%d", number);
}

static void print_flag(const struct value_output *output)
{
    fputs(*(const bool *)output->field ? "yes" : "no", output->out);
}

static void print_word(const struct value_output *output)
{
    fputs(output->key->words[*(const int *)output->field], output->out);
}

static void print_moves(const struct value_output *output)
{
    const gr_moves moves = *(const gr_moves *)output->field;

    fputs(moves == GR_MOVES_HEX ? "hex" : moves == GR_MOVES_4 ? "4" : "8", output->out);
}

static void print_colour(const struct value_output *output)
{
    fputs(gr_colour_format(*(const gr_colour *)output->field).text, output->out);
}

static void print_words(const struct value_output *output)
{
    const unsigned bits = *(const unsigned *)output->field;

    if (bits == 0)
        fputs(output->key->blank_word, output->out);
    for (unsigned i = 0; bits >> i; i++)
        if (bits >> i & 1)
            fprintf(output->out, "%s%s", output->key->words[i], bits >> i > 1 ? ", " : "");
}

static void print_range(const struct value_output *output)
{
    const gr_range *range = output->field;

    print_number(output);
    if (range->high != range->low)
        fprintf(output->out, "-%d", range->high);
}

static void print_size(const struct value_output *output)
{
    const struct recipe *recipe = output->field;

    fprintf(output->out, "%dx%d", recipe->width, recipe->height);
}

static void print_rect(const struct value_output *output)
{
    const gr_rect *rect = output->field;

    fprintf(output->out, "%d, %d, %d, %d", rect->x, rect->y, rect->w, rect->h);
}

static void print_text(const struct value_output *output)
{
    gr_value_print(&level_schema, output->key, *(const char *const *)output->field, output->out);
}

static void print_glyph(const struct value_output *output)
{
    const uint32_t glyph = *(const uint32_t *)output->field;

    gr_value_print(&level_schema, output->key, glyph ? gr_utf8_encode(glyph).bytes : "none",
                   output->out);
}

char *glyph_setting(const char *key, uint32_t glyph)
{
    const gr_utf8_bytes text = gr_utf8_encode(glyph);

    if (gr_value_needs_quotes(&level_schema, key_find(SECTION_TERRAIN, key), text.bytes))
        return gr_format_text("%s = \"%s\"", key, text.bytes);
    return gr_format_text("\"%s = %s\"", key, text.bytes);
}

static void print_weighted_ids(const struct value_output *output)
{
    const weighted_list *listed_ids = output->field;

    GR_LIST_EACH (listed, *listed_ids) {
        fprintf(output->out, "%s%s", listed > listed_ids->at ? ", " : "",
                listed->symbol.type == SYMBOL_START
                    ? "start"
                    : symbol_definition(output->level, listed->symbol)->id);
        if (listed->amount != 1)
            fprintf(output->out, " %d", listed->amount);
    }
}

static const char *key_id(const void *field)
{
    const struct item_kind *item = *(const struct item_kind *const *)field;

    return item ? item->info.id : "";
}

static void print_key(const struct value_output *output)
{
    fputs(key_id(output->field), output->out);
}

static void print_terrain(const struct value_output *output)
{
    int32_t number = *(const int32_t *)output->field;

    if (number != NO_TERRAIN && is_door_form(output->level, (size_t)number))
        number = TERRAIN_OPEN_DOOR;
    fputs(number == NO_TERRAIN ? output->key->blank_word
                               : output->level->terrains.at[number].info.id,
          output->out);
}

static void print_rows(const struct value_output *output)
{
    const struct level *level = output->level;
    const struct glyph_map *glyph_map = output->field;
    gr_utf8_bytes glyphs[MAX_SYMBOLS];
    uint8_t lengths[MAX_SYMBOLS];

    for (size_t code = 0; code < level->legend.count; code++) {
        const struct symbol symbol = level->legend.at[code];
        glyphs[code] = gr_utf8_encode(code == CODE_START ? START_GLYPH
                                                         : symbol_definition(level, symbol)->glyph);
        lengths[code] = (uint8_t)strlen(glyphs[code].bytes);
    }

    char *row = gr_allocate((size_t)glyph_map->width, sizeof *glyphs);
    const uint8_t *cell = glyph_map->cells;
    for (int32_t y = 0; y < glyph_map->height; y++) {
        char *end = row;
        for (int32_t x = 0; x < glyph_map->width; x++, cell++) {
            memcpy(end, &glyphs[*cell], sizeof *glyphs);
            end += lengths[*cell];
        }
        fprintf(output->out, "\n  |%s|", row);
    }
    free(row);
}

/* `size` is given where equal values have equal bytes. */
static const struct {
    void (*print)(const struct value_output *output);
    size_t size;
} printers[VALUE_TYPE_COUNT] = {
    [GR_VALUE_NUMBER] = {print_number, sizeof(int32_t)},
    [GR_VALUE_FLAG] = {print_flag, sizeof(bool)},
    [GR_VALUE_WORD] = {print_word, sizeof(int)},
    [GR_VALUE_WORDS] = {print_words, sizeof(unsigned)},
    [GR_VALUE_RANGE] = {print_range, sizeof(gr_range)},
    [VALUE_RECT] = {print_rect, sizeof(gr_rect)},
    [GR_VALUE_GLYPH] = {print_glyph, sizeof(uint32_t)},
    [VALUE_TERRAIN] = {print_terrain, sizeof(int32_t)},
    [VALUE_SIZE] = {.print = print_size},
    [GR_VALUE_NAME] = {.print = print_text},
    [GR_VALUE_PROSE] = {.print = print_text},
    [GR_VALUE_SCRIPT] = {.print = print_text},
    [GR_VALUE_FILE] = {.print = print_text},
    [VALUE_WEIGHTED_IDS] = {.print = print_weighted_ids},
    [VALUE_KEY] = {.print = print_key},
    [VALUE_ROWS] = {.print = print_rows},
    [VALUE_MOVES] = {print_moves, sizeof(gr_moves)},
    [GR_VALUE_COLOUR] = {print_colour, sizeof(gr_colour)},
    /* CLAUSES start with the text that they were read from. */
    [VALUE_TRIGGERS] = {.print = print_text},
    [VALUE_CONDITIONS] = {.print = print_text},
    [VALUE_ITEM_AMOUNTS] = {.print = print_text},
    [VALUE_CHANGES] = {.print = print_text},
    [VALUE_SPAWNS] = {.print = print_text},
    [VALUE_WAYS] = {.print = print_text},
};

static const void *field_of(const gr_ini_key *key, const void *definition)
{
    return (const char *)definition + key->field;
}

bool value_is_set(const gr_ini_key *key, const void *definition)
{
    const void *field = field_of(key, definition);

    if (printers[key->type].print == print_text)
        return *(const char *const *)field != NULL;
    if (key->type == VALUE_KEY)
        return *key_id(field) != '\0';
    if (key->type == VALUE_WEIGHTED_IDS)
        return ((const weighted_list *)field)->count > 0;
    if (key->type == VALUE_ROWS)
        return ((const struct glyph_map *)field)->cells != NULL;
    return printers[key->type].print != NULL;
}

bool value_is_equal(const gr_ini_key *key, const void *definition, const void *other)
{
    const void *a = field_of(key, definition), *b = field_of(key, other);

    if (!value_is_set(key, definition) || !value_is_set(key, other))
        return value_is_set(key, definition) == value_is_set(key, other);
    if (printers[key->type].print == print_text)
        return strcmp(*(const char *const *)a, *(const char *const *)b) == 0;
    if (key->type == VALUE_KEY)
        return strcmp(key_id(a), key_id(b)) == 0;
    if (key->type == VALUE_SIZE)
        return ((const struct recipe *)a)->width == ((const struct recipe *)b)->width &&
               ((const struct recipe *)a)->height == ((const struct recipe *)b)->height;
    return printers[key->type].size && memcmp(a, b, printers[key->type].size) == 0;
}

void value_print(const struct level *level, const gr_ini_key *key, const void *definition,
                 FILE *out)
{
    const struct value_output output = {level, key, field_of(key, definition), out};
    const bool empty =
        printers[key->type].print == print_text && **(const char *const *)output.field == '\0';

    fputs(key->name, out);
    fputs(empty || key->type == VALUE_ROWS ? " =" : " = ", out);
    printers[key->type].print(&output);
    fputc('\n', out);
}
