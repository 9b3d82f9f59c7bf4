/* Reads the values of keys. */
#include "level/ini/values.h"

#include <ctype.h>
#include <string.h>

#include "level/catalogue.h"
#include "level/ini/scan.h"
#include "level/spelling.h"
#include "level/text.h"

/* A value on its way into a field. */
struct reading {
    struct level *level;
    const struct entry *entry;
    const struct key *key;
    void *field;
    struct report *report;
};

static struct location locate(const struct entry *entry, const char *byte)
{
    struct location at = entry->at;

    at.offset += (int32_t)(byte - entry->value);
    return at;
}

bool value_next_part(const struct entry *first, struct part *part)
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
    part->at = locate(part->entry, part->rest);
    part->rest += length;
    return true;
}

/* ---- Numbers --------------------------------------------------------------------------------- */

struct number {
    long long value;
    const char *text;
    int length;
};

/* Whether the text is just `count` whole numbers, parted by blanks or one of `separators`. */
static bool scan_numbers(const char *text, const char *separators, struct number *numbers,
                         size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *end;
        text += strspn(text, " \t");
        const char *after = text;
        if (i > 0 && *text && strstr(separators, text_encode(text_next(&after)).bytes))
            text = after + strspn(after, " \t");
        numbers[i] = (struct number){strtoll(text, &end, 10), text, 0};
        if (end == text)
            return false;
        numbers[i].length = end - text < 30 ? (int)(end - text) : 30;
        text = end;
    }
    return text[strspn(text, " \t")] == '\0';
}

static bool check_within(const struct reading *reading, const char *what, struct number number,
                         int32_t low, int32_t high)
{
    if (number.value >= low && number.value <= high)
        return true;
    report_error(reading->report, locate(reading->entry, number.text),
                 "%s is out of range: it must be from %d to %d, not %.*s", what, low, high,
                 number.length, number.text);
    return false;
}

static void report_form(const struct reading *reading, const char *form)
{
    report_error(reading->report, reading->entry->at, "%s must be %s, not \"%.60s\"",
                 reading->key->name, form, reading->entry->value);
}

static bool is_blank_word(const struct reading *reading)
{
    return reading->key->blank_word && word_means(reading->entry->value, reading->key->blank_word);
}

static void read_number(const struct reading *reading)
{
    const struct key *key = reading->key;
    int32_t *field = reading->field;
    struct number number;

    if (is_blank_word(reading)) {
        *field = key->blank;
    } else if (!scan_numbers(reading->entry->value, "", &number, 1)) {
        report_form(reading, "a whole number");
        report_note(reading->report, "Write one from %d to %d.", key->low, key->high);
    } else if (check_within(reading, key->name, number, key->low, key->high)) {
        *field = (int32_t)number.value;
    }
}

static void read_range(const struct reading *reading)
{
    const struct key *key = reading->key;
    struct range *field = reading->field;
    struct number ends[2];

    if (is_blank_word(reading)) {
        *field = (struct range){key->blank, key->blank};
        return;
    }
    if (scan_numbers(reading->entry->value, "", ends, 1)) {
        ends[1] = ends[0];
    } else if (!scan_numbers(reading->entry->value, "-–", ends, 2)) {
        report_form(reading, "a number or a range, such as 3 or 2-5");
        return;
    }
    if (check_within(reading, key->name, ends[0], key->low, key->high) &&
        check_within(reading, "the end of the range", ends[1], (int32_t)ends[0].value, key->high))
        *field = (struct range){(int32_t)ends[0].value, (int32_t)ends[1].value};
}

static void read_size(const struct reading *reading)
{
    struct recipe *recipe = reading->field;
    struct number sides[2];

    if (!scan_numbers(reading->entry->value, "xX×", sides, 2)) {
        report_form(reading, "columns and rows, such as 56x19");
    } else if (check_within(reading, "the width", sides[0], MIN_GENERATED_WIDTH, MAX_MAP_SIDE) &&
               check_within(reading, "the height", sides[1], MIN_GENERATED_HEIGHT, MAX_MAP_SIDE)) {
        recipe->width = (int32_t)sides[0].value;
        recipe->height = (int32_t)sides[1].value;
    }
}

static void read_rect(const struct reading *reading)
{
    struct number n[4];

    if (!scan_numbers(reading->entry->value, ",", n, COUNT_OF(n)))
        report_form(reading, "four whole numbers: x, y, width, height");
    else if (check_within(reading, "the room's x", n[0], 0, MAX_MAP_SIDE - 1) &&
             check_within(reading, "the room's y", n[1], 0, MAX_MAP_SIDE - 1) &&
             check_within(reading, "the room's width", n[2], 1, MAX_MAP_SIDE) &&
             check_within(reading, "the room's height", n[3], 1, MAX_MAP_SIDE))
        *(gr_rect *)reading->field = (gr_rect){(int32_t)n[0].value, (int32_t)n[1].value,
                                               (int32_t)n[2].value, (int32_t)n[3].value};
}

