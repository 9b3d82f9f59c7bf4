/* The quadtree answers as a linear scan does, and stays small and shallow. */
#include <string.h>

#include "support/allocation.h"
#include "support/shapes.h"
#include "support/test.h"

enum { MOST = 1200, LAST = INT32_MAX - 1 };

static const gr_rect world = {0, 0, INT32_MAX, INT32_MAX};

/* A tree, and the plain list that it must agree with. */
struct pair {
    gr_quadtree *tree;
    gr_entry list[MOST];
    uint32_t count;
    gr_rng rng;
};

/* Sums up a set of entries, whatever their order. */
struct tally {
    uint64_t count, hash, squares; /* of the ids */
};

static bool add_to_tally(void *context, uint32_t id, gr_rect rect)
{
    struct tally *tally = context;
    gr_rng hash = gr_rng_seed((uint64_t)rect.x << 32 | (uint32_t)rect.y,
                              (uint64_t)rect.w << 32 | (uint32_t)rect.h);
    tally->count++;
    tally->squares += (uint64_t)id * id;
    tally->hash += gr_rng_next(&hash) * (2 * (uint64_t)id + 1);
    return true;
}

static bool overlap(gr_rect a, gr_rect b)
{
    return a.x < (int64_t)b.x + b.w && b.x < (int64_t)a.x + a.w && a.y < (int64_t)b.y + b.h &&
           b.y < (int64_t)a.y + a.h;
}

static void check_tally(const struct pair *pair, gr_rect window, struct tally got)
{
    struct tally wanted = {0};
    for (uint32_t i = 0; i < pair->count; i++)
        if (overlap(pair->list[i].rect, window))
            add_to_tally(&wanted, pair->list[i].id, pair->list[i].rect);
    require(got.count == wanted.count && got.hash == wanted.hash, "wrong set in %d,%d %dx%d",
            window.x, window.y, window.w, window.h);
}

static void check_window(const struct pair *pair, gr_rect window)
{
    struct tally got = {0};
    gr_quadtree_window(pair->tree, window, add_to_tally, &got);
    check_tally(pair, window, got);

    uint32_t ids[MOST];
    const size_t count = gr_quadtree_list(pair->tree, window, ids, MOST);
    require(count == got.count, "%zu are listed", count);
    for (size_t i = 0; i < count; i++)
        got.squares -= (uint64_t)ids[i] * ids[i];
    require(got.squares == 0, "the list and the visit differ");
}

static bool is_smaller(const gr_entry *a, const gr_entry *b)
{
    const int64_t excess = (int64_t)a->rect.w * a->rect.h - (int64_t)b->rect.w * b->rect.h;
    return excess < 0 || (excess == 0 && a->id < b->id);
}

static void check_cell(const struct pair *pair, gr_point cell)
{
    const gr_entry *best = NULL;
    for (const gr_entry *each = pair->list; each < pair->list + pair->count; each++)
        if (gr_rect_contains(each->rect, cell) && (!best || is_smaller(each, best)))
            best = each;

    uint32_t id = 0;
    const bool found = gr_quadtree_at(pair->tree, cell, &id);
    require(best ? found && id == best->id : !found, "wrong smallest at %d,%d", cell.x, cell.y);

    struct tally got = {0};
    gr_quadtree_all_at(pair->tree, cell, add_to_tally, &got);
    check_tally(pair, (gr_rect){cell.x, cell.y, 1, 1}, got);
}

/* Asks about all of the world, and then just inside and outside the corners of some rectangles. */
static void check(struct pair *pair)
{
    require(gr_quadtree_count(pair->tree) == pair->count, "wrong count");
    check_window(pair, world);
    for (int i = 0; i < 6 && pair->count > 0; i++) {
        const gr_rect rect = pair->list[gr_rng_below(&pair->rng, pair->count)].rect;
        const int32_t xs[] = {rect.x - 1, rect.x, rect.x + rect.w - 1, rect.x + rect.w};
        const int32_t ys[] = {rect.y - 1, rect.y, rect.y + rect.h - 1, rect.y + rect.h};
        for (size_t x = 0; x < ROWS(xs); x++)
            check_cell(pair, (gr_point){xs[x], ys[gr_rng_below(&pair->rng, ROWS(ys))]});
        check_window(pair, (gr_rect){xs[i % 4], ys[i / 2], rect.h, rect.w});
    }
}

static void insert(struct pair *pair, gr_entry entry)
{
    require(gr_quadtree_insert(pair->tree, entry.id, entry.rect) == GR_OK, "insert failed");
    pair->list[pair->count++] = entry;
}

static void remove_any(struct pair *pair)
{
    gr_entry *entry = &pair->list[gr_rng_below(&pair->rng, pair->count)];
    require(gr_quadtree_remove(pair->tree, entry->id, entry->rect) == GR_OK, "remove failed");
    *entry = pair->list[--pair->count];
}

