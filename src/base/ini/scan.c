/* Finds what inih does not look for in a line, which runs from `text` up to `end`. */
#include "base/ini/scan.h"

#include <string.h>

static const char no_break_space[2] = {'\xC2', '\xA0'};

/* These are inih's blanks. Lines are stripped of them all, so it never sees one as indented. */
static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v';
}

static bool is_no_break_space(const char *text)
{
    return memcmp(text, no_break_space, sizeof no_break_space) == 0;
}

const char *gr_skip_blanks(const char *text, const char *end)
{
    for (;; text++) {
        if (end - text >= 2 && is_no_break_space(text))
            text++;
        else if (text == end || !is_blank(*text))
            return text;
    }
}

const char *gr_drop_blanks(const char *text, const char *end)
{
    for (;; end--) {
        if (end - text >= 2 && is_no_break_space(end - 2))
            end--;
        else if (end == text || !is_blank(end[-1]))
            return end;
    }
}

const char *gr_find_blank(const char *text, const char *end)
{
    while (text < end && gr_skip_blanks(text, end) == text)
        text++;
    return text;
}

void gr_blank_no_break_spaces(char *text, size_t length)
{
    for (size_t i = 0; i + 1 < length; i++)
        if (is_no_break_space(text + i))
            text[i] = text[i + 1] = ' ';
}

bool gr_is_comment_or_end(const char *text, const char *end)
{
    return text == end || *text == ';' || *text == '#';
}

const char *gr_find_closing(const char *text, const char *end, char mark)
{
    while ((text = memchr(text, mark, (size_t)(end - text)))) {
        const char *rest = gr_skip_blanks(++text, end);
        if (rest == end || (is_blank(*text) && gr_is_comment_or_end(rest, end)))
            return text - 1;
    }
    return NULL;
}

bool gr_is_two_quotations(const char *text, const char *end)
{
    const size_t length = (size_t)(end - text);
    const char *first = memchr(text, '"', length), *last = end - 1;

    if (!first)
        return false;
    while (*last != '"')
        last--;
    if (first == last || first == text || last == end - 1 || memchr(text, ';', length) ||
        memchr(text, '#', length) || gr_skip_blanks(text, end) > text ||
        gr_drop_blanks(text, end) < end)
        return false;
    return !is_blank(first[-1]) && is_blank(last[-1]);
}

const char *gr_before_hash_comment(const char *text, const char *end, bool prose)
{
    for (const char *mark = text; (mark = memchr(mark, '#', (size_t)(end - mark))); mark++) {
        const char *stop = gr_drop_blanks(text, mark);
        if (stop < mark && is_blank(mark[-1]) && (!prose || mark - stop > 1 || *stop == '\t'))
            return stop;
    }
    return gr_drop_blanks(text, end);
}
