/*
 * Keeps the caller's own bytes in a slot. The snapshot and its log look like this:
 *
 *     gridrogue snapshot 1              gridrogue log 1
 *     checksum 89ab0123456789ab         after 89ab0123456789ab
 *     number 7                          0123456789abcdef throw%203,4
 *     (the bytes)                       (and so on, a command to a line)
 *
 * The checksum covers all that follows it. Snapshots are numbered so that two with the same bytes
 * differ, or a crash could leave one with the other's commands. Each command has a digest of itself
 * and of the digest before it, starting from the checksum, so none counts unless all before it do.
 */
#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/read_bytes.h"

enum { MOST_HEADING_SIZE = 256, ESCAPE = '%', HEXADECIMAL = 16 };

static const gr_file_format snapshot_format = {"snapshot", 1};

struct gr_save {
    gr_slot slot;
    bool in_state_folder; /* whose folders are made when they are needed */
    uint64_t number;      /* of the snapshot */
    uint64_t digest;      /* of the last command, or else the snapshot's checksum */
    int refusal;          /* the errno with which commands are refused, or 0 */
    char *snapshot;       /* as it was found, like the commands */
    GR_LIST(gr_bytes) commands;
};

/* ---- Commands as lines ----------------------------------------------------------------------- */

/* The caller frees it. */
static char *escape(const uint8_t *bytes, size_t size)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    for (size_t i = 0; i < size; i++)
        if (bytes[i] > ' ' && bytes[i] <= '~' && bytes[i] != ESCAPE)
            fputc(bytes[i], out);
        else
            fprintf(out, "%c%02X", ESCAPE, bytes[i]);
    return gr_strbuf_close(&buffer);
}

static gr_bytes unescape(const char *text)
{
    char *bytes = gr_allocate(strlen(text) + 1, 1);
    size_t size = 0;

    for (; *text; text++) {
        bytes[size++] = *text;
        if (*text == ESCAPE && text[1] && text[2]) {
            bytes[size - 1] = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, HEXADECIMAL);
            text += 2;
        }
    }
    return (gr_bytes){bytes, size};
}

static uint64_t next_digest(uint64_t digest, const char *escaped)
{
    return gr_hash_step(digest, gr_hash_text(escaped));
}

/* Cuts a line up, and gives its command, still escaped, or NULL if it has no digest. */
static const char *read_entry(char *line, uint64_t *digest)
{
    if (!gr_read_digest(gr_text_cut(&line, ' '), digest))
        return NULL;
    return line ? line : "";
}