static void load(struct pair *pair, const struct shape *shape, int32_t count)
{
    make_shapes(shape, &pair->rng, pair->list, count);
    pair->count = (uint32_t)count;
    ck_assert_int_eq(gr_quadtree_load(pair->tree, pair->list, pair->count), GR_OK);
}

struct census {
    size_t nodes, in_leaves, tested;
    uint32_t depth;
};

static bool count_node(void *context, const gr_node *node)
{
    struct census *census = context;
    require(node->leaf ? node->count <= 40 : node->count > 20, "a node of %zu", node->count);
    census->nodes++;
    census->in_leaves += node->leaf ? node->count : 0;
    census->tested += node->tested;
    census->depth = node->depth > census->depth ? node->depth : census->depth;
    return true;
}

static struct census take_census(const gr_quadtree *tree)
{
    struct census census = {0};
    gr_quadtree_visit(tree, count_node, &census);
    require(census.in_leaves == gr_quadtree_count(tree), "a rectangle is not stored just once");
    return census;
}

TEST_EACH(a_loaded_quadtree_agrees_with_a_scan, SHAPES)
{
    static const int32_t counts[] = {MOST, 0, 1, 40, 41, 163};
    struct pair pair = {.tree = gr_quadtree_new(), .rng = gr_rng_seed(1, (uint64_t)_i)};

    for (size_t i = 0; i < ROWS(counts); i++) {
        load(&pair, &shapes[_i], counts[i]);
        for (int round = 0; round < 10; round++)
            check(&pair);
    }
    gr_quadtree_free(pair.tree);
}

/* Each shape is tried with ids that differ, and with only three ids. */
TEST_EACH(a_quadtree_agrees_with_a_scan_as_it_grows_moves_and_empties, 2 * SHAPES)
{
    struct pair pair = {.tree = gr_quadtree_new(), .rng = gr_rng_seed(2, (uint64_t)_i)};
    gr_entry stock[MOST];

    make_shapes(&shapes[_i / 2], &pair.rng, stock, MOST);
    for (int i = 0; i < MOST; i++) {
        insert(&pair, (gr_entry){_i % 2 ? stock[i].id % 3 : stock[i].id, stock[i].rect});
        gr_entry *moved = &pair.list[gr_rng_below(&pair.rng, pair.count)];
        const gr_rect to = stock[gr_rng_below(&pair.rng, MOST)].rect;
        require(gr_quadtree_move(pair.tree, moved->id, moved->rect, to) == GR_OK, "move failed");
        moved->rect = to;
        if (i % 41 == 0)
            check(&pair);
    }
    while (pair.count > 0) {
        remove_any(&pair);
        take_census(pair.tree);
        if (pair.count % 41 == 0)
            check(&pair);
    }
    ck_assert_uint_eq(take_census(pair.tree).nodes, 1);
    gr_quadtree_free(pair.tree);
}

TEST(cells_on_midlines_and_rectangles_across_them_are_found)
{
    struct pair pair = {.tree = gr_quadtree_new()};

    for (uint32_t i = 0; i < 64; i++)
        insert(&pair, (gr_entry){i, {(int32_t)i % 8 * 4, (int32_t)i / 8 * 4, 4, 4}});
    insert(&pair, (gr_entry){64, {15, 15, 2, 2}});
    insert(&pair, (gr_entry){65, {16, 0, 1, 12}});
    insert(&pair, (gr_entry){66, {0, 0, 33, 33}});
    for (int32_t y = -1; y <= 33; y++)
        for (int32_t x = -1; x <= 33; x++)
            check_cell(&pair, (gr_point){x, y});
    gr_quadtree_free(pair.tree);
}

TEST(centres_and_areas_past_32_bits_are_exact)
{
    static const int32_t edges[] = {INT32_MIN, -1, 0, 1, 65535, 1 << 30, LAST - 1, LAST, INT32_MAX};
    struct pair pair = {.tree = gr_quadtree_new()};

    insert(&pair, (gr_entry){0, world});
    insert(&pair, (gr_entry){1, {0, 0, 65536, 65536}});
    insert(&pair, (gr_entry){UINT32_MAX, {0, 0, 65535, 3}});
    insert(&pair, (gr_entry){2, {1, 0, LAST, INT32_MAX}});
    for (int32_t i = 1; i < 100; i++)
        insert(&pair, (gr_entry){100, {INT32_MAX - i, INT32_MAX - i, i, i}});
    for (size_t y = 0; y < ROWS(edges); y++)
        for (size_t x = 0; x < ROWS(edges); x++) {
            check_cell(&pair, (gr_point){edges[x], edges[y]});
            check_window(&pair, (gr_rect){edges[x], edges[y], INT32_MAX, INT32_MAX});
        }
    gr_quadtree_free(pair.tree);
}

