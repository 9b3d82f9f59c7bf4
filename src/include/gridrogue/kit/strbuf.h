/* Builds strings, from a format or by writing to a stream. The caller frees each. */
#ifndef GRIDROGUE_KIT_STRBUF_H
#define GRIDROGUE_KIT_STRBUF_H

#include <stdarg.h>
#include <stdio.h>

#include "gridrogue/kit/alloc.h"

__attribute__((returns_nonnull, format(printf, 1, 2))) char *gr_format_text(const char *format,
                                                                            ...);
__attribute__((returns_nonnull, format(printf, 1, 0))) char *gr_vformat_text(const char *format,
                                                                             va_list arguments);

/* A string that is written with stdio. */
typedef struct gr_strbuf {
    FILE *out;
    char *text;
    size_t size;
} gr_strbuf;

/* The buffer must not move between these two calls. Closing it gives the string. */
FILE *gr_strbuf_open(gr_strbuf *buffer);
char *gr_strbuf_close(gr_strbuf *buffer);

#endif
