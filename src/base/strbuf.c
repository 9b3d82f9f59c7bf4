/* Builds strings. */
#include "gridrogue/kit.h"

FILE *gr_strbuf_open(gr_strbuf *buffer)
{
    *buffer = (gr_strbuf){0};
    return buffer->out = gr_check_alloc(open_memstream(&buffer->text, &buffer->size));
}

char *gr_strbuf_close(gr_strbuf *buffer)
{
    return gr_check_alloc(fclose(buffer->out) == 0 ? buffer->text : NULL);
}

char *gr_vformat_text(const char *format, va_list arguments)
{
    char *text;

    return gr_check_alloc(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *gr_format_text(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = gr_vformat_text(format, arguments);
    va_end(arguments);
    return text;
}