TEST_EACH(the_41st_identical_or_huge_rectangle_splits_a_leaf_just_once, 2)
{
    struct pair pair = {.tree = gr_quadtree_new()};

    for (int32_t i = 0; i < 41; i++) {
        ck_assert_uint_eq(take_census(pair.tree).nodes, 1);
        insert(&pair, (gr_entry){7, {i * _i, 0, INT32_MAX - 41, INT32_MAX}});
    }
    ck_assert_uint_eq(take_census(pair.tree).nodes, 5);
    check(&pair);
    gr_quadtree_free(pair.tree);
}

TEST_EACH(rectangles_inserted_in_order_leave_the_tree_small_and_shallow, SHAPES)
{
    enum { COUNT = 10000 };
    gr_quadtree *tree = gr_quadtree_new();
    gr_rng rng = gr_rng_seed(3, 0);

    for (int32_t i = 0; i < COUNT; i++)
        require(gr_quadtree_insert(tree, 0, shapes[_i].make(&rng, shapes[_i].side(COUNT), i)) ==
                    GR_OK,
                "insert failed");
    ck_assert_uint_le(take_census(tree).nodes, COUNT / 7);
    ck_assert_uint_le(take_census(tree).depth, 12);
    gr_quadtree_free(tree);
}

static bool check_quadrant(void *context, const gr_node *node)
{
    (void)context;
    ck_assert_int_eq(node->box.w, node->leaf ? 4 : 8);
    ck_assert_int_eq(node->box.h, node->leaf ? 4 : 8);
    return true;
}

TEST(rooms_that_lie_apart_are_split_into_quadrants)
{
    struct pair pair = {.tree = gr_quadtree_new()};

    for (; pair.count < 64; pair.count++)
        pair.list[pair.count].rect =
            (gr_rect){(int32_t)pair.count % 8, (int32_t)pair.count / 8, 1, 1};
    ck_assert_int_eq(gr_quadtree_load(pair.tree, pair.list, pair.count), GR_OK);
    gr_quadtree_visit(pair.tree, check_quadrant, NULL);
    gr_quadtree_free(pair.tree);
}

TEST(a_trace_among_disjoint_rooms_enters_few_nodes)
{
    struct pair pair = {.tree = gr_quadtree_new()};
    struct census census = {0};

    load(&pair, &shapes[0], MOST);
    for (int i = 0; i < MOST; i++) {
        const gr_rect room = pair.list[i].rect;
        gr_quadtree_trace(pair.tree, (gr_point){room.x, room.y}, count_node, &census);
    }
    const size_t levels = take_census(pair.tree).depth + 1;
    ck_assert_uint_ge(census.nodes / MOST, levels);
    ck_assert_uint_lt(census.nodes / MOST, 2 * levels);
    ck_assert_uint_ge(census.tested / MOST, 1);
    ck_assert_uint_le(census.tested / MOST, 40);
    gr_quadtree_free(pair.tree);
}

static bool count_down_entries(void *left, uint32_t id, gr_rect rect)
{
    (void)id, (void)rect;
    return --*(int *)left > 0;
}

static bool count_down_nodes(void *left, const gr_node *node)
{
    (void)node;
    return --*(int *)left > 0;
}

TEST(a_quadtree_visitor_can_stop_the_visit)
{
    struct pair pair = {.tree = gr_quadtree_new()};
    const gr_point centre = {MOST, MOST};
    int left[] = {50, 50, 7, 2};

    load(&pair, &shapes[2], MOST);
    gr_quadtree_window(pair.tree, world, count_down_entries, &left[0]);
    gr_quadtree_all_at(pair.tree, centre, count_down_entries, &left[1]);
    gr_quadtree_visit(pair.tree, count_down_nodes, &left[2]);
    gr_quadtree_trace(pair.tree, centre, count_down_nodes, &left[3]);
    for (size_t i = 0; i < ROWS(left); i++)
        ck_assert_int_eq(left[i], 0);
    gr_quadtree_free(pair.tree);
}

TEST_EACH(a_list_counts_all_but_writes_no_more_than_fits, 10)
{
    struct pair pair = {.tree = gr_quadtree_new()};
    uint32_t ids[16];

    load(&pair, &shapes[2], 100);
    memset(ids, 0xff, sizeof ids);
    ck_assert_uint_eq(gr_quadtree_list(pair.tree, world, _i ? ids : NULL, (size_t)_i), 100);
    for (int i = 0; i < (int)ROWS(ids); i++)
        ck_assert_int_eq(ids[i] < 100, i < _i);
    gr_quadtree_free(pair.tree);
}

