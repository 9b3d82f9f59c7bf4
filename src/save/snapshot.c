/* A whole run as text: the order of its parts, and the checksum over them. */
#include "save/snapshot.h"

#include <inttypes.h>
#include <string.h>

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "save/fields.h"
#include "save/snapshot_game.h"
#include "save/snapshot_levels.h"
#include "save/validate.h"

static const gr_file_format save_format = {"save", 2};

/* No line of a spelled-out level starts with this word. */
static const char checksum_word[] = "checksum";

static const struct field info_fields[] = {
    {"started", MEMBER(run_info, started), .type = FIELD_LARGE},
    {"commands", MEMBER(run_info, commands), .type = FIELD_LARGE},
    {"recording", MEMBER(run_info, recording), .type = FIELD_TEXT},
    {"recorded", MEMBER(run_info, recorded), .type = FIELD_LARGE},
    {"level", MEMBER(run_info, level_path), .type = FIELD_TEXT},
    {"level_digest", MEMBER(run_info, level_digest), .type = FIELD_BITS},
    {"unscored", MEMBER(run_info, unscored), .type = FIELD_FLAG},
};

static const struct field message_fields[] = {
    {"turn", offsetof(gr_message, turn), FIELD_FROM(0, INT32_MAX)},
    {"colour", offsetof(gr_message, colour), FIELD_WORD, .words = gr_colour_names},
    {"repeats", offsetof(gr_message, repeats), FIELD_FROM(1, INT32_MAX / 2), .preset = "1"},
    {"text", offsetof(gr_message, text), FIELD_TEXT, .preset = ""},
};
static const struct record message_record = RECORD("message", message_fields);
static const struct record info_record = RECORD("run", info_fields);

/* ---- Writing ---- */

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
    snapshot_game_write(game, out);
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
static uint64_t verify_checksum(gr_line_reader *reader, const char *heading)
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

struct snapshot snapshot_read(gr_line_reader *reader)
{
    const char *heading = reader->start;
    if (!gr_read_heading(reader, save_format))
        return (struct snapshot){0};

    struct adventure *adventure = gr_allocate(1, sizeof *adventure);
    struct snapshot snapshot = {adventure, game_blank(adventure),
                                .checksum = verify_checksum(reader, heading)};
    record_read(&info_record, &snapshot.info, NULL, reader);
    if (snapshot.info.recording && strchr(snapshot.info.recording, '/'))
        gr_line_reader_fail(reader, "the recording is in another folder");
    read_messages(&snapshot.messages, reader);
    snapshot_levels_read(snapshot.adventure, reader);
    snapshot_game_read(snapshot.game, reader);
    if (!gr_line_reader_match(reader, checksum_word))
        gr_line_reader_fail_as_newer(reader, reader->line);

    const char *impossibility = reader->fault ? NULL : validate_game(snapshot.game);
    if (impossibility)
        reader->fault = gr_format_text("is damaged: %s", impossibility);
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
