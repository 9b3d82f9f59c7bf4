/*
 * Allocation above the library. The program cannot go on without memory, so these exit with a
 * message instead of returning an error. Nothing is lost, as each turn is saved when it is taken.
 */
#ifndef BASE_ALLOC_H
#define BASE_ALLOC_H

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridrogue.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Returns `block`, fresh from an allocator or a gr_*_new, unless it is NULL. */
__attribute__((returns_nonnull)) void *check_alloc(void *block);

/* Returns `status`, unless it is GR_NO_MEMORY. */
gr_status check_memory(gr_status status);

/* Zeroed room for `count` things. */
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size);

__attribute__((returns_nonnull)) char *copy_text(const char *text);
__attribute__((returns_nonnull, format(printf, 1, 2))) char *format_text(const char *format, ...);
__attribute__((returns_nonnull, format(printf, 1, 0))) char *vformat_text(const char *format,
                                                                          va_list arguments);

/* Text that is written with stdio. */
struct strbuf {
    FILE *out;
    char *text;
    size_t size;
};

/* The draft must stay where it is until it is finished, which gives text for the caller to free. */
FILE *strbuf_open(struct strbuf *buffer);
char *strbuf_close(struct strbuf *buffer);

/* A growing array. All zero is an empty one, and free(list.at) releases it. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        __typeof__(type) *at;                                                                      \
        size_t count, capacity;                                                                    \
    }

/* Appends a value, which must not be read from the list itself: the list may move first. */
#define LIST_ADD(list, ...)                                                                        \
    ((list).at = list_make_room((list).at, (list).count, &(list).capacity,                         \
                                sizeof(__typeof__(*(list).at))),                                   \
     (list).at[(list).count++] = (__VA_ARGS__))

/* Loops with `each` pointing at every element in turn. */
#define LIST_EACH(each, list)                                                                      \
    for (__typeof__(*(list).at) *(each) = (list).at; (each) && (each) < (list).at + (list).count;  \
         (each)++)

__attribute__((returns_nonnull)) void *list_make_room(void *at, size_t count, size_t *capacity,
                                                      size_t size);

/* What every LIST looks like, for code that finds one by its offset in a struct. */
struct any_list {
    char *at;
    size_t count, capacity;
};

/* It is a copy, since the list's own type is another. */
static inline struct any_list any_list_at(const void *owner, size_t offset)
{
    struct any_list list;
    memcpy(&list, (const char *)owner + offset, sizeof list);
    return list;
}

/* Appends an element of `size` bytes that is all zero, and returns it. */
void *any_list_add(void *owner, size_t offset, size_t size);

#endif
