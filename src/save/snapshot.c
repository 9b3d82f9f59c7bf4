/* A whole run as text: the order of its parts, and the checksum over them. */
#include "save/snapshot.h"

#include <inttypes.h>
#include <string.h>

#include "base/strbuf.h"
#include "level/definitions.h"
#include "level/generate/weighted_draw.h"
#include "level/ini/write.h"
#include "level/load.h"
#include "save/schema.h"
#include "save/snapshot_map.h"
#include "save/validate.h"

static const struct file_format save_format = {"save", 1};

/* No line of a level file starts with either of these words. */
static const char level_end[] = "end_of_level", checksum_word[] = "checksum";

static const struct field history_fields[] = {
    {"started", offsetof(struct run_info, started), .type = FIELD_LARGE},
    {"commands", offsetof(struct run_info, commands), .type = FIELD_LARGE},
    {"recording", offsetof(struct run_info, recording), .type = FIELD_TEXT},
    {"recorded", offsetof(struct run_info, recorded), .type = FIELD_LARGE},
};
static const struct field entered_fields[] = {{"room", 0, FIELD_NUMBER, .high = INT32_MAX}};
/* What a level file cannot say stands on the line that ends it. */
static const struct field level_end_fields[] = {{"starts_on_exit", 0, .type = FIELD_FLAG}};
static const struct record level_end_record = {level_end, level_end_fields,
                                               COUNT_OF(level_end_fields)};
static const struct record history_record = {"run", history_fields, COUNT_OF(history_fields)};
static const struct record entered_record = {"entered", entered_fields, COUNT_OF(entered_fields)};

/* ---- Writing ---- */

/* Half of a level may be vaults and places of other depths, which would only slow resuming. */
static void write_level(const struct level *level, int32_t depth, FILE *out)
{
    const bool generated = level->recipe.layout != LAYOUT_DRAWN;
    struct level needed = *level;

    memset(&needed.vaults, 0, sizeof needed.vaults);
    memset(&needed.places, 0, sizeof needed.places);
    needed.tests.count = 0;
    LIST_EACH (vault, level->vaults)
        if (generated && rarity_suits(vault->rarity, recipe_depth(&level->recipe, depth)))
            LIST_ADD(needed.vaults, *vault);
    LIST_EACH (place, level->places)
        if (generated && rarity_suits(place->rarity, recipe_depth(&level->recipe, depth)))
            LIST_ADD(needed.places, *place);

    level_write(&needed, WRITE_SELF_CONTAINED, out);
    record_write(&level_end_record, &level->starts_on_exit, NULL, out);
    free(needed.vaults.at);
    free(needed.places.at);
}

/* A drawn floor's rooms are its level's. */
static void write_floor(const struct game *game, FILE *out)
{
    const struct floor *floor = game->floor;

    record_write(&floor_record, floor, game, out);
    if (floor->level->recipe.layout != LAYOUT_DRAWN)
        LIST_EACH (room, floor->rooms)
            record_write(&room_record, room, game, out);
    for (int32_t room = 0; (size_t)room < floor->rooms.count; room++)
        if (game->map.entered[room])
            record_write(&entered_record, &room, game, out);
}

static void write_game(const struct game *game, FILE *out)
{
    record_write(&game_record, game, game, out);
    write_floor(game, out);
    record_write(&player_record, game, game, out);
    for (const struct stored_list *list = stored_lists; list->size; list++) {
        const void *element;
        for (size_t i = 0; (element = stored_element(list, game, i)); i++)
            record_write(&list->record, element, game, out);
    }
    MONSTERS_EACH (monster, game)
        record_write(&monster_record, monster, game, out);
    snapshot_map_write(game, out);
}

char *snapshot_write(const struct game *game, const struct run_info *history, uint64_t *checksum)
{
    struct strbuf buffer;
    FILE *out = strbuf_open(&buffer);

    write_heading(out, save_format);
    record_write(&history_record, history, NULL, out);
    for (size_t i = 0; i < game->adventure->levels.count; i++)
        write_level(game->adventure->levels.at[i], (int32_t)i + 1, out);
    write_game(game, out);
    fflush(out);
    *checksum = digest_lines(buffer.text, buffer.text + buffer.size);
    fprintf(out, "%s %016" PRIx64 "\n", checksum_word, *checksum);
    return strbuf_close(&buffer);
}

/* ---- Reading ---- */

/* Moves to the next line that starts with `word`, and gives the rest of it. */
static const char *skip_to(struct line_reader *reader, const char *word)
{
    while (line_reader_has_line(reader) && !line_reader_match(reader, word))
        line_reader_advance(reader);
    return line_reader_match(reader, word);
}

void snapshot_skip(struct line_reader *reader)
{
    if (!skip_to(reader, checksum_word))
        line_reader_fail(reader, "it is cut short");
    line_reader_advance(reader);
}

