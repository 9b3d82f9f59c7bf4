/* The two files that hold a save: the snapshot, and the log of the commands since. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/save/log.h"
#include "base/save/replace_file.h"

/* ---- The lock ---- */

/* A symbolic link is followed, or renaming would replace it. */
void gr_slot_open(gr_slot *slot, const char *path)
{
    *slot = (gr_slot){.path = gr_follow_links(strcmp(path, "-") == 0 ? "./-" : path),
                      .log = -1,
                      .found = gr_file_status(path)};
    slot->log_path = gr_format_text("%s.turns", slot->path);
}

/* The last holder may remove the log between the open and the lock, which then guards nothing. */
static bool lock_log(gr_slot *slot)
{
    const mode_t mode = slot->found.mode ? (slot->found.mode & 0666) | S_IRUSR | S_IWUSR : 0666;
    struct stat locked;

    do {
        gr_close_file(&slot->log);
        slot->log = open(slot->log_path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, mode);
        if (slot->log < 0 || flock(slot->log, LOCK_EX | LOCK_NB) != 0 ||
            fstat(slot->log, &locked) != 0) {
            gr_close_file(&slot->log);
            return false;
        }
    } while (locked.st_ino != gr_file_status(slot->log_path).inode);
    return true;
}

static void unlock_log(gr_slot *slot)
{
    if (slot->log >= 0 && gr_file_status(slot->log_path).size == 0)
        unlink(slot->log_path);
    gr_close_file(&slot->log);
}

bool gr_slot_claim(gr_slot *slot)
{
    if (slot->log >= 0)
        return true;
    if (!lock_log(slot))
        return false;

    const gr_file_info now = gr_file_status(slot->path);
    if (now.inode == slot->found.inode && now.modified == slot->found.modified)
        return true;
    unlock_log(slot);
    errno = EWOULDBLOCK;
    return false;
}

gr_slot_state gr_slot_take(gr_slot *slot, gr_log_entry_test *is_entry, void *context,
                           gr_diagnostics *diagnostics)
{
    if (slot->found.mode && !S_ISREG(slot->found.mode)) {
        gr_report_failure(diagnostics, slot->path, "a save must be a file, and this is %s",
                          S_ISDIR(slot->found.mode) ? "a folder" : "not one");
        return GR_SLOT_UNUSABLE;
    }

    const gr_slot_state state = gr_slot_check_log(slot, is_entry, context, diagnostics);
    if (state != GR_SLOT_UNCLAIMED)
        return state;
    if (gr_slot_claim(slot))
        return GR_SLOT_CLAIMED;
    if (errno != EWOULDBLOCK)
        return GR_SLOT_UNCLAIMED;
    gr_report_failure(diagnostics, slot->path, "this save is in use by another copy of %s",
                      gr_program_name());
    return GR_SLOT_IN_USE;
}

void gr_slot_close(gr_slot *slot)
{
    unlock_log(slot);
    free(slot->path);
    free(slot->log_path);
}

/* ---- Writing ---- */

static bool empty_log(gr_slot *slot)
{
    slot->logged = 0;
    return ftruncate(slot->log, 0) == 0;
}

bool gr_slot_store(gr_slot *slot, const char *snapshot, size_t size, uint64_t checksum)
{
    if (size > (size_t)GR_MAX_STORED_MIB << 20) {
        errno = EFBIG;
        return false;
    }
    /* The mode outlasts the file, which is removed when its run is given up. */
    const mode_t mode = gr_file_status(slot->path).mode;
    const bool stored = gr_replace_file(slot->path, mode ? mode : slot->found.mode, snapshot, size);

    if (stored)
        slot->checksum = checksum;
    return stored && empty_log(slot);
}

bool gr_slot_log(gr_slot *slot, const char *line)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    if (slot->logged == 0) {
        gr_write_heading(out, LOG_FORMAT);
        fprintf(out, "after %016" PRIx64 "\n", slot->checksum);
    }
    fputs(line, out);

    char *text = gr_strbuf_close(&buffer);
    const bool written = gr_write_at(slot->log, slot->logged, text, buffer.size);
    if (written)
        slot->logged += (int64_t)buffer.size;
    free(text);
    return written;
}

bool gr_slot_empty(gr_slot *slot)
{
    return (unlink(slot->path) == 0 || errno == ENOENT) && empty_log(slot);
}

/* The log goes first. After a crash between the two, the next attempt moves the save to join it. */
bool gr_slot_move(const char *from, const char *to)
{
    gr_slot old, new;

    gr_slot_open(&old, from);
    gr_slot_open(&new, to);
    const bool moved =
        gr_slot_claim(&old) &&
        (gr_file_status(old.log_path).size == 0 || rename(old.log_path, new.log_path) == 0) &&
        rename(old.path, new.path) == 0;
    gr_slot_close(&old);
    gr_slot_close(&new);
    return moved;
}
