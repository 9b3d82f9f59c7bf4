/* Boost's R-tree behind the quadtree's calls, so that the benchmark can time both from C. */
#ifndef TESTS_BENCH_RTREE_H
#define TESTS_BENCH_RTREE_H

#include "gridrogue.h"

#ifdef __cplusplus
extern "C" {
#endif

struct rtree;

/* A kind is a split algorithm and a node size. The first R_STAR_KINDS are R* trees. */
enum { RTREE_KINDS = 6, R_STAR_KINDS = 3 };

/* A tree is either packed all at once, or grown by one insert after another. */
struct rtree *rtree_packed(size_t kind, const gr_entry *entries, size_t count);
struct rtree *rtree_inserted(size_t kind, const gr_entry *entries, size_t count);
void rtree_free(struct rtree *tree);

bool rtree_at(const struct rtree *tree, gr_point cell, uint32_t *id);

/* These write the ids that they find, for which there must be room, and return how many. */
size_t rtree_list_at(const struct rtree *tree, gr_point cell, uint32_t *ids);
size_t rtree_list(const struct rtree *tree, gr_rect window, uint32_t *ids);

#ifdef __cplusplus
}
#endif

#endif
