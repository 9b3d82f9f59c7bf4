/*
 * Parses a level file: the one caller of inih.
 *
 * Left to itself, inih splits long lines, cuts section names, hides empty sections, takes an
 * indented key for more of the value above, and tells only of the first bad line. So the reader
 * that feeds it owns the lines. It takes headings and rows itself, and gives inih each other line
 * unindented and never too long, to be split into a key, a value and a comment.
 */
#include <ctype.h>
#include <ini.h>
#include <string.h>

#include "base/ini/scan.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "level/ini/document.h"

enum { NO_ENTRY = -1, LETTERS_IN_A_WORD = 3 };

struct parser {
    struct document *document;
    struct diagnostics *diagnostics;
    char *free_strings;

    struct line line;
    const char *start, *end; /* the line without blanks at either end */
    bool with_inih;          /* inih has the line, and has not yet found a key in it */
    bool cut;                /* it has only the first part */

    struct section *section; /* NULL before the first heading, and under a faulty one */
    bool skipping;           /* under a faulty heading */
    ptrdiff_t open;          /* the entry that the next line may carry on */
    char open_separator;     /* what follows its key: = or : */
    bool skipping_value;     /* under a faulty key */
    bool told_of_bars;
    int32_t *key_lines; /* where each key was last seen */
};

static struct location locate(const struct parser *parser, const char *byte)
{
    return (struct location){parser->document->source, parser->line.number,
                             (int32_t)(byte - parser->line.text)};
}

/* No line keeps more than its own length, so `strings` is as large as the source. */
static char *keep(struct parser *parser, const char *text, const char *end)
{
    char *kept = memcpy(parser->free_strings, text, (size_t)(end - text));

    kept[end - text] = '\0';
    parser->free_strings += end - text + 1;
    return kept;
}

/* ---- Headings -------------------------------------------------------------------------------- */

static bool find_section_type(struct parser *parser, const char *word, struct location at,
                              enum section_type *type)
{
    struct spelling spelling = {.word = word};

    for (*type = 0; *type < SECTION_COUNT; ++*type)
        if (word_means(word, section_names[*type]))
            return true;
    for (size_t i = 0; i < SECTION_COUNT; i++)
        spelling_offer(&spelling, section_names[i]);
    report_error(parser->diagnostics, at, "unknown section \"%.60s\"%s", word, spelling.hint);
    if (!spelling.nearest)
        report_note(parser->diagnostics, "The sections are listed in gridrogue-level(5).");
    return false;
}

static bool is_one_word(const char *id)
{
    if (strpbrk(id, " ,\";") || *id == '#')
        return false;
    while (*id)
        if (character_width(utf8_next(&id)) < 0)
            return false;
    return true;
}

static bool check_id(struct parser *parser, const struct section *section, struct location at)
{
    const char *type = section_names[section->type], *id = section->id;
    const struct section *first = document_section(parser->document, section->type, id);

    if (section->type < SECTION_ROOM && *id) {
        report_error(parser->diagnostics, at, "[%s] takes no id", type);
        report_note(parser->diagnostics, "Write [%s] alone.", type);
    } else if (section->type >= SECTION_ROOM && !*id) {
        report_error(parser->diagnostics, at, "[%s] needs an id", type);
        report_note(parser->diagnostics, "Give it one word of its own, as in [%s first].", type);
    } else if (strlen(id) > MAX_ID_SIZE) {
        report_error(parser->diagnostics, at, "the id is too long: the limit is %d bytes",
                     MAX_ID_SIZE);
    } else if (!is_one_word(id)) {
        report_error(parser->diagnostics, at, "an id is one word, without commas or quotes");
        report_note(parser->diagnostics,
                    "Join words with _, and use \"name =\" for what players see.");
    } else if (first) {
        report_error(parser->diagnostics, *id ? at : section->at,
                     "[%s%s%s] is repeated; the first is on line %d", type, *id ? " " : "", id,
                     first->at.line);
        report_note(parser->diagnostics, "%s",
                    *id ? "Give each an id of its own." : "Merge the two.");
    } else {
        return true;
    }
    return false;
}

