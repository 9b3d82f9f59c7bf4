/* Checks that a file is UTF-8 text, and says what it seems to be if it is not. */
#include "gridrogue/kit.h"

#include <ctype.h>
#include <string.h>

/* The control characters, other than white space, that a text file may have. */
enum { DOS_END = 0x1A, ESCAPE = 0x1B };

/* Passes ASCII eight bytes at a time, since nearly all of a large file is that. */
static const char *skip_ascii(const char *text, const char *end)
{
    for (uint64_t word; end - text >= (ptrdiff_t)sizeof word; text += sizeof word) {
        memcpy(&word, text, sizeof word);
        if (word & 0x8080808080808080)
            break;
    }
    return text;
}

static bool is_binary_byte(char byte)
{
    return (uint8_t)byte < ' ' && !isspace((uint8_t)byte) && byte != ESCAPE && byte != DOS_END;
}

/* Whether it starts with a byte order mark of UTF-16, or with two ASCII characters in UTF-16. */
static bool is_utf16(const gr_text_file *source)
{
    const char *text = source->text;

    if (strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0)
        return true;
    if (source->size < 4)
        return false;

    const size_t low = text[0] ? 0 : 1, high = 1 - low;
    return !text[high] && !text[high + 2] && !is_binary_byte(text[low]) &&
           !is_binary_byte(text[low + 2]);
}

/* The first byte that text would not have in any encoding, or NULL. */
static const char *find_binary_byte(const gr_text_file *source)
{
    if (is_utf16(source))
        return NULL;
    for (size_t i = 0; i < source->size; i++)
        if (is_binary_byte(source->text[i]))
            return source->text + i;
    return NULL;
}

bool gr_text_file_check_text(const gr_text_file *source, gr_diagnostics *diagnostics)
{
    const char *end = source->text + strlen(source->text);
    const char *fault = skip_ascii(source->text, end);

    for (const char *next = fault; fault < end && gr_utf8_next(&next) != GR_NOT_A_CHARACTER;)
        fault = next = skip_ascii(next, end);
    if (fault == source->text + source->size)
        return true;

    const char *binary = find_binary_byte(source), *byte = binary ? binary : fault;
    gr_report_error(diagnostics, gr_text_file_locate(source, (size_t)(byte - source->text)),
                    "the byte 0x%02X is not %s", (uint8_t)*byte,
                    binary ? "text; the file is binary, or damaged"
                           : "UTF-8 text; save the file as UTF-8");
    return false;
}
