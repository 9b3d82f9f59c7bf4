/*
 * Allocation above the library. The program cannot go on without memory, so these exit with a
 * message instead of returning an error. Nothing is lost, as each turn is saved when it is taken.
 */
#ifndef GRIDROGUE_KIT_ALLOC_H
#define GRIDROGUE_KIT_ALLOC_H

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridrogue.h"

#define GR_COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Has a function called before that message is printed. It must not allocate. */
void gr_before_out_of_memory(void (*tidy_up)(void));

/* Returns `block`, fresh from an allocator or a gr_*_new, unless it is NULL. */
__attribute__((returns_nonnull)) void *gr_check_alloc(void *block);

/* Returns `status`, unless it is GR_NO_MEMORY. */
gr_status gr_check_memory(gr_status status);

/* Zeroed room for `count` things. */
__attribute__((returns_nonnull)) void *gr_allocate(size_t count, size_t size);

/* NULL if there are no things. */
void *gr_copy_array(const void *things, size_t count, size_t size);

__attribute__((returns_nonnull)) char *gr_copy_text(const char *text);

#endif
