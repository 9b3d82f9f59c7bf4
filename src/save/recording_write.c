/* Writes a run's recording. */
#include "save/recording_write.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "save/recording_read.h"

/* A recording is full this far short of what can be read, which is more than any frame takes. */
enum { HEADROOM = 1 << 20, FULL_SIZE = (GR_MAX_STORED_MIB << 20) - HEADROOM };

bool recorder_is_full(const struct recorder *recorder)
{
    return recorder->size >= FULL_SIZE;
}

char *recording_path(const char *name)
{
    char *folder = gr_state_path("recordings"), *path = gr_format_text("%s/%s", folder, name);

    free(folder);
    return path;
}

void recorder_close(struct recorder *recorder)
{
    gr_close_file(&recorder->file);
    free(recorder->name);
    *recorder = (struct recorder){.file = -1};
}

/* Removes a file that has only just been made. */
static bool discard(struct recorder *recorder)
{
    const int cause = errno;
    char *path = recording_path(recorder->name);

    unlink(path);
    free(path);
    recorder_close(recorder);
    errno = cause;
    return false;
}

/* Gives the name of a file that is probably not there yet. The caller frees it. */
static char *draw_name(const char *date, const char *stem)
{
    return gr_format_text("%s-%s-%06" PRIx64 ".rec", date, stem, gr_random_seed() & 0xFFFFFF);
}

/* Makes an empty file, such as 2027-01-02-kennels-a3f09c.rec. */
static bool create(struct recorder *recorder, const struct game *game)
{
    char date[sizeof "YYYY-MM-DD"] = "";
    struct tm today;

    if (localtime_r(&(time_t){time(NULL)}, &today))
        strftime(date, sizeof date, "%F", &today);

    char *stem = gr_file_stem(adventure_title(game->adventure));
    do {
        recorder_close(recorder);
        recorder->name = draw_name(date, stem);

        char *path = recording_path(recorder->name);
        gr_make_folders(path);
        recorder->file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
        free(path);
    } while (recorder->file < 0 && errno == EEXIST);
    free(stem);
    if (recorder->file < 0) {
        recorder_close(recorder);
        return false;
    }
    flock(recorder->file, LOCK_EX);
    return true;
}

static bool copy_start(int from, int to, int64_t size)
{
    char block[BUFSIZ];

    for (int64_t copied = 0; copied < size;) {
        const ssize_t count = pread(from, block, (size_t)GR_MIN(size - copied, BUFSIZ), copied);
        if (count <= 0 || !gr_write_at(to, copied, block, (size_t)count))
            return false;
        copied += count;
    }
    return true;
}

static bool branch_off(struct recorder *recorder, const struct game *game, int original)
{
    const int64_t size = recorder->size;
    if (!create(recorder, game))
        return false;
    if (!copy_start(original, recorder->file, size))
        return discard(recorder);
    recorder->size = size;
    return true;
}

bool recorder_resume(struct recorder *recorder, const struct game *game)
{
    if (!recorder->name || recorder->file >= 0)
        return recorder->file >= 0;

    char *path = recording_path(recorder->name);
    int file = open(path, O_RDWR | O_CLOEXEC);
    const bool alone = file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0;
    struct stat status;
    const bool whole = file >= 0 && fstat(file, &status) == 0 && recorder->size > 0 &&
                       status.st_size >= recorder->size;

    free(path);
    if (whole && alone && status.st_size == recorder->size) {
        recorder->file = file;
        return true;
    }
    const bool copied = whole && branch_off(recorder, game, file);
    gr_close_file(&file);
    if (!copied)
        recorder_close(recorder);
    return copied;
}

static bool append(struct recorder *recorder, const char *text)
{
    const size_t size = strlen(text);
    const bool written = gr_write_at(recorder->file, recorder->size, text, size);

    recorder->size += (int64_t)size;
    return written;
}

static bool start(struct recorder *recorder, const struct game *game, struct run_info info)
{
    if (!create(recorder, game))
        return false;

    gr_strbuf buffer;
    gr_write_heading(gr_strbuf_open(&buffer), recording_format);
    info.recording = info.level_path = NULL;
    info.recorded = 0;

    char *heading = gr_strbuf_close(&buffer),
         *state = snapshot_write(game, &info, NULL, &(uint64_t){0});
    errno = EFBIG;
    const bool written = strlen(state) < FULL_SIZE - HEADROOM && append(recorder, heading) &&
                         append(recorder, state);
    free(heading);
    free(state);
    return written || discard(recorder);
}

bool recorder_open(struct recorder *recorder, const struct game *game, struct run_info info)
{
    return recorder_resume(recorder, game) || start(recorder, game, info);
}

bool recorder_add(struct recorder *recorder, const char *text)
{
    if (append(recorder, text))
        return true;
    recorder_close(recorder);
    return false;
}
