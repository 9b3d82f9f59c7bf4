/* Reads a save's log, and tells it from other files. */
#include "base/save/log.h"

#include <sys/stat.h>

gr_text_file *gr_slot_read_log(const gr_slot *slot, gr_diagnostics *diagnostics)
{
    return S_ISREG(gr_file_status(slot->log_path).mode)
               ? gr_text_file_read_within(slot->log_path, GR_MAX_STORED_MIB, diagnostics)
               : gr_text_file_from_memory(slot->log_path, "", 0);
}

gr_log_survey gr_survey_log(const char *text, size_t size, gr_log_entry_test *is_entry,
                            void *context)
{
    gr_log_survey survey = {.has_zeros = memchr(text, '\0', size) != NULL};
    gr_line_reader reader;

    for (gr_line_reader_open(&reader, text, size);
         gr_line_reader_has_line(&reader) && !gr_line_reader_is_torn(&reader);
         gr_line_reader_advance(&reader)) {
        const char *after = gr_line_reader_match(&reader, "after");
        if (reader.number == 1 && gr_line_reader_match(&reader, "gridrogue log")) {
            survey.has_heading = true;
        } else if (after && !survey.entries && gr_read_digest(after, &survey.after)) {
            survey.has_after = true;
        } else if (is_entry(reader.line, context)) {
            survey.entries = survey.entries ? survey.entries : reader.start;
        } else {
            survey.has_stray_line |= !survey.entries;
        }
    }
    gr_line_reader_close(&reader);
    return survey;
}

/* A kill can leave part of a heading, and a power cut can turn any end of a log into zeros. */
static bool is_a_log(const gr_text_file *log, gr_log_survey survey)
{
    size_t size = log->size;

    while (size > 0 && log->text[size - 1] == '\0')
        size--;
    return survey.has_heading || survey.has_after || survey.entries ||
           (size == strlen(log->text) && strncmp(log->text, "gridrogue log 1", size) == 0);
}

gr_slot_state gr_slot_check_log(const gr_slot *slot, gr_log_entry_test *is_entry, void *context,
                                gr_diagnostics *diagnostics)
{
    gr_text_file *log = gr_slot_read_log(slot, diagnostics);
    if (!log)
        return GR_SLOT_UNUSABLE;

    gr_slot_state state = GR_SLOT_UNCLAIMED;
    gr_line_reader reader;
    gr_line_reader_open(&reader, log->text, log->size);
    if (!gr_read_heading(&reader, LOG_FORMAT) && reader.newer) {
        gr_report_failure(diagnostics, log->name, "this log of a save %s", reader.fault);
        state = GR_SLOT_UNUSABLE;
    } else if (!is_a_log(log, gr_survey_log(log->text, log->size, is_entry, context))) {
        gr_report_failure(diagnostics, log->name,
                          "the save's log needs this name, but this file is not a log");
        state = GR_SLOT_FOREIGN_LOG;
    }
    gr_line_reader_close(&reader);
    gr_text_file_free(log);
    return state;
}

char *gr_slot_keep_log(const gr_slot *slot)
{
    gr_text_file *log = gr_slot_read_log(slot, &(gr_diagnostics){0});
    char *path = gr_format_text("%s.kept-XXXXXX", slot->log_path);
    int file = log ? mkstemp(path) : -1;
    const bool kept = file >= 0 && gr_write_at(file, 0, log->text, log->size);

    gr_close_file(&file);
    gr_text_file_free(log);
    if (!kept)
        free(path);
    return kept ? path : NULL;
}
