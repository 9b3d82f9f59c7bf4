/* Hash functions. */
#include "gridrogue/kit.h"

#include <string.h>

uint64_t gr_hash_text(const char *text)
{
    const uint64_t hash = gr_hash_bytes(GR_FNV_START, text, strlen(text));

    return hash ^ hash >> 32;
}

uint64_t gr_zobrist_key(uint32_t subject, uint32_t detail)
{
    gr_rng rng = gr_rng_seed((uint64_t)subject << 32 | detail, 0);

    return gr_rng_next(&rng);
}