/* ---- Words ----------------------------------------------------------------------------------- */

char *list_words(const char *const *words, const char *last)
{
    char *list = copy_text(*words);

    while (*++words) {
        char *longer = words[1] ? format_text("%s, %s", list, *words)
                                : format_text("%s %s %s", list, last, *words);
        free(list);
        list = longer;
    }
    return list;
}

/* The number of a word in `words`, or -1 after reporting that it is none of them. */
static int find_word(const struct reading *reading, const char *const *words, const char *word,
                     struct location at)
{
    for (int i = 0; words[i]; i++)
        if (word_means(word, words[i]))
            return i;

    struct spelling spelling = {.word = word};
    for (int i = 0; words[i] && isalpha((uint8_t)*words[i]); i++)
        spelling_offer(&spelling, words[i]);
    char *list = list_words(words, "or");
    report_error(reading->report, at, "%s cannot be \"%.60s\"%s", reading->key->name, word,
                 spelling.hint);
    report_note(reading->report, "Write %s.", list);
    free(list);
    return -1;
}

static void read_flag(const struct reading *reading)
{
    static const char *const answers[] = {"yes", "no", NULL};
    const int answer = find_word(reading, answers, reading->entry->value, reading->entry->at);

    if (answer >= 0)
        *(bool *)reading->field = answer == 0;
}

static void read_word(const struct reading *reading)
{
    const int word =
        find_word(reading, reading->key->words, reading->entry->value, reading->entry->at);

    if (word >= 0)
        *(int *)reading->field = word;
}

static void read_words(const struct reading *reading)
{
    static const char separators[] = ", \t";
    const char *text = reading->entry->value;
    unsigned bits = 0;

    while (*(text += strspn(text, separators))) {
        char *word = must_have(strndup(text, strcspn(text, separators)));
        const int bit = find_word(reading, reading->key->words, word, locate(reading->entry, text));
        text += strlen(word);
        free(word);
        if (bit < 0)
            return;
        bits |= 1U << bit;
    }
    if (bits)
        *(unsigned *)reading->field = bits;
    else
        report_form(reading, "one or more words");
}

/* ---- Text ------------------------------------------------------------------------------------ */

static void read_glyph(const struct reading *reading)
{
    const char *rest = reading->entry->value;
    const uint32_t glyph = text_next(&rest);

    if (is_blank_word(reading))
        *(uint32_t *)reading->field = 0;
    else if (*rest)
        report_form(reading, "one character");
    else if (text_character_width(glyph) != 1)
        report_form(reading, "one column wide");
    else
        *(uint32_t *)reading->field = glyph;
}

/* The first character that would not print as itself, or NULL. */
static const char *find_unprintable(const char *text)
{
    for (const char *next = text; *text; text = next) {
        if (*text >= ' ' && *text <= '~')
            next++;
        else if (text_character_width(text_next(&next)) < 0)
            return text;
    }
    return NULL;
}

static char *join_lines(const struct entry *first)
{
    size_t size = 0;
    for (const struct entry *line = first; line <= first + first->more; line++)
        size += line->length + 1;

    char *text = allocate(size, 1), *end = text;
    for (const struct entry *line = first; line <= first + first->more; line++)
        end = stpcpy(stpcpy(end, end > text ? " " : ""), line->value);
    return text;
}

static void read_text(const struct reading *reading)
{
    const struct entry *first = reading->entry;
    const char *text = first->more ? level_keep(reading->level, join_lines(first)) : first->value;

    if (reading->key->type != VALUE_SCRIPT && strlen(text) > MAX_TEXT_SIZE) {
        report_error(reading->report, first->at, "%s is %zu bytes long, and the limit is %d",
                     reading->key->name, strlen(text), MAX_TEXT_SIZE);
        return;
    }
    for (const struct entry *line = first; line <= first + first->more; line++) {
        const char *odd = find_unprintable(line->value), *rest = odd;
        if (odd && *odd != '\t')
            report_warning(reading->report, locate(line, odd),
                           "the character U+%04X cannot be shown, and becomes ?", text_next(&rest));
    }
    if (find_unprintable(text))
        text = level_keep(reading->level, text_printable(text));
    *(const char **)reading->field = text;
}

/* ---- Ids ------------------------------------------------------------------------------------- */

void report_unknown_id(const struct level *level, unsigned types, const char *id,
                       struct location at, struct report *report)
{
    struct spelling spelling = {.word = id};
    const char *names[SECTION_COUNT + 1] = {0}, **name = names;

    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        if (!(types >> type & 1))
            continue;
        *name++ = section_names[type];
        for (size_t i = 0; i < definition_count(level, type) && !report_has_stopped(at.source); i++)
            spelling_offer(&spelling, definition_at(level, type, i)->id);
    }

    char *list = list_words(names, "or");
    report_error(report, at, "unknown %s \"%.60s\"%s", list, id, spelling.hint);
    if (!spelling.nearest)
        report_note(report, "Define it in a section of its own, or include the file that does.");
    free(list);
}

