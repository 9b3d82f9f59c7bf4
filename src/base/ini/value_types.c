/* The table of the kit's types of value, with the readers of words and text. */
#include "base/ini/value_types.h"

#include <ctype.h>

/* ---- Words ----------------------------------------------------------------------------------- */

int gr_value_find_word(const gr_value *value, const char *const *words, const char *word,
                       gr_location at)
{
    for (int i = 0; words[i]; i++)
        if (gr_word_means(word, words[i]))
            return i;

    gr_spelling spelling = {.word = word};
    for (int i = 0; words[i] && isalpha((uint8_t)*words[i]); i++)
        gr_spelling_offer(&spelling, words[i]);
    char *list = gr_join_words(words, "or");
    gr_report_error(value->diagnostics, at, "%s cannot be \"%.60s\"%s", value->key->name, word,
                    spelling.hint);
    gr_report_note(value->diagnostics, "Write %s.", list);
    free(list);
    return -1;
}

static void read_flag(const gr_value *value)
{
    static const char *const answers[] = {"yes", "no", NULL};
    const int answer = gr_value_find_word(value, answers, value->entry->value, value->entry->at);

    if (answer >= 0)
        *(bool *)value->field = answer == 0;
}

static void read_word(const gr_value *value)
{
    const int word =
        gr_value_find_word(value, value->key->words, value->entry->value, value->entry->at);

    if (word >= 0)
        *(int *)value->field = word;
}

static void read_words(const gr_value *value)
{
    static const char separators[] = ", \t";
    const char *text = value->entry->value;
    unsigned bits = 0;

    if (gr_value_is_blank(value)) {
        *(unsigned *)value->field = (unsigned)value->key->blank;
        return;
    }

    while (*(text += strspn(text, separators))) {
        char *word = gr_check_alloc(strndup(text, strcspn(text, separators)));
        const int bit =
            gr_value_find_word(value, value->key->words, word, gr_entry_locate(value->entry, text));
        text += strlen(word);
        free(word);
        if (bit < 0)
            return;
        bits |= 1U << bit;
    }
    if (bits)
        *(unsigned *)value->field = bits;
    else
        gr_value_report_form(value, "one or more words");
}

static void read_colour(const gr_value *value)
{
    const char *text = value->entry->value;

    if (gr_colour_parse(text, value->field))
        return;
    if (*text == '#' || strspn(text, "0123456789abcdefABCDEF") == strlen("rrggbb")) {
        gr_value_report_form(value, "a # and six hexadecimal digits, such as #c08040");
        return;
    }

    /* The name may be in American spelling, or else deserves a hint. */
    const int named = gr_value_find_word(value, gr_colour_names, text, value->entry->at);
    if (named >= 0)
        *(gr_colour *)value->field = (gr_colour)named;
    else
        gr_report_note(value->diagnostics, "Any other colour is written as #rrggbb.");
}

/* ---- Text ------------------------------------------------------------------------------------ */

static void read_glyph(const gr_value *value)
{
    const char *rest = value->entry->value;
    const uint32_t glyph = gr_utf8_next(&rest);

    if (gr_value_is_blank(value))
        *(uint32_t *)value->field = (uint32_t)value->key->blank;
    else if (*rest)
        gr_value_report_form(value, "one character");
    else if (gr_character_width(glyph) != 1)
        gr_value_report_form(value, "one column wide");
    else
        *(uint32_t *)value->field = glyph;
}

/* The first character that would not print as itself, or NULL. */
static const char *find_unprintable(const char *text)
{
    for (const char *next = text; *text; text = next) {
        if (*text >= ' ' && *text <= '~')
            next++;
        else if (gr_character_width(gr_utf8_next(&next)) < 0)
            return text;
    }
    return NULL;
}

static char *join_lines(const gr_ini_entry *first)
{
    size_t size = 0;
    for (const gr_ini_entry *line = first; line <= first + first->more; line++)
        size += line->length + 1;

    char *text = gr_allocate(size, 1), *end = text;
    for (const gr_ini_entry *line = first; line <= first + first->more; line++)
        end = stpcpy(stpcpy(end, end > text ? " " : ""), line->value);
    return text;
}

static void read_text(const gr_value *value)
{
    const gr_ini_entry *first = value->entry;
    const char *text =
        first->more ? gr_level_files_keep(value->files, join_lines(first)) : first->value;

    if (value->key->type != GR_VALUE_SCRIPT && strlen(text) > GR_MAX_TEXT_SIZE) {
        gr_report_error(value->diagnostics, first->at, "%s is %zu bytes long, and the limit is %d",
                        value->key->name, strlen(text), GR_MAX_TEXT_SIZE);
        return;
    }
    for (const gr_ini_entry *line = first; line <= first + first->more; line++) {
        const char *odd = find_unprintable(line->value), *rest = odd;
        if (odd && *odd != '\t')
            gr_report_warning(value->diagnostics, gr_entry_locate(line, odd),
                              "the character U+%04X cannot be shown, and becomes ?",
                              gr_utf8_next(&rest));
    }
    if (find_unprintable(text))
        text = gr_level_files_keep(value->files, gr_text_printable(text));
    *(const char **)value->field = text;
}

/* ---- The table ------------------------------------------------------------------------------- */

enum { MANY_LINES = GR_SYNTAX_CONTINUES | GR_SYNTAX_MAY_BE_EMPTY };

static const gr_value_type types[] = {
    [GR_VALUE_NUMBER] = {.read = gr_read_number},
    [GR_VALUE_FLAG] = {.read = read_flag},
    [GR_VALUE_WORD] = {.read = read_word},
    [GR_VALUE_WORDS] = {.read = read_words},
    [GR_VALUE_RANGE] = {.read = gr_read_range},
    [GR_VALUE_DICE] = {.read = gr_read_dice},
    [GR_VALUE_COLOUR] = {.read = read_colour},
    [GR_VALUE_GLYPH] = {.read = read_glyph},
    [GR_VALUE_NAME] = {read_text, GR_SYNTAX_PROSE},
    [GR_VALUE_PROSE] = {read_text, MANY_LINES | GR_SYNTAX_PROSE},
    [GR_VALUE_SCRIPT] = {read_text, MANY_LINES | GR_SYNTAX_HAS_EQUALS},
    [GR_VALUE_FILE] = {.read = read_text},
    [GR_VALUE_ROWS] = {gr_read_rows, GR_SYNTAX_ROWS | GR_SYNTAX_MAY_BE_EMPTY},
    [GR_VALUE_INCLUDES] = {.syntax = MANY_LINES},
};

const gr_value_type *gr_type_of_key(const gr_ini_schema *schema, const gr_ini_key *key)
{
    return key->type < GR_VALUE_OWN ? &types[key->type]
                                    : &schema->own_types[key->type - GR_VALUE_OWN];
}