/* Checks the checksum before anything is read, so that damage is never taken for another fault. */
static uint64_t check_sum(struct line_reader *reader, const char *heading)
{
    struct line_reader ahead;
    uint64_t checksum = 0;

    line_reader_open(&ahead, heading, (size_t)(reader->end - heading));
    const char *given = skip_to(&ahead, checksum_word);
    if (!given)
        reader->fault = copy_text("is damaged: it is cut short");
    else if (!read_digest(given, &checksum) || checksum != digest_lines(heading, ahead.start))
        reader->fault = copy_text("is damaged: its checksum is wrong");
    line_reader_close(&ahead);
    return checksum;
}

static struct level *read_level(struct line_reader *reader)
{
    const char *text = reader->start;
    if (!skip_to(reader, level_end))
        return NULL;

    const size_t size = (size_t)(reader->start - text);
    bool starts_on_exit = false;
    if (!record_read(&level_end_record, &starts_on_exit, NULL, reader))
        return NULL;

    const unsigned needs = starts_on_exit ? NEED_FLOOR | NEED_START : NEED_TO_PLAY;
    struct level *level = level_load_text("saved.ini", text, size, needs, &(struct diagnostics){0});
    if (level)
        level->starts_on_exit = starts_on_exit;
    return level;
}

static void read_levels(struct adventure *adventure, struct line_reader *reader)
{
    do {
        struct level *level = read_level(reader);
        if (level)
            LIST_ADD(adventure->levels, level);
        else
            line_reader_fail(reader, "level %zu cannot be loaded", adventure->levels.count + 1);
    } while (line_reader_match(reader, "[level]"));
}

static void read_rooms(struct floor *floor, struct line_reader *reader)
{
    if (floor->level->recipe.layout == LAYOUT_DRAWN)
        LIST_EACH (room, floor->level->rooms)
            LIST_ADD(floor->rooms, *room);
    while (line_reader_match(reader, room_record.word)) {
        struct room room = {0};
        record_read(&room_record, &room, NULL, reader);
        LIST_ADD(floor->rooms, room);
    }
}

static bool read_floor(struct game *game, struct line_reader *reader)
{
    struct floor size = {0};

    if ((size_t)game->depth > game->adventure->levels.count)
        return line_reader_fail(reader, "there is no level %d", game->depth);
    if (!record_read(&floor_record, &size, game, reader))
        return false;

    const struct level *level = game->adventure->levels.at[game->depth - 1];
    if (size.width != (level->glyph_map.cells ? level->glyph_map.width : level->recipe.width) ||
        size.height != (level->glyph_map.cells ? level->glyph_map.height : level->recipe.height))
        return line_reader_fail(reader, "the floor is not the size of its level");

    struct floor *floor = floor_new(level, size.width, size.height);
    read_rooms(floor, reader);
    game_set_floor(game, floor);
    while (line_reader_match(reader, entered_record.word)) {
        int32_t room = 0;
        record_read(&entered_record, &room, game, reader);
        if ((size_t)room >= floor->rooms.count)
            return line_reader_fail(reader, "there is no room %d", room);
        game->map.entered[room] = true;
    }
    return true;
}

static void read_game(struct game *game, struct line_reader *reader)
{
    if (!record_read(&game_record, game, game, reader) || !read_floor(game, reader))
        return;
    record_read(&player_record, game, game, reader);
    for (const struct stored_list *list = stored_lists; list->size; list++)
        while (line_reader_match(reader, list->record.word))
            record_read(&list->record, any_list_add(game, list->offset, list->size), game, reader);
    while (line_reader_match(reader, monster_record.word)) {
        struct actor monster = {0};
        if (record_read(&monster_record, &monster, game, reader))
            game_add_monster(game, monster);
    }
    snapshot_map_read(game, reader);
    if (!line_reader_match(reader, checksum_word))
        line_reader_fail_as_newer(reader, reader->line);

    const char *impossibility = reader->fault ? NULL : validate_game(game);
    if (impossibility)
        reader->fault = format_text("is damaged: %s", impossibility);
}

struct snapshot snapshot_read(struct line_reader *reader)
{
    const char *heading = reader->start;
    if (!read_heading(reader, save_format))
        return (struct snapshot){0};

    struct adventure *adventure = allocate(1, sizeof *adventure);
    struct snapshot snapshot = {adventure, game_blank(adventure),
                                .checksum = check_sum(reader, heading)};
    record_read(&history_record, &snapshot.history, NULL, reader);
    if (snapshot.history.recording && strchr(snapshot.history.recording, '/'))
        line_reader_fail(reader, "the recording is in another folder");
    read_levels(snapshot.adventure, reader);
    read_game(snapshot.game, reader);
    if (reader->fault) {
        snapshot_free(&snapshot);
        return snapshot;
    }

    LIST_EACH (text, reader->texts)
        level_keep(snapshot.adventure->levels.at[0], *text);
    reader->texts.count = 0;
    game_rebuild_derived(snapshot.game);
    line_reader_advance(reader);
    return snapshot;
}

void snapshot_free(struct snapshot *snapshot)
{
    game_free(snapshot->game);
    adventure_free(snapshot->adventure);
    *snapshot = (struct snapshot){0};
}
