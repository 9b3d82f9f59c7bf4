/* Names files, and writes them so that a crash spoils nothing. */
#include "gridrogue/kit.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_STEM_SIZE = 40, MOST_LINKS = 40 };

char *gr_path_beside(const char *neighbour, const char *name)
{
    const char *slash = strrchr(neighbour, '/');

    return gr_format_text("%.*s%s", slash ? (int)(slash + 1 - neighbour) : 0, neighbour, name);
}

void gr_make_folders(const char *path)
{
    char *folder = gr_copy_text(path);

    for (char *slash = folder; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
    }
    free(folder);
}

char *gr_file_stem(const char *text)
{
    char stem[MAX_STEM_SIZE + 1];
    size_t length = 0;

    for (; *text && *text != '.' && length < MAX_STEM_SIZE; text++) {
        if ((*text >= 'a' && *text <= 'z') || (*text >= '0' && *text <= '9'))
            stem[length++] = *text;
        else if (*text >= 'A' && *text <= 'Z')
            stem[length++] = (char)(*text - 'A' + 'a');
        else if (length > 0 && stem[length - 1] != '-')
            stem[length++] = '-';
    }
    stem[length] = '\0';
    return gr_copy_text(length > 0 ? stem : "level");
}

bool gr_write_at(int descriptor, int64_t offset, const char *text, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written = pwrite(descriptor, text + done, size - done, offset + (off_t)done);
        if (written < 0) {
            const int cause = errno;
            if (ftruncate(descriptor, offset) != 0)
                errno = cause;
            return false;
        }
        done += (size_t)written;
    }
    return true;
}

void gr_close_file(int *descriptor)
{
    const int cause = errno;

    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
    errno = cause;
}

/* Makes a rename last. Some file systems cannot, and the old file is then what a crash leaves. */
static void sync_folder_of(const char *path)
{
    char *copy = gr_copy_text(path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (folder >= 0)
        fsync(folder);
    gr_close_file(&folder);
    free(copy);
}

static bool replace_by_way_of(const char *path, const char *temporary, mode_t mode,
                              const char *text, size_t size)
{

    int file = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
                    mode ? S_IRUSR | S_IWUSR : DEFFILEMODE);
    if (file < 0)
        return false;

    if (mode)
        fchmod(file, mode & ACCESSPERMS);

    if (!gr_write_at(file, 0, text, size) || fsync(file) != 0) {
        gr_close_file(&file);
    } else if (close(file) == 0 && rename(temporary, path) == 0) {
        sync_folder_of(path);
        return true;
    }
    const int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

/* The temporary file's name is one that nobody else would give, and a crash leaves only the one. */
bool gr_replace_file(const char *path, mode_t mode, const char *text, size_t size)
{
    char *temporary = gr_format_text("%s.gridrogue-saving", path);
    const bool replaced = replace_by_way_of(path, temporary, mode, text, size);

    free(temporary);
    return replaced;
}

char *gr_follow_links(const char *path)
{
    char *followed = gr_copy_text(path), target[PATH_MAX];
    ssize_t length;

    for (int links = 0;
         links < MOST_LINKS && (length = readlink(followed, target, sizeof target)) > 0; links++) {
        const char *slash = strrchr(followed, '/');
        const int folder_length = slash && *target != '/' ? (int)(slash + 1 - followed) : 0;
        char *next = gr_format_text("%.*s%.*s", folder_length, followed, (int)length, target);

        free(followed);
        followed = next;
    }
    return followed;
}

struct stat gr_file_status(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? status : (struct stat){0};
}
