/* Allocation above the library. */
#include "base/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_CAPACITY = 8, EXIT_UNUSABLE_INPUT = 2 };

static _Noreturn void out_of_memory(void)
{
    fputs("gridrogue: out of memory\n", stderr);
    exit(EXIT_UNUSABLE_INPUT);
}

void *check_alloc(void *block)
{
    if (!block)
        out_of_memory();
    return block;
}

gr_status check_memory(gr_status status)
{
    if (status == GR_NO_MEMORY)
        out_of_memory();
    return status;
}

void *allocate(size_t count, size_t size)
{
    return check_alloc(calloc(count ? count : 1, size));
}

char *copy_text(const char *text)
{
    return check_alloc(strdup(text));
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

void *list_make_room(void *at, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return at;
    *capacity = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    return check_alloc(reallocarray(at, *capacity, size));
}

void *any_list_add(void *owner, size_t offset, size_t size)
{
    struct any_list list = any_list_at(owner, offset);
    const size_t number = list.count++;

    list.at = list_make_room(list.at, number, &list.capacity, size);
    memcpy((char *)owner + offset, &list, sizeof list);
    return memset(list.at + number * size, 0, size);
}

FILE *strbuf_open(struct strbuf *buffer)
{
    *buffer = (struct strbuf){0};
    return buffer->out = check_alloc(open_memstream(&buffer->text, &buffer->size));
}

char *strbuf_close(struct strbuf *buffer)
{
    return check_alloc(fclose(buffer->out) == 0 ? buffer->text : NULL);
}
