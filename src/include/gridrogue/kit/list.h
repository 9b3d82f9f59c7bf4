/* Arrays that grow as elements are added. */
#ifndef GRIDROGUE_KIT_LIST_H
#define GRIDROGUE_KIT_LIST_H

#include "gridrogue/kit/alloc.h"

/* A growing array. All zero is an empty one, and free(list.at) releases it. */
#define GR_LIST(type)                                                                              \
    struct {                                                                                       \
        __typeof__(type) *at;                                                                      \
        size_t count, capacity;                                                                    \
    }

/* Appends a value, which must not be read from the list itself: the list may move first. */
#define GR_LIST_ADD(list, ...)                                                                     \
    ((list).at = gr_list_make_room((list).at, (list).count, &(list).capacity,                      \
                                   sizeof(__typeof__(*(list).at))),                                \
     (list).at[(list).count++] = (__VA_ARGS__))

/* Gives a list that was copied by assignment elements of its own. */
#define GR_LIST_UNSHARE(list)                                                                      \
    ((list).capacity = (list).count,                                                               \
     (list).at = gr_copy_array((list).at, (list).count, sizeof(__typeof__(*(list).at))))

/* Removes the element at `index`, keeping the order of the rest. */
#define GR_LIST_REMOVE(list, index)                                                                \
    gr_list_remove((list).at, &(list).count, index, sizeof(__typeof__(*(list).at)))

/* Loops with `each` pointing at every element in turn. */
#define GR_LIST_EACH(each, list)                                                                   \
    for (__typeof__(*(list).at) *(each) = (list).at; (each) && (each) < (list).at + (list).count;  \
         (each)++)

__attribute__((returns_nonnull)) void *gr_list_make_room(void *at, size_t count, size_t *capacity,
                                                         size_t size);

void gr_list_remove(void *at, size_t *count, size_t index, size_t size);

/* What every LIST looks like, for code that finds one by its offset in a struct. */
typedef struct gr_any_list {
    char *at;
    size_t count, capacity;
} gr_any_list;

/* It is a copy, since the list's own type is another. */
static inline gr_any_list gr_any_list_at(const void *owner, size_t offset)
{
    gr_any_list list;
    memcpy(&list, (const char *)owner + offset, sizeof list);
    return list;
}

/* Appends an element of `size` bytes that is all zero, and returns it. */
void *gr_any_list_add(void *owner, size_t offset, size_t size);

#endif
