/* Seeded random numbers: SplitMix64, which scrambles a counter and so has no bad seed. */
#include "gridrogue.h"

/* 2^64 over the golden ratio. It is odd, so the counter takes every value. */
#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

/* Mixes a word one to one, so that each input bit flips about half the bits of the result. */
static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

gr_rng gr_rng_seed(uint64_t seed, uint64_t stream)
{
    return (gr_rng){mix(mix(seed + GOLDEN_GAMMA) + stream)};
}

uint64_t gr_rng_next(gr_rng *rng)
{
    rng->state += GOLDEN_GAMMA;
    return mix(rng->state);
}

/* Rejects the lowest 2^64 mod `bound` draws, so that every remainder is equally likely. */
static uint64_t draw_below(gr_rng *rng, uint64_t bound)
{
    uint64_t draw = gr_rng_next(rng);
    while (draw < bound && draw < -bound % bound)
        draw = gr_rng_next(rng);
    return draw % bound;
}

uint32_t gr_rng_below(gr_rng *rng, uint32_t bound)
{
    return bound ? (uint32_t)draw_below(rng, bound) : 0;
}

int32_t gr_rng_between(gr_rng *rng, int32_t low, int32_t high)
{
    if (low >= high)
        return low;
    const uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)draw_below(rng, choices));
}
