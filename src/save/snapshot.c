/* A whole run as text: the order of its parts, and the checksum over them. */
#include "save/snapshot.h"

#include <inttypes.h>
#include <string.h>

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "save/schema.h"
#include "save/snapshot_levels.h"
#include "save/snapshot_map.h"
#include "save/validate.h"

static const gr_file_format save_format = {"save", 2};

/* No line of a spelled-out level starts with it. */
static const char checksum_word[] = "checksum";

static const struct field info_fields[] = {
    {"started", offsetof(struct run_info, started), .type = FIELD_LARGE},
    {"commands", offsetof(struct run_info, commands), .type = FIELD_LARGE},
    {"recording", offsetof(struct run_info, recording), .type = FIELD_TEXT},
    {"recorded", offsetof(struct run_info, recorded), .type = FIELD_LARGE},
    {"level", offsetof(struct run_info, level_path), .type = FIELD_TEXT},
    {"level_digest", offsetof(struct run_info, level_digest), .type = FIELD_BITS},
    {"unscored", offsetof(struct run_info, unscored), .type = FIELD_FLAG},
};
static const struct field entered_fields[] = {{"room", 0, FIELD_NUMBER, .high = INT32_MAX}};

static const struct field message_fields[] = {
    {"turn", offsetof(gr_message, turn), FIELD_NUMBER, .high = INT32_MAX},
    {"colour", offsetof(gr_message, colour), FIELD_WORD, .words = gr_colour_names},
    {"repeats", offsetof(gr_message, repeats), FIELD_NUMBER, 1, INT32_MAX / 2, .preset = "1"},
    {"text", offsetof(gr_message, text), FIELD_TEXT, .preset = ""},
};
static const struct record message_record = {"message", message_fields,
                                             GR_COUNT_OF(message_fields)};
static const struct record info_record = {"run", info_fields, GR_COUNT_OF(info_fields)};
static const struct record entered_record = {"entered", entered_fields,
                                             GR_COUNT_OF(entered_fields)};

/* ---- Writing ---- */

/* A drawn floor's rooms are its level's. */
static void write_floor(const struct game *game, FILE *out)
{
    const struct floor *floor = game->floor;

    record_write(&floor_record, floor, game, out);
    if (floor->level->recipe.layout != LAYOUT_DRAWN)
        GR_LIST_EACH (room, floor->rooms)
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

char *snapshot_write(const struct game *game, const struct run_info *info,
                     const gr_messages *messages, uint64_t *checksum)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    gr_write_heading(out, save_format);
    record_write(&info_record, info, NULL, out);
    for (size_t i = 0; messages && i < messages->list.count; i++)
        record_write(&message_record, &messages->list.at[i], NULL, out);
    snapshot_levels_write(game->adventure, out);

    write_game(game, out);
    fflush(out);
    *checksum = gr_digest_lines(buffer.text, buffer.text + buffer.size);
    fprintf(out, "%s %016" PRIx64 "\n", checksum_word, *checksum);
    return gr_strbuf_close(&buffer);
}

/* ---- Reading ---- */

void snapshot_skip(gr_line_reader *reader)
{
    if (!gr_line_reader_skip_to(reader, checksum_word))
        gr_line_reader_fail(reader, "it is cut short");
    gr_line_reader_advance(reader);
}

/* Checks the checksum before anything is read, so that damage is never taken for another fault. */
static uint64_t check_sum(gr_line_reader *reader, const char *heading)
{
    gr_line_reader ahead;
    uint64_t checksum = 0;

    gr_line_reader_open(&ahead, heading, (size_t)(reader->end - heading));
    const char *given = gr_line_reader_skip_to(&ahead, checksum_word);
    if (!given)
        reader->fault = gr_copy_text("is damaged: it is cut short");
    else if (!gr_read_digest(given, &checksum) || checksum != gr_digest_lines(heading, ahead.start))
        reader->fault = gr_copy_text("is damaged: its checksum is wrong");
    gr_line_reader_close(&ahead);
    return checksum;
}

