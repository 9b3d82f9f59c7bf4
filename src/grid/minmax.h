/* The lesser and the greater of two numbers. */
#ifndef GRID_MINMAX_H
#define GRID_MINMAX_H

#include <stdint.h>

static inline int32_t lesser(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t greater(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

#endif
