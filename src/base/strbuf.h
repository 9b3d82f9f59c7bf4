/* Builds strings, from a format or by writing to a stream. The caller frees each. */
#ifndef BASE_STRBUF_H
#define BASE_STRBUF_H

#include <stdarg.h>
#include <stdio.h>

#include "base/alloc.h"

__attribute__((returns_nonnull, format(printf, 1, 2))) char *format_text(const char *format, ...);
__attribute__((returns_nonnull, format(printf, 1, 0))) char *vformat_text(const char *format,
                                                                          va_list arguments);

/* A string that is written with stdio. */
struct strbuf {
    FILE *out;
    char *text;
    size_t size;
};

/* The buffer must not move between these two calls. Closing it gives the string. */
FILE *strbuf_open(struct strbuf *buffer);
char *strbuf_close(struct strbuf *buffer);

#endif
