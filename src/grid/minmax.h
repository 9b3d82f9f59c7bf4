/* The minimum and the maximum of two numbers. */
#ifndef GRID_MINMAX_H
#define GRID_MINMAX_H

#include <stdint.h>

static inline int32_t min_i32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

#endif
