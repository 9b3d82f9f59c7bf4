/* Reads the values of keys. */
#include "level/ini/value_read.h"

#include <ctype.h>
#include <string.h>

#include "base/ini/scan.h"
#include "gridrogue/kit.h"
#include "level/definitions.h"

/* A value on its way into a field. */
struct value_input {
    struct level *level;
    const gr_ini_entry *entry;
    const struct level_key *key;
    void *field;
    gr_diagnostics *diagnostics;
};

bool value_next_part(const gr_ini_entry *first, struct list_part *part)
{
    if (!part->entry) {
        part->entry = first;
        part->rest = first->value;
    }
    while (!*(part->rest += strspn(part->rest, ", \t\""))) {
        if (part->entry == first + first->more)
            return false;
        part->rest = (++part->entry)->value;
    }

    const size_t length = strcspn(part->rest, ",\"");
    const size_t kept = length < sizeof part->text ? length : sizeof part->text - 1;
    const char *end = drop_blanks(part->rest, part->rest + kept);
    *(char *)mempcpy(part->text, part->rest, (size_t)(end - part->rest)) = '\0';
    part->at = gr_entry_locate(part->entry, part->rest);
    part->rest += length;
    return true;
}

/* ---- Numbers --------------------------------------------------------------------------------- */

enum { MOST_DIGITS_QUOTED = 30 };

struct number {
    int64_t value;
    const char *text;
    int length;
};

/* Whether the text is just `count` whole numbers, parted by blanks or one of `separators`. */
static bool scan_numbers(const char *text, const char *separators, struct number *numbers,
                         size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text += strspn(text, " \t");
        const char *after = text;
        if (i > 0 && *text && strstr(separators, gr_utf8_encode(gr_utf8_next(&after)).bytes))
            text = after + strspn(after, " \t");
        numbers[i].text = text;
        if (!gr_scan_integer(&text, &numbers[i].value))
            return false;
        numbers[i].length = (int)GR_MIN(text - numbers[i].text, MOST_DIGITS_QUOTED);
    }
    return text[strspn(text, " \t")] == '\0';
}

static bool check_within(const struct value_input *input, const char *what, struct number number,
                         int32_t low, int32_t high)
{
    if (number.value >= low && number.value <= high)
        return true;
    gr_report_error(input->diagnostics, gr_entry_locate(input->entry, number.text),
                    "%s is out of range: it must be from %d to %d, not %.*s", what, low, high,
                    number.length, number.text);
    return false;
}

static void report_form(const struct value_input *input, const char *form)
{
    gr_report_error(input->diagnostics, input->entry->at, "%s must be %s, not \"%.60s\"",
                    input->key->name, form, input->entry->value);
}

static bool is_blank_word(const struct value_input *input)
{
    return input->key->blank_word && gr_word_means(input->entry->value, input->key->blank_word);
}

static void read_number(const struct value_input *input)
{
    const struct level_key *key = input->key;
    int32_t *field = input->field;
    struct number number;

    if (is_blank_word(input)) {
        *field = key->blank;
    } else if (!scan_numbers(input->entry->value, "", &number, 1)) {
        report_form(input, "a whole number");
        gr_report_note(input->diagnostics, "Write one from %d to %d.", key->low, key->high);
    } else if (check_within(input, key->name, number, key->low, key->high)) {
        *field = (int32_t)number.value;
    }
}

static void read_range(const struct value_input *input)
{
    const struct level_key *key = input->key;
    struct range *field = input->field;
    struct number ends[2];

    if (is_blank_word(input)) {
        *field = (struct range){key->blank, key->blank};
        return;
    }
    if (scan_numbers(input->entry->value, "", ends, 1)) {
        ends[1] = ends[0];
    } else if (!scan_numbers(input->entry->value, "-–", ends, 2)) {
        report_form(input, "a number or a range, such as 3 or 2-5");
        return;
    }
    if (check_within(input, key->name, ends[0], key->low, key->high) &&
        check_within(input, "the end of the range", ends[1], (int32_t)ends[0].value, key->high))
        *field = (struct range){(int32_t)ends[0].value, (int32_t)ends[1].value};
}

