/*
 * Reads a file of plain settings through inih. The reader that feeds it counts the lines, takes off
 * their indents, and refuses one that inih would split.
 */
#include "base/ini/settings.h"

#include <ini.h>
#include <string.h>

#include "base/ini/scan.h"

struct reader {
    const struct source *source;
    struct diagnostics *diagnostics;
    setting_visitor *visit;
    void *context;
    struct line line;
    size_t indent;
    bool expecting; /* inih has a line that should be a setting, and has not said that it is */
};

static struct location locate(const struct reader *reader, size_t offset)
{
    return (struct location){reader->source, reader->line.number, (int32_t)offset};
}

static int take_setting(void *context, const char *section, const char *key, const char *value)
{
    struct reader *reader = context;
    const char *line = reader->line.text;
    const size_t after_sign = strcspn(line, "=:") + 1;

    if (!value)
        return true;
    reader->expecting = false;
    reader->visit(reader->context,
                  &(struct setting){section, key, value, locate(reader, reader->indent),
                                    locate(reader, after_sign + strspn(line + after_sign, " \t"))});
    return true;
}

static char *feed_inih(char *buffer, int size, void *context)
{
    struct reader *reader = context;
    const size_t room = (size_t)size - sizeof "\r\n";

    if (reader->expecting)
        report_error(reader->diagnostics, locate(reader, reader->indent),
                     "expected \"key = value\" or a [section]");
    reader->expecting = false;
    while (!report_has_stopped(reader->source) && source_next_line(reader->source, &reader->line)) {
        reader->indent = strspn(reader->line.text, " \t");

        const char *start = reader->line.text + reader->indent;
        const char *end = drop_blanks(start, reader->line.text + reader->line.length);
        const size_t length = (size_t)(end - start);
        if (is_comment_or_end(start, end))
            continue;
        if (length <= room) {
            reader->expecting = *start != '[' || !memchr(start, ']', length);
            memcpy(mempcpy(buffer, start, length), "\n", sizeof "\n");
            return buffer;
        }
        report_error(reader->diagnostics, locate(reader, reader->indent),
                     "the line is too long: the limit is %zu bytes", room);
    }
    return NULL;
}

void settings_read(const char *path, struct diagnostics *diagnostics, setting_visitor *visit,
                   void *context)
{
    struct source *source = source_read(path, diagnostics);
    struct reader reader = {
        .source = source, .diagnostics = diagnostics, .visit = visit, .context = context};

    if (!source)
        return;
    if (source_check_text(source, diagnostics))
        ini_parse_stream(feed_inih, &reader, take_setting, &reader);
    source_free(source);
}
