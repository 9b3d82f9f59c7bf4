/* The two files that hold a run: the snapshot, and the log of the commands since. */
#include "save/slot.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/files.h"
#include "base/number.h"
#include "base/strbuf.h"
#include "level/search_path.h"

static const struct file_format log_format = {"log", 1};

/* Only the folder is resolved, so that a run outlives its level's file. */
static char *level_slot_name(const char *path)
{
    char *folder = path_beside(path, "."), *resolved = realpath(folder, NULL);
    char *whole = format_text("%s/%s", resolved ? resolved : folder, basename(path));
    char *stem = file_stem(basename(path));
    char *name = format_text("%s-%016" PRIx64, stem, digest_lines(whole, whole + strlen(whole)));

    free(folder);
    free(resolved);
    free(whole);
    free(stem);
    return name;
}

char *slot_path(const char *level_path, const uint64_t *seed)
{
    char *level = level_path ? level_slot_name(level_path) : copy_text("campaign");
    char *name = seed ? format_text("saves/%s-seed-%" PRIu64 ".save", level, *seed)
                      : format_text("saves/%s.save", level);
    char *path = state_path(name);

    free(level);
    free(name);
    return path;
}

/* ---- The lock ---- */

static struct stat status_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

/* A symbolic link is followed, or renaming would replace it. */
void slot_open(struct slot *slot, const char *path)
{
    struct stat link;
    char *target = lstat(path, &link) == 0 && S_ISLNK(link.st_mode) ? realpath(path, NULL) : NULL;

    *slot = (struct slot){.log = -1, .found = status_of(path)};
    slot->path = target ? target : copy_text(strcmp(path, "-") == 0 ? "./-" : path);
    slot->log_path = format_text("%s.turns", slot->path);
}

/* The last holder may remove the log between the open and the lock, which then guards nothing. */
static bool lock_log(struct slot *slot)
{
    struct stat locked;

    do {
        close_file(&slot->log);
        slot->log = open(slot->log_path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, DEFFILEMODE);
        if (slot->log < 0 || flock(slot->log, LOCK_EX | LOCK_NB) != 0 ||
            fstat(slot->log, &locked) != 0) {
            close_file(&slot->log);
            return false;
        }
    } while (locked.st_ino != status_of(slot->log_path).st_ino);
    return true;
}

static void unlock_log(struct slot *slot)
{
    if (slot->log >= 0 && status_of(slot->log_path).st_size == 0)
        unlink(slot->log_path);
    close_file(&slot->log);
}

bool slot_claim(struct slot *slot)
{
    if (slot->log >= 0)
        return true;
    if (!lock_log(slot))
        return false;

    const struct stat now = status_of(slot->path);
    if (now.st_ino == slot->found.st_ino && now.st_mtime == slot->found.st_mtime)
        return true;
    unlock_log(slot);
    errno = EWOULDBLOCK;
    return false;
}

void slot_close(struct slot *slot)
{
    unlock_log(slot);
    free(slot->path);
    free(slot->log_path);
}

/* ---- Writing ---- */

static bool empty_log(struct slot *slot)
{
    slot->logged = 0;
    return ftruncate(slot->log, 0) == 0;
}

bool slot_store(struct slot *slot, const char *snapshot, size_t size, uint64_t checksum)
{
    if (size > (size_t)MAX_STORED_MIB << 20) {
        errno = EFBIG;
        return false;
    }
    char *temporary = format_text("%s.saving", slot->path);
    const bool stored = replace_file(slot->path, temporary, snapshot, size);

    free(temporary);
    if (stored)
        slot->checksum = checksum;
    return stored && empty_log(slot);
}

bool slot_log(struct slot *slot, struct log_entry step, int64_t recorded)
{
    struct strbuf buffer;
    FILE *out = strbuf_open(&buffer);

    if (slot->logged == 0) {
        write_heading(out, log_format);
        fprintf(out, "after %016" PRIx64 "\n", slot->checksum);
    }
    fprintf(out, "%" PRId64 " ", recorded);
    log_entry_write(step, out);

    char *text = strbuf_close(&buffer);
    const bool written = write_at(slot->log, slot->logged, text, buffer.size);
    if (written)
        slot->logged += (int64_t)buffer.size;
    free(text);
    return written;
}

