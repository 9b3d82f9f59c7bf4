/*
 * The one caller of inih, which tells headings, keys, values and comments apart.
 *
 * Given a whole file, inih would split long lines, cut long headings, hide empty sections, take an
 * indented key for more of the value above, and tell of only the first bad line. So it is given one
 * line at a time, unindented, and a long line in pieces.
 */
#include "base/ini/line.h"

#include <ini.h>
#include <string.h>

#include "base/ini/scan.h"
#include "gridrogue/kit.h"

/* The most bytes that inih keeps whole, less those that are put round a piece. */
enum { LINE_PIECE = INI_MAX_LINE - 8, HEADING_PIECE = 48 };

/* The lengths of the parts that inih found. */
struct parts {
    bool sound, has_key;
    size_t section, name, value;
};

static int take_parts(void *context, const char *section, const char *name, const char *value)
{
    if (name && value)
        *(struct parts *)context =
            (struct parts){true, true, strlen(section), strlen(name), strlen(value)};
    return true;
}

/* The text starts on its second line, where inih does not look for a byte order mark. */
static struct parts ask_inih(const char *before, const char *piece, size_t length,
                             const char *after)
{
    char text[INI_MAX_LINE] = "\n";
    char *copy = memcpy(stpcpy(text + 1, before), piece, length);
    struct parts parts = {0};

    stpcpy(copy + length, after);
    gr_blank_no_break_spaces(copy, strcspn(copy, "=:"));
    parts.sound = ini_parse_string(text, take_parts, &parts) == 0;
    return parts;
}

/* inih gives a heading only with a key, so an empty key follows each piece. */
static const char *find_heading_end(const char *text, const char *end)
{
    for (; text < end; text += HEADING_PIECE) {
        const size_t length = GR_MIN((size_t)(end - text), HEADING_PIECE);
        const struct parts parts = ask_inih("[", text, length, "]\n=");
        if (!parts.sound || parts.section < length)
            return parts.sound ? text + parts.section : NULL;
    }
    return NULL;
}

/*
 * Each piece stands between two x's, so that only a comment can shorten it. It starts a byte early,
 * because it is the blank before a semicolon that makes a comment.
 */
const char *gr_ini_line_value_end(const char *start, const char *end)
{
    for (const char *piece = start - 1; piece + 1 < end; piece += LINE_PIECE - 1) {
        const size_t length = GR_MIN((size_t)(end - piece), LINE_PIECE);
        const struct parts parts = ask_inih("=x", piece, length, "x");
        if (parts.value < length + 2)
            return gr_drop_blanks(start, GR_MAX(piece + parts.value - 1, start));
    }
    return end;
}

struct ini_line gr_ini_line_read(const char *start, const char *end)
{
    if (start < end && *start == '[')
        return (struct ini_line){LINE_HEADING, .name_end = find_heading_end(start + 1, end)};

    const size_t length = (size_t)(end - start);
    const struct parts parts = ask_inih("", start, GR_MIN(length, LINE_PIECE), "");
    if (!parts.has_key)
        return (struct ini_line){.type = parts.sound ? LINE_COMMENT : LINE_OTHER};

    const char *separator = gr_skip_blanks(start + parts.name, end);
    const char *value = separator + 1 + strspn(separator + 1, " \t\f\v");
    const bool whole = length <= LINE_PIECE;
    return (struct ini_line){LINE_KEY, start + parts.name, separator,
                             whole ? GR_MIN(value + parts.value, end)
                                   : gr_ini_line_value_end(separator + 1, end)};
}
