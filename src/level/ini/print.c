/* Prints the values of keys. */
#include "level/ini/print.h"

#include <string.h>

#include "level/catalogue.h"
#include "level/ini/scan.h"
#include "level/plan.h"
#include "level/text.h"

/* A value on its way out of a field. */
struct printing {
    const struct level *level;
    const struct key *key;
    const void *field;
    FILE *out;
};

static void print_number(const struct printing *printing)
{
    const int32_t number = *(const int32_t *)printing->field;

    if (printing->key->blank_word && number == printing->key->blank)
        fputs(printing->key->blank_word, printing->out);
    else
        fprintf(printing->out, "%d", number);
}

static void print_flag(const struct printing *printing)
{
    fputs(*(const bool *)printing->field ? "yes" : "no", printing->out);
}

static void print_word(const struct printing *printing)
{
    fputs(printing->key->words[*(const int *)printing->field], printing->out);
}

static void print_words(const struct printing *printing)
{
    const unsigned bits = *(const unsigned *)printing->field;

    for (unsigned i = 0; bits >> i; i++)
        if (bits >> i & 1)
            fprintf(printing->out, "%s%s", printing->key->words[i], bits >> i > 1 ? ", " : "");
}

static void print_range(const struct printing *printing)
{
    const struct range *range = printing->field;

    print_number(printing);
    if (range->high != range->low)
        fprintf(printing->out, "-%d", range->high);
}

static void print_size(const struct printing *printing)
{
    const struct recipe *recipe = printing->field;

    fprintf(printing->out, "%dx%d", recipe->width, recipe->height);
}

static void print_rect(const struct printing *printing)
{
    const gr_rect *rect = printing->field;

    fprintf(printing->out, "%d, %d, %d, %d", rect->x, rect->y, rect->w, rect->h);
}

static bool needs_quotes(const struct key *key, const char *text, const char *end)
{
    return skip_blanks(text, end) > text || *text == ';' || strstr(text, " ;") ||
           before_hash_comment(text, end, key_is_prose(key)) < end ||
           (*text == '"' && find_closing(text + 1, end, '"'));
}

static void print_string(const struct printing *printing, const char *text)
{
    const char *end = text + strlen(text), *quote;

    if (text == end || !needs_quotes(printing->key, text, end)) {
        fputs(text, printing->out);
        return;
    }
    /*
     * A quote that would seem to close the value ends a line, and the rest goes on below. Where a
     * value has only the one line, an apostrophe must stand in for it.
     */
    fputc('"', printing->out);
    while ((quote = find_closing(text, end, '"')) && skip_blanks(quote + 1, end) < end) {
        fprintf(printing->out, "%.*s%s", (int)(quote - text), text,
                key_carries_on(printing->key) ? "\"\"\n  \"" : "' ");
        text = quote + 2;
    }
    fprintf(printing->out, "%s\"", text);
}

static void print_text(const struct printing *printing)
{
    print_string(printing, *(const char *const *)printing->field);
}

static void print_glyph(const struct printing *printing)
{
    const uint32_t glyph = *(const uint32_t *)printing->field;

    print_string(printing, glyph ? text_encode(glyph).bytes : "none");
}

static void print_shares(const struct printing *printing)
{
    const share_list *shares = printing->field;

    LIST_EACH (share, *shares) {
        fprintf(printing->out, "%s%s", share > shares->at ? ", " : "",
                symbol_definition(printing->level, share->symbol)->id);
        if (share->amount != 1)
            fprintf(printing->out, " %d", share->amount);
    }
}

static const char *key_id(const void *field)
{
    const struct item_kind *item = *(const struct item_kind *const *)field;

    return item ? item->is.id : "";
}

static void print_key(const struct printing *printing)
{
    fputs(key_id(printing->field), printing->out);
}

static void print_rows(const struct printing *printing)
{
    const struct level *level = printing->level;
    const struct plan *plan = printing->field;
    struct encoded glyphs[MAX_SYMBOLS];
    uint8_t lengths[MAX_SYMBOLS];

    for (size_t code = 0; code < level->legend.count; code++) {
        const struct symbol symbol = level->legend.at[code];
        glyphs[code] =
            text_encode(code == CODE_START ? START_GLYPH : symbol_definition(level, symbol)->glyph);
        lengths[code] = (uint8_t)strlen(glyphs[code].bytes);
    }

    char *row = allocate((size_t)plan->width, sizeof *glyphs);
    const uint8_t *cell = plan->cells;
    for (int32_t y = 0; y < plan->height; y++) {
        char *end = row;
        for (int32_t x = 0; x < plan->width; x++, cell++) {
            memcpy(end, &glyphs[*cell], sizeof *glyphs);
            end += lengths[*cell];
        }
        fprintf(printing->out, "\n  |%s|", row);
    }
    free(row);
}

/* `size` is given where equal values have equal bytes. */
static const struct {
    void (*print)(const struct printing *printing);
    size_t size;
} printers[VALUE_TYPE_COUNT] = {
    [VALUE_NUMBER] = {print_number, sizeof(int32_t)},
    [VALUE_FLAG] = {print_flag, sizeof(bool)},
    [VALUE_WORD] = {print_word, sizeof(int)},
    [VALUE_WORDS] = {print_words, sizeof(unsigned)},
    [VALUE_RANGE] = {print_range, sizeof(struct range)},
    [VALUE_RECT] = {print_rect, sizeof(gr_rect)},
    [VALUE_GLYPH] = {print_glyph, sizeof(uint32_t)},
    [VALUE_SIZE] = {.print = print_size},
    [VALUE_NAME] = {.print = print_text},
    [VALUE_PROSE] = {.print = print_text},
    [VALUE_SCRIPT] = {.print = print_text},
    [VALUE_FILE] = {.print = print_text},
    [VALUE_SHARES] = {.print = print_shares},
    [VALUE_KEY] = {.print = print_key},
    [VALUE_ROWS] = {.print = print_rows},
};

static const void *field_of(const struct key *key, const void *definition)
{
    return (const char *)definition + key->field;
}

bool value_is_set(const struct key *key, const void *definition)
{
    const void *field = field_of(key, definition);

    if (printers[key->type].print == print_text)
        return *(const char *const *)field != NULL;
    if (key->type == VALUE_KEY)
        return *key_id(field) != '\0';
    if (key->type == VALUE_SHARES)
        return ((const share_list *)field)->count > 0;
    if (key->type == VALUE_ROWS)
        return ((const struct plan *)field)->cells != NULL;
    return printers[key->type].print != NULL;
}

bool value_is_equal(const struct key *key, const void *definition, const void *other)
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

void value_print(const struct level *level, const struct key *key, const void *definition,
                 FILE *out)
{
    const struct printing printing = {level, key, field_of(key, definition), out};
    const bool empty =
        printers[key->type].print == print_text && **(const char *const *)printing.field == '\0';

    fputs(key->name, out);
    fputs(empty || key->type == VALUE_ROWS ? " =" : " = ", out);
    printers[key->type].print(&printing);
    fputc('\n', out);
}
