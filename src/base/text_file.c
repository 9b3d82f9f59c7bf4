/* Reads the text of a file, and finds lines in it. */
#include "gridrogue/kit.h"

#include <string.h>

#include "base/message_history.h"
#include "base/read_bytes.h"

/* A milestone is where a line starts. Few lines have one, so a file of line ends costs little. */
enum { LINES_A_MILESTONE = 64 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static void drop_byte_order_mark(gr_text_file *source)
{
    const size_t length = strlen(byte_order_mark);

    if (strncmp(source->text, byte_order_mark, length) == 0) {
        source->size -= length;
        memmove(source->text, source->text + length, source->size + 1);
    }
}

static void unify_line_ends(gr_text_file *source)
{
    const char *end = source->text + source->size;
    char *to = memchr(source->text, '\r', source->size);
    if (!to)
        return;

    for (const char *from = to; from < end; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
    source->size = (size_t)(to - source->text);
}

/* Takes `text`, which has room for a NUL after it. */
static gr_text_file *text_file_new(const char *name, char *text, size_t size)
{
    gr_text_file *source = gr_allocate(1, sizeof *source);

    text[size] = '\0';
    *source = (gr_text_file){.name = gr_copy_text(name), .text = text, .size = size};
    source->history = gr_allocate(1, sizeof *source->history);
    drop_byte_order_mark(source);
    unify_line_ends(source);
    for (gr_text_line line = {0};
         line.number < GR_MAX_SOURCE_LINES && gr_text_file_next_line(source, &line);)
        if (line.number % LINES_A_MILESTONE == 1)
            GR_LIST_ADD(source->milestones, (size_t)(line.text - text));
    return source;
}

gr_text_file *gr_text_file_read_within(const char *path, int limit_mib, gr_diagnostics *diagnostics)
{
    size_t size;
    char *text = gr_read_bytes(path, limit_mib, &size, diagnostics);

    return text ? text_file_new(gr_name_of_path(path), text, size) : NULL;
}

gr_text_file *gr_text_file_read(const char *path, gr_diagnostics *diagnostics)
{
    gr_text_file *source = gr_text_file_read_within(path, GR_MAX_SOURCE_MIB, diagnostics);

    if (!source ||
        gr_text_file_line(source, GR_MAX_SOURCE_LINES + 1).text == source->text + source->size)
        return source;
    gr_report_failure(diagnostics, source->name, "it is too long: the limit is %d lines",
                      GR_MAX_SOURCE_LINES);
    gr_text_file_free(source);
    return NULL;
}

gr_text_file *gr_text_file_from_memory(const char *name, const char *text, size_t size)
{
    return text_file_new(name, memcpy(gr_allocate(size + 1, 1), text, size), size);
}

void gr_text_file_free(gr_text_file *source)
{
    if (!source)
        return;
    free(source->name);
    free(source->text);
    free(source->milestones.at);
    free(source->history);
    free(source);
}

static gr_text_line line_from(const gr_text_file *source, size_t start, int32_t number)
{
    const char *text = source->text + start;
    const char *end = memchr(text, '\n', source->size - start);

    return (gr_text_line){text, end ? (size_t)(end - text) : source->size - start, number};
}

bool gr_text_file_next_line(const gr_text_file *source, gr_text_line *line)
{
    const size_t start = line->number ? (size_t)(line->text - source->text) + line->length + 1 : 0;

    if (start >= source->size)
        return false;
    *line = line_from(source, start, line->number + 1);
    return true;
}

static gr_text_line milestone_line(const gr_text_file *source, size_t milestone)
{
    const size_t start = source->milestones.count ? source->milestones.at[milestone] : 0;

    return line_from(source, start, (int32_t)(milestone * LINES_A_MILESTONE + 1));
}

gr_text_line gr_text_file_line(const gr_text_file *source, int32_t number)
{
    const gr_text_line past_the_end = {source->text + source->size, 0, number};
    if (number < 1 || source->milestones.count == 0)
        return past_the_end;

    const size_t milestone = (size_t)(number - 1) / LINES_A_MILESTONE;
    gr_text_line line = milestone_line(source, GR_MIN(milestone, source->milestones.count - 1));
    while (line.number < number)
        if (!gr_text_file_next_line(source, &line))
            return past_the_end;
    return line;
}

gr_location gr_text_file_locate(const gr_text_file *source, size_t position)
{
    size_t low = 0, high = source->milestones.count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        *(source->milestones.at[middle] <= position ? &low : &high) = middle;
    }

    const char *byte = source->text + position;
    gr_text_line line = milestone_line(source, low);
    while (byte > line.text + line.length)
        if (!gr_text_file_next_line(source, &line))
            byte = line.text + line.length;
    return (gr_location){source, line.number, (int32_t)(byte - line.text)};
}

gr_location gr_location_advance(gr_location at, int32_t characters)
{
    if (!at.source)
        return at;

    const gr_text_line line = gr_text_file_line(at.source, at.line);
    const char *byte = line.text + at.offset;
    for (int32_t i = 0; i < characters && byte < line.text + line.length; i++)
        gr_utf8_next(&byte);
    at.offset = (int32_t)(byte - line.text);
    return at;
}
