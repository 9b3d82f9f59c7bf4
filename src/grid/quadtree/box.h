/*
 * Rectangles in the form that the quadtree works with: four edges in one vector.
 *
 * The edges are its first and last column and row, and the last two are stored with their bits
 * inverted. So in every lane a lesser number is further out, and one operation serves all four
 * edges: a union is a minimum, an intersection is a maximum, and a test is one comparison.
 */
#ifndef GRID_QUADTREE_BOX_H
#define GRID_QUADTREE_BOX_H

#include "grid/minmax.h"
#include "gridrogue.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LEFT, TOP, INVERSE_RIGHT, INVERSE_BOTTOM, EDGES };

/* It asks for no more alignment than malloc gives on any system. */
typedef int32_t box __attribute__((vector_size(EDGES * sizeof(int32_t)), aligned(8)));

/* This box touches nothing, and adds nothing to a union. */
#define NO_BOX ((box){INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX})

enum { BOXES_PER_TEST = 4, ALL_LANES = 0xF };

/* The rectangle is within the world. */
static inline box rect_box(gr_rect rect)
{
    return (box){rect.x, rect.y, -(rect.x + rect.w), -(rect.y + rect.h)};
}

static inline int32_t box_width(box edges)
{
    return -edges[INVERSE_RIGHT] - edges[LEFT];
}

static inline int32_t box_height(box edges)
{
    return -edges[INVERSE_BOTTOM] - edges[TOP];
}

static inline gr_rect box_rect(box edges)
{
    return (gr_rect){edges[LEFT], edges[TOP], box_width(edges), box_height(edges)};
}

static inline uint64_t box_area(box edges)
{
    return (uint64_t)(uint32_t)box_width(edges) * (uint32_t)box_height(edges);
}

static inline box box_union(box a, box b)
{
    return b ^ ((a ^ b) & (a < b));
}

/*
 * Returns the innermost of each pair of edges. If the boxes are disjoint the result is inside out,
 * but it still holds that a window which touches the result touches both.
 */
static inline box box_intersection(box a, box b)
{
    return b ^ ((a ^ b) & (a > b));
}

/* Returns a bit for each lane in which a comparison was true. */
static inline unsigned lane_bits(box compared)
{
#ifdef __SSE2__
    return (unsigned)_mm_movemask_ps((__m128)compared);
#else
    compared &= (box){1, 2, 4, 8};
    return (unsigned)(compared[0] | compared[1] | compared[2] | compared[3]);
#endif
}

/* Says whether a comparison of two boxes was true for every edge. */
static inline bool all_edges(box compared)
{
    return lane_bits(compared) == ALL_LANES;
}

static inline int32_t last_cell(int32_t first, int32_t length)
{
    const int64_t last = (int64_t)first + length - 1;
    return last < INT32_MAX ? (int32_t)last : INT32_MAX;
}

/*
 * Returns a window's probe, which has its edges changed over. A box touches the window unless one
 * of its edges is greater than the probe's. The window is not empty, but may leave the world.
 */
static inline box probe_for(gr_rect window)
{
    return (box){last_cell(window.x, window.w), last_cell(window.y, window.h), ~window.x,
                 ~window.y};
}

static inline box cell_probe(gr_point cell)
{
    return (box){cell.x, cell.y, ~cell.x, ~cell.y};
}

/* Returns a bit for each of BOXES_PER_TEST boxes that touches a probe's window. */
static inline unsigned boxes_touching(const box *boxes, box probe)
{
#ifdef __SSE2__
    /* Packing leaves a byte for each edge, and so a lane for each box, which is 0 if it touches. */
    const __m128i edges =
        _mm_packs_epi16(_mm_packs_epi32((__m128i)(boxes[0] > probe), (__m128i)(boxes[1] > probe)),
                        _mm_packs_epi32((__m128i)(boxes[2] > probe), (__m128i)(boxes[3] > probe)));
    return lane_bits((box)edges == 0);
#else
    unsigned bits = 0;
    for (unsigned i = 0; i < BOXES_PER_TEST; i++)
        bits |= (unsigned)all_edges(boxes[i] <= probe) << i;
    return bits;
#endif
}

/*
 * Four boxes with a vector for each edge, and a lane for each box. They are slower to change than
 * four in a row, but their test has a shorter chain of steps, and a search waits on that.
 */
struct box_lanes {
    box edges[EDGES];
};

static inline box lane_box(const struct box_lanes *boxes, size_t lane)
{
    const box *edges = boxes->edges;
    return (box){edges[0][lane], edges[1][lane], edges[2][lane], edges[3][lane]};
}

static inline void set_lane_box(struct box_lanes *boxes, size_t lane, box edges)
{
#pragma GCC unroll 4
    for (unsigned edge = 0; edge < EDGES; edge++)
        boxes->edges[edge][lane] = edges[edge];
}

/* Makes a lane's box its union with another. */
static inline void widen_lane(struct box_lanes *boxes, size_t lane, box edges)
{
#pragma GCC unroll 4
    for (unsigned edge = 0; edge < EDGES; edge++)
        boxes->edges[edge][lane] = min_i32(boxes->edges[edge][lane], edges[edge]);
}

/* Returns a bit for each lane whose box touches a probe's window. */
static inline unsigned lanes_touching(const struct box_lanes *boxes, box probe)
{
    const box *edges = boxes->edges;
    const box misses = ((edges[0] > probe[0]) | (edges[1] > probe[1])) |
                       ((edges[2] > probe[2]) | (edges[3] > probe[3]));
    return lane_bits(misses) ^ ALL_LANES;
}

#endif
