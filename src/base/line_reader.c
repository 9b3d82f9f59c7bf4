/* Reads a stored file a line at a time. */
#include "gridrogue/kit.h"

#include <stdarg.h>
#include <string.h>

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

void gr_line_reader_advance(gr_line_reader *reader)
{
    reader->start = reader->next = reader->fault ? reader->end : reader->next;
    const size_t length = pass_line(&reader->next, reader->end);

    if (length >= reader->room) {
        free(reader->line);
        reader->room = length + 1;
        reader->line = gr_allocate(reader->room, 1);
    }
    memcpy(reader->line, reader->start, length);
    reader->line[length] = '\0';
    reader->number++;
}

void gr_line_reader_open(gr_line_reader *reader, const char *text, size_t size)
{
    *reader = (gr_line_reader){.next = text, .end = text + size};
    gr_line_reader_advance(reader);
}

void gr_line_reader_close(gr_line_reader *reader)
{
    GR_LIST_EACH (text, reader->texts)
        free(*text);
    free(reader->texts.at);
    free(reader->line);
    free(reader->fault);
}

bool gr_line_reader_has_line(const gr_line_reader *reader)
{
    return !reader->fault && reader->start < reader->end;
}

bool gr_line_reader_is_torn(const gr_line_reader *reader)
{
    return gr_line_reader_has_line(reader) && reader->next[-1] != '\n';
}

char *gr_line_reader_match(const gr_line_reader *reader, const char *word)
{
    const size_t length = strlen(word);
    if (reader->fault || strncmp(reader->line, word, length) != 0)
        return NULL;

    char *rest = reader->line + length;
    return *rest == ' ' ? rest + 1 : *rest ? NULL : rest;
}

const char *gr_line_reader_skip_to(gr_line_reader *reader, const char *word)
{
    while (gr_line_reader_has_line(reader) && !gr_line_reader_match(reader, word))
        gr_line_reader_advance(reader);
    return gr_line_reader_match(reader, word);
}

bool gr_line_reader_fail(gr_line_reader *reader, const char *format, ...)
{
    char fault[MAX_FAULT_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    if (!reader->fault)
        reader->fault = gr_format_text("is damaged at line %d: %s", reader->number, fault);
    return false;
}

bool gr_line_reader_fail_as_newer(gr_line_reader *reader, const char *unknown)
{
    if (reader->fault)
        return false;
    reader->newer = true;
    reader->fault =
        gr_format_text("is from a newer version of %s: this one does not know \"%.40s\"",
                       gr_program_name(), unknown);
    return false;
}

void gr_write_heading(FILE *out, gr_file_format format)
{
    fprintf(out, "gridrogue %s %d\n", format.noun, format.version);
}

bool gr_read_heading(gr_line_reader *reader, gr_file_format format)
{
    char *words = gr_format_text("gridrogue %s", format.noun);
    const char *rest = gr_line_reader_match(reader, words);
    int64_t version;

    free(words);
    if (reader->fault)
        return false;
    if (!rest || !gr_parse_integer(rest, 1, INT64_MAX, &version)) {
        reader->fault =
            gr_format_text("is damaged, or is not a %s %s", gr_program_name(), format.noun);
        return false;
    }
    if (version > format.version)
        return gr_line_reader_fail_as_newer(reader, reader->line);
    gr_line_reader_advance(reader);
    return true;
}

bool gr_read_digest(const char *word, uint64_t *digest)
{
    *digest = strtoull(word, NULL, 16);
    return strspn(word, "0123456789abcdef") == DIGEST_DIGITS && !word[DIGEST_DIGITS];
}

uint64_t gr_digest_lines(const char *text, const char *end)
{
    uint64_t digest = GR_FNV_START;

    while (text < end) {
        const char *line = text;
        const size_t length = pass_line(&text, end);
        digest = gr_hash_bytes(gr_hash_bytes(digest, line, length), "\n", 1);
    }
    return digest;
}
