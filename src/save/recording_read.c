/* Reads a recording, and checks it against the rules. */
#include "save/recording_read.h"

#include <string.h>

#include "base/number.h"
#include "save/log_entry.h"
#include "save/snapshot.h"

const struct file_format recording_format = {"recording", 1};

/* Takes the line into the frame if it ends one, and says whether it did. */
static bool scan_ending(struct line_reader *reader, struct frame *frame)
{
    const char *rules = line_reader_match(reader, "rules");
    const bool torn = line_reader_is_torn(reader);
    struct log_entry step;
    int64_t version;

    if (rules && parse_integer(rules, 1, INT32_MAX, &version))
        frame->rules = (int32_t)version;
    else if (!rules && !line_reader_match(reader, "turn"))
        return false;
    else if (!rules && log_entry_read(reader->line, &step))
        frame->turn = step.turn;
    else
        return !torn && line_reader_fail(reader, "that is no way to end a turn");
    frame->ending = reader->start;
    return true;
}

static void scan_frames(struct recording *recording, struct line_reader *reader)
{
    for (struct frame frame = {.changes = reader->start}; line_reader_has_line(reader);
         line_reader_advance(reader)) {
        if (scan_ending(reader, &frame)) {
            LIST_ADD(recording->frames, frame);
            frame.changes = reader->next;
        }
    }
    if (recording->frames.count == 0)
        line_reader_fail(reader, "it is cut short");
}

bool recording_read(struct recording *recording, const struct source *source,
                    struct diagnostics *diagnostics)
{
    struct line_reader reader;

    line_reader_open(&reader, source->text, source->size);
    read_heading(&reader, recording_format);
    *recording = (struct recording){source->name, reader.start, .end = reader.end};
    snapshot_skip(&reader);
    scan_frames(recording, &reader);

    const bool read = !reader.fault;
    if (!read) {
        report_failure(diagnostics, source->name, "this recording %s", reader.fault);
        recording_free(recording);
    }
    line_reader_close(&reader);
    return read;
}

void recording_free(struct recording *recording)
{
    free(recording->frames.at);
    *recording = (struct recording){0};
}

static void verify_frame(const struct recording *recording, const struct frame *frame,
                         struct game *game, struct verification *verification)
{
    struct line_reader reader;
    struct log_entry step;

    line_reader_open(&reader, frame->ending, (size_t)(recording->end - frame->ending));
    if (log_entry_read(reader.line, &step)) {
        verification->turn = step.turn;
        verification->differs = !log_entry_replay(step, game);
        verification->commands += !verification->differs;
    }
    if (verification->rules == RULES_VERSION)
        verification->rules = frame->rules;
    line_reader_close(&reader);
}

bool recording_verify(const struct recording *recording, bool (*go_on)(size_t done, size_t total),
                      struct verification *verification, struct diagnostics *diagnostics)
{
    struct line_reader reader;

    line_reader_open(&reader, recording->state, (size_t)(recording->end - recording->state));
    reader.number++;
    struct snapshot snapshot = snapshot_read(&reader);
    if (!snapshot.game)
        report_failure(diagnostics, recording->name, "this recording's starting state %s",
                       reader.fault);
    line_reader_close(&reader);
    if (!snapshot.game)
        return false;

    *verification = (struct verification){.turn = snapshot.game->turn, .rules = RULES_VERSION};
    for (size_t i = 0;
         i < recording->frames.count && !verification->differs && go_on(i, recording->frames.count);
         i++)
        verify_frame(recording, &recording->frames.at[i], snapshot.game, verification);
    verification->finished = snapshot.game->fate != FATE_PLAYING;
    snapshot_free(&snapshot);
    return true;
}
