/* Draws the seed of a new game. */
#include "gridrogue/kit.h"

#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

/* The time and the process tell runs apart, and a count does so for calls within one tick. */
uint64_t gr_random_seed(void)
{
    static atomic_uint calls;
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = gr_hash_step((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return gr_hash_step(moment, gr_zobrist_key((uint32_t)getpid(), atomic_fetch_add(&calls, 1)));
}