static void take_heading(struct parser *parser)
{
    const char *close = memchr(parser->start, ']', (size_t)(parser->end - parser->start));
    const char *first = skip_blanks(parser->start + 1, parser->end);

    parser->section = NULL;
    parser->skipping = true;
    parser->open = NO_ENTRY;
    parser->skipping_value = false;
    if (!close) {
        report_error(parser->diagnostics, locate(parser, parser->end), "the heading lacks its ]");
        close = parser->end;
    } else if (!is_comment_or_end(skip_blanks(close + 1, parser->end), parser->end)) {
        report_error(parser->diagnostics, locate(parser, skip_blanks(close + 1, parser->end)),
                     "a heading stands alone on its line");
    }

    char *word = keep(parser, first, drop_blanks(first, close));
    char *gap = word + strcspn(word, " \t");
    char *id = gap + strspn(gap, " \t");
    struct section section = {.id = id, .at = locate(parser, parser->start)};
    *gap = '\0';
    text_lower(id);
    if (!find_section_type(parser, word, locate(parser, first), &section.type) ||
        !check_id(parser, &section, locate(parser, first + (id - word))))
        return;

    struct document *document = parser->document;
    index_put(&document->ids[section.type], id, (uint32_t)document->sections.count);
    LIST_ADD(document->sections, section);
    parser->section = &document->sections.at[document->sections.count - 1];
    parser->skipping = false;
}

/* ---- Values and rows ------------------------------------------------------------------------- */

static struct entry *open_entry(const struct parser *parser)
{
    return parser->open == NO_ENTRY ? NULL : &parser->document->entries.at[parser->open];
}

static bool in_rows(const struct parser *parser)
{
    return open_entry(parser) && open_entry(parser)->key->type == VALUE_ROWS;
}

static bool is_under_open_key(const struct parser *parser)
{
    return open_entry(parser) && parser->start - parser->line.text > open_entry(parser)->key_offset;
}

/* It carries on the open entry, or else becomes that. */
static void add_entry(struct parser *parser, struct entry entry)
{
    if (open_entry(parser))
        open_entry(parser)->more++;
    else
        parser->open = (ptrdiff_t)parser->document->entries.count;
    entry.key_offset = locate(parser, parser->start).offset;
    LIST_ADD(parser->document->entries, entry);
    parser->section->count++;
}

/* A row that lacks bars is still taken, so that one fault does not look like many. */
static void take_row(struct parser *parser, const char *start)
{
    const bool opened = *start == '|';
    const char *first = start + opened, *close = find_closing(first, parser->end, '|');

    if ((!opened || !close) && !parser->told_of_bars) {
        report_error(parser->diagnostics, locate(parser, opened ? parser->end : start),
                     opened ? "the row lacks its closing bar" : "a row must stand between bars");
        report_note(parser->diagnostics,
                    "Write each row as |#..#|, since a bare # starts a comment.");
        parser->told_of_bars = !opened;
    }
    add_entry(parser, (struct entry){.key = open_entry(parser)->key,
                                     .value = first,
                                     .length = (size_t)((close ? close : parser->end) - first),
                                     .at = locate(parser, first)});
}

/* Takes the value at `start`, which would stop at `stop` but for quotes. */
static void take_value(struct parser *parser, const struct level_key *key, const char *start,
                       const char *stop)
{
    const char *close = *start == '"' ? find_closing(start + 1, parser->end, '"') : NULL;

    if (close && !is_two_quotations(start + 1, close)) {
        start++;
        stop = close;
    } else {
        stop = before_hash_comment(start, stop, key_is_prose(key));
    }
    add_entry(parser, (struct entry){.key = key,
                                     .value = keep(parser, start, stop),
                                     .length = (size_t)(stop - start),
                                     .at = locate(parser, start)});
}

static bool may_carry_on(const struct parser *parser)
{
    return is_under_open_key(parser) && key_carries_on(open_entry(parser)->key);
}

