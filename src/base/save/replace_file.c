/* Replaces a file by way of a temporary one. */
#include "base/save/replace_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* Makes a rename last. Some file systems cannot, and the old file is then what a crash leaves. */
static void sync_folder_of(const char *path)
{
    char *name = gr_path_beside(path, ".");
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (folder >= 0)
        fsync(folder);
    gr_close_file(&folder);
    free(name);
}

static bool replace_by_way_of(const char *path, const char *temporary, mode_t mode,
                              const char *text, size_t size)
{
    int file = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
                    mode ? S_IRUSR | S_IWUSR : 0666);
    if (file < 0)
        return false;

    if (mode)
        fchmod(file, mode & 0777);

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

/* The temporary file always has the same name, so that crashes leave no more than one behind. */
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
        const int folder_length = *target == '/' ? 0 : (int)(gr_file_name(followed) - followed);
        char *next = gr_format_text("%.*s%.*s", folder_length, followed, (int)length, target);

        free(followed);
        followed = next;
    }
    return followed;
}
