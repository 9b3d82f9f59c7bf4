/* Boost's R-tree behind the quadtree's calls, so that the benchmark can time both from C. */
#ifndef TESTS_BENCH_RTREE_H
#define TESTS_BENCH_RTREE_H

#include "gridrogue.h"

#ifdef __cplusplus
extern "C" {
#endif

struct rtree;

/* A packed tree is built all at once, and an R* tree by one insert after another. */
struct rtree *rtree_packed(const gr_entry *entries, size_t count);
struct rtree *rtree_inserted(const gr_entry *entries, size_t count);
void rtree_free(struct rtree *tree);

bool rtree_at(const struct rtree *tree, gr_point cell, uint32_t *id);

/* What the visitor returns is ignored. */
void rtree_all_at(const struct rtree *tree, gr_point cell, gr_entry_visitor *visit, void *context);
void rtree_window(const struct rtree *tree, gr_rect window, gr_entry_visitor *visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
