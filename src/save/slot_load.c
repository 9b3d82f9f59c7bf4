/* Reads a snapshot, and follows its log as far as that leads to the states that it claims. */
#include "save/slot_load.h"

#include <fcntl.h>

#include "gridrogue/kit.h"

static struct snapshot read_snapshot(const gr_text_file *source, gr_diagnostics *diagnostics)
{
    gr_line_reader reader;

    gr_line_reader_open(&reader, source->text, source->size);
    struct snapshot snapshot = snapshot_read(&reader);
    while (gr_line_reader_has_line(&reader) && !*reader.line)
        gr_line_reader_advance(&reader);
    if (gr_line_reader_has_line(&reader))
        gr_line_reader_fail(&reader, "there is more after the checksum");
    if (reader.fault) {
        gr_report_failure(diagnostics, source->name, "this save %s", reader.fault);
        snapshot_free(&snapshot);
    }
    gr_line_reader_close(&reader);
    return snapshot;
}

/* A missing log reads as empty. */
static gr_text_file *read_log(const struct slot *slot, gr_diagnostics *diagnostics)
{
    return S_ISREG(gr_file_status(slot->log_path).st_mode)
               ? gr_text_file_read_within(slot->log_path, GR_MAX_STORED_MIB, diagnostics)
               : gr_text_file_from_memory(slot->log_path, "", 0);
}

/* It cuts the line up. */
static bool read_entry(char *line, int64_t *recorded, struct log_entry *entry)
{
    return gr_parse_integer(strsep(&line, " "), 0, INT64_MAX / 2, recorded) && line &&
           log_entry_read(line, entry);
}

/* ---- What a log holds ------------------------------------------------------------------------ */

struct log_survey {
    bool has_heading, has_after;
    uint64_t after;      /* the checksum of the snapshot that it follows */
    const char *entries; /* where they start, or NULL if there are none */
    bool has_stray_line; /* before them */
    int32_t last_turn;
};

/* A torn last line is left out, as its turn was never shown. */
static struct log_survey survey_log(const gr_text_file *log)
{
    struct log_survey survey = {0};
    gr_line_reader reader;

    for (gr_line_reader_open(&reader, log->text, log->size);
         gr_line_reader_has_line(&reader) && !gr_line_reader_is_torn(&reader);
         gr_line_reader_advance(&reader)) {
        const char *after = gr_line_reader_match(&reader, "after");
        struct log_entry entry;
        if (reader.number == 1 && gr_line_reader_match(&reader, "gridrogue log")) {
            survey.has_heading = true;
        } else if (after && !survey.entries && gr_read_digest(after, &survey.after)) {
            survey.has_after = true;
        } else if (read_entry(reader.line, &(int64_t){0}, &entry)) {
            survey.entries = survey.entries ? survey.entries : reader.start;
            survey.last_turn = entry.turn;
        } else {
            survey.has_stray_line |= !survey.entries;
        }
    }
    gr_line_reader_close(&reader);
    return survey;
}

static bool has_zeros(const gr_text_file *log)
{
    return memchr(log->text, '\0', log->size) != NULL;
}

/* A kill can leave part of a heading, and a power cut can turn any end of a log into zeros. */
static bool is_a_log(const gr_text_file *log)
{
    const struct log_survey survey = survey_log(log);
    size_t size = log->size;

    while (size > 0 && log->text[size - 1] == '\0')
        size--;
    return survey.has_heading || survey.has_after || survey.entries ||
           (size == strlen(log->text) && strncmp(log->text, "gridrogue log 1", size) == 0);
}

bool slot_check_log(const struct slot *slot, gr_diagnostics *diagnostics)
{
    gr_text_file *log = read_log(slot, diagnostics);
    if (!log)
        return false;

    gr_line_reader reader;
    gr_line_reader_open(&reader, log->text, log->size);
    const bool newer = !gr_read_heading(&reader, log_format) && reader.newer, ours = is_a_log(log);
    if (newer) {
        gr_report_failure(diagnostics, log->name, "this log of a save %s", reader.fault);
    } else if (!ours) {
        gr_report_failure(diagnostics, log->name,
                          "the save's log needs this name, but this file is not a log");
        gr_report_note(diagnostics,
                       "It has been left as it is. Move it, or choose another --save.");
    }
    gr_line_reader_close(&reader);
    gr_text_file_free(log);
    return ours && !newer;
}