static void read_size(const struct value_input *input)
{
    struct recipe *recipe = input->field;
    struct number sides[2];

    if (!scan_numbers(input->entry->value, "xX×", sides, 2)) {
        report_form(input, "columns and rows, such as 56x19");
    } else if (check_within(input, "the width", sides[0], MIN_GENERATED_WIDTH, MAX_MAP_SIDE) &&
               check_within(input, "the height", sides[1], MIN_GENERATED_HEIGHT, MAX_MAP_SIDE)) {
        recipe->width = (int32_t)sides[0].value;
        recipe->height = (int32_t)sides[1].value;
    }
}

static void read_rect(const struct value_input *input)
{
    struct number n[4];

    if (!scan_numbers(input->entry->value, ",", n, GR_COUNT_OF(n)))
        report_form(input, "four whole numbers: x, y, width, height");
    else if (check_within(input, "the room's x", n[0], 0, MAX_MAP_SIDE - 1) &&
             check_within(input, "the room's y", n[1], 0, MAX_MAP_SIDE - 1) &&
             check_within(input, "the room's width", n[2], 1, MAX_MAP_SIDE) &&
             check_within(input, "the room's height", n[3], 1, MAX_MAP_SIDE))
        *(gr_rect *)input->field = (gr_rect){(int32_t)n[0].value, (int32_t)n[1].value,
                                             (int32_t)n[2].value, (int32_t)n[3].value};
}

/* ---- Words ----------------------------------------------------------------------------------- */

char *list_words(const char *const *words, const char *last)
{
    char *list = gr_copy_text(*words);

    while (*++words) {
        char *longer = words[1] ? gr_format_text("%s, %s", list, *words)
                                : gr_format_text("%s %s %s", list, last, *words);
        free(list);
        list = longer;
    }
    return list;
}

/* The number of a word in `words`, or -1 after reporting that it is none of them. */
static int find_word(const struct value_input *input, const char *const *words, const char *word,
                     gr_location at)
{
    for (int i = 0; words[i]; i++)
        if (gr_word_means(word, words[i]))
            return i;

    gr_spelling spelling = {.word = word};
    for (int i = 0; words[i] && isalpha((uint8_t)*words[i]); i++)
        gr_spelling_offer(&spelling, words[i]);
    char *list = list_words(words, "or");
    gr_report_error(input->diagnostics, at, "%s cannot be \"%.60s\"%s", input->key->name, word,
                    spelling.hint);
    gr_report_note(input->diagnostics, "Write %s.", list);
    free(list);
    return -1;
}

static void read_flag(const struct value_input *input)
{
    static const char *const answers[] = {"yes", "no", NULL};
    const int answer = find_word(input, answers, input->entry->value, input->entry->at);

    if (answer >= 0)
        *(bool *)input->field = answer == 0;
}

static void read_word(const struct value_input *input)
{
    const int word = find_word(input, input->key->words, input->entry->value, input->entry->at);

    if (word >= 0)
        *(int *)input->field = word;
}

static void read_words(const struct value_input *input)
{
    static const char separators[] = ", \t";
    const char *text = input->entry->value;
    unsigned bits = 0;

    if (is_blank_word(input)) {
        *(unsigned *)input->field = 0;
        return;
    }

    while (*(text += strspn(text, separators))) {
        char *word = gr_check_alloc(strndup(text, strcspn(text, separators)));
        const int bit =
            find_word(input, input->key->words, word, gr_entry_locate(input->entry, text));
        text += strlen(word);
        free(word);
        if (bit < 0)
            return;
        bits |= 1U << bit;
    }
    if (bits)
        *(unsigned *)input->field = bits;
    else
        report_form(input, "one or more words");
}

/* ---- Text ------------------------------------------------------------------------------------ */

