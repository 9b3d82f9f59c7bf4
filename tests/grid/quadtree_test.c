/* The quadtree answers as a linear scan does, and stays small and shallow. */
#include <string.h>

#include "support/allocation.h"
#include "support/shapes.h"
#include "support/test.h"

enum { MAX_ENTRIES = 1200, LAST = INT32_MAX - 1 };

static const gr_rect world = {0, 0, INT32_MAX, INT32_MAX};

/* A tree, and the plain list that it must agree with. */
struct fixture {
    gr_quadtree *tree;
    gr_entry list[MAX_ENTRIES];
    uint32_t count;
    gr_rng rng;
};

/* A digest of a set of entries, which does not depend on their order. */
struct digest {
    uint64_t count, hash, squares; /* of the ids */
};

static bool add_to_digest(void *context, uint32_t id, gr_rect rect)
{
    struct digest *digest = context;
    gr_rng hash = gr_rng_seed((uint64_t)rect.x << 32 | (uint32_t)rect.y,
                              (uint64_t)rect.w << 32 | (uint32_t)rect.h);
    digest->count++;
    digest->squares += (uint64_t)id * id;
    digest->hash += gr_rng_next(&hash) * (2 * (uint64_t)id + 1);
    return true;
}

static bool overlap(gr_rect a, gr_rect b)
{
    return a.x < (int64_t)b.x + b.w && b.x < (int64_t)a.x + a.w && a.y < (int64_t)b.y + b.h &&
           b.y < (int64_t)a.y + a.h;
}

static void check_digest(const struct fixture *fixture, gr_rect window, struct digest got)
{
    struct digest wanted = {0};
    for (uint32_t i = 0; i < fixture->count; i++)
        if (overlap(fixture->list[i].rect, window))
            add_to_digest(&wanted, fixture->list[i].id, fixture->list[i].rect);
    require(got.count == wanted.count && got.hash == wanted.hash, "wrong set in %d,%d %dx%d",
            window.x, window.y, window.w, window.h);
}

