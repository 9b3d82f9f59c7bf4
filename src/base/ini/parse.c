/*
 * Gathers the lines of an INI file into a document, and holds them to its schema.
 *
 * inih reads each line (see line.c). This file adds what inih lacks: rows between bars, quoted
 * values, ids in headings, and a located message for every fault.
 */
#include <ctype.h>
#include <string.h>

#include "base/ini/line.h"
#include "base/ini/scan.h"
#include "base/ini/value_types.h"

enum { NO_ENTRY = -1, LETTERS_IN_A_WORD = 3 };

struct parser {
    gr_ini_document *document;
    const gr_ini_schema *schema;
    gr_diagnostics *diagnostics;
    char *free_strings;

    gr_text_line line;
    const char *start, *end; /* the line without blanks at either end */

    gr_ini_section *section; /* NULL before the first heading, and under a faulty one */
    bool skipping;           /* under a faulty heading */
    ptrdiff_t open;          /* the entry that the next line may carry on */
    char open_separator;     /* what follows its key: = or : */
    bool skipping_value;     /* under a faulty key */
    bool told_of_bars;
    int32_t *key_lines; /* where each key was last seen */
};

static gr_location locate(const struct parser *parser, const char *byte)
{
    return (gr_location){parser->document->source, parser->line.number,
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

static unsigned syntax_of(const struct parser *parser, size_t key)
{
    return gr_type_of_key(parser->schema, &parser->schema->keys[key])->syntax;
}

static const char *key_noun(const gr_ini_schema *schema)
{
    return schema->key_noun ? schema->key_noun : "key";
}

typedef GR_LIST(const char *) name_list;

/* Says where the names that would do are listed, or else lists them. */
static void note_choices(const struct parser *parser, const char *noun, name_list *names)
{
    if (parser->schema->manual) {
        gr_report_note(parser->diagnostics, "The %ss are listed in %s.", noun,
                       parser->schema->manual);
    } else if (names->count > 0) {
        GR_LIST_ADD(*names, NULL);
        char *list = gr_join_words(names->at, "or");
        gr_report_note(parser->diagnostics, "Write %s.", list);
        free(list);
    }
}

/* ---- Headings -------------------------------------------------------------------------------- */

static bool find_section_type(struct parser *parser, const char *word, gr_location at,
                              unsigned *type)
{
    gr_spelling spelling = {.word = word};

    for (*type = 0; *type < parser->schema->section_count; ++*type)
        if (gr_word_means(word, parser->schema->sections[*type].name))
            return true;

    name_list names = {0};
    for (size_t i = 0; i < parser->schema->section_count; i++) {
        GR_LIST_ADD(names, parser->schema->sections[i].name);
        gr_spelling_offer(&spelling, parser->schema->sections[i].name);
    }
    gr_report_error(parser->diagnostics, at, "unknown section \"%.60s\"%s", word, spelling.hint);
    if (!spelling.nearest)
        note_choices(parser, "section", &names);
    free(names.at);
    return false;
}

static bool is_one_word(const char *id)
{
    if (strpbrk(id, " ,\";") || *id == '#')
        return false;
    while (*id)
        if (gr_character_width(gr_utf8_next(&id)) < 0)
            return false;
    return true;
}

static bool check_id(struct parser *parser, const gr_ini_section *section, gr_location at)
{
    const char *type = parser->schema->sections[section->type].name, *id = section->id;
    const bool needs_id = parser->schema->sections[section->type].size > 0;
    const gr_ini_section *first = gr_document_section(parser->document, section->type, id);

    if (!needs_id && *id) {
        gr_report_error(parser->diagnostics, at, "[%s] takes no id", type);
        gr_report_note(parser->diagnostics, "Write [%s] alone.", type);
    } else if (needs_id && !*id) {
        gr_report_error(parser->diagnostics, at, "[%s] needs an id", type);
        gr_report_note(parser->diagnostics, "Give it one word of its own, as in [%s first].", type);
    } else if (strlen(id) > GR_MAX_ID_SIZE) {
        gr_report_error(parser->diagnostics, at, "the id is too long: the limit is %d bytes",
                        GR_MAX_ID_SIZE);
    } else if (!is_one_word(id)) {
        gr_report_error(parser->diagnostics, at, "an id is one word, without commas or quotes");
        gr_report_note(parser->diagnostics,
                       "Join words with _, and use \"name =\" for what players see.");
    } else if (first) {
        gr_report_error(parser->diagnostics, *id ? at : section->at,
                        "[%s%s%s] is repeated; the first is on line %d", type, *id ? " " : "", id,
                        first->at.line);
        gr_report_note(parser->diagnostics, "%s",
                       *id ? "Give each an id of its own." : "Merge the two.");
    } else {
        return true;
    }
    return false;
}

static void take_heading(struct parser *parser, const char *close)
{
    const char *first = gr_skip_blanks(parser->start + 1, parser->end);

    parser->section = NULL;
    parser->skipping = true;
    parser->open = NO_ENTRY;
    parser->skipping_value = false;
    if (!close) {
        gr_report_error(parser->diagnostics, locate(parser, parser->end),
                        "the heading lacks its ]");
        close = parser->end;
    } else if (!gr_is_comment_or_end(gr_skip_blanks(close + 1, parser->end), parser->end)) {
        gr_report_error(parser->diagnostics, locate(parser, gr_skip_blanks(close + 1, parser->end)),
                        "a heading stands alone on its line");
    }

    char *word = keep(parser, first, gr_drop_blanks(first, close));
    char *gap = word + strcspn(word, " \t");
    char *id = gap + strspn(gap, " \t");
    gr_ini_section section = {parser->schema, .id = id, .at = locate(parser, parser->start)};
    *gap = '\0';
    gr_text_lower(id);
    if (!find_section_type(parser, word, locate(parser, first), &section.type) ||
        !check_id(parser, &section, locate(parser, first + (id - word))))
        return;

    gr_ini_document *document = parser->document;
    *gr_table_entry(&document->ids[section.type], gr_text_key(id)) =
        (uint32_t)document->sections.count;
    GR_LIST_ADD(document->sections, section);
    parser->section = &document->sections.at[document->sections.count - 1];
    parser->skipping = false;
}

/* ---- Values and rows ------------------------------------------------------------------------- */

static gr_ini_entry *open_entry(const struct parser *parser)
{
    return parser->open == NO_ENTRY ? NULL : &parser->document->entries.at[parser->open];
}

/* Whether the open entry's key has any of these bits of gr_value_syntax. */
static bool open_key_is(const struct parser *parser, unsigned syntax)
{
    return open_entry(parser) && syntax_of(parser, open_entry(parser)->key) & syntax;
}

static bool in_rows(const struct parser *parser)
{
    return open_key_is(parser, GR_SYNTAX_ROWS);
}

static bool is_under_open_key(const struct parser *parser)
{
    return open_entry(parser) && parser->start - parser->line.text > open_entry(parser)->key_offset;
}

/* Adds a further line to the open entry or, if none is open, opens this one. */
static void add_entry(struct parser *parser, gr_ini_entry entry)
{
    if (open_entry(parser))
        open_entry(parser)->more++;
    else
        parser->open = (ptrdiff_t)parser->document->entries.count;
    entry.key_offset = locate(parser, parser->start).offset;
    GR_LIST_ADD(parser->document->entries, entry);
    parser->section->count++;
}

/* A row that lacks bars is still taken, so that one fault does not look like many. */
static void take_row(struct parser *parser, const char *start)
{
    const bool opened = *start == '|';
    const char *first = start + opened, *close = gr_find_closing(first, parser->end, '|');

    if ((!opened || !close) && !parser->told_of_bars) {
        gr_report_error(parser->diagnostics, locate(parser, opened ? parser->end : start),
                        opened ? "the row lacks its closing bar" : "a row must stand between bars");
        gr_report_note(parser->diagnostics,
                       "Write each row as |#..#|, since a bare # starts a comment.");
        parser->told_of_bars = !opened;
    }
    add_entry(parser, (gr_ini_entry){.key = open_entry(parser)->key,
                                     .value = first,
                                     .length = (size_t)((close ? close : parser->end) - first),
                                     .at = locate(parser, first)});
}

/* Takes the value at `start`, which would stop at `stop` but for quotes. */
static void take_value(struct parser *parser, uint32_t key, const char *start, const char *stop)
{
    const unsigned syntax = syntax_of(parser, key);
    const char *close = *start == '"' ? gr_find_closing(start + 1, parser->end, '"') : NULL;

    if (close && !gr_is_two_quotations(start + 1, close)) {
        start++;
        stop = close;
    } else if (syntax & GR_SYNTAX_KEEPS_HASH) {
        stop = gr_drop_blanks(start, stop);
    } else {
        stop = gr_before_hash_comment(start, stop, syntax & GR_SYNTAX_PROSE);
    }
    add_entry(parser, (gr_ini_entry){.key = key,
                                     .value = keep(parser, start, stop),
                                     .length = (size_t)(stop - start),
                                     .at = locate(parser, start)});
}

static bool may_carry_on(const struct parser *parser)
{
    return is_under_open_key(parser) && open_key_is(parser, GR_SYNTAX_CONTINUES);
}

/* Takes a line that starts no key. */
static void take_other_line(struct parser *parser)
{
    if (in_rows(parser)) {
        take_row(parser, parser->start);
    } else if (may_carry_on(parser)) {
        take_value(parser, open_entry(parser)->key, parser->start,
                   gr_ini_line_value_end(parser->start, parser->end));
    } else if (!parser->skipping_value) {
        const bool row = *parser->start == '|';
        gr_report_error(parser->diagnostics, locate(parser, parser->start), "%s",
                        row ? "a row must follow \"rows =\""
                            : "expected \"key = value\" or a [section]");
        if (!row)
            gr_report_note(parser->diagnostics,
                           "Start a comment with ; and indent a line that goes on.");
        parser->skipping_value = row;
    }
}

/* ---- Keys ------------------------------------------------------------------------------------ */

static void report_unknown_key(struct parser *parser, const char *name)
{
    const gr_ini_schema *schema = parser->schema;
    const unsigned type = parser->section->type;
    gr_spelling spelling = {.word = name};
    name_list names = {0};

    for (const gr_ini_key *key = schema->keys; key < schema->keys + schema->key_count; key++) {
        if (!gr_key_is_in(key, type))
            continue;
        GR_LIST_ADD(names, key->name);
        gr_spelling_offer(&spelling, key->name);
    }
    gr_report_error(parser->diagnostics, locate(parser, parser->start),
                    "unknown %s \"%.60s\" in [%s]%s", key_noun(schema), name,
                    schema->sections[type].name, spelling.hint);

    unsigned other = 0;
    while (other < schema->section_count && !gr_schema_key(schema, other, name))
        other++;
    if (other < schema->section_count)
        gr_report_note(parser->diagnostics, "It is a key of [%s].", schema->sections[other].name);
    else if (!spelling.nearest)
        note_choices(parser, key_noun(schema), &names);
    free(names.at);
}

/* Says whether the key may stand here, and reports why not. `key` is NULL if it is unknown. */
static bool check_key(struct parser *parser, const size_t *key, const char *name)
{
    const gr_ini_schema *schema = parser->schema;
    const gr_location at = locate(parser, parser->start);

    if (!parser->section) {
        gr_report_error(parser->diagnostics, at, "the %s \"%.60s\" is in no section",
                        key_noun(schema), name);
        gr_report_note(parser->diagnostics, "Put a heading such as [%s] above it.",
                       schema->sections[0].name);
    } else if (!key) {
        report_unknown_key(parser, name);
    } else if (parser->key_lines[*key] > parser->section->at.line) {
        gr_report_error(parser->diagnostics, at,
                        "the %s \"%s\" is repeated; the first is on line %d", key_noun(schema),
                        schema->keys[*key].name, parser->key_lines[*key]);
        gr_report_note(parser->diagnostics, "Keep one of them.");
    } else {
        parser->key_lines[*key] = at.line;
        return true;
    }
    return false;
}

/* Whether a line that starts like an unknown key is really a row, or more of a value. */
static bool is_more_of_value(const struct parser *parser, const char *name, char separator)
{
    const bool one_word = *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")];

    if (in_rows(parser))
        return !one_word;
    return may_carry_on(parser) &&
           (!one_word || separator == ':' || open_key_is(parser, GR_SYNTAX_HAS_EQUALS));
}

/* Warns of a line such as "Name: unknown" under "description =", which was meant as prose. */
static void warn_of_label(const struct parser *parser, const char *name, char separator)
{
    if (separator != ':' || parser->open_separator != '=' || !isupper((uint8_t)*parser->start) ||
        !may_carry_on(parser) || !open_key_is(parser, GR_SYNTAX_PROSE))
        return;
    gr_report_warning(parser->diagnostics, locate(parser, parser->start),
                      "\"%.60s\" is read as a key, and not as more of the %s", name,
                      parser->schema->keys[open_entry(parser)->key].name);
    gr_report_note(parser->diagnostics,
                   "Put the line in double quotes if it is prose, or else use =.");
}

/* The first row may stand on the key's own line. */
static void take_rows_key(struct parser *parser, uint32_t key, const char *start, const char *stop)
{
    add_entry(parser, (gr_ini_entry){.key = key, .value = "", .at = locate(parser, start)});
    if (start < stop && strncmp(start, "# ", 2) != 0)
        take_row(parser, start);
}

static void take_key(struct parser *parser, struct ini_line line)
{
    /* The name's room is given back at once, since it is not needed once the value is kept. */
    char *name = keep(parser, parser->start, line.name_end);
    parser->free_strings = name;

    const gr_ini_key *known =
        parser->section ? gr_schema_key(parser->schema, parser->section->type, name) : NULL;
    const size_t key = known ? (size_t)(known - parser->schema->keys) : 0;

    if (!known && is_more_of_value(parser, name, *line.separator)) {
        take_other_line(parser);
        return;
    }
    warn_of_label(parser, name, *line.separator);
    parser->open_separator = *line.separator;
    parser->open = NO_ENTRY;
    parser->told_of_bars = false;
    parser->skipping_value = !check_key(parser, known ? &key : NULL, name);
    if (parser->skipping_value)
        return;

    const char *start = gr_skip_blanks(line.separator + 1, parser->end);
    if (syntax_of(parser, key) & GR_SYNTAX_ROWS)
        take_rows_key(parser, (uint32_t)key, start, line.value_end);
    else
        take_value(parser, (uint32_t)key, start, GR_MAX(line.value_end, start));
}

/* ---- Lines ----------------------------------------------------------------------------------- */

static bool has_word(const char *text, const char *end)
{
    for (int letters = 0; text < end; text++) {
        letters = isalnum((uint8_t)*text) || *text & 0x80 ? letters + 1 : 0;
        if (letters == LETTERS_IN_A_WORD)
            return true;
    }
    return false;
}

static bool row_follows(const struct parser *parser)
{
    gr_text_line next = parser->line;

    return gr_text_file_next_line(parser->document->source, &next) &&
           *gr_skip_blanks(next.text, next.text + next.length) == '|';
}

/* Whether a comment among rows is a wall whose bars were forgotten, and not a remark. */
static bool is_bare_wall(const struct parser *parser)
{
    if (*parser->start != '#' || !in_rows(parser))
        return false;

    const size_t length = (size_t)(parser->end - parser->start);
    const gr_ini_entry *above = &open_entry(parser)[open_entry(parser)->more];
    const char *bar = memchr(parser->start, '|', length);
    const bool spaced = gr_skip_blanks(parser->start + 1, parser->end) > parser->start + 1;
    const bool indented = is_under_open_key(parser);
    /* With both of its bars, it is a row that was put out of use. */
    if (bar)
        return !spaced && !memchr(bar + 1, '|', (size_t)(parser->end - bar - 1)) &&
               bar > parser->start + 1 &&
               ((size_t)(bar - parser->start) == above->length || indented);

    const bool fits = length == above->length && parser->end[-1] == '#';
    if (!indented && !row_follows(parser))
        return false;
    if (has_word(parser->start, parser->end))
        return fits && !spaced;
    return length > 1 && (indented || fits || !spaced);
}

static void take_line(struct parser *parser)
{
    parser->end = gr_drop_blanks(parser->line.text, parser->line.text + parser->line.length);
    parser->start = gr_skip_blanks(parser->line.text, parser->end);

    const bool row = *parser->start == '|' || is_bare_wall(parser);
    const struct ini_line line =
        row ? (struct ini_line){.type = LINE_OTHER} : gr_ini_line_read(parser->start, parser->end);
    if (line.type == LINE_HEADING)
        take_heading(parser, line.name_end);
    else if (line.type == LINE_KEY && !parser->skipping)
        take_key(parser, line);
    else if (line.type == LINE_OTHER && !parser->skipping)
        take_other_line(parser);
}

void gr_document_parse(gr_ini_document *document, gr_diagnostics *diagnostics)
{
    if (document->parsed)
        return;
    document->parsed = true;
    if (!gr_text_file_check_text(document->source, diagnostics))
        return;

    struct parser parser = {document, document->schema, diagnostics, .open = NO_ENTRY};
    parser.free_strings = document->strings = gr_allocate(document->source->size + 1, 1);
    parser.key_lines = gr_allocate(document->schema->key_count, sizeof *parser.key_lines);
    GR_LIST_ADD(document->entries, (gr_ini_entry){0}); /* so that no section's entries are NULL */
    while (!gr_report_has_stopped(document->source) &&
           document->sections.count + document->entries.count <= document->most_statements &&
           gr_text_file_next_line(document->source, &parser.line))
        take_line(&parser);
    free(parser.key_lines);

    gr_ini_entry *entries = document->entries.at + 1;
    GR_LIST_EACH (section, document->sections) {
        section->entries = entries;
        entries += section->count;
    }
}
