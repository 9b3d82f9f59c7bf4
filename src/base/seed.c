/* Draws the seed of a new game. */
#include "gridrogue/kit.h"

#include <sys/random.h>
#include <time.h>
#include <unistd.h>

uint64_t gr_random_seed(void)
{
    uint64_t bits;
    struct timespec now;

    if (getentropy(&bits, sizeof bits) == 0)
        return bits;
    /* An old kernel or a sandbox may refuse. The time and the process then tell runs apart. */
    clock_gettime(CLOCK_REALTIME, &now);
    bits = gr_hash_step((uint64_t)getpid(), (uint64_t)now.tv_sec);
    return gr_hash_step(bits, (uint64_t)now.tv_nsec);
}
