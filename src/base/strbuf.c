/* Builds strings. */
#include "base/strbuf.h"

FILE *strbuf_open(struct strbuf *buffer)
{
    *buffer = (struct strbuf){0};
    return buffer->out = check_alloc(open_memstream(&buffer->text, &buffer->size));
}

char *strbuf_close(struct strbuf *buffer)
{
    return check_alloc(fclose(buffer->out) == 0 ? buffer->text : NULL);
}

char *vformat_text(const char *format, va_list arguments)
{
    char *text;

    return check_alloc(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *format_text(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = vformat_text(format, arguments);
    va_end(arguments);
    return text;
}
