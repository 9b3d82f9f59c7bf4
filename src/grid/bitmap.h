/*
 * A bit for each cell. The bits are stored twice, by rows and by columns, so that one load reads a
 * run of cells in either direction. A "line" is a row or a column.
 */
#ifndef GRID_BITMAP_H
#define GRID_BITMAP_H

#include "gridrogue.h"

enum {
    WORD_BITS = 64,
    BITS_PER_LOAD = 57, /* the bits left of a 64-bit load after a shift of up to 7 */
    BIT_MARGIN = 64
};

/*
 * Each line has BIT_MARGIN zeros at both ends, and a line of zeros comes before and after them all.
 * The last has a second margin at its end, so that two margins of zeros follow every line's cells.
 */
struct bit_lines {
    uint8_t *bytes;
    size_t pitch; /* the bytes in a line */
};

struct bitmap {
    struct bit_lines rows, columns;
};

/* Makes a bitmap of zeros. The caller must destroy it even if this fails. */
bool gr_bitmap_init(struct bitmap *bitmap, int32_t width, int32_t height);
void gr_bitmap_destroy(struct bitmap *bitmap);

void gr_bitmap_set(struct bitmap *bitmap, gr_point cell, bool bit);
void gr_bitmap_fill(struct bitmap *bitmap, gr_rect area, bool bit);

/* Sets each bit to whether its byte in `cells` is not 0. The bytes are in row order. */
void gr_bitmap_load(struct bitmap *bitmap, const uint8_t *cells, int32_t width, int32_t height);

/* Reads a little-endian word on any machine. Compilers turn this into one load. */
static inline uint64_t load_u64_le(const uint8_t *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

static inline uint8_t *byte_containing(const struct bit_lines *lines, int32_t line,
                                       int32_t position)
{
    return lines->bytes + (size_t)(line + 1) * lines->pitch + (uint32_t)(position + BIT_MARGIN) / 8;
}

/*
 * Returns a word whose bit i is the cell at `position` + i of a line. The first BITS_PER_LOAD bits
 * are exact, and each later bit is either exact or 0. `line` may be one outside the grid, and
 * `position` may be from -BIT_MARGIN to one past the line's last cell.
 */
static inline uint64_t bits_from(const struct bit_lines *lines, int32_t line, int32_t position)
{
    return load_u64_le(byte_containing(lines, line, position)) >> (uint32_t)position % 8;
}

#endif
