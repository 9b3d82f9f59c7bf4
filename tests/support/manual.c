/* Compares, and rewrites, the generated parts of man pages. */
#include "support/manual.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "support/scratch.h"
#include "support/test.h"

static const char *find_mark(const char *manual, const char *mark, const char *part)
{
    char *line = gr_format_text(".\\\" %s %s\n", mark, part);
    const char *found = strstr(manual, line);

    free(line);
    ck_assert_msg(found != NULL, "the page has no mark %s %s", mark, part);
    return found;
}

void assert_manual_part(const char *page, const char *part, const char *text)
{
    char *path = gr_format_text("%s/man/%s", SOURCE_DIR, page);
    const char *manual = read_file(path);
    const char *start = strchr(find_mark(manual, "BEGIN", part), '\n') + 1;
    const char *end = find_mark(start, "END", part);
    char *wanted = gr_format_text("%.*s%s%s", (int)(start - manual), manual, text, end);

    if (getenv("UPDATE_MAN") && strcmp(manual, wanted) != 0)
        manual = read_file(write_file(path, wanted));
    ck_assert_msg(strcmp(manual, wanted) == 0,
                  "\"%s\" in man/%s is out of date: run make check UPDATE_MAN=1", part, page);
    free(wanted);
    free(path);
}
