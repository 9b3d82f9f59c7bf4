/* Reads a recording, and checks it against the rules. */
#include "store/recording.h"

#include <string.h>

#include "store/snapshot.h"
#include "store/step.h"

const struct format recording_format = {"recording", 1};

/* Takes the line into the frame if it ends one, and says whether it did. */
static bool scan_ending(struct scanner *scanner, struct frame *frame)
{
    const char *rules = scanner_match(scanner, "rules");
    const bool torn = scanner_is_torn(scanner);
    struct step step;
    int64_t version;

    if (rules && read_integer(rules, 1, INT32_MAX, &version))
        frame->rules = (int32_t)version;
    else if (!rules && !scanner_match(scanner, "turn"))
        return false;
    else if (!rules && step_read(scanner->line, &step))
        frame->turn = step.turn;
    else
        return !torn && scanner_fail(scanner, "that is no way to end a turn");
    frame->ending = scanner->start;
    return true;
}

static void scan_frames(struct recording *recording, struct scanner *scanner)
{
    for (struct frame frame = {.changes = scanner->start}; scanner_has_line(scanner);
         scanner_advance(scanner)) {
        if (scan_ending(scanner, &frame)) {
            LIST_ADD(recording->frames, frame);
            frame.changes = scanner->next;
        }
    }
    if (recording->frames.count == 0)
        scanner_fail(scanner, "it is cut short");
}

bool recording_read(struct recording *recording, const struct source *source, struct report *report)
{
    struct scanner scanner;

    scanner_open(&scanner, source->text, source->size);
    scan_heading(&scanner, recording_format);
    *recording = (struct recording){source->name, scanner.start, .end = scanner.end};
    snapshot_skip(&scanner);
    scan_frames(recording, &scanner);

    const bool read = !scanner.fault;
    if (!read) {
        report_failure(report, source->name, "this recording %s", scanner.fault);
        recording_free(recording);
    }
    scanner_close(&scanner);
    return read;
}

void recording_free(struct recording *recording)
{
    free(recording->frames.at);
    *recording = (struct recording){0};
}

static void audit_frame(const struct recording *recording, const struct frame *frame,
                        struct game *game, struct audit *audit)
{
    struct scanner scanner;
    struct step step;

    scanner_open(&scanner, frame->ending, (size_t)(recording->end - frame->ending));
    if (step_read(scanner.line, &step)) {
        audit->turn = step.turn;
        audit->differs = !step_retrace(step, game);
        audit->commands += !audit->differs;
    }
    if (audit->rules == RULES_VERSION)
        audit->rules = frame->rules;
    scanner_close(&scanner);
}

bool recording_verify(const struct recording *recording, bool (*go_on)(size_t done, size_t total),
                      struct audit *audit, struct report *report)
{
    struct scanner scanner;

    scanner_open(&scanner, recording->state, (size_t)(recording->end - recording->state));
    scanner.number++;
    struct snapshot snapshot = snapshot_read(&scanner);
    if (!snapshot.game)
        report_failure(report, recording->name, "this recording's starting state %s",
                       scanner.fault);
    scanner_close(&scanner);
    if (!snapshot.game)
        return false;

    *audit = (struct audit){.turn = snapshot.game->turn, .rules = RULES_VERSION};
    for (size_t i = 0;
         i < recording->frames.count && !audit->differs && go_on(i, recording->frames.count); i++)
        audit_frame(recording, &recording->frames.at[i], snapshot.game, audit);
    audit->finished = snapshot.game->fate != FATE_PLAYING;
    snapshot_free(&snapshot);
    return true;
}
