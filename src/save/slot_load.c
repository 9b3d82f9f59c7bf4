/* Reads a snapshot, and follows its log as far as that leads to the states that it claims. */
#include "save/slot_load.h"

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

/* Cuts the line up, and borrows the command from it. */
static bool read_entry(char *line, int64_t *recorded, struct log_entry *entry)
{
    return gr_parse_integer(gr_text_cut(&line, ' '), 0, INT64_MAX / 2, recorded) && line &&
           log_entry_read(line, entry);
}

/* `last_turn`, unless it is NULL, is an int32_t that is given the entry's turn. */
static bool is_entry(char *line, void *last_turn)
{
    struct log_entry entry;
    const bool read = read_entry(line, &(int64_t){0}, &entry);

    if (read && last_turn)
        *(int32_t *)last_turn = entry.turn;
    return read;
}

gr_slot_state slot_take(gr_slot *slot, gr_diagnostics *diagnostics)
{
    const gr_slot_state state = gr_slot_take(slot, is_entry, NULL, diagnostics);

    if (state == GR_SLOT_FOREIGN_LOG)
        gr_report_note(diagnostics,
                       "It has been left as it is. Move it, or choose another --save.");
    if (state == GR_SLOT_IN_USE)
        gr_report_note(diagnostics, "Quit that one, or give this one another --seed or --save.");
    return state;
}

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
    int32_t last_turn = 0;
    const gr_log_survey survey = gr_survey_log(log->text, log->size, is_entry, &last_turn);
    const bool sound = survey.has_heading && survey.has_after && !survey.has_stray_line;
    const bool follows = sound && survey.after == snapshot->checksum;
    const bool stale = sound && !follows && last_turn <= snapshot->game->turn;
    const char *end = log->text + log->size;

    if (log->size == 0)
        return RECOVERED_NOTHING;
    if (!survey.entries)
        return survey.has_stray_line || survey.has_zeros ? RECOVERED_PART : RECOVERED_ALL;
    if (follow_entries(snapshot, survey.entries, &end, narrate))
        return survey.has_zeros ? RECOVERED_PART
               : follows        ? RECOVERED_ALL
                                : RECOVERED_DESPITE_DAMAGE;

    /* The entry that went astray has changed the game, so the sound ones are played afresh. */
    snapshot_free(snapshot);
    *snapshot = read_snapshot(save, &(gr_diagnostics){0});
    follow_entries(snapshot, survey.entries, &end, narrate);
    return stale && end == survey.entries ? RECOVERED_ALL : RECOVERED_PART;
}

struct snapshot slot_load(gr_slot *slot, turn_narrator *narrate, enum recovery *recovery,
                          gr_diagnostics *diagnostics)
{
    gr_text_file *save = gr_text_file_read_within(slot->path, GR_MAX_STORED_MIB, diagnostics);
    struct snapshot snapshot = save ? read_snapshot(save, diagnostics) : (struct snapshot){0};
    gr_text_file *log = snapshot.game ? gr_slot_read_log(slot, diagnostics) : NULL;

    slot->checksum = snapshot.checksum;
    if (log)
        *recovery = recover(&snapshot, save, log, narrate);
    else
        snapshot_free(&snapshot);
    gr_text_file_free(log);
    gr_text_file_free(save);
    return snapshot;
}
