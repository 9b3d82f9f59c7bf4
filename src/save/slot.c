/* The two files that hold a run: the snapshot, and the log of the commands since. */
#include "save/slot.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "gridrogue/kit.h"

const gr_file_format log_format = {"log", 1};

/* ---- The lock ---- */

/* A symbolic link is followed, or renaming would replace it. */
void slot_open(struct slot *slot, const char *path)
{
    *slot = (struct slot){.path = gr_follow_links(strcmp(path, "-") == 0 ? "./-" : path),
                          .log = -1,
                          .found = gr_file_status(path)};
    slot->log_path = gr_format_text("%s.turns", slot->path);
}

/* The last holder may remove the log between the open and the lock, which then guards nothing. */
static bool lock_log(struct slot *slot)
{
    const mode_t mode =
        slot->found.st_mode ? (slot->found.st_mode & DEFFILEMODE) | S_IRUSR | S_IWUSR : DEFFILEMODE;
    struct stat locked;

    do {
        gr_close_file(&slot->log);
        slot->log = open(slot->log_path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, mode);
        if (slot->log < 0 || flock(slot->log, LOCK_EX | LOCK_NB) != 0 ||
            fstat(slot->log, &locked) != 0) {
            gr_close_file(&slot->log);
            return false;
        }
    } while (locked.st_ino != gr_file_status(slot->log_path).st_ino);
    return true;
}

static void unlock_log(struct slot *slot)
{
    if (slot->log >= 0 && gr_file_status(slot->log_path).st_size == 0)
        unlink(slot->log_path);
    gr_close_file(&slot->log);
}

bool slot_claim(struct slot *slot)
{
    if (slot->log >= 0)
        return true;
    if (!lock_log(slot))
        return false;

    const struct stat now = gr_file_status(slot->path);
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
    if (size > (size_t)GR_MAX_STORED_MIB << 20) {
        errno = EFBIG;
        return false;
    }
    /* The mode outlasts the file, which is removed when its run is given up. */
    const mode_t mode = gr_file_status(slot->path).st_mode;
    const bool stored =
        gr_replace_file(slot->path, mode ? mode : slot->found.st_mode, snapshot, size);

    if (stored)
        slot->checksum = checksum;
    return stored && empty_log(slot);
}

bool slot_log(struct slot *slot, struct log_entry entry, int64_t recorded)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    if (slot->logged == 0) {
        gr_write_heading(out, log_format);
        fprintf(out, "after %016" PRIx64 "\n", slot->checksum);
    }
    fprintf(out, "%" PRId64 " ", recorded);
    log_entry_write(entry, out);

    char *text = gr_strbuf_close(&buffer);
    const bool written = gr_write_at(slot->log, slot->logged, text, buffer.size);
    if (written)
        slot->logged += (int64_t)buffer.size;
    free(text);
    return written;
}

bool slot_empty(struct slot *slot)
{
    return (unlink(slot->path) == 0 || errno == ENOENT) && empty_log(slot);
}

/* The log goes first, so that a crash between the two leaves it where the next attempt puts the
 * save. */
bool slot_move(const char *from, const char *to)
{
    struct slot old, new;

    slot_open(&old, from);
    slot_open(&new, to);
    const bool moved =
        slot_claim(&old) &&
        (gr_file_status(old.log_path).st_size == 0 || rename(old.log_path, new.log_path) == 0) &&
        rename(old.path, new.path) == 0;
    slot_close(&old);
    slot_close(&new);
    return moved;
}
