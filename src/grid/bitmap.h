/* A bit for each cell, kept both by rows and by columns, so that any straight run is one load. */
#ifndef GRID_BITMAP_H
#define GRID_BITMAP_H

#include "gridrogue.h"

enum {
    WORD_BITS = 64,
    BITS_AT_ONCE = 57, /* what is left of 64 bits that were loaded from a whole byte */
    BIT_MARGIN = 64
};

/* Each line has BIT_MARGIN zeros at both ends, and lines of zeros come before and after them. */
struct bit_lines {
    uint8_t *bytes;
    size_t pitch; /* the bytes in a line */
};

struct bitmap {
    struct bit_lines rows, columns;
};

/* Makes a bitmap of zeros. It must be closed even if this fails. */
bool gr_bitmap_open(struct bitmap *bitmap, int32_t width, int32_t height);
void gr_bitmap_close(struct bitmap *bitmap);

void gr_bitmap_set(struct bitmap *bitmap, gr_point cell, bool bit);

/* Sets every bit, from bytes that lie row by row: 1 where the byte is not 0. */
void gr_bitmap_load(struct bitmap *bitmap, const uint8_t *cells, int32_t width, int32_t height);

/* The first byte is the lowest on every machine. Compilers make one load of this. */
static inline uint64_t eight_bytes(const uint8_t *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

static inline uint8_t *byte_holding(const struct bit_lines *lines, int32_t line, int32_t place)
{
    return lines->bytes + (size_t)(line + 1) * lines->pitch + (uint32_t)(place + BIT_MARGIN) / 8;
}

/*
 * Bit i is the cell at `place` + i of a row or column, for at least BITS_AT_ONCE bits; any further
 * bit is right or 0. `line` may be one outside the grid, and `place` from -BIT_MARGIN to one past
 * the line's last cell.
 */
static inline uint64_t bits_from(const struct bit_lines *lines, int32_t line, int32_t place)
{
    return eight_bytes(byte_holding(lines, line, place)) >> (uint32_t)place % 8;
}

#endif