/* Takes a line that starts no key. */
static void take_other_line(struct parser *parser)
{
    if (in_rows(parser)) {
        take_row(parser, parser->start);
    } else if (may_carry_on(parser)) {
        take_value(parser, open_entry(parser)->key, parser->start,
                   before_comment(parser->start, parser->end));
    } else if (!parser->skipping_value) {
        const bool row = *parser->start == '|';
        report_error(parser->diagnostics, locate(parser, parser->start), "%s",
                     row ? "a row must follow \"rows =\", in [map] or [vault]"
                         : "expected \"key = value\" or a [section]");
        if (!row)
            report_note(parser->diagnostics,
                        "Start a comment with ; and indent a line that goes on.");
        parser->skipping_value = row;
    }
}

/* ---- Keys ------------------------------------------------------------------------------------ */

static void report_unknown_key(struct parser *parser, const char *name)
{
    const enum section_type type = parser->section->type;
    struct spelling spelling = {.word = name};

    for (const struct level_key *key = level_keys; key < level_keys + level_key_count; key++)
        if (key_is_in(key, type))
            spelling_offer(&spelling, key->name);
    report_error(parser->diagnostics, locate(parser, parser->start),
                 "unknown key \"%.60s\" in [%s]%s", name, section_names[type], spelling.hint);
    for (enum section_type other = 0; other < SECTION_COUNT; other++) {
        if (key_find(other, name)) {
            report_note(parser->diagnostics, "It is a key of [%s].", section_names[other]);
            return;
        }
    }
    if (!spelling.nearest)
        report_note(parser->diagnostics, "The keys are listed in gridrogue-level(5).");
}

static bool admit_key(struct parser *parser, const struct level_key *key, const char *name)
{
    const struct location at = locate(parser, parser->start);

    if (!parser->section) {
        report_error(parser->diagnostics, at, "the key \"%.60s\" is in no section", name);
        report_note(parser->diagnostics, "Put a heading such as [level] or [map] above it.");
    } else if (!key) {
        report_unknown_key(parser, name);
    } else if (parser->key_lines[key - level_keys] > parser->section->at.line) {
        report_error(parser->diagnostics, at, "the key \"%s\" is repeated; the first is on line %d",
                     key->name, parser->key_lines[key - level_keys]);
        report_note(parser->diagnostics, "Keep one of them.");
    } else {
        parser->key_lines[key - level_keys] = at.line;
        return true;
    }
    return false;
}

/* Rows, scripts and prose may hold = and : too. Elsewhere, this is a key with a slip in it. */
static bool is_more_of_value(const struct parser *parser, const char *name, char separator)
{
    const bool one_word = *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")];

    if (in_rows(parser))
        return !one_word;
    return may_carry_on(parser) &&
           (!one_word || separator == ':' || open_entry(parser)->key->type == VALUE_SCRIPT);
}

/* "Name: unknown", indented under "description =", is a key, but is not written as the others are.
 */
static void warn_of_label(const struct parser *parser, const char *name, char separator)
{
    if (separator != ':' || parser->open_separator != '=' || !isupper((uint8_t)*parser->start) ||
        !may_carry_on(parser) || open_entry(parser)->key->type != VALUE_PROSE)
        return;
    report_warning(parser->diagnostics, locate(parser, parser->start),
                   "\"%.60s\" is read as a key, and not as more of the description", name);
    report_note(parser->diagnostics,
                "Put the line in double quotes if it is prose, or else use =.");
}

/* inih's handler. */
static int take_key(void *context, const char *section, const char *name, const char *value)
{
    struct parser *parser = context;
    const struct level_key *key = parser->section ? key_find(parser->section->type, name) : NULL;
    const char *separator = parser->start + strcspn(parser->start, "=:\n");

    (void)section;
    if (separator >= parser->end || !value || (!key && is_more_of_value(parser, name, *separator)))
        return true;
    warn_of_label(parser, name, *separator);
    parser->open_separator = *separator;
    parser->with_inih = false;
    parser->open = NO_ENTRY;
    parser->told_of_bars = false;
    parser->skipping_value = !admit_key(parser, key, name);
    if (parser->skipping_value || !key)
        return true;

    const char *start = skip_blanks(separator + 1, parser->end);
    if (key->type != VALUE_ROWS) {
        const bool whole = !parser->cut && strncmp(start, value, strlen(value)) == 0;
        take_value(parser, key, start,
                   whole ? start + strlen(value) : before_comment(start, parser->end));
        return true;
    }
    add_entry(parser, (struct entry){.key = key, .value = "", .at = locate(parser, start)});
    if (*value && strncmp(value, "# ", 2) != 0)
        take_row(parser, start);
    return true;
}

