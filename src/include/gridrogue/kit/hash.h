/* Hash functions. Saves hold their values, so none may change. */
#ifndef GRIDROGUE_KIT_HASH_H
#define GRIDROGUE_KIT_HASH_H

#include <stddef.h>
#include <stdint.h>

#define GR_FNV_START UINT64_C(0xCBF29CE484222325)

/* Adds bytes to a 64-bit FNV-1a hash, which starts as GR_FNV_START. */
static inline uint64_t gr_hash_bytes(uint64_t hash, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 0x100000001B3;
    return hash;
}

/* Adds a number to a hash. The order of the numbers matters. */
static inline uint64_t gr_hash_step(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

/* A hash of a string, whose low bits are as well mixed as its high ones. */
uint64_t gr_hash_text(const char *text);

/* Random bits for one fact. The exclusive or of a set's facts is its Zobrist hash. */
uint64_t gr_zobrist_key(uint32_t subject, uint32_t detail);

#endif