char *slot_keep_log(const struct slot *slot)
{
    gr_text_file *log = read_log(slot, &(gr_diagnostics){0});
    char *path = gr_format_text("%s.kept-XXXXXX", slot->log_path);
    int file = log ? mkostemp(path, O_CLOEXEC) : -1;
    const bool kept = file >= 0 && gr_write_at(file, 0, log->text, log->size);

    gr_close_file(&file);
    gr_text_file_free(log);
    if (!kept)
        free(path);
    return kept ? path : NULL;
}

/* ---- Following it ---------------------------------------------------------------------------- */

static bool follow_line(struct snapshot *snapshot, char *line, turn_narrator *narrate)
{
    const int32_t hp = snapshot->game->player.hp;
    struct log_entry entry;

    snapshot->info.commands++;
    if (!read_entry(line, &snapshot->info.recorded, &entry) ||
        !log_entry_replay(entry, snapshot->game))
        return false;
    narrate(&snapshot->messages, snapshot->game, hp);
    return true;
}

/* If a line leads astray, the snapshot is spoilt, and `*end` becomes the start of that line. */
static bool follow_entries(struct snapshot *snapshot, const char *start, const char **end,
                           turn_narrator *narrate)
{
    gr_line_reader reader;
    bool followed = true;

    gr_line_reader_open(&reader, start, (size_t)(*end - start));
    while (gr_line_reader_has_line(&reader) && !gr_line_reader_is_torn(&reader) &&
           (followed = follow_line(snapshot, reader.line, narrate)))
        gr_line_reader_advance(&reader);
    *end = reader.start;
    gr_line_reader_close(&reader);
    return followed;
}

/*
 * Each entry has the hash of the state that it leads to, so the entries can be tried whatever the
 * heading says. A crash can leave a sound log behind a newer snapshot, which then has all its
 * turns.
 */
static enum recovery recover(struct snapshot *snapshot, const gr_text_file *save,
                             const gr_text_file *log, turn_narrator *narrate)
{
    const struct log_survey survey = survey_log(log);
    const bool sound = survey.has_heading && survey.has_after && !survey.has_stray_line;
    const bool follows = sound && survey.after == snapshot->checksum;
    const bool stale = sound && !follows && survey.last_turn <= snapshot->game->turn;
    const char *end = log->text + log->size;

    if (log->size == 0)
        return RECOVERED_NOTHING;
    if (!survey.entries)
        return survey.has_stray_line || has_zeros(log) ? RECOVERED_PART : RECOVERED_ALL;
    if (follow_entries(snapshot, survey.entries, &end, narrate))
        return has_zeros(log) ? RECOVERED_PART : follows ? RECOVERED_ALL : RECOVERED_DESPITE_DAMAGE;
    snapshot_free(snapshot);
    *snapshot = read_snapshot(save, &(gr_diagnostics){0});
    follow_entries(snapshot, survey.entries, &end, narrate);
    return stale && end == survey.entries ? RECOVERED_ALL : RECOVERED_PART;
}

struct snapshot slot_load(struct slot *slot, turn_narrator *narrate, enum recovery *recovery,
                          gr_diagnostics *diagnostics)
{
    gr_text_file *save = gr_text_file_read_within(slot->path, GR_MAX_STORED_MIB, diagnostics);
    struct snapshot snapshot = save ? read_snapshot(save, diagnostics) : (struct snapshot){0};
    gr_text_file *log = snapshot.game ? read_log(slot, diagnostics) : NULL;

    slot->checksum = snapshot.checksum;
    if (log)
        *recovery = recover(&snapshot, save, log, narrate);
    else
        snapshot_free(&snapshot);
    gr_text_file_free(log);
    gr_text_file_free(save);
    return snapshot;
}