static void check_window(const struct fixture *fixture, gr_rect window)
{
    struct digest got = {0};
    gr_quadtree_window(fixture->tree, window, add_to_digest, &got);
    check_digest(fixture, window, got);

    uint32_t ids[MAX_ENTRIES];
    const size_t count = gr_quadtree_list(fixture->tree, window, ids, MAX_ENTRIES);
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

static uint64_t squared_gap(int64_t position, int64_t first, int64_t length)
{
    const int64_t last = first + length - 1;
    const int64_t gap = position < first ? first - position : position > last ? position - last : 0;
    return (uint64_t)gap * (uint64_t)gap;
}

static bool is_nearer(gr_point cell, const gr_entry *a, const gr_entry *b)
{
    const uint64_t ax = squared_gap(cell.x, a->rect.x, a->rect.w),
                   ay = squared_gap(cell.y, a->rect.y, a->rect.h),
                   bx = squared_gap(cell.x, b->rect.x, b->rect.w),
                   by = squared_gap(cell.y, b->rect.y, b->rect.h);
    /* A square is 0 or 1 modulo 4, so quarters add up without a carry or an overflow. */
    const uint64_t a_quarters = ax / 4 + ay / 4, a_rest = ax % 4 + ay % 4;
    const uint64_t b_quarters = bx / 4 + by / 4, b_rest = bx % 4 + by % 4;

    if (a_quarters != b_quarters)
        return a_quarters < b_quarters;
    return a_rest != b_rest ? a_rest < b_rest : a->id < b->id;
}

static void check_nearest(const struct fixture *fixture, gr_point cell)
{
    gr_entry nearest = {0};
    bool stored = false;

    require(gr_quadtree_nearest(fixture->tree, cell, &nearest) == (fixture->count > 0),
            "no answer");
    for (const gr_entry *each = fixture->list; each < fixture->list + fixture->count; each++) {
        require(!is_nearer(cell, each, &nearest), "wrong nearest to %d,%d", cell.x, cell.y);
        stored |= memcmp(each, &nearest, sizeof nearest) == 0;
    }
    require(stored || fixture->count == 0, "the nearest is not stored");
}

static void check_cell(const struct fixture *fixture, gr_point cell)
{
    check_nearest(fixture, cell);

    const gr_entry *best = NULL;
    for (const gr_entry *each = fixture->list; each < fixture->list + fixture->count; each++)
        if (gr_rect_contains(each->rect, cell) && (!best || is_smaller(each, best)))
            best = each;

    uint32_t id = 0;
    const bool found = gr_quadtree_at(fixture->tree, cell, &id);
    require(best ? found && id == best->id : !found, "wrong smallest at %d,%d", cell.x, cell.y);

    struct digest got = {0};
    gr_quadtree_all_at(fixture->tree, cell, add_to_digest, &got);
    check_digest(fixture, (gr_rect){cell.x, cell.y, 1, 1}, got);
}

/* Asks about all of the world, and then just inside and outside the corners of some rectangles. */
static void check(struct fixture *fixture)
{
    require(gr_quadtree_count(fixture->tree) == fixture->count, "wrong count");
    check_window(fixture, world);
    check_nearest(fixture, (gr_point){gr_rng_between(&fixture->rng, INT32_MIN, INT32_MAX),
                                      gr_rng_between(&fixture->rng, INT32_MIN, INT32_MAX)});
    for (int i = 0; i < 6 && fixture->count > 0; i++) {
        const gr_rect rect = fixture->list[gr_rng_below(&fixture->rng, fixture->count)].rect;
        const int32_t xs[] = {rect.x - 1, rect.x, rect.x + rect.w - 1, rect.x + rect.w};
        const int32_t ys[] = {rect.y - 1, rect.y, rect.y + rect.h - 1, rect.y + rect.h};
        for (size_t x = 0; x < ROWS(xs); x++)
            check_cell(fixture, (gr_point){xs[x], ys[gr_rng_below(&fixture->rng, ROWS(ys))]});
        check_window(fixture, (gr_rect){xs[i % 4], ys[i / 2], rect.h, rect.w});
    }
}

static void insert(struct fixture *fixture, gr_entry entry)
{
    require(gr_quadtree_insert(fixture->tree, entry.id, entry.rect) == GR_OK, "insert failed");
    fixture->list[fixture->count++] = entry;
}

static void remove_any(struct fixture *fixture)
{
    gr_entry *entry = &fixture->list[gr_rng_below(&fixture->rng, fixture->count)];
    require(gr_quadtree_remove(fixture->tree, entry->id, entry->rect) == GR_OK, "remove failed");
    *entry = fixture->list[--fixture->count];
}

static void load(struct fixture *fixture, const struct shape *shape, int32_t count)
{
    make_shapes(shape, &fixture->rng, fixture->list, count);
    fixture->count = (uint32_t)count;
    ck_assert_int_eq(gr_quadtree_load(fixture->tree, fixture->list, fixture->count), GR_OK);
}

struct tree_stats {
    size_t nodes, in_leaves, tested;
    uint32_t depth;
};

static bool count_node(void *context, const gr_node *node)
{
    struct tree_stats *stats = context;
    require(node->leaf ? node->count <= 40 : node->count > 20, "a node of %zu", node->count);
    stats->nodes++;
    stats->in_leaves += node->leaf ? node->count : 0;
    stats->tested += node->tested;
    stats->depth = node->depth > stats->depth ? node->depth : stats->depth;
    return true;
}

static struct tree_stats measure_tree(const gr_quadtree *tree)
{
    struct tree_stats stats = {0};
    gr_quadtree_visit(tree, count_node, &stats);
    require(stats.in_leaves == gr_quadtree_count(tree), "a rectangle is not stored just once");
    return stats;
}

TEST_EACH(a_loaded_quadtree_agrees_with_a_scan, SHAPES)
{
    static const int32_t counts[] = {MAX_ENTRIES, 0, 1, 40, 41, 163};
    struct fixture fixture = {.tree = gr_quadtree_new(), .rng = gr_rng_seed(1, (uint64_t)_i)};

    for (size_t i = 0; i < ROWS(counts); i++) {
        load(&fixture, &shapes[_i], counts[i]);
        for (int round = 0; round < 10; round++)
            check(&fixture);
    }
    gr_quadtree_free(fixture.tree);
}

/* Each shape is tried with ids that differ, and with only three ids. */
TEST_EACH(a_quadtree_agrees_with_a_scan_as_it_grows_moves_and_empties, 2 * SHAPES)
{
    struct fixture fixture = {.tree = gr_quadtree_new(), .rng = gr_rng_seed(2, (uint64_t)_i)};
    gr_entry rects[MAX_ENTRIES];

    make_shapes(&shapes[_i / 2], &fixture.rng, rects, MAX_ENTRIES);
    for (int i = 0; i < MAX_ENTRIES; i++) {
        insert(&fixture, (gr_entry){_i % 2 ? rects[i].id % 3 : rects[i].id, rects[i].rect});
        gr_entry *moved = &fixture.list[gr_rng_below(&fixture.rng, fixture.count)];
        const gr_rect to = rects[gr_rng_below(&fixture.rng, MAX_ENTRIES)].rect;
        require(gr_quadtree_move(fixture.tree, moved->id, moved->rect, to) == GR_OK, "move failed");
        moved->rect = to;
        if (i % 41 == 0)
            check(&fixture);
    }
    while (fixture.count > 0) {
        remove_any(&fixture);
        measure_tree(fixture.tree);
        if (fixture.count % 41 == 0)
            check(&fixture);
    }
    ck_assert_uint_eq(measure_tree(fixture.tree).nodes, 1);
    gr_quadtree_free(fixture.tree);
}

/* A stack of the nodes above the one visited, and the boxes of the children met so far. */
struct box_check {
    gr_rect wanted[48], found[48];
    uint32_t open;
};

static gr_rect join(gr_rect a, gr_rect b)
{
    if (a.w == 0 || b.w == 0)
        return a.w == 0 ? b : a;
    const int32_t x = a.x < b.x ? a.x : b.x, right = a.x + a.w > b.x + b.w ? a.x + a.w : b.x + b.w;
    const int32_t y = a.y < b.y ? a.y : b.y, bottom = a.y + a.h > b.y + b.h ? a.y + a.h : b.y + b.h;
    return (gr_rect){x, y, right - x, bottom - y};
}

static void close_branches(struct box_check *check, uint32_t depth)
{
    for (; check->open > depth; check->open--)
        require(!memcmp(&check->wanted[check->open - 1], &check->found[check->open - 1],
                        sizeof(gr_rect)),
                "a branch's box is not the least round its children");
}

static bool check_box(void *context, const gr_node *node)
{
    struct box_check *check = context;

    close_branches(check, node->depth);
    if (node->depth > 0)
        check->found[node->depth - 1] = join(check->found[node->depth - 1], node->box);
    if (!node->leaf) {
        check->wanted[check->open] = node->box;
        check->found[check->open++] = (gr_rect){0};
    }
    return true;
}

/* Returns a rectangle that is a few cells away, and now and then turned or of another size. */
static gr_rect nudged(gr_rng *rng, gr_rect rect)
{
    const uint32_t change = gr_rng_below(rng, 10);
    const int32_t w = change == 0 ? rect.h : change == 1 ? rect.w / 2 + 1 : rect.w;
    const int32_t h = change == 0 ? rect.w : rect.h;
    const int64_t x = (int64_t)rect.x + gr_rng_between(rng, -3, 3);
    const int64_t y = (int64_t)rect.y + gr_rng_between(rng, -3, 3);

    return x < 0 || y < 0 || x + w > INT32_MAX || y + h > INT32_MAX
               ? rect
               : (gr_rect){(int32_t)x, (int32_t)y, w, h};
}

TEST_EACH(after_small_moves_a_quadtree_agrees_with_a_scan_and_its_boxes_are_tight, 2 * SHAPES)
{
    struct fixture fixture = {.tree = gr_quadtree_new(), .rng = gr_rng_seed(4, (uint64_t)_i)};

    make_shapes(&shapes[_i / 2], &fixture.rng, fixture.list, MAX_ENTRIES);
    for (; fixture.count < MAX_ENTRIES; fixture.count++)
        fixture.list[fixture.count].id %= _i % 2 ? 2 : MAX_ENTRIES;
    ck_assert_int_eq(gr_quadtree_load(fixture.tree, fixture.list, fixture.count), GR_OK);
    for (int i = 1; i <= 10000; i++) {
        gr_entry *moved = &fixture.list[gr_rng_below(&fixture.rng, fixture.count)];
        const gr_rect to = nudged(&fixture.rng, moved->rect);
        require(gr_quadtree_move(fixture.tree, moved->id, moved->rect, to) == GR_OK, "move failed");
        moved->rect = to;
        if (i % 500 == 0) {
            struct box_check boxes = {.open = 0};
            gr_quadtree_visit(fixture.tree, check_box, &boxes);
            close_branches(&boxes, 0);
            check(&fixture);
        }
    }
    gr_quadtree_free(fixture.tree);
}

TEST(cells_on_midlines_and_rectangles_across_them_are_found)
{
    struct fixture fixture = {.tree = gr_quadtree_new()};

    for (uint32_t i = 0; i < 64; i++)
        insert(&fixture, (gr_entry){i, {(int32_t)i % 8 * 4, (int32_t)i / 8 * 4, 4, 4}});
    insert(&fixture, (gr_entry){64, {15, 15, 2, 2}});
    insert(&fixture, (gr_entry){65, {16, 0, 1, 12}});
    insert(&fixture, (gr_entry){66, {0, 0, 33, 33}});
    for (int32_t y = -1; y <= 33; y++)
        for (int32_t x = -1; x <= 33; x++)
            check_cell(&fixture, (gr_point){x, y});
    gr_quadtree_free(fixture.tree);
}

TEST(centres_and_areas_past_32_bits_are_exact)
{
    static const int32_t edges[] = {INT32_MIN, -1, 0, 1, 65535, 1 << 30, LAST - 1, LAST, INT32_MAX};
    struct fixture fixture = {.tree = gr_quadtree_new()};

    insert(&fixture, (gr_entry){0, world});
    insert(&fixture, (gr_entry){1, {0, 0, 65536, 65536}});
    insert(&fixture, (gr_entry){UINT32_MAX, {0, 0, 65535, 3}});
    insert(&fixture, (gr_entry){2, {1, 0, LAST, INT32_MAX}});
    for (int32_t i = 1; i < 100; i++)
        insert(&fixture, (gr_entry){100, {INT32_MAX - i, INT32_MAX - i, i, i}});
    for (size_t y = 0; y < ROWS(edges); y++)
        for (size_t x = 0; x < ROWS(edges); x++) {
            check_cell(&fixture, (gr_point){edges[x], edges[y]});
            check_window(&fixture, (gr_rect){edges[x], edges[y], INT32_MAX, INT32_MAX});
        }
    gr_quadtree_free(fixture.tree);
}

TEST_EACH(the_41st_identical_or_huge_rectangle_splits_a_leaf_just_once, 2)
{
    struct fixture fixture = {.tree = gr_quadtree_new()};

    for (int32_t i = 0; i < 41; i++) {
        ck_assert_uint_eq(measure_tree(fixture.tree).nodes, 1);
        insert(&fixture, (gr_entry){7, {i * _i, 0, INT32_MAX - 41, INT32_MAX}});
    }
    ck_assert_uint_eq(measure_tree(fixture.tree).nodes, 5);
    check(&fixture);
    gr_quadtree_free(fixture.tree);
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
    ck_assert_uint_le(measure_tree(tree).nodes, COUNT / 7);
    ck_assert_uint_le(measure_tree(tree).depth, 12);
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
    struct fixture fixture = {.tree = gr_quadtree_new()};

    for (; fixture.count < 64; fixture.count++)
        fixture.list[fixture.count].rect =
            (gr_rect){(int32_t)fixture.count % 8, (int32_t)fixture.count / 8, 1, 1};
    ck_assert_int_eq(gr_quadtree_load(fixture.tree, fixture.list, fixture.count), GR_OK);
    gr_quadtree_visit(fixture.tree, check_quadrant, NULL);
    gr_quadtree_free(fixture.tree);
}

TEST(a_trace_among_disjoint_rooms_enters_few_nodes)
{
    struct fixture fixture = {.tree = gr_quadtree_new()};
    struct tree_stats stats = {0};

    load(&fixture, &shapes[0], MAX_ENTRIES);
    for (int i = 0; i < MAX_ENTRIES; i++) {
        const gr_rect room = fixture.list[i].rect;
        gr_quadtree_trace(fixture.tree, (gr_point){room.x, room.y}, count_node, &stats);
    }
    const size_t levels = measure_tree(fixture.tree).depth + 1;
    ck_assert_uint_ge(stats.nodes / MAX_ENTRIES, levels);
    ck_assert_uint_lt(stats.nodes / MAX_ENTRIES, 2 * levels);
    ck_assert_uint_ge(stats.tested / MAX_ENTRIES, 1);
    ck_assert_uint_le(stats.tested / MAX_ENTRIES, 40);
    gr_quadtree_free(fixture.tree);
}

static size_t nodes_entered(const gr_quadtree *tree, int32_t side)
{
    struct tree_stats stats = {0};
    gr_rng rng = gr_rng_seed(6, 0);

    for (int i = 0; i < 500; i++) {
        const gr_rect cell = placed_within(&rng, side, 1, 1);
        gr_quadtree_trace(tree, (gr_point){cell.x, cell.y}, count_node, &stats);
    }
    return stats.nodes;
}

/* The first inserts are of one-cell rooms, so the first cuts know nothing of the shapes to come. */
TEST_EACH(a_grown_tree_is_searched_almost_as_well_as_a_loaded_one, SHAPES)
{
    enum { COUNT = 20000, ROOMS = 200 };
    static gr_entry entries[COUNT];
    gr_quadtree *grown = gr_quadtree_new(), *loaded = gr_quadtree_new();
    gr_rng rng = gr_rng_seed(5, (uint64_t)_i);
    const int32_t side = shapes[_i].side(COUNT);

    make_shapes(&shapes[_i], &rng, entries, COUNT);
    for (int i = 0; i < COUNT; i++) {
        if (i < ROOMS)
            entries[i].rect = placed_within(&rng, side, 1, 1);
        require(gr_quadtree_insert(grown, entries[i].id, entries[i].rect) == GR_OK, "no insert");
    }
    ck_assert_int_eq(gr_quadtree_load(loaded, entries, COUNT), GR_OK);
    ck_assert_uint_le(nodes_entered(loaded, side) / 500, 40);
    ck_assert_uint_le(nodes_entered(grown, side), 2 * nodes_entered(loaded, side));
    gr_quadtree_free(grown);
    gr_quadtree_free(loaded);
}

static bool check_next_depth(void *last, const gr_node *node)
{
    ck_assert_int_le(node->depth, *(int *)last + 1);
    ck_assert_int_eq(node->depth == 0, *(int *)last < 0);
    ck_assert_uint_le(node->count, MAX_ENTRIES >> node->depth);
    *(int *)last = (int)node->depth;
    return true;
}

TEST_EACH(a_trace_starts_at_the_root_and_gives_the_depth_of_each_node, SHAPES)
{
    struct fixture fixture = {.tree = gr_quadtree_new()};

    load(&fixture, &shapes[_i], MAX_ENTRIES);
    for (int i = 0; i < 100; i++) {
        int last = -1;
        gr_quadtree_trace(fixture.tree, (gr_point){fixture.list[i].rect.x, fixture.list[i].rect.y},
                          check_next_depth, &last);
        ck_assert_int_ge(last, 0);
    }
    gr_quadtree_free(fixture.tree);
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
    struct fixture fixture = {.tree = gr_quadtree_new()};
    const gr_point centre = {MAX_ENTRIES, MAX_ENTRIES};
    int left[] = {50, 50, 7, 2};

    load(&fixture, &shapes[2], MAX_ENTRIES);
    gr_quadtree_window(fixture.tree, world, count_down_entries, &left[0]);
    gr_quadtree_all_at(fixture.tree, centre, count_down_entries, &left[1]);
    gr_quadtree_visit(fixture.tree, count_down_nodes, &left[2]);
    gr_quadtree_trace(fixture.tree, (gr_point){100, 100}, count_down_nodes, &left[3]);
    for (size_t i = 0; i < ROWS(left); i++)
        ck_assert_int_eq(left[i], 0);
    gr_quadtree_free(fixture.tree);
}

TEST_EACH(a_list_counts_all_but_writes_no_more_than_fits, 10)
{
    struct fixture fixture = {.tree = gr_quadtree_new()};
    uint32_t ids[16];

    load(&fixture, &shapes[2], 100);
    memset(ids, 0xff, sizeof ids);
    ck_assert_uint_eq(gr_quadtree_list(fixture.tree, world, _i ? ids : NULL, (size_t)_i), 100);
    for (int i = 0; i < (int)ROWS(ids); i++)
        ck_assert_int_eq(ids[i] < 100, i < _i);
    gr_quadtree_free(fixture.tree);
}

static const gr_rect invalid_rects[] = {
    {0, 0, 0, 1},  {0, 0, 1, 0},  {5, 5, -1, 1},   {5, 5, 1, INT32_MIN},
    {-1, 0, 2, 2}, {0, -1, 2, 2}, {LAST, 0, 2, 1}, {0, 1, 1, INT32_MAX},
};

TEST_EACH(a_rectangle_that_is_empty_or_leaves_the_world_is_refused, ROWS(invalid_rects))
{
    struct fixture fixture = {.tree = gr_quadtree_new()};
    struct digest seen = {0};

    insert(&fixture, (gr_entry){1, world});
    ck_assert_int_eq(gr_quadtree_insert(fixture.tree, 1, invalid_rects[_i]), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_remove(fixture.tree, 1, invalid_rects[_i]), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_move(fixture.tree, 1, world, invalid_rects[_i]), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_move(fixture.tree, 1, invalid_rects[_i], world), GR_INVALID);
    ck_assert_int_eq(gr_quadtree_load(fixture.tree, &(gr_entry){1, invalid_rects[_i]}, 1),
                     GR_INVALID);
    ck_assert_int_eq(gr_quadtree_load(fixture.tree, NULL, 1), GR_INVALID);
    gr_quadtree_window(fixture.tree, invalid_rects[_i], add_to_digest, &seen);
    ck_assert_uint_eq(seen.count, invalid_rects[_i].w > 0 && invalid_rects[_i].h > 0);
    ck_assert_uint_eq(gr_quadtree_list(fixture.tree, invalid_rects[_i], NULL, 0), seen.count);
    check(&fixture);
    gr_quadtree_free(fixture.tree);
}

TEST(only_a_stored_id_and_rectangle_can_be_removed_or_moved)
{
    struct fixture fixture = {.tree = gr_quadtree_new()};

    load(&fixture, &shapes[0], 200);
    const gr_entry stored = fixture.list[0];
    ck_assert_int_eq(gr_quadtree_remove(fixture.tree, MAX_ENTRIES, stored.rect), GR_NOT_FOUND);
    ck_assert_int_eq(gr_quadtree_remove(fixture.tree, stored.id, world), GR_NOT_FOUND);
    ck_assert_int_eq(gr_quadtree_move(fixture.tree, MAX_ENTRIES, stored.rect, world), GR_NOT_FOUND);
    ck_assert_int_eq(gr_quadtree_move(fixture.tree, stored.id, world, world), GR_NOT_FOUND);
    ck_assert_int_eq(gr_quadtree_move(fixture.tree, stored.id, stored.rect, stored.rect), GR_OK);
    check(&fixture);
    gr_quadtree_free(fixture.tree);
}

/* Each of these makes one edit to the tree, and to the list if that succeeds. */

static gr_status try_insert(struct fixture *fixture, gr_entry entry)
{
    const gr_status status = gr_quadtree_insert(fixture->tree, entry.id, entry.rect);
    if (status == GR_OK)
        fixture->list[fixture->count++] = entry;
    return status;
}

static gr_status try_move(struct fixture *fixture, gr_entry entry)
{
    gr_entry *moved = &fixture->list[entry.id % fixture->count];
    const gr_status status = gr_quadtree_move(fixture->tree, moved->id, moved->rect, entry.rect);
    if (status == GR_OK)
        moved->rect = entry.rect;
    return status;
}

static gr_status try_load(struct fixture *fixture, gr_entry entry)
{
    fixture->list[fixture->count] = entry;
    const gr_status status = gr_quadtree_load(fixture->tree, fixture->list, fixture->count + 1);
    fixture->count += status == GR_OK;
    return status;
}

static gr_status (*const edits[])(struct fixture *, gr_entry) = {try_insert, try_move, try_load};

TEST_EACH(a_failed_allocation_leaves_the_quadtree_as_it_was, ROWS(edits))
{
    struct fixture fixture = {.tree = gr_quadtree_new()};
    int failures = 0;

    load(&fixture, &shapes[0], 40);
    for (int32_t i = 0; i < 170; i++)
        for (long successes = 0;; successes++) {
            fail_allocation_after(successes);
            const gr_status status = edits[_i](&fixture, (gr_entry){(uint32_t)i, {i, i, 2, 2}});
            const bool failed = allocation_failed();
            check_window(&fixture, world);
            if (status == GR_OK)
                break;
            require(failed && status == GR_NO_MEMORY, "status %d", status);
            failures++;
        }
    ck_assert_int_gt(failures, 0);
    check(&fixture);
    gr_quadtree_free(fixture.tree);
}

TEST_EACH(a_removal_succeeds_without_memory, 4)
{
    struct fixture fixture = {.tree = gr_quadtree_new()};

    load(&fixture, &shapes[0], 300);
    while (fixture.count > 0) {
        fail_allocation_after(_i);
        remove_any(&fixture);
        allocation_failed();
        check_window(&fixture, world);
    }
    gr_quadtree_free(fixture.tree);
}

TEST(without_memory_there_is_no_quadtree)
{
    fail_allocation_after(0);
    gr_quadtree *tree = gr_quadtree_new();
    ck_assert(allocation_failed());
    ck_assert_ptr_null(tree);
    gr_quadtree_free(tree);
}