bool slot_empty(struct slot *slot)
{
    return (unlink(slot->path) == 0 || errno == ENOENT) && empty_log(slot);
}

/* ---- Reading ---- */

static struct snapshot read_snapshot(const struct source *source, struct diagnostics *diagnostics)
{
    struct line_reader reader;

    line_reader_open(&reader, source->text, source->size);
    struct snapshot snapshot = snapshot_read(&reader);
    while (line_reader_has_line(&reader) && !*reader.line)
        line_reader_advance(&reader);
    if (line_reader_has_line(&reader))
        line_reader_fail(&reader, "there is more after the checksum");
    if (reader.fault) {
        report_failure(diagnostics, source->name, "this save %s", reader.fault);
        snapshot_free(&snapshot);
    }
    line_reader_close(&reader);
    return snapshot;
}

/* Gives the checksum of the snapshot that the log follows. */
static bool scan_log_heading(struct line_reader *reader, uint64_t *checksum)
{
    const char *after =
        read_heading(reader, log_format) ? line_reader_match(reader, "after") : NULL;
    const bool sound = after && read_digest(after, checksum);

    line_reader_advance(reader);
    return sound;
}

static bool follow_line(struct snapshot *snapshot, char *line)
{
    struct log_entry step;

    snapshot->history.commands++;
    return parse_integer(strsep(&line, " "), 0, INT64_MAX / 2, &snapshot->history.recorded) &&
           line && log_entry_read(line, &step) && log_entry_replay(step, snapshot->game);
}

/*
 * Follows the log's first `*size` bytes, but for a torn line, whose turn was never shown. If a line
 * leads astray, the snapshot is spoilt, and `*size` becomes that of the lines before it.
 */
static bool follow_log(struct snapshot *snapshot, const char *log, size_t *size)
{
    struct line_reader reader;
    uint64_t after;

    line_reader_open(&reader, log, *size);
    bool followed = scan_log_heading(&reader, &after);
    const bool follows = followed && after == snapshot->checksum;
    while (follows && line_reader_has_line(&reader) && !line_reader_is_torn(&reader) &&
           (followed = follow_line(snapshot, reader.line)))
        line_reader_advance(&reader);
    *size = follows ? (size_t)(reader.start - log) : 0;
    line_reader_close(&reader);
    return followed;
}

static enum recovery recover(struct snapshot *snapshot, const struct source *save,
                             const struct source *log)
{
    size_t size = log->size;

    if (size == 0)
        return RECOVERED_NOTHING;
    if (follow_log(snapshot, log->text, &size))
        return RECOVERED_ALL;
    snapshot_free(snapshot);
    *snapshot = read_snapshot(save, &(struct diagnostics){0});
    follow_log(snapshot, log->text, &size);
    return RECOVERED_PART;
}

/* No log is an empty one. NULL after reporting that it may hold turns that cannot be read here. */
static struct source *read_log(const struct slot *slot, struct diagnostics *diagnostics)
{
    if (!S_ISREG(status_of(slot->log_path).st_mode))
        return source_from_memory(slot->log_path, "", 0);

    struct source *log = source_read_within(slot->log_path, MAX_STORED_MIB, diagnostics);
    if (!log)
        return NULL;

    struct line_reader reader;
    line_reader_open(&reader, log->text, log->size);
    if (!read_heading(&reader, log_format) && reader.newer) {
        report_failure(diagnostics, log->name, "this log of a save %s", reader.fault);
        source_free(log);
        log = NULL;
    }
    line_reader_close(&reader);
    return log;
}

struct snapshot slot_load(struct slot *slot, enum recovery *recovery,
                          struct diagnostics *diagnostics)
{
    struct source *save = source_read_within(slot->path, MAX_STORED_MIB, diagnostics);
    struct snapshot snapshot = save ? read_snapshot(save, diagnostics) : (struct snapshot){0};
    struct source *log = snapshot.game ? read_log(slot, diagnostics) : NULL;

    slot->checksum = snapshot.checksum;
    if (log)
        *recovery = recover(&snapshot, save, log);
    else
        snapshot_free(&snapshot);
    source_free(log);
    source_free(save);
    return snapshot;
}
