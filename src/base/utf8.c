/* Decodes, measures and prints UTF-8 text. */
#include "gridrogue/kit.h"

#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { ASCII_END = 0x80, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

/* For each count of bytes after the first: that byte's mark, and the least character so written. */
static const struct {
    uint8_t mask, mark;
    uint32_t least;
} forms[] = {{0x80, 0x00, 0}, {0xE0, 0xC0, 0x80}, {0xF0, 0xE0, 0x800}, {0xF8, 0xF0, 0x10000}};

/* The C library's Unicode tables: a constant, loaded when text first goes beyond ASCII. */
static locale_t unicode_tables;

static void load_unicode_tables(void)
{
    unicode_tables = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* Returns the locale to go back to. */
static locale_t use_unicode(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, load_unicode_tables);
    return uselocale(unicode_tables);
}

uint32_t gr_utf8_next(const char **text)
{
    const uint8_t *bytes = (const uint8_t *)*text;
    if (bytes[0] == 0)
        return 0;
    ++*text;

    size_t more = 0;
    while ((bytes[0] & forms[more].mask) != forms[more].mark)
        if (++more == GR_COUNT_OF(forms))
            return GR_NOT_A_CHARACTER;

    uint32_t character = bytes[0] ^ forms[more].mark;
    for (size_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return GR_NOT_A_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    if (character < forms[more].least || character >= GR_NOT_A_CHARACTER ||
        (character >= FIRST_SURROGATE && character <= LAST_SURROGATE))
        return GR_NOT_A_CHARACTER;
    *text += more;
    return character;
}

gr_utf8_bytes gr_utf8_encode(uint32_t character)
{
    gr_utf8_bytes encoded = {{0}};
    size_t more = GR_COUNT_OF(forms) - 1;

    while (character < forms[more].least)
        more--;
    for (size_t i = more; i > 0; i--, character >>= 6)
        encoded.bytes[i] = (char)(0x80 | (character & 0x3F));
    encoded.bytes[0] = (char)(forms[more].mark | character);
    return encoded;
}

/* These make a terminal show the rest of a line in another order. */
static bool overrides_direction(uint32_t character)
{
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

int gr_character_width(uint32_t character)
{
    if (character < ASCII_END)
        return character >= ' ' && character <= '~' ? 1 : -1;
    if (character >= GR_NOT_A_CHARACTER || overrides_direction(character))
        return -1;

    const locale_t previous = use_unicode();
    const int width = wcwidth((wchar_t)character);
    uselocale(previous);
    return width;
}

static uint32_t printable(uint32_t character)
{
    if (character == '\t')
        return ' ';
    return gr_character_width(character) < 0 ? '?' : character;
}

size_t gr_text_width(const char *text)
{
    size_t width = 0;

    while (*text)
        width += (size_t)gr_character_width(printable(gr_utf8_next(&text)));
    return width;
}

char *gr_text_printable(const char *text)
{
    char *safe = gr_allocate(strlen(text) + 1, 1);

    for (char *end = safe; *text;)
        end = stpcpy(end, gr_utf8_encode(printable(gr_utf8_next(&text))).bytes);
    return safe;
}

void gr_text_print(FILE *out, const char *text)
{
    char *safe = gr_text_printable(text);

    fputs(safe, out);
    free(safe);
}

/* Lowers the character at `text`, and returns its length. */
static size_t lower_beyond_ascii(char *text)
{
    const char *end = text;
    const uint32_t character = gr_utf8_next(&end);
    const size_t length = (size_t)(end - text);

    const locale_t previous = use_unicode();
    const gr_utf8_bytes lower = gr_utf8_encode(towlower(character));
    uselocale(previous);
    if (strlen(lower.bytes) == length)
        memcpy(text, lower.bytes, length);
    return length;
}

void gr_text_lower(char *text)
{
    while (*text) {
        if (*text >= 'A' && *text <= 'Z')
            *text = (char)(*text - 'A' + 'a');
        text += (uint8_t)*text < ASCII_END ? 1 : lower_beyond_ascii(text);
    }
}

char *gr_text_cut(char **rest, char separator)
{
    char *part = *rest;

    *rest = part ? strchr(part, separator) : NULL;
    if (*rest)
        *(*rest)++ = '\0';
    return part;
}
