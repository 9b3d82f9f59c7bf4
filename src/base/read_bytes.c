/* Reads a whole file, up to a limit. */
#include "base/read_bytes.h"

#include <errno.h>
#include <sys/stat.h>

enum { FIRST_STREAM_CAPACITY = 1 << 16 };

/* Returns NULL with errno set, which is EFBIG past the limit. */
static char *read_stream(FILE *stream, size_t limit, size_t *total)
{
    struct stat status;
    if (fstat(fileno(stream), &status) != 0)
        return NULL;

    size_t capacity = status.st_size > 0 ? (size_t)status.st_size : FIRST_STREAM_CAPACITY;
    size_t size = 0;
    char *text = NULL;
    int fault = EFBIG;
    while (capacity <= limit && size <= limit) {
        text = gr_check_alloc(realloc(text, capacity + 1));
        size += fread(text + size, 1, capacity + 1 - size, stream);
        if (ferror(stream)) {
            fault = errno;
            break;
        }
        if (size <= capacity) {
            *total = size;
            text[size] = '\0';
            return text;
        }
        capacity = capacity < limit / 2 ? capacity * 2 : limit;
    }
    free(text);
    errno = fault;
    return NULL;
}

const char *gr_name_of_path(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

char *gr_read_bytes(const char *path, int limit_mib, size_t *size, gr_diagnostics *diagnostics)
{
    const bool piped = strcmp(path, "-") == 0;
    const char *name = gr_name_of_path(path);
    FILE *stream = piped ? stdin : fopen(path, "re");
    char *bytes = stream ? read_stream(stream, (size_t)limit_mib << 20, size) : NULL;

    if (!bytes && errno == EFBIG)
        gr_report_failure(diagnostics, name, "it is too large: the limit is %d MiB", limit_mib);
    else if (!bytes && errno == EISDIR)
        gr_report_failure(diagnostics, name, "it is a folder (directory), not a file");
    else if (!bytes)
        gr_report_failure(diagnostics, name, "cannot read it: %s", strerror(errno));
    if (stream && !piped)
        fclose(stream);
    return bytes;
}