static void read_glyph(const struct value_input *input)
{
    const char *rest = input->entry->value;
    const uint32_t glyph = gr_utf8_next(&rest);

    if (is_blank_word(input))
        *(uint32_t *)input->field = 0;
    else if (*rest)
        report_form(input, "one character");
    else if (gr_character_width(glyph) != 1)
        report_form(input, "one column wide");
    else
        *(uint32_t *)input->field = glyph;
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

static void read_text(const struct value_input *input)
{
    const gr_ini_entry *first = input->entry;
    const char *text = first->more ? level_keep(input->level, join_lines(first)) : first->value;

    if (input->key->type != VALUE_SCRIPT && strlen(text) > MAX_TEXT_SIZE) {
        gr_report_error(input->diagnostics, first->at, "%s is %zu bytes long, and the limit is %d",
                        input->key->name, strlen(text), MAX_TEXT_SIZE);
        return;
    }
    for (const gr_ini_entry *line = first; line <= first + first->more; line++) {
        const char *odd = find_unprintable(line->value), *rest = odd;
        if (odd && *odd != '\t')
            gr_report_warning(input->diagnostics, gr_entry_locate(line, odd),
                              "the character U+%04X cannot be shown, and becomes ?",
                              gr_utf8_next(&rest));
    }
    if (find_unprintable(text))
        text = level_keep(input->level, gr_text_printable(text));
    *(const char **)input->field = text;
}

/* ---- Ids ------------------------------------------------------------------------------------- */

void report_unknown_id(const struct level *level, unsigned types, const char *id, gr_location at,
                       gr_diagnostics *diagnostics)
{
    gr_spelling spelling = {.word = id};
    const char *names[SECTION_COUNT + 1] = {0}, **name = names;

    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        if (!(types >> type & 1))
            continue;
        *name++ = section_names[type];
        for (size_t i = 0; i < definition_count(level, type) && !gr_report_has_stopped(at.source);
             i++)
            gr_spelling_offer(&spelling, definition_at(level, type, i)->id);
    }

    char *list = list_words(names, "or");
    gr_report_error(diagnostics, at, "unknown %s \"%.60s\"%s", list, id, spelling.hint);
    if (!spelling.nearest)
        gr_report_note(diagnostics,
                       "Define it in a section of its own, or include the file that does.");
    free(list);
}

static void read_key(const struct value_input *input)
{
    const struct item_kind *item = level_item(input->level, input->entry->value);

    if (item)
        *(const struct item_kind **)input->field = item;
    else
        report_unknown_id(input->level, 1U << SECTION_ITEM, input->entry->value, input->entry->at,
                          input->diagnostics);
}

static void read_terrain(const struct value_input *input)
{
    uint32_t number;

    if (is_blank_word(input))
        *(int32_t *)input->field = NO_TERRAIN;
    else if (definition_number(input->level, SECTION_TERRAIN, input->entry->value, &number))
        *(int32_t *)input->field = (int32_t)number;
    else
        report_unknown_id(input->level, 1U << SECTION_TERRAIN, input->entry->value,
                          input->entry->at, input->diagnostics);
}

static bool find_listed_id(const struct value_input *input, const char *id, gr_location at,
                           struct symbol *symbol)
{
    unsigned searched = 0;
    const char *found = NULL;

    for (enum symbol_type type = 0; type <= SYMBOL_CHOICE; type++) {
        if (!(input->key->symbols >> type & 1))
            continue;
        const enum section_type section = symbol_section(type);
        searched |= 1U << section;
        if (!definition_number(input->level, section, id, &symbol->index))
            continue;
        if (found) {
            gr_report_error(input->diagnostics, at,
                            "\"%s\" is ambiguous: both [%s] and [%s] have that id", id, found,
                            section_names[section]);
            gr_report_note(input->diagnostics, "Give one of them another id.");
            return false;
        }
        found = section_names[section];
        symbol->type = type;
    }
    if (!found)
        report_unknown_id(input->level, searched, id, at, input->diagnostics);
    return found != NULL;
}

static bool read_weighted_id(const struct value_input *input, struct list_part *part,
                             struct weighted_id *listed)
{
    const struct level_key *key = input->key;
    char *gap = part->text + strcspn(part->text, " \t");
    struct number amount = {.value = 1};

