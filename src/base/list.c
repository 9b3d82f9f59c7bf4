/* Grows lists. */
#include "gridrogue/kit.h"

enum { FIRST_CAPACITY = 8 };

void *gr_list_make_room(void *at, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return at;
    *capacity = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    return gr_check_alloc(*capacity <= SIZE_MAX / size ? realloc(at, *capacity * size) : NULL);
}

void gr_list_remove(void *at, size_t *count, size_t index, size_t size)
{
    char *gap = (char *)at + index * size;

    memmove(gap, gap + size, (--*count - index) * size);
}

void *gr_any_list_add(void *owner, size_t offset, size_t size)
{
    gr_any_list list = gr_any_list_at(owner, offset);
    const size_t number = list.count++;

    list.at = gr_list_make_room(list.at, number, &list.capacity, size);
    memcpy((char *)owner + offset, &list, sizeof list);
    return memset(list.at + number * size, 0, size);
}