static bool is_entry(char *line, void *context)
{
    (void)context;
    return read_entry(line, &(uint64_t){0}) != NULL;
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* The rest of a line that starts with `word`, or "". */
static const char *rest_after(const gr_line_reader *reader, const char *word)
{
    const char *rest = gr_line_reader_match(reader, word);

    return rest ? rest : "";
}

/* Gives where the caller's bytes start in a file that ends at `end`, unless it notes a fault. */
static const char *read_heading(gr_save *save, gr_line_reader *reader, const char *end)
{
    gr_read_heading(reader, snapshot_format);
    if (!gr_read_digest(rest_after(reader, "checksum"), &save->digest) ||
        save->digest != gr_hash_bytes(GR_FNV_START, reader->next, (size_t)(end - reader->next)))
        gr_line_reader_fail(reader, "the checksum does not match");
    gr_line_reader_advance(reader);
    if (!gr_parse_unsigned(rest_after(reader, "number"), &save->number))
        gr_line_reader_fail(reader, "it has no number");
    return reader->next;
}

static bool read_snapshot(gr_save *save, gr_bytes *snapshot, gr_diagnostics *diagnostics)
{
    size_t size;
    char *text = gr_read_bytes(save->slot.path, GR_MAX_STORED_MIB, &size, diagnostics);
    if (!text)
        return false;

    gr_line_reader reader;
    gr_line_reader_open(&reader, text, GR_MIN(size, MOST_HEADING_SIZE));
    const char *bytes = read_heading(save, &reader, text + size);
    const bool whole = !reader.fault;
    if (whole) {
        size -= (size_t)(bytes - text);
        *snapshot = (gr_bytes){memmove(text, bytes, size + 1), size};
        save->slot.checksum = save->digest;
    } else {
        gr_report_failure(diagnostics, save->slot.path, "this save %s", reader.fault);
        gr_report_note(diagnostics,
                       "It has been left as it is. To start afresh, move or remove it.");
    }
    save->snapshot = text;
    gr_line_reader_close(&reader);
    return whole;
}

/* Takes commands for as long as their digests hold, and gives where the last one ends. */
static const char *follow_entries(gr_save *save, const char *start, const char *end)
{
    gr_line_reader reader;

    for (gr_line_reader_open(&reader, start, (size_t)(end - start));
         gr_line_reader_has_line(&reader) && !gr_line_reader_is_torn(&reader);
         gr_line_reader_advance(&reader)) {
        uint64_t digest;
        const char *escaped = read_entry(reader.line, &digest);
        if (!escaped || digest != next_digest(save->digest, escaped))
            break;
        save->digest = digest;
        GR_LIST_ADD(save->commands, unescape(escaped));
    }

    const char *followed = reader.start;
    gr_line_reader_close(&reader);
    return followed;
}

static void warn_of_loss(const gr_save *save, const char *loss, gr_diagnostics *diagnostics)
{
    char *kept = gr_slot_keep_log(&save->slot);

    gr_report_warning(diagnostics, (gr_location){0}, "%s: %s", save->slot.path, loss);
    if (kept)
        gr_report_note(diagnostics, "Its log is kept as %s.", kept);
    free(kept);
}

/* Leaves the log with only the commands that were taken, so that the next can follow them. */
static bool read_commands(gr_save *save, gr_diagnostics *diagnostics)
{
    gr_slot *slot = &save->slot;
    size_t size = 0;
    char *text = S_ISREG(gr_file_status(slot->log_path).mode)
                     ? gr_read_bytes(slot->log_path, GR_MAX_STORED_MIB, &size, diagnostics)
                     : gr_copy_text("");
    if (!text)
        return false;

    const gr_log_survey log = gr_survey_log(text, size, is_entry, NULL);
    const char *end = text + size,
               *followed = log.entries ? follow_entries(save, log.entries, end) : end;
    const bool stale = log.has_after && log.after != slot->checksum && save->commands.count == 0;
    const bool has_lines_left = memchr(followed, '\n', (size_t)(end - followed)) != NULL;
    if (!stale &&
        (log.has_zeros || has_lines_left || (log.has_stray_line && !save->commands.count)))
        warn_of_loss(save, "the log is damaged, so the last commands are lost", diagnostics);

    slot->logged = save->commands.count > 0 ? followed - text : 0;
    save->refusal = ftruncate(slot->log, slot->logged) == 0 ? 0 : errno;
    free(text);
    return true;
}

static bool claim(gr_save *save)
{
    if (save->in_state_folder && save->slot.log < 0)
        gr_make_folders(save->slot.path);
    return gr_slot_claim(&save->slot);
}

static bool resume(gr_save *save, gr_bytes *snapshot, gr_diagnostics *diagnostics)
{
    gr_slot *slot = &save->slot;

    if (save->in_state_folder)
        gr_make_folders(slot->path);
    if (gr_slot_take(slot, is_entry, NULL, diagnostics) > GR_SLOT_UNCLAIMED)
        return false;
    if (slot->found.size > 0)
        return read_snapshot(save, snapshot, diagnostics) && read_commands(save, diagnostics);
    if (slot->log >= 0 && gr_file_status(slot->log_path).size > 0) {
        warn_of_loss(save, "the save is missing or empty, so it cannot be resumed", diagnostics);
        gr_slot_empty(slot);
    }
    return true;
}

gr_save *gr_save_open(const char *name, gr_saved *saved, gr_diagnostics *diagnostics)
{
    gr_save *save = gr_allocate(1, sizeof *save);
    char *file = gr_format_text("saves/%s.save", name), *path = gr_state_path(file);
    gr_bytes snapshot = {0};

    save->in_state_folder = !strchr(name, '/');
    save->refusal = ENOENT;
    gr_slot_open(&save->slot, save->in_state_folder ? path : name);
    free(file);
    free(path);
    if (resume(save, &snapshot, diagnostics)) {
        *saved = (gr_saved){snapshot, save->commands.at, save->commands.count};
        return save;
    }
    *saved = (gr_saved){0};
    gr_save_close(save);
    return NULL;
}

void gr_save_close(gr_save *save)
{
    if (!save)
        return;
    gr_slot_close(&save->slot);
    GR_LIST_EACH (command, save->commands)
        free((void *)command->at);
    free(save->commands.at);
    free(save->snapshot);
    free(save);
}

/* ---- Writing --------------------------------------------------------------------------------- */

bool gr_save_snapshot(gr_save *save, const void *bytes, size_t size)
{
    char *number = gr_format_text("number %" PRIu64 "\n", ++save->number);
    const uint64_t checksum =
        gr_hash_bytes(gr_hash_bytes(GR_FNV_START, number, strlen(number)), bytes, size);
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    gr_write_heading(out, snapshot_format);
    fprintf(out, "checksum %016" PRIx64 "\n%s", checksum, number);
    if (size > 0)
        fwrite(bytes, 1, size, out);

    char *text = gr_strbuf_close(&buffer);
    save->refusal =
        claim(save) && gr_slot_store(&save->slot, text, buffer.size, checksum) ? 0 : errno;
    save->digest = checksum;
    free(text);
    free(number);
    errno = save->refusal;
    return save->refusal == 0;
}

bool gr_save_command(gr_save *save, const void *bytes, size_t size)
{
    if (!save->refusal && (size > GR_LONGEST_LOG || save->slot.logged > GR_LONGEST_LOG))
        save->refusal = EFBIG;
    if (!save->refusal) {
        char *escaped = escape(bytes, size);
        save->digest = next_digest(save->digest, escaped);
        char *line = gr_format_text("%016" PRIx64 " %s\n", save->digest, escaped);
        save->refusal = gr_slot_log(&save->slot, line) ? 0 : errno;
        free(line);
        free(escaped);
    }
    errno = save->refusal;
    return save->refusal == 0;
}

bool gr_save_remove(gr_save *save)
{
    save->refusal = ENOENT;
    return claim(save) && gr_slot_empty(&save->slot);
}