static void read_key(const struct reading *reading)
{
    const struct item_kind *item = level_item(reading->level, reading->entry->value);

    if (item)
        *(const struct item_kind **)reading->field = item;
    else
        report_unknown_id(reading->level, 1U << SECTION_ITEM, reading->entry->value,
                          reading->entry->at, reading->report);
}

static bool find_shared(const struct reading *reading, const char *id, struct location at,
                        struct symbol *symbol)
{
    unsigned searched = 0;
    const char *found = NULL;

    for (enum symbol_type type = 0; type <= SYMBOL_CHOICE; type++) {
        if (!(reading->key->symbols >> type & 1))
            continue;
        const enum section_type section = symbol_section(type);
        searched |= 1U << section;
        if (!definition_number(reading->level, section, id, &symbol->index))
            continue;
        if (found) {
            report_error(reading->report, at,
                         "\"%s\" is ambiguous: both [%s] and [%s] have that id", id, found,
                         section_names[section]);
            report_note(reading->report, "Give one of them another id.");
            return false;
        }
        found = section_names[section];
        symbol->type = type;
    }
    if (!found)
        report_unknown_id(reading->level, searched, id, at, reading->report);
    return found != NULL;
}

static bool read_share(const struct reading *reading, struct part *part, struct share *share)
{
    const struct key *key = reading->key;
    char *gap = part->text + strcspn(part->text, " \t");
    struct number amount = {.value = 1};

    if (*gap && (!scan_numbers(gap, "", &amount, 1) || amount.value < key->low ||
                 amount.value > key->high)) {
        report_error(reading->report, part->at,
                     "expected an id and perhaps a number from %d to %d, not \"%.60s\"", key->low,
                     key->high, part->text);
        report_note(reading->report,
                    "Write plain numbers after ids, with commas between: \"rat 3, hound\".");
        return false;
    }
    *gap = '\0';
    share->amount = (int32_t)amount.value;
    return find_shared(reading, part->text, part->at, &share->symbol);
}

static void read_shares(const struct reading *reading)
{
    share_list *shares = reading->field;
    size_t count = 0;

    for (struct part part = {0}; value_next_part(reading->entry, &part);) {
        struct share share;
        if (++count > MAX_SHARES) {
            report_error(reading->report, part.at, "the list is too long: the limit is %d",
                         MAX_SHARES);
            return;
        }
        if (!shelf_spend(reading->level->catalogue->shelf, 1, 0, part.at, reading->report))
            return;
        if (!read_share(reading, &part, &share))
            continue;
        share.so_far = share.amount + (shares->count ? shares->at[shares->count - 1].so_far : 0);
        LIST_ADD(*shares, share);
    }
    if (count == 0 && reading->key->required)
        report_form(reading, "a list of ids");
}

/* ---- Any value ------------------------------------------------------------------------------- */

static const struct {
    void (*read)(const struct reading *reading);
    bool may_be_empty;
} readers[VALUE_TYPE_COUNT] = {
    [VALUE_NUMBER] = {.read = read_number}, [VALUE_FLAG] = {.read = read_flag},
    [VALUE_WORD] = {.read = read_word},     [VALUE_WORDS] = {.read = read_words},
    [VALUE_RANGE] = {.read = read_range},   [VALUE_SIZE] = {.read = read_size},
    [VALUE_RECT] = {.read = read_rect},     [VALUE_GLYPH] = {.read = read_glyph},
    [VALUE_NAME] = {.read = read_text},     [VALUE_PROSE] = {read_text, true},
    [VALUE_SCRIPT] = {read_text, true},     [VALUE_FILE] = {.read = read_text},
    [VALUE_SHARES] = {read_shares, true},   [VALUE_KEY] = {.read = read_key},
};

void value_read(struct level *level, const struct entry *entry, void *definition,
                struct report *report)
{
    const struct key *key = entry->key;

    if (!readers[key->type].read)
        return;
    if (entry->length == 0 && !readers[key->type].may_be_empty) {
        report_error(report, entry->at, "%s has no value", key->name);
        report_note(report, "Give it one, or drop the line. A ; is a comment unless it is quoted.");
        return;
    }
    readers[key->type].read(
        &(struct reading){level, entry, key, (char *)definition + key->field, report});
    if (key->location_field)
        *(struct location *)((char *)definition + key->location_field) = entry->at;
}

void value_read_presets(enum section_type type, void *definition)
{
    struct report unheard = {0};

    for (const struct key *key = keys; key < keys + key_count; key++) {
        const bool starts_empty = key->type == VALUE_PROSE || key->type == VALUE_SCRIPT;
        const char *text = starts_empty ? "" : key->preset;
        if (text && key_is_in(key, type))
            value_read(NULL, &(struct entry){.key = key, .value = text, .length = strlen(text)},
                       definition, &unheard);
    }
}
