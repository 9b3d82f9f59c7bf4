/* A struct as a line of text. */
#include "save/fields.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "rules/command_text.h"

/* A value of any type. Each member starts at its first byte, as in the struct that it is from. */
union value {
    uint64_t bits;
    int64_t large;
    size_t size;
    int32_t number;
    bool flag;
    gr_point point;
    const struct kind_info *kind;
    const char *text;
};

/* A value on its way to or from text. */
struct transfer {
    const struct field *field;
    const struct game *game;
    union value value;
    FILE *out;
    gr_line_reader *reader;
};

/* ---- Text, with %20 for a blank and likewise for whatever else would break a line up --------- */

static void write_escaped(const char *text, FILE *out)
{
    for (; *text; text++) {
        if ((uint8_t)*text <= ' ' || strchr("%:\177", *text))
            fprintf(out, "%%%02X", *text);
        else
            putc_unlocked(*text, out);
    }
}

static char *unescape(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (*from == '%' && isxdigit((uint8_t)from[1]) && isxdigit((uint8_t)from[2])) {
            *to++ = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
    return text;
}

static void write_text(const struct transfer *transfer)
{
    write_escaped(transfer->value.text, transfer->out);
}

static bool read_text(struct transfer *transfer, char *word)
{
    transfer->value.text = GR_LIST_ADD(transfer->reader->texts, gr_copy_text(unescape(word)));
    return true;
}

/* ---- Numbers, words and cells ---------------------------------------------------------------- */

static void write_number(const struct transfer *transfer)
{
    fprintf(transfer->out, "%d", transfer->value.number);
}

static bool read_number(struct transfer *transfer, char *word)
{
    int64_t number;
    const bool read = gr_parse_integer(word, transfer->field->low, transfer->field->high, &number);
    transfer->value.number = (int32_t)number;
    return read;
}

static void write_bits(const struct transfer *transfer)
{
    fprintf(transfer->out, "%" PRIu64, transfer->value.bits);
}

static bool read_large(struct transfer *transfer, char *word)
{
    return gr_parse_integer(word, 0, INT64_MAX / 2, &transfer->value.large);
}

static void write_size(const struct transfer *transfer)
{
    fprintf(transfer->out, "%zu", transfer->value.size);
}

static bool read_size(struct transfer *transfer, char *word)
{
    int64_t size = 0;
    const bool read = gr_parse_integer(word, 0, INT32_MAX, &size);

    transfer->value.size = (size_t)size;
    return read;
}

static bool read_bits(struct transfer *transfer, char *word)
{
    return gr_parse_unsigned(word, &transfer->value.bits);
}

static void write_flag(const struct transfer *transfer)
{
    fputs(transfer->value.flag ? "yes" : "no", transfer->out);
}

static bool read_flag(struct transfer *transfer, char *word)
{
    transfer->value.flag = strcmp(word, "yes") == 0;
    return transfer->value.flag || strcmp(word, "no") == 0;
}

static void write_word(const struct transfer *transfer)
{
    fputs(transfer->field->words[transfer->value.number], transfer->out);
}

static bool read_word(struct transfer *transfer, char *word)
{
    for (const char *const *each = transfer->field->words; *each; each++, transfer->value.number++)
        if (strcmp(word, *each) == 0)
            return true;
    return false;
}

static void write_point(const struct transfer *transfer)
{
    fprintf(transfer->out, "%d,%d", transfer->value.point.x, transfer->value.point.y);
}

static bool read_point(struct transfer *transfer, char *word)
{
    return gr_parse_cell(word, &transfer->value.point);
}

static bool read_floor_cell(struct transfer *transfer, char *word)
{
    return read_point(transfer, word) &&
           floor_contains(transfer->game->floor, transfer->value.point);
}

/* ---- Kinds ----------------------------------------------------------------------------------- */

static const struct kind_info *kind_in_level(const struct transfer *transfer, int64_t number,
                                             const char *id)
{
    return definition_find(adventure_level(transfer->game->adventure, (int32_t)number),
                           transfer->field->section, id);
}

/* The number of the level that defines the kind, or 0 if it is not of the field's section. */
static int32_t level_of_kind(const struct transfer *transfer)
{
    const struct kind_info *kind = transfer->value.kind;
    int32_t number = (int32_t)transfer->game->adventure->levels.count;

    if (kind_in_level(transfer, transfer->game->level_number, kind->id) == kind)
        return transfer->game->level_number;
    while (number > 0 && kind_in_level(transfer, number, kind->id) != kind)
        number--;
    return number;
}

static void write_kind(const struct transfer *transfer)
{
    const int32_t number = level_of_kind(transfer);

    if (number != transfer->game->level_number)
        fprintf(transfer->out, "%d:", number);
    write_escaped(transfer->value.kind->id, transfer->out);
}

/* Only items, upgrades, followers and the clouds that they release can be of another level. */
static bool read_kind(struct transfer *transfer, char *word)
{
    const enum section_type section = transfer->field->section;
    const bool travels = section == SECTION_ITEM || section == SECTION_UPGRADE ||
                         section == SECTION_MONSTER || section == SECTION_CLOUD;
    int64_t number = transfer->game->level_number;

    if (strchr(word, ':') && travels &&
        !gr_parse_integer(gr_text_cut(&word, ':'), 1,
                          (int64_t)transfer->game->adventure->levels.count, &number))
        return false;
    transfer->value.kind = word ? kind_in_level(transfer, number, unescape(word)) : NULL;
    return transfer->value.kind != NULL;
}

/* ---- Records --------------------------------------------------------------------------------- */

static const struct {
    size_t size;
    void (*write)(const struct transfer *transfer);
    bool (*read)(struct transfer *transfer, char *word);
} types[FIELD_TYPE_COUNT] = {
    [FIELD_NUMBER] = {sizeof(int32_t), write_number, read_number},
    [FIELD_LARGE] = {sizeof(int64_t), write_bits, read_large},
    [FIELD_SIZE] = {sizeof(size_t), write_size, read_size},
    [FIELD_BITS] = {sizeof(uint64_t), write_bits, read_bits},
    [FIELD_FLAG] = {sizeof(bool), write_flag, read_flag},
    [FIELD_WORD] = {sizeof(int), write_word, read_word},
    [FIELD_CELL] = {sizeof(gr_point), write_point, read_floor_cell},
    [FIELD_POINT] = {sizeof(gr_point), write_point, read_point},
    [FIELD_KIND] = {sizeof(void *), write_kind, read_kind},
    [FIELD_TEXT] = {sizeof(void *), write_text, read_text},
};

/* The value's `bits` are 0 exactly if the member is zero. */
static union value value_of(const struct field *field, const void *from)
{
    union value value = {0};
    memcpy(&value, (const char *)from + field->offset, types[field->type].size);
    return value;
}

void record_write(const struct record *record, const void *from, const struct game *game, FILE *out)
{
    fputs(record->word, out);
    for (const struct field *field = record->fields; field < record->fields + record->count;
         field++) {
        const struct transfer transfer = {field, game, value_of(field, from), .out = out};
        if ((transfer.value.bits == 0 && !field->preset) ||
            (field->type == FIELD_KIND && level_of_kind(&transfer) == 0))
            continue;
        putc_unlocked(' ', out);
        fputs(field->name, out);
        putc_unlocked('=', out);
        types[field->type].write(&transfer);
    }
    fputc('\n', out);
}

static bool read_field(const struct field *field, char *word, void *to, const struct game *game,
                       gr_line_reader *reader)
{
    struct transfer transfer = {field, game, .reader = reader};
    if (!types[field->type].read(&transfer, word))
        return gr_line_reader_fail(reader, "%s cannot be \"%.40s\"", field->name, word);
    memcpy((char *)to + field->offset, &transfer.value, types[field->type].size);
    return true;
}

static size_t field_number(const struct record *record, const char *name)
{
    size_t number = 0;
    while (number < record->count && strcmp(record->fields[number].name, name) != 0)
        number++;
    return number;
}

bool record_read(const struct record *record, void *to, const struct game *game,
                 gr_line_reader *reader)
{
    char *rest = gr_line_reader_match(reader, record->word);
    if (!rest)
        return gr_line_reader_fail(reader, "\"%s\" should come here", record->word);

    uint64_t given = 0;
    while (rest && *rest) {
        char *value = gr_text_cut(&rest, ' ');
        const char *name = gr_text_cut(&value, '=');
        const size_t number = field_number(record, name);
        if (!value)
            return gr_line_reader_fail(reader, "\"%.40s\" has no value", name);
        if (number == record->count)
            return gr_line_reader_fail_as_newer(reader, name);
        if (!read_field(&record->fields[number], value, to, game, reader))
            return false;
        given |= UINT64_C(1) << number;
    }
    for (size_t number = 0; number < record->count; number++) {
        if (!record->fields[number].preset || given >> number & 1)
            continue;
        char *preset = gr_copy_text(record->fields[number].preset);
        read_field(&record->fields[number], preset, to, game, reader);
        free(preset);
    }
    gr_line_reader_advance(reader);
    return !reader->fault;
}

/* The hash is the same on every machine. */
static uint64_t hash_value(enum field_type type, union value value)
{
    if (type == FIELD_KIND || type == FIELD_TEXT) {
        const char *text = type == FIELD_KIND ? value.kind->id : value.text;
        return gr_digest_lines(text, text + strlen(text));
    }
    if (type == FIELD_CELL || type == FIELD_POINT)
        return (uint64_t)value.point.x << 32 | (uint32_t)value.point.y;
    if (type == FIELD_NUMBER || type == FIELD_WORD)
        return (uint32_t)value.number;
    return type == FIELD_FLAG ? value.flag : value.bits;
}

uint64_t record_hash(const struct record *record, const void *from)
{
    uint64_t hash = 1;
    for (size_t number = 0; number < record->count; number++) {
        const struct field *field = &record->fields[number];
        const union value value = value_of(field, from);
        if (value.bits != 0 && !field->unhashed)
            hash = gr_hash_step(gr_hash_step(hash, number), hash_value(field->type, value));
    }
    return hash;
}