static const gr_rect unfit[] = {
    {0, 0, 0, 1},  {0, 0, 1, 0},  {5, 5, -1, 1},   {5, 5, 1, INT32_MIN},
    {-1, 0, 2, 2}, {0, -1, 2, 2}, {LAST, 0, 2, 1}, {0, 1, 1, INT32_MAX},
};

TEST_EACH(a_rectangle_that_is_empty_or_leaves_the_world_is_refused, ROWS(unfit))
{
    struct pair pair = {.tree = gr_quadtree_new()};
    struct tally seen = {0};

    insert(&pair, (gr_entry){1, world});
    ck_assert_int_eq(gr_quadtree_insert(pair.tree, 1, unfit[_i]), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_remove(pair.tree, 1, unfit[_i]), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_move(pair.tree, 1, world, unfit[_i]), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_move(pair.tree, 1, unfit[_i], world), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_load(pair.tree, &(gr_entry){1, unfit[_i]}, 1), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_load(pair.tree, NULL, 1), GR_INVALID);
    gr_quadtree_window(pair.tree, unfit[_i], add_to_tally, &seen);
    ck_assert_uint_eq(seen.count, unfit[_i].w > 0 && unfit[_i].h > 0);
    ck_assert_uint_eq(gr_quadtree_list(pair.tree, unfit[_i], NULL, 0), seen.count);
    check(&pair);
    gr_quadtree_free(pair.tree);
}

TEST(only_a_stored_id_and_rectangle_can_be_removed_or_moved)
{
    struct pair pair = {.tree = gr_quadtree_new()};

    load(&pair, &shapes[0], 200);
    const gr_entry stored = pair.list[0];
    ck_assert_int_eq(gr_quadtree_remove(pair.tree, MOST, stored.rect), GR_NOT_FOUND);
    ck_assert_int_eq(gr_quadtree_remove(pair.tree, stored.id, world), GR_NOT_FOUND);
    ck_assert_int_eq(gr_quadtree_move(pair.tree, MOST, stored.rect, world), GR_NOT_FOUND);
    ck_assert_int_eq(gr_quadtree_move(pair.tree, stored.id, world, world), GR_NOT_FOUND);
    ck_assert_int_eq(gr_quadtree_move(pair.tree, stored.id, stored.rect, stored.rect), GR_OK);
    check(&pair);
    gr_quadtree_free(pair.tree);
}

/* Each of these makes one edit to the tree, and to the list if that succeeds. */

static gr_status try_insert(struct pair *pair, gr_entry entry)
{
    const gr_status status = gr_quadtree_insert(pair->tree, entry.id, entry.rect);
    if (status == GR_OK)
        pair->list[pair->count++] = entry;
    return status;
}

static gr_status try_move(struct pair *pair, gr_entry entry)
{
    gr_entry *moved = &pair->list[entry.id % pair->count];
    const gr_status status = gr_quadtree_move(pair->tree, moved->id, moved->rect, entry.rect);
    if (status == GR_OK)
        moved->rect = entry.rect;
    return status;
}

static gr_status try_load(struct pair *pair, gr_entry entry)
{
    pair->list[pair->count] = entry;
    const gr_status status = gr_quadtree_load(pair->tree, pair->list, pair->count + 1);
    pair->count += status == GR_OK;
    return status;
}

static gr_status (*const edits[])(struct pair *, gr_entry) = {try_insert, try_move, try_load};

TEST_EACH(a_failed_allocation_leaves_the_quadtree_as_it_was, ROWS(edits))
{
    struct pair pair = {.tree = gr_quadtree_new()};
    int failures = 0;

    load(&pair, &shapes[0], 40);
    for (int32_t i = 0; i < 170; i++)
        for (long successes = 0;; successes++) {
            fail_allocation_after(successes);
            const gr_status status = edits[_i](&pair, (gr_entry){(uint32_t)i, {i, i, 2, 2}});
            const bool failed = allocation_failed();
            check_window(&pair, world);
            if (status == GR_OK)
                break;
            require(failed && status == GR_NO_MEMORY, "status %d", status);
            failures++;
        }
    ck_assert_int_gt(failures, 0);
    check(&pair);
    gr_quadtree_free(pair.tree);
}

TEST_EACH(a_removal_succeeds_without_memory, 4)
{
    struct pair pair = {.tree = gr_quadtree_new()};

    load(&pair, &shapes[0], 300);
    while (pair.count > 0) {
        fail_allocation_after(_i);
        remove_any(&pair);
        allocation_failed();
        check_window(&pair, world);
    }
    gr_quadtree_free(pair.tree);
}

TEST(without_memory_there_is_no_quadtree)
{
    fail_allocation_after(0);
    gr_quadtree *tree = gr_quadtree_new();
    ck_assert(allocation_failed());
    ck_assert_ptr_null(tree);
    gr_quadtree_free(tree);
}