static void read_messages(gr_messages *messages, gr_line_reader *reader)
{
    while (gr_line_reader_match(reader, message_record.word)) {
        gr_message message = {0};
        if (!record_read(&message_record, &message, NULL, reader))
            return;
        message.text = reader->texts.at[--reader->texts.count];
        GR_LIST_ADD(messages->list, message);
    }
    messages->batch = 1; /* none of them is fresh */
}

bool snapshot_read_info(gr_line_reader *reader, struct run_info *info)
{
    return gr_read_heading(reader, save_format) && record_read(&info_record, info, NULL, reader);
}

static void read_rooms(struct floor *floor, gr_line_reader *reader)
{
    if (floor->level->recipe.layout == LAYOUT_DRAWN)
        GR_LIST_EACH (room, floor->level->rooms)
            GR_LIST_ADD(floor->rooms, *room);
    while (gr_line_reader_match(reader, room_record.word)) {
        struct room room = {0};
        record_read(&room_record, &room, NULL, reader);
        GR_LIST_ADD(floor->rooms, room);
    }
}

static bool read_floor(struct game *game, gr_line_reader *reader)
{
    struct floor size = {0};

    if ((size_t)game->depth > game->adventure->levels.count)
        return gr_line_reader_fail(reader, "there is no level %d", game->depth);
    if (!record_read(&floor_record, &size, game, reader))
        return false;

    const struct level *level = game->adventure->levels.at[game->depth - 1];
    if (size.width != level_bounds(level).w || size.height != level_bounds(level).h)
        return gr_line_reader_fail(reader, "the floor is not the size of its level");

    struct floor *floor = floor_new(level, size.width, size.height);
    read_rooms(floor, reader);
    game_set_floor(game, floor);
    while (gr_line_reader_match(reader, entered_record.word)) {
        int32_t room = 0;
        record_read(&entered_record, &room, game, reader);
        if ((size_t)room >= floor->rooms.count)
            return gr_line_reader_fail(reader, "there is no room %d", room);
        game->map.entered[room] = true;
    }
    return true;
}

static void read_game(struct game *game, gr_line_reader *reader)
{
    if (!record_read(&game_record, game, game, reader) || !read_floor(game, reader))
        return;
    record_read(&player_record, game, game, reader);
    for (const struct stored_list *list = stored_lists; list->size; list++)
        while (gr_line_reader_match(reader, list->record.word))
            record_read(&list->record, gr_any_list_add(game, list->offset, list->size), game,
                        reader);
    while (gr_line_reader_match(reader, monster_record.word)) {
        struct actor monster = {0};
        if (record_read(&monster_record, &monster, game, reader))
            game_add_monster(game, monster);
    }
    snapshot_map_read(game, reader);
    if (!gr_line_reader_match(reader, checksum_word))
        gr_line_reader_fail_as_newer(reader, reader->line);

    const char *impossibility = reader->fault ? NULL : validate_game(game);
    if (impossibility)
        reader->fault = gr_format_text("is damaged: %s", impossibility);
}

struct snapshot snapshot_read(gr_line_reader *reader)
{
    const char *heading = reader->start;
    if (!gr_read_heading(reader, save_format))
        return (struct snapshot){0};

    struct adventure *adventure = gr_allocate(1, sizeof *adventure);
    struct snapshot snapshot = {adventure, game_blank(adventure),
                                .checksum = check_sum(reader, heading)};
    record_read(&info_record, &snapshot.info, NULL, reader);
    if (snapshot.info.recording && strchr(snapshot.info.recording, '/'))
        gr_line_reader_fail(reader, "the recording is in another folder");
    read_messages(&snapshot.messages, reader);
    snapshot_levels_read(snapshot.adventure, reader);
    read_game(snapshot.game, reader);
    if (reader->fault) {
        snapshot_free(&snapshot);
        return snapshot;
    }

    GR_LIST_EACH (text, reader->texts)
        level_keep(snapshot.adventure->levels.at[0], *text);
    reader->texts.count = 0;
    game_rebuild_derived(snapshot.game);
    gr_line_reader_advance(reader);
    return snapshot;
}

void snapshot_free(struct snapshot *snapshot)
{
    gr_messages_free(&snapshot->messages);
    game_free(snapshot->game);
    adventure_free(snapshot->adventure);
    *snapshot = (struct snapshot){0};
}
