/* Reads a stored file a line at a time. */
#include "store/scanner.h"

#include <errno.h>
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

void scanner_advance(struct scanner *scanner)
{
    scanner->start = scanner->next = scanner->fault ? scanner->end : scanner->next;
    const size_t length = pass_line(&scanner->next, scanner->end);

    if (length >= scanner->room) {
        free(scanner->line);
        scanner->room = length + 1;
        scanner->line = allocate(scanner->room, 1);
    }
    memcpy(scanner->line, scanner->start, length);
    scanner->line[length] = '\0';
    scanner->number++;
}

void scanner_open(struct scanner *scanner, const char *text, size_t size)
{
    *scanner = (struct scanner){.next = text, .end = text + size};
    scanner_advance(scanner);
}

void scanner_close(struct scanner *scanner)
{
    LIST_EACH (text, scanner->texts)
        free(*text);
    free(scanner->texts.at);
    free(scanner->line);
    free(scanner->fault);
}

bool scanner_has_line(const struct scanner *scanner)
{
    return !scanner->fault && scanner->start < scanner->end;
}

bool scanner_is_torn(const struct scanner *scanner)
{
    return scanner_has_line(scanner) && scanner->next[-1] != '\n';
}

char *scanner_match(const struct scanner *scanner, const char *word)
{
    const size_t length = strlen(word);
    if (scanner->fault || strncmp(scanner->line, word, length) != 0)
        return NULL;

    char *rest = scanner->line + length;
    return *rest == ' ' ? rest + 1 : *rest ? NULL : rest;
}

bool scanner_fail(struct scanner *scanner, const char *format, ...)
{
    char fault[MAX_FAULT_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    if (!scanner->fault)
        scanner->fault = format_text("is damaged at line %d: %s", scanner->number, fault);
    return false;
}

bool scanner_fail_as_newer(struct scanner *scanner, const char *unknown)
{
    if (scanner->fault)
        return false;
    scanner->newer = true;
    scanner->fault = format_text(
        "is from a newer version of gridrogue: this one does not know \"%.40s\"", unknown);
    return false;
}

void write_heading(FILE *out, struct format format)
{
    fprintf(out, "gridrogue %s %d\n", format.noun, format.version);
}

bool scan_heading(struct scanner *scanner, struct format format)
{
    char *words = format_text("gridrogue %s", format.noun);
    const char *rest = scanner_match(scanner, words);
    int64_t version;

    free(words);
    if (scanner->fault)
        return false;
    if (!rest || !read_integer(rest, 1, INT64_MAX, &version)) {
        scanner->fault = format_text("is damaged, or is not a gridrogue %s", format.noun);
        return false;
    }
    if (version > format.version)
        return scanner_fail_as_newer(scanner, scanner->line);
    scanner_advance(scanner);
    return true;
}

bool read_integer(const char *word, int64_t low, int64_t high, int64_t *number)
{
    char *end;

    errno = 0;
    *number = strtoll(word, &end, 10);
    return end > word && !*end && errno == 0 && *number >= low && *number <= high;
}

bool read_digest(const char *word, uint64_t *digest)
{
    *digest = strtoull(word, NULL, 16);
    return strspn(word, "0123456789abcdef") == DIGEST_DIGITS && !word[DIGEST_DIGITS];
}

/* FNV-1a, of 64 bits. */
uint64_t digest_lines(const char *text, const char *end)
{
    const uint64_t prime = 0x100000001B3;
    uint64_t digest = 0xCBF29CE484222325;

    while (text < end) {
        const char *line = text;
        const size_t length = pass_line(&text, end);
        for (size_t i = 0; i < length; i++)
            digest = (digest ^ (uint8_t)line[i]) * prime;
        digest = (digest ^ '\n') * prime;
    }
    return digest;
}
