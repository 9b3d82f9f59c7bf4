/* Builds strings. */
#include "gridrogue/kit.h"

/* A text that fits in this is formatted only once. */
enum { USUAL_SIZE = 256 };

FILE *gr_strbuf_open(gr_strbuf *buffer)
{
    *buffer = (gr_strbuf){0};
    return buffer->out = gr_check_alloc(open_memstream(&buffer->text, &buffer->size));
}

/*
 * glibc cuts a stream's large block down to the text, and never merges a small freed block with its
 * neighbours while it has room to cache it. Short texts would so break up the heap, by 300 KB in a
 * long game. Each is therefore copied out, and its block is made large again before it is freed.
 */
char *gr_strbuf_close(gr_strbuf *buffer)
{
    enum { LARGEST_CACHED = 1032 };
    char *text = gr_check_alloc(fclose(buffer->out) == 0 ? buffer->text : NULL);
    const size_t size = buffer->size + 1;

    if (size > LARGEST_CACHED)
        return text;
    text = gr_check_alloc(realloc(text, BUFSIZ));
    buffer->text = memcpy(gr_check_alloc(malloc(size)), text, size);
    free(text);
    return buffer->text;
}

char *gr_vformat_text(const char *format, va_list arguments)
{
    char start[USUAL_SIZE];
    va_list again;

    va_copy(again, arguments);
    const int length = vsnprintf(start, sizeof start, format, arguments);
    const size_t size = (size_t)length + 1;
    char *text = gr_check_alloc(length < 0 ? NULL : malloc(size));
    if (size <= sizeof start)
        memcpy(text, start, size);
    else
        vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *gr_format_text(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = gr_vformat_text(format, arguments);
    va_end(arguments);
    return text;
}

char *gr_join_words(const char *const *words, const char *last)
{
    char *list = gr_copy_text(*words);

    while (*++words) {
        char *longer = words[1] ? gr_format_text("%s, %s", list, *words)
                                : gr_format_text("%s %s %s", list, last, *words);
        free(list);
        list = longer;
    }
    return list;
}
