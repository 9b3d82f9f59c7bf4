/* Wraps the system calls that storing a file needs. */
#include "gridrogue/kit.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void gr_make_folders(const char *path)
{
    char *folder = gr_copy_text(path);

    for (char *slash = folder; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
    }
    free(folder);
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

gr_file_info gr_file_status(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return (gr_file_info){0};
    return (gr_file_info){status.st_mode, status.st_ino, status.st_size, status.st_mtime};
}
