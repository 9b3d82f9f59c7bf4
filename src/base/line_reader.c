/* Reads a stored file a line at a time. */
#include "base/line_reader.h"

#include <stdarg.h>
#include <string.h>

#include "base/hash.h"
#include "base/number.h"
#include "base/strbuf.h"

enum { DIGEST_DIGITS = 16, MAX_FAULT_SIZE = 256 };

/* Returns the length of the line at `*text`, less its last blanks, and moves to the next. */
static size_t pass_line(const char **text, const char *end)
{
    const char *start = *text, *stop = memchr(start, '\n', (size_t)(end - start));

    *text = stop ? stop + 1 : end;
    for (stop = stop ? stop : end; stop > start && (stop[-1] == ' ' || stop[-1] == '\t');)
        stop--;
    return (size_t)(stop - start);
}

void line_reader_advance(struct line_reader *reader)
{
    reader->start = reader->next = reader->fault ? reader->end : reader->next;
    const size_t length = pass_line(&reader->next, reader->end);

    if (length >= reader->room) {
        free(reader->line);
        reader->room = length + 1;
        reader->line = allocate(reader->room, 1);
    }
    memcpy(reader->line, reader->start, length);
    reader->line[length] = '\0';
    reader->number++;
}

void line_reader_open(struct line_reader *reader, const char *text, size_t size)
{
    *reader = (struct line_reader){.next = text, .end = text + size};
    line_reader_advance(reader);
}

void line_reader_close(struct line_reader *reader)
{
    LIST_EACH (text, reader->texts)
        free(*text);
    free(reader->texts.at);
    free(reader->line);
    free(reader->fault);
}

bool line_reader_has_line(const struct line_reader *reader)
{
    return !reader->fault && reader->start < reader->end;
}

bool line_reader_is_torn(const struct line_reader *reader)
{
    return line_reader_has_line(reader) && reader->next[-1] != '\n';
}

char *line_reader_match(const struct line_reader *reader, const char *word)
{
    const size_t length = strlen(word);
    if (reader->fault || strncmp(reader->line, word, length) != 0)
        return NULL;

    char *rest = reader->line + length;
    return *rest == ' ' ? rest + 1 : *rest ? NULL : rest;
}

const char *line_reader_skip_to(struct line_reader *reader, const char *word)
{
    while (line_reader_has_line(reader) && !line_reader_match(reader, word))
        line_reader_advance(reader);
    return line_reader_match(reader, word);
}

bool line_reader_fail(struct line_reader *reader, const char *format, ...)
{
    char fault[MAX_FAULT_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    if (!reader->fault)
        reader->fault = format_text("is damaged at line %d: %s", reader->number, fault);
    return false;
}

bool line_reader_fail_as_newer(struct line_reader *reader, const char *unknown)
{
    if (reader->fault)
        return false;
    reader->newer = true;
    reader->fault = format_text(
        "is from a newer version of gridrogue: this one does not know \"%.40s\"", unknown);
    return false;
}

void write_heading(FILE *out, struct file_format format)
{
    fprintf(out, "gridrogue %s %d\n", format.noun, format.version);
}

bool read_heading(struct line_reader *reader, struct file_format format)
{
    char *words = format_text("gridrogue %s", format.noun);
    const char *rest = line_reader_match(reader, words);
    int64_t version;

    free(words);
    if (reader->fault)
        return false;
    if (!rest || !parse_integer(rest, 1, INT64_MAX, &version)) {
        reader->fault = format_text("is damaged, or is not a gridrogue %s", format.noun);
        return false;
    }
    if (version > format.version)
        return line_reader_fail_as_newer(reader, reader->line);
    line_reader_advance(reader);
    return true;
}

bool read_digest(const char *word, uint64_t *digest)
{
    *digest = strtoull(word, NULL, 16);
    return strspn(word, "0123456789abcdef") == DIGEST_DIGITS && !word[DIGEST_DIGITS];
}

uint64_t digest_lines(const char *text, const char *end)
{
    uint64_t digest = FNV_START;

    while (text < end) {
        const char *line = text;
        const size_t length = pass_line(&text, end);
        digest = hash_bytes(hash_bytes(digest, line, length), "\n", 1);
    }
    return digest;
}
