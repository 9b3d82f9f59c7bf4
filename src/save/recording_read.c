/* Reads a recording, and checks it against the rules. */
#include "save/recording_read.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "save/log_entry.h"
#include "save/snapshot.h"

const gr_file_format recording_format = {"recording", 1};

/* Takes the line into the frame if it ends one, and says whether it did. */
static bool scan_ending(gr_line_reader *reader, struct frame *frame)
{
    const char *rules = gr_line_reader_match(reader, "rules");
    const bool torn = gr_line_reader_is_torn(reader);
    struct log_entry step;
    int64_t version;

    if (!rules && !gr_line_reader_match(reader, "turn"))
        return false;
    if (rules && gr_parse_integer(rules, 1, INT32_MAX, &version)) {
        frame->rules = (int32_t)version;
    } else if (!rules && log_entry_read(reader->line, &step)) {
        frame->turn = step.turn;
        frame->descents += strcmp(step.command, "descend") == 0;
    } else {
        return !torn && gr_line_reader_fail(reader, "that is no way to end a turn");
    }
    frame->ending = reader->start;
    return true;
}

static void scan_frames(struct recording *recording, gr_line_reader *reader)
{
    for (struct frame frame = {.changes = reader->start}; gr_line_reader_has_line(reader);
         gr_line_reader_advance(reader)) {
        if (scan_ending(reader, &frame)) {
            GR_LIST_ADD(recording->frames, frame);
            frame.changes = reader->next;
        }
    }
    if (recording->frames.count == 0)
        gr_line_reader_fail(reader, "it is cut short");
}

bool recording_read(struct recording *recording, const gr_text_file *source,
                    gr_diagnostics *diagnostics)
{
    gr_line_reader reader;

    gr_line_reader_open(&reader, source->text, source->size);
    gr_read_heading(&reader, recording_format);
    *recording = (struct recording){source->name, reader.start, .end = reader.end};
    snapshot_skip(&reader);
    scan_frames(recording, &reader);

    const bool read = !reader.fault;
    if (!read) {
        gr_report_failure(diagnostics, source->name, "this recording %s", reader.fault);
        recording_free(recording);
    }
    gr_line_reader_close(&reader);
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
    gr_line_reader reader;
    struct log_entry step;

    gr_line_reader_open(&reader, frame->ending, (size_t)(recording->end - frame->ending));
    if (log_entry_read(reader.line, &step)) {
        verification->turn = step.turn;
        verification->differs = !log_entry_replay(step, game);
        verification->commands += !verification->differs;
    }
    if (verification->rules == RULES_VERSION)
        verification->rules = frame->rules;
    gr_line_reader_close(&reader);
}

bool recording_verify(const struct recording *recording, bool (*go_on)(size_t done, size_t total),
                      struct verification *verification, gr_diagnostics *diagnostics)
{
    gr_line_reader reader;

    gr_line_reader_open(&reader, recording->state, (size_t)(recording->end - recording->state));
    reader.number++;
    struct snapshot snapshot = snapshot_read(&reader);
    if (!snapshot.game)
        gr_report_failure(diagnostics, recording->name, "this recording's starting state %s",
                          reader.fault);
    gr_line_reader_close(&reader);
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
