/* A chronicle as lines of text. A sketch has a line for each row, and a hex digit for each cell. */
#include "save/snapshot_chronicle.h"

#include <string.h>

#include "save/fields.h"

enum { MOST_HALVINGS = 27 }; /* enough for more commands than a game has turns */

static const char sketch_word[] = "sketch", thrown_word[] = "last_thrown";
static const char digits[] = "0123456789abcdef";

static const struct field chapter_fields[] = {
    {"level", MEMBER(chapter, level_number), FIELD_FROM(1, INT32_MAX), REQUIRED},
    {"first_turn", MEMBER(chapter, first_turn), FIELD_FROM(0, INT32_MAX)},
    {"last_turn", MEMBER(chapter, last_turn), FIELD_FROM(0, INT32_MAX)},
    {"max_hp", MEMBER(chapter, max_hp), FIELD_FROM(1, MAX_HP), REQUIRED},
    {"first_at", MEMBER(chapter, first_at), .type = FIELD_POINT},
    {"last_at", MEMBER(chapter, last_at), .type = FIELD_POINT},
    {"hunted", MEMBER(chapter, hunted), .type = FIELD_FLAG},
    {"nemesis_at", MEMBER(chapter, nemesis_at), .type = FIELD_POINT},
    {"halvings", MEMBER(chapter, halvings), FIELD_FROM(0, MOST_HALVINGS)},
    {"pending", MEMBER(chapter, pending), FIELD_FROM(0, 1 << MOST_HALVINGS)},
};

static const struct field reading_fields[] = {
    {"hp", MEMBER(reading, hp), FIELD_FROM(0, MAX_HP)},
    {"lead", MEMBER(reading, lead), FIELD_FROM(0, MAX_LEAD)},
};

static const struct field call_fields[] = {
    {"level", MEMBER(close_call, level_number), FIELD_FROM(1, INT32_MAX), REQUIRED},
    {"turn", MEMBER(close_call, turn), FIELD_FROM(0, INT32_MAX)},
    {"hp", MEMBER(close_call, hp), FIELD_FROM(0, MAX_HP)},
    {"max_hp", MEMBER(close_call, max_hp), FIELD_FROM(1, MAX_HP), REQUIRED},
    {"lead", MEMBER(close_call, lead), FIELD_FROM(0, MAX_LEAD)},
    {"at", MEMBER(close_call, at), .type = FIELD_POINT},
};

static const struct record chapter_record = RECORD("chapter", chapter_fields);
static const struct record reading_record = RECORD("least", reading_fields);
static const struct record closest_record = RECORD("closest_call", call_fields);
static const struct record recent_record = RECORD("recent_call", call_fields);

/* ---- Writing --------------------------------------------------------------------------------- */

static void write_chapter(const struct chapter *chapter, FILE *out)
{
    const uint8_t *marks = chapter->sketch;

    record_write(&chapter_record, chapter, NULL, out);
    for (int32_t i = 0; i < chapter->reading_count; i++)
        record_write(&reading_record, &chapter->readings[i], NULL, out);
    for (int32_t y = 0; y < chapter->size.y; y++) {
        fprintf(out, "%s ", sketch_word);
        for (int32_t x = 0; x < chapter->size.x; x++)
            putc_unlocked(digits[*marks++], out);
        fputc('\n', out);
    }
}

void snapshot_chronicle_write(const struct game *game, FILE *out)
{
    const struct chronicle *chronicle = &game->chronicle;

    GR_LIST_EACH (chapter, chronicle->chapters)
        write_chapter(chapter, out);
    if (chronicle->closest.level_number)
        record_write(&closest_record, &chronicle->closest, NULL, out);
    if (chronicle->recent.level_number)
        record_write(&recent_record, &chronicle->recent, NULL, out);
    if (chronicle->last_thrown)
        fprintf(out, "%s %s\n", thrown_word, chronicle->last_thrown);
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* Whether a level of that number has such a cell. If not, the reader has a fault. */
static bool check_place(const struct game *game, int32_t level_number, gr_point cell,
                        gr_line_reader *reader)
{
    return ((size_t)level_number <= game->adventure->levels.count &&
            gr_rect_contains(level_bounds(adventure_level(game->adventure, level_number)), cell)) ||
           gr_line_reader_fail(reader, "level %d has no cell %d,%d", level_number, cell.x, cell.y);
}

static bool read_sketch(const struct chapter *chapter, gr_line_reader *reader)
{
    uint8_t *marks = chapter->sketch;

    for (int32_t y = 0; y < chapter->size.y; y++) {
        const char *row = gr_line_reader_match(reader, sketch_word);
        if (!row || strspn(row, digits) != (size_t)chapter->size.x || row[chapter->size.x])
            return gr_line_reader_fail(reader, "a row of the floor's sketch should come here");
        for (; *row; row++)
            *marks++ = (uint8_t)(strchr(digits, *row) - digits);
        gr_line_reader_advance(reader);
    }
    return true;
}

static bool read_chapter(struct game *game, gr_line_reader *reader)
{
    struct chapter read = {0};

    if (!record_read(&chapter_record, &read, NULL, reader) ||
        !check_place(game, read.level_number, read.first_at, reader) ||
        !check_place(game, read.level_number, read.last_at, reader) ||
        !check_place(game, read.level_number, read.nemesis_at, reader))
        return false;
    while (read.reading_count < MAX_READINGS && gr_line_reader_match(reader, reading_record.word))
        record_read(&reading_record, &read.readings[read.reading_count++], NULL, reader);
    if (read.reading_count == 0)
        return gr_line_reader_fail(reader, "\"%s\" should come here", reading_record.word);

    struct chapter *chapter = chronicle_add_chapter(
        &game->chronicle, adventure_level(game->adventure, read.level_number));
    read.size = chapter->size;
    read.scale = chapter->scale;
    read.sketch = chapter->sketch;
    *chapter = read;
    return read_sketch(chapter, reader);
}

static void read_call(const struct game *game, const struct record *record, struct close_call *call,
                      gr_line_reader *reader)
{
    if (gr_line_reader_match(reader, record->word) && record_read(record, call, NULL, reader))
        check_place(game, call->level_number, call->at, reader);
}

void snapshot_chronicle_read(struct game *game, gr_line_reader *reader)
{
    struct chronicle *chronicle = &game->chronicle;

    while (gr_line_reader_match(reader, chapter_record.word) && read_chapter(game, reader))
        continue;
    if (chronicle->chapters.count > 0 &&
        chronicle->chapters.at[chronicle->chapters.count - 1].level_number != game->level_number)
        gr_line_reader_fail(reader, "the last chapter is of another level");
    read_call(game, &closest_record, &chronicle->closest, reader);
    read_call(game, &recent_record, &chronicle->recent, reader);
    if (gr_line_reader_match(reader, thrown_word)) {
        chronicle->last_thrown = gr_copy_text(gr_line_reader_match(reader, thrown_word));
        gr_line_reader_advance(reader);
    }
}
