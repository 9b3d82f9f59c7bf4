/* Makes and fills bitmaps. */
#include "grid/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "grid/minmax.h"

static bool allocate_lines(struct bit_lines *lines, int32_t count, int32_t length)
{
    lines->pitch = (size_t)(length + 2 * BIT_MARGIN + 7) / 8;
    lines->bytes = calloc(((size_t)count + 2) * lines->pitch + BIT_MARGIN / 8, 1);
    return lines->bytes != NULL;
}

bool gr_bitmap_init(struct bitmap *bitmap, int32_t width, int32_t height)
{
    *bitmap = (struct bitmap){0};
    return allocate_lines(&bitmap->rows, height, width) &&
           allocate_lines(&bitmap->columns, width, height);
}

void gr_bitmap_destroy(struct bitmap *bitmap)
{
    free(bitmap->rows.bytes);
    free(bitmap->columns.bytes);
}

static inline void set_bit(struct bit_lines *lines, int32_t line, int32_t position, bool bit)
{
    uint8_t *byte = byte_containing(lines, line, position);
    const unsigned mask = 1U << (uint32_t)position % 8;

    *byte = (uint8_t)(bit ? *byte | mask : *byte & ~mask);
}

void gr_bitmap_set(struct bitmap *bitmap, gr_point cell, bool bit)
{
    set_bit(&bitmap->rows, cell.y, cell.x, bit);
    set_bit(&bitmap->columns, cell.x, cell.y, bit);
}

/* Sets the bits of a line from `first` to before `end`: odd ones singly, and the rest by bytes. */
static void set_bits(struct bit_lines *lines, int32_t line, int32_t first, int32_t end, bool bit)
{
    while (first < end && first % 8 != 0)
        set_bit(lines, line, first++, bit);
    while (first < end && end % 8 != 0)
        set_bit(lines, line, --end, bit);
    memset(byte_containing(lines, line, first), bit ? UINT8_MAX : 0, (size_t)(end - first) / 8);
}

void gr_bitmap_fill(struct bitmap *bitmap, gr_rect area, bool bit)
{
    for (int32_t y = area.y; y < area.y + area.h; y++)
        set_bits(&bitmap->rows, y, area.x, area.x + area.w, bit);
    for (int32_t x = area.x; x < area.x + area.w; x++)
        set_bits(&bitmap->columns, x, area.y, area.y + area.h, bit);
}

/* Reads up to eight cells into a word, in which each byte is 1 if its cell is not 0. */
static uint64_t nonzero_bytes(const uint8_t *cells, int32_t count)
{
    const uint64_t low_seven = 0x7F7F7F7F7F7F7F7F;
    uint64_t bytes = 0;

    if (count == 8)
        bytes = load_u64_le(cells);
    else
        for (int32_t i = 0; i < count; i++)
            bytes |= (uint64_t)cells[i] << 8 * i;

    /* The sum carries into a byte's top bit if any of the other seven is set. */
    return ((((bytes & low_seven) + low_seven) | bytes) & ~low_seven) >> 7;
}

/* Loads a block of at most 8 by 8 cells, which is one byte of each of its rows and columns. */
static void load_block(struct bitmap bitmap, const uint8_t *cells, int32_t width, gr_rect block)
{
    const uint64_t gather = 0x0102040810204080; /* multiplying moves bit 8i to bit 56 + i */
    uint8_t *row = byte_containing(&bitmap.rows, block.y, block.x);
    uint8_t *column = byte_containing(&bitmap.columns, block.x, block.y);
    uint64_t columns = 0;

    cells += (size_t)block.y * (size_t)width + (size_t)block.x;
    for (int32_t y = 0; y < block.h; y++, cells += width, row += bitmap.rows.pitch) {
        const uint64_t flags = nonzero_bytes(cells, block.w);
        *row = (uint8_t)(flags * gather >> 56);
        columns |= flags << y;
    }
    for (int32_t x = 0; x < block.w; x++, columns >>= 8, column += bitmap.columns.pitch)
        *column = (uint8_t)columns;
}

void gr_bitmap_load(struct bitmap *bitmap, const uint8_t *cells, int32_t width, int32_t height)
{
    for (int32_t y = 0; y < height; y += 8)
        for (int32_t x = 0; x < width; x += 8) {
            const gr_rect block = {x, y, min_i32(width - x, 8), min_i32(height - y, 8)};
            load_block(*bitmap, cells, width, block);
        }
}
