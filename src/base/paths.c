/* Takes paths apart, and makes names for files. */
#include "gridrogue/kit.h"

#include <string.h>

enum { MAX_STEM_SIZE = 40 };

const char *gr_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

char *gr_path_beside(const char *neighbour, const char *name)
{
    return gr_format_text("%.*s%s", (int)(gr_file_name(neighbour) - neighbour), neighbour, name);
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