/* ---- Lines ----------------------------------------------------------------------------------- */

/* Tells a wall whose bars were forgotten from a remark, or a row that was put out of use. */
static bool is_bare_wall(const struct parser *parser)
{
    if (*parser->start != '#' || !in_rows(parser))
        return false;

    /* Words or no words, it is a row if it fits the one above, and ends as a row would. */
    const size_t length = (size_t)(parser->end - parser->start);
    const size_t width = open_entry(parser)[open_entry(parser)->more].length;
    const char *bar = memchr(parser->start, '|', length);
    const bool spaced = skip_blanks(parser->start + 1, parser->end) > parser->start + 1;
    if (bar)
        return !spaced && !memchr(bar + 1, '|', (size_t)(parser->end - bar - 1)) &&
               bar > parser->start + 1 &&
               ((size_t)(bar - parser->start) == width || is_under_open_key(parser));
    if (!is_under_open_key(parser))
        return false;
    if (!spaced && length == width && parser->end[-1] == '#')
        return true;

    int letters = 0;
    for (const char *byte = parser->start; byte < parser->end; byte++) {
        letters = isalnum((uint8_t)*byte) || *byte & 0x80 ? letters + 1 : 0;
        if (letters == LETTERS_IN_A_WORD)
            return false;
    }
    return length > 1;
}

static bool next_line(struct parser *parser)
{
    const struct document *document = parser->document;

    if (report_has_stopped(document->source) || !source_next_line(document->source, &parser->line))
        return false;
    parser->end = drop_blanks(parser->line.text, parser->line.text + parser->line.length);
    parser->start = skip_blanks(parser->line.text, parser->end);
    /* The file cache refuses a document that is past this limit. */
    return document->sections.count + document->entries.count <= document->most_statements;
}

/* inih's reader. */
static char *feed_inih(char *buffer, int size, void *context)
{
    struct parser *parser = context;

    if (parser->with_inih)
        take_other_line(parser);
    while (next_line(parser)) {
        if (is_comment_or_end(parser->start, parser->end) && !is_bare_wall(parser))
            continue;
        if (*parser->start == '[') {
            take_heading(parser);
        } else if (parser->skipping) {
            continue;
        } else if (*parser->start == '|') {
            take_other_line(parser);
        } else {
            const size_t length = (size_t)(parser->end - parser->start), room = (size_t)size - 3;
            parser->with_inih = true;
            parser->cut = length > room;
            memcpy(mempcpy(buffer, parser->start, parser->cut ? room : length), "\n", 2);
            blank_no_break_spaces(buffer, strcspn(buffer, "=:"));
            return buffer;
        }
    }
    return NULL;
}

void document_parse(struct document *document, struct diagnostics *diagnostics)
{
    if (document->parsed)
        return;
    document->parsed = true;
    if (!source_check_text(document->source, diagnostics))
        return;

    struct parser parser = {.document = document, .diagnostics = diagnostics, .open = NO_ENTRY};
    parser.free_strings = document->strings = allocate(document->source->size + 1, 1);
    parser.key_lines = allocate(level_key_count, sizeof *parser.key_lines);
    LIST_ADD(document->entries, (struct entry){0}); /* so that no section's entries are NULL */
    ini_parse_stream(feed_inih, &parser, take_key, &parser);
    free(parser.key_lines);

    struct entry *entries = document->entries.at + 1;
    LIST_EACH (section, document->sections) {
        section->entries = entries;
        entries += section->count;
    }
}
