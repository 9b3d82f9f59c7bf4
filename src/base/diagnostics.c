/* Prints messages about files. */
#include "gridrogue/kit.h"

#include <stdarg.h>
#include <string.h>

#include "base/message_history.h"

enum {
    MAX_MESSAGE_SIZE = 8192,
    QUOTED_BEFORE = 70, /* characters of a long line that are shown before the caret */
    QUOTED_AFTER = 40
};

static const char *skip_characters(const char *text, const char *end, size_t count)
{
    for (; count > 0 && text < end; count--)
        if (gr_utf8_next(&text) == 0)
            text++;
    return text;
}

static size_t count_characters(const char *text, const char *end)
{
    size_t count = 0;

    for (; text < end; count++)
        text = skip_characters(text, end, 1);
    return count;
}

/* Returns the columns printed. */
static int print_between(FILE *out, const char *start, const char *end)
{
    char *part = gr_check_alloc(strndup(start, (size_t)(end - start)));
    const int width = (int)gr_text_width(part);

    gr_text_print(out, part);
    free(part);
    return width;
}

/* Prints the line, or the part of a long one around the caret, and the caret under it. */
static void quote_line(FILE *out, gr_text_line line, const char *caret, size_t before)
{
    const char *end = line.text + line.length;
    const size_t hidden = before > QUOTED_BEFORE ? before - QUOTED_BEFORE : 0;
    const char *first = skip_characters(line.text, end, hidden);
    const char *last = skip_characters(first, end, QUOTED_BEFORE + QUOTED_AFTER);

    const int margin = fprintf(out, "%5d", line.number);
    int indent = fprintf(out, " | %s", hidden ? "..." : "") - (int)strlen(" | ");
    indent += print_between(out, first, caret);
    print_between(out, caret, last);
    fprintf(out, "%s\n%*s | %*s^\n", last < end ? "..." : "", margin, "", indent, "");
}

/* These come from joined files and web pages. They spoil a word, and a quotation hides them. */
static bool is_invisible(uint32_t character)
{
    enum { ZERO_WIDTH_SPACE = 0x200B, WORD_JOINER = 0x2060, BYTE_ORDER_MARK = 0xFEFF };

    return character == ZERO_WIDTH_SPACE || character == WORD_JOINER ||
           character == BYTE_ORDER_MARK;
}

static void note_invisible(FILE *out, gr_text_line line)
{
    const char *end = line.text + line.length;
    size_t column = 1;

    for (const char *text = line.text; text < end && *text; column++) {
        const uint32_t character = gr_utf8_next(&text);
        if (is_invisible(character)) {
            fprintf(out, "    Column %zu has the invisible character U+%04X.\n", column, character);
            return;
        }
    }
}

static void print_message(FILE *out, const char *severity, const char *message)
{
    fprintf(out, ": %s: ", severity);
    gr_text_print(out, message);
    fputc('\n', out);
}

static void print_located(FILE *out, gr_location at, const char *severity, const char *message)
{
    const gr_text_line line = gr_text_file_line(at.source, at.line);
    const char *caret =
        line.text + ((size_t)at.offset < line.length ? (size_t)at.offset : line.length);
    const size_t before = count_characters(line.text, caret);

    fprintf(out, ":%d:%zu", at.line, before + 1);
    print_message(out, severity, message);
    if (line.length > 0)
        quote_line(out, line, caret, before);
    note_invisible(out, line);
}

static void start_message(const gr_diagnostics *diagnostics, const char *subject)
{
    if (diagnostics->before_message)
        diagnostics->before_message();
    gr_text_print(diagnostics->out, subject);
}

/* Enters a message in its file's history, and says whether to print it. */
static bool admit(gr_diagnostics *diagnostics, gr_location at, const char *message)
{
    gr_message_history *history = at.source->history;
    const uint64_t hash = gr_hash_text(message) + ((uint64_t)at.line << 32) + (uint64_t)at.offset;

    for (size_t i = 0; i < history->count; i++)
        if (history->hashes[i] == hash)
            return false;
    if (history->count < GR_MAX_MESSAGES_A_FILE) {
        history->hashes[history->count++] = hash;
        return true;
    }
    if (!history->stopped && diagnostics->out) {
        start_message(diagnostics, at.source->name);
        fprintf(diagnostics->out, ": stopping after %d messages\n", GR_MAX_MESSAGES_A_FILE);
    }
    history->stopped = true;
    return false;
}

__attribute__((format(printf, 4, 0))) static void tell(gr_diagnostics *diagnostics, gr_location at,
                                                       const char *severity, const char *format,
                                                       va_list arguments)
{
    char message[MAX_MESSAGE_SIZE];

    diagnostics->withheld = true;
    if (at.source && gr_report_has_stopped(at.source))
        return;
    vsnprintf(message, sizeof message, format, arguments);
    if ((at.source && !admit(diagnostics, at, message)) || !diagnostics->out)
        return;
    diagnostics->withheld = false;
    start_message(diagnostics, at.source ? at.source->name : gr_program_name());
    if (at.source)
        print_located(diagnostics->out, at, severity, message);
    else
        print_message(diagnostics->out, severity, message);
}

void gr_report_error(gr_diagnostics *diagnostics, gr_location at, const char *format, ...)
{
    va_list arguments;

    diagnostics->errors++;
    va_start(arguments, format);
    tell(diagnostics, at, "error", format, arguments);
    va_end(arguments);
}

void gr_report_warning(gr_diagnostics *diagnostics, gr_location at, const char *format, ...)
{
    va_list arguments;

    diagnostics->warnings++;
    va_start(arguments, format);
    tell(diagnostics, at, "warning", format, arguments);
    va_end(arguments);
}

void gr_report_failure(gr_diagnostics *diagnostics, const char *name, const char *format, ...)
{
    char message[MAX_MESSAGE_SIZE];
    va_list arguments;

    diagnostics->failures++;
    diagnostics->withheld = !diagnostics->out;
    if (diagnostics->withheld)
        return;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    start_message(diagnostics, name);
    print_message(diagnostics->out, "error", message);
}

void gr_report_note(gr_diagnostics *diagnostics, const char *format, ...)
{
    char note[MAX_MESSAGE_SIZE];
    va_list arguments;

    if (diagnostics->withheld || !diagnostics->out)
        return;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    fputs("    ", diagnostics->out);
    gr_text_print(diagnostics->out, note);
    fputc('\n', diagnostics->out);
}

void gr_print_complaint(FILE *out, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *complaint = gr_vformat_text(format, arguments);
    va_end(arguments);
    gr_text_print(out, gr_program_name());
    fputs(": ", out);
    gr_text_print(out, complaint);
    fputc('\n', out);
    free(complaint);
}

bool gr_report_has_stopped(const gr_text_file *source)
{
    return source->history->stopped;
}
