/* Allocates memory, and ends the program if there is none. */
#include "base/alloc.h"

#include <stdio.h>
#include <string.h>

#include "gridrogue/kit.h"

enum { EXIT_UNUSABLE_INPUT = 2 };

static void (*tidy_up_first)(void);

void gr_before_out_of_memory(void (*tidy_up)(void))
{
    tidy_up_first = tidy_up;
}

static _Noreturn void out_of_memory(void)
{
    if (tidy_up_first)
        tidy_up_first();
    fprintf(stderr, "%s: out of memory\n", gr_program_name());
    exit(EXIT_UNUSABLE_INPUT);
}

void *gr_check_alloc(void *block)
{
    if (!block)
        out_of_memory();
    return block;
}

gr_status gr_check_memory(gr_status status)
{
    if (status == GR_NO_MEMORY)
        out_of_memory();
    return status;
}

void *gr_allocate(size_t count, size_t size)
{
    return gr_check_alloc(calloc(count ? count : 1, size));
}

void *gr_copy_array(const void *things, size_t count, size_t size)
{
    return count ? memcpy(gr_allocate(count, size), things, count * size) : NULL;
}

char *gr_copy_text(const char *text)
{
    return gr_check_alloc(strdup(text));
}