    if (*gap && (!scan_numbers(gap, "", &amount, 1) || amount.value < key->low ||
                 amount.value > key->high)) {
        gr_report_error(input->diagnostics, part->at,
                        "expected an id and perhaps a number from %d to %d, not \"%.60s\"",
                        key->low, key->high, part->text);
        gr_report_note(input->diagnostics,
                       "Write plain numbers after ids, with commas between: \"rat 3, hound\".");
        return false;
    }
    *gap = '\0';
    listed->amount = (int32_t)amount.value;
    return find_listed_id(input, part->text, part->at, &listed->symbol);
}

static void read_weighted_ids(const struct value_input *input)
{
    weighted_list *listed_ids = input->field;
    size_t count = 0;

    for (struct list_part part = {0}; value_next_part(input->entry, &part);) {
        struct weighted_id listed;
        if (++count > MAX_LISTED_IDS) {
            gr_report_error(input->diagnostics, part.at, "the list is too long: the limit is %d",
                            MAX_LISTED_IDS);
            return;
        }
        if (!file_cache_charge(input->level->definitions->cache, 1, 0, part.at, input->diagnostics))
            return;
        if (!read_weighted_id(input, &part, &listed))
            continue;
        listed.running_total =
            listed.amount +
            (listed_ids->count ? listed_ids->at[listed_ids->count - 1].running_total : 0);
        GR_LIST_ADD(*listed_ids, listed);
    }
    if (count == 0 && input->key->required)
        report_form(input, "a list of ids");
}

/* ---- Any value ------------------------------------------------------------------------------- */

static const struct {
    void (*read)(const struct value_input *input);
    bool may_be_empty;
} readers[VALUE_TYPE_COUNT] = {
    [VALUE_NUMBER] = {.read = read_number},
    [VALUE_FLAG] = {.read = read_flag},
    [VALUE_WORD] = {.read = read_word},
    [VALUE_WORDS] = {.read = read_words},
    [VALUE_RANGE] = {.read = read_range},
    [VALUE_SIZE] = {.read = read_size},
    [VALUE_RECT] = {.read = read_rect},
    [VALUE_GLYPH] = {.read = read_glyph},
    [VALUE_NAME] = {.read = read_text},
    [VALUE_PROSE] = {read_text, true},
    [VALUE_SCRIPT] = {read_text, true},
    [VALUE_FILE] = {.read = read_text},
    [VALUE_WEIGHTED_IDS] = {read_weighted_ids, true},
    [VALUE_KEY] = {.read = read_key},
    [VALUE_TERRAIN] = {.read = read_terrain},
};

void value_read(struct level *level, const gr_ini_entry *entry, void *definition,
                gr_diagnostics *diagnostics)
{
    const struct level_key *key = entry_key(entry);

    if (!readers[key->type].read)
        return;
    if (entry->length == 0 && !readers[key->type].may_be_empty) {
        gr_report_error(diagnostics, entry->at, "%s has no value", key->name);
        gr_report_note(diagnostics,
                       "Give it one, or drop the line. A ; is a comment unless it is quoted.");
        return;
    }
    readers[key->type].read(
        &(struct value_input){level, entry, key, (char *)definition + key->field, diagnostics});
    if (key->location_field)
        *(gr_location *)((char *)definition + key->location_field) = entry->at;
}

void value_read_presets(enum section_type type, void *definition)
{
    gr_diagnostics silent = {0};

    for (const struct level_key *key = level_keys; key < level_keys + level_key_count; key++) {
        const bool starts_empty = key->type == VALUE_PROSE || key->type == VALUE_SCRIPT;
        const char *text = starts_empty ? "" : key->preset;
        if (text && key_is_in(key, type))
            value_read(NULL,
                       &(gr_ini_entry){.key = (uint32_t)(key - level_keys),
                                       .value = text,
                                       .length = strlen(text)},
                       definition, &silent);
    }
}
