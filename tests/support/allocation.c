/* Makes a chosen allocation fail. The linker sends malloc, calloc and realloc through here. */
#include "support/allocation.h"

#include <stddef.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

static long successes_left = -1;
static bool failed;

void fail_allocation_after(long successes)
{
    successes_left = successes;
    failed = false;
}

bool allocation_failed(void)
{
    successes_left = -1;
    return failed;
}

static bool must_fail(void)
{
    if (successes_left < 0 || successes_left-- > 0)
        return false;
    failed = true;
    return true;
}

void *__wrap_malloc(size_t size)
{
    return must_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return must_fail() ? NULL : __real_realloc(block, size);
}
