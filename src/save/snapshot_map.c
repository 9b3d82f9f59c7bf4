/*
 * The parts of a snapshot that have something for each cell. The "terrain" lines give kinds the
 * letters a to z, then Aa to Az, Ba and so on. A row is runs of those, with ? for what is unseen:
 *
 *     ground b12cb      a wall, twelve cells of floor and a wall
 *     known b4c9?
 */
#include "save/snapshot_map.h"

#include <ctype.h>
#include <string.h>

#include "gridrogue/kit.h"
#include "save/fields.h"

enum { LETTERS = 26, UNSEEN = -1, LONGEST_COUNT = 4 };

struct sleeper {
    gr_point at;
    int32_t monster;
};

static const struct field terrain_fields[] = {{"kind", 0, FIELD_OF(TERRAIN), REQUIRED}};
static const struct field sleeper_fields[] = {
    {"at", MEMBER(sleeper, at), .type = FIELD_CELL},
    {"monster", MEMBER(sleeper, monster), FIELD_FROM(0, INT32_MAX)},
};
static const struct record terrain_record = RECORD("terrain", terrain_fields);
static const struct record sleeper_record = RECORD("sleeper", sleeper_fields);

/* Rows of terrain. Without `seen`, every cell counts as seen. */
struct terrain_rows {
    const char *word;
    struct floor *floor;
    uint8_t *seen;
};

static int code_at(struct terrain_rows rows, size_t index)
{
    return rows.seen && !rows.seen[index] ? UNSEEN : rows.floor->terrain[index];
}

/* A run takes at most two bytes a cell. There may be millions, so this does without printf. */
static char *spell_run(char *to, size_t length, int code)
{
    char digits[LONGEST_COUNT];
    size_t count = 0;

    for (size_t rest = length > 1 ? length : 0; rest > 0; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count > 0)
        *to++ = digits[--count];
    if (code >= LETTERS)
        *to++ = (char)('A' + code / LETTERS - 1);
    *to++ = (char)(code == UNSEEN ? '?' : 'a' + code % LETTERS);
    return to;
}

static void write_rows(struct terrain_rows rows, FILE *out)
{
    const size_t width = (size_t)rows.floor->width;
    char *row = gr_allocate(width, 2);

    for (size_t index = 0; index < floor_area(rows.floor);) {
        char *to = row;
        for (const size_t row_end = index + width; index < row_end;) {
            const size_t first = index;
            const int code = code_at(rows, first);
            while (++index < row_end && code_at(rows, index) == code)
                continue;
            to = spell_run(to, index - first, code);
        }
        fprintf(out, "%s %.*s\n", rows.word, (int)(to - row), row);
    }
    free(row);
}

void snapshot_map_write(const struct game *game, FILE *out)
{
    GR_LIST_EACH (terrain, game_level(game)->terrains)
        record_write(&terrain_record, &terrain, game, out);
    write_rows((struct terrain_rows){"ground", game->floor, NULL}, out);
    write_rows((struct terrain_rows){"known", game->map.floor, game->map.seen}, out);

    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++)
        for (cell.x = 0; cell.x < game->floor->width; cell.x++) {
            const actor_id id = cell_index_at(&game->map.sleepers, cell);
            if (id)
                record_write(&sleeper_record, &(struct sleeper){cell, (int32_t)id - 1}, game, out);
        }
}

/* The level's own number for each terrain that has a letter. */
struct legend {
    uint8_t terrains[MAX_TERRAINS];
    int count;
};

/* Returns the run's length, or 0 if it is none. */
static size_t scan_run(const char **text, int *code)
{
    int64_t length = 1;

    if (isdigit((uint8_t) * *text) && (!gr_scan_integer(text, &length) || length > MAX_MAP_SIDE))
        return 0;
    *code = **text >= 'A' && **text <= 'Z' ? (*(*text)++ - 'A' + 1) * LETTERS : 0;

    const char letter = *(*text)++;
    *code = letter == '?' ? UNSEEN : *code + letter - 'a';
    return letter == '?' || (letter >= 'a' && letter <= 'z') ? (size_t)length : 0;
}

static bool read_row(struct terrain_rows rows, size_t index, const struct legend *legend,
                     const char *row)
{
    for (const size_t row_end = index + (size_t)rows.floor->width; index < row_end;) {
        int code;
        const size_t length = scan_run(&row, &code);
        if (length == 0 || length > row_end - index || code >= legend->count ||
            (code == UNSEEN && !rows.seen))
            return false;
        if (code != UNSEEN)
            memset(rows.floor->terrain + index, legend->terrains[code], length);
        if (code != UNSEEN && rows.seen)
            memset(rows.seen + index, true, length);
        index += length;
    }
    return !*row;
}

static void read_rows(struct terrain_rows rows, const struct legend *legend, gr_line_reader *reader)
{
    for (gr_point first = {0, 0}; first.y < rows.floor->height && !reader->fault; first.y++) {
        const char *row = gr_line_reader_match(reader, rows.word);
        if (!row || !read_row(rows, floor_index(rows.floor, first), legend, row))
            gr_line_reader_fail(reader, "a whole \"%s\" row should come here", rows.word);
        gr_line_reader_advance(reader);
    }
}

void snapshot_map_read(struct game *game, gr_line_reader *reader)
{
    struct legend legend = {.count = 0};
    const struct terrain_kind *terrain = NULL;

    while (legend.count < MAX_TERRAINS && gr_line_reader_match(reader, terrain_record.word) &&
           record_read(&terrain_record, &terrain, game, reader))
        legend.terrains[legend.count++] = (uint8_t)(terrain - game_level(game)->terrains.at);
    read_rows((struct terrain_rows){"ground", game->floor, NULL}, &legend, reader);
    read_rows((struct terrain_rows){"known", game->map.floor, game->map.seen}, &legend, reader);

    while (gr_line_reader_match(reader, sleeper_record.word)) {
        struct sleeper sleeper = {.monster = 0};
        record_read(&sleeper_record, &sleeper, game, reader);
        if ((size_t)sleeper.monster >= game->monsters.count)
            gr_line_reader_fail(reader, "there is no monster %d", sleeper.monster);
        else
            player_map_set_sleeper(game, sleeper.at, game->monsters.at[sleeper.monster]);
    }
}
