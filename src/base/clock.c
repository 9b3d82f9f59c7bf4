/* A monotonic clock in milliseconds. */
#include "base/clock.h"

#include <stdatomic.h>
#include <time.h>

#include "gridrogue/kit.h"

static _Atomic int64_t skipped_ms;

void gr_clock_skip(int64_t ms)
{
    atomic_fetch_add(&skipped_ms, ms);
}

int64_t gr_clock_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000 + atomic_load(&skipped_ms);
}
