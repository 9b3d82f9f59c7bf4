/*
 * Times the quadtree against the fastest of Boost's R-trees, and against a scan sorted by area.
 * Every tree answers by writing ids into an array.
 */
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "bench/rtree.h"
#include "support/shapes.h"

enum question { SMALLEST, ALL_AT, WINDOW, QUESTIONS };

/* PACKED and GROWN are each the first of RTREE_KINDS sides. */
enum side { QUADTREE, PACKED, GROWN = PACKED + RTREE_KINDS, SCAN = GROWN + RTREE_KINDS, SIDES };

enum {
    LOOK_UPS = 10000,
    WINDOW_SIDE = 64,
};

/* A target of 0 is none. */
static const struct scale {
    int32_t count;
    double patience; /* there are only as many look-ups as Boost answers in these seconds */
    double against_boost[QUESTIONS], against_scan, inserts, most_bytes;
} scales[] = {
    {5000, INFINITY, {2.5, 2, 1.5}, 2.5, 1, 0},
    {1000000, 1.5, {1, 1, 1}, 0, 1, 32},
};

struct trial {
    gr_entry *entries, *by_area;
    uint32_t *ids;
    size_t count;
    gr_quadtree *quadtree;
    struct rtree *rtrees[SIDES];
    gr_rect windows[LOOK_UPS]; /* a look-up at a cell uses the top left corner */
    size_t look_ups;
};

struct run {
    const struct trial *trial;
    enum question question;
    enum side side;
};

static size_t ask_quadtree(const gr_quadtree *tree, enum question question, gr_rect window,
                           uint32_t *ids, size_t capacity)
{
    if (question == SMALLEST)
        return gr_quadtree_at(tree, (gr_point){window.x, window.y}, ids);
    if (question == ALL_AT)
        window.w = window.h = 1;
    return gr_quadtree_list(tree, window, ids, capacity);
}

static size_t ask_rtree(const struct rtree *tree, enum question question, gr_rect window,
                        uint32_t *ids)
{
    const gr_point cell = {window.x, window.y};

    if (question == SMALLEST)
        return rtree_at(tree, cell, ids);
    return question == ALL_AT ? rtree_list_at(tree, cell, ids) : rtree_list(tree, window, ids);
}

static bool ask_scan(const struct trial *trial, gr_point cell, uint32_t *id)
{
    for (const gr_entry *each = trial->by_area; each < trial->by_area + trial->count; each++)
        if (gr_rect_contains(each->rect, cell)) {
            *id = each->id;
            return true;
        }
    return false;
}

/* Leaves the answer in trial->ids, and returns its length. */
static size_t ask(const struct run *run, gr_rect window)
{
    const struct trial *trial = run->trial;

    if (run->side == QUADTREE)
        return ask_quadtree(trial->quadtree, run->question, window, trial->ids, trial->count);
    if (run->side == SCAN)
        return ask_scan(trial, (gr_point){window.x, window.y}, trial->ids);
    return ask_rtree(trial->rtrees[run->side], run->question, window, trial->ids);
}

static void ask_all(void *context)
{
    const struct run *run = context;
    for (size_t i = 0; i < run->trial->look_ups; i++)
        ask(run, run->trial->windows[i]);
}

/* A hash of every answer, whatever the order of the ids in each. */
static uint64_t hash_answers(const struct run *run)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < run->trial->look_ups; i++) {
        hash *= 1000003;
        for (size_t found = ask(run, run->trial->windows[i]); found-- > 0;) {
            const uint64_t id = run->trial->ids[found];
            hash += (id + 1) * (id + 1);
        }
    }
    return hash;
}

static void *allocate(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (!block)
        bench_fail("out of memory");
    return block;
}

static void print_ratio(const char *what, double ours, double theirs, double target)
{
    printf("  %-18s %12.0f %12.0f %10.2f", what, ours * 1e9, theirs * 1e9, theirs / ours);
    if (target > 0)
        printf(" %7.1f%s", target, theirs / ours < target ? "  MISSED" : "");
    putchar('\n');
}

/* Gives the seconds that each of the first `sides` takes for a look-up, if they all agree. */
static void race(const struct trial *trial, enum question question, size_t sides, double *seconds)
{
    struct run runs[SIDES];
    struct contender contenders[SIDES];
    uint64_t hashes[SIDES];

    for (size_t side = 0; side < sides; side++) {
        runs[side] = (struct run){trial, question, (enum side)side};
        contenders[side] = (struct contender){.run = ask_all, .context = &runs[side]};
        hashes[side] = hash_answers(&runs[side]);
        if (hashes[side] != hashes[QUADTREE])
            bench_fail("the quadtree's answers differ from a peer's");
    }
    bench_race(contenders, sides);
    for (size_t side = 0; side < sides; side++)
        seconds[side] = contenders[side].seconds / (double)trial->look_ups;
}

static double least_of(const double *seconds, size_t count)
{
    double least = INFINITY;
    for (size_t i = 0; i < count; i++)
        least = fmin(least, seconds[i]);
    return least;
}

static void time_look_ups(const struct trial *trial, const struct scale *scale, bool identical)
{
    static const char *const names[QUESTIONS] = {"smallest", "all at a point", "window"};

    for (enum question question = 0; question < QUESTIONS; question++) {
        const bool scans = question == SMALLEST && scale->against_scan > 0;
        double seconds[SIDES];
        race(trial, question, scans ? SIDES : SCAN, seconds);
        print_ratio(names[question], seconds[QUADTREE], least_of(seconds + PACKED, SCAN - PACKED),
                    scale->against_boost[question]);
        if (scans)
            print_ratio("smallest, by scan", seconds[QUADTREE], seconds[SCAN],
                        identical ? 0 : scale->against_scan);
    }
}

static double heap_bytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

/* Grows the quadtree and each R-tree. The quadtree that is searched is this, not a loaded one. */
static void time_inserts(struct trial *trial, const struct scale *scale)
{
    const double count = (double)trial->count, heap = heap_bytes(), start = bench_clock();

    trial->quadtree = gr_quadtree_new();
    for (const gr_entry *each = trial->entries; each < trial->entries + trial->count; each++)
        if (!trial->quadtree || gr_quadtree_insert(trial->quadtree, each->id, each->rect) != GR_OK)
            bench_fail("an insert failed");
    const double ours = bench_clock() - start, bytes = (heap_bytes() - heap) / count;

    double theirs[RTREE_KINDS];
    for (size_t kind = 0; kind < RTREE_KINDS; kind++) {
        const double their_start = bench_clock();
        trial->rtrees[GROWN + kind] = rtree_inserted(kind, trial->entries, trial->count);
        theirs[kind] = (bench_clock() - their_start) / count;
    }
    print_ratio("insert, by R*", ours / count, least_of(theirs, R_STAR_KINDS), scale->inserts);
    print_ratio("insert, by any", ours / count, least_of(theirs, RTREE_KINDS), 0);
    if (scale->most_bytes > 0)
        printf("  %-18s %12.1f %31.0f%s\n", "bytes a rectangle", bytes, scale->most_bytes,
               bytes > scale->most_bytes ? "  MISSED" : "");
}

static int compare_by_area(const void *left, const void *right)
{
    const gr_entry *a = left, *b = right;
    const int64_t excess = (int64_t)a->rect.w * a->rect.h - (int64_t)b->rect.w * b->rect.h;
    return excess != 0 ? (excess > 0) - (excess < 0) : (a->id > b->id) - (a->id < b->id);
}

static void choose_look_ups(struct trial *trial, gr_rng *rng, int32_t side, double patience)
{
    const double start = bench_clock();

    while (trial->look_ups < LOOK_UPS && bench_clock() - start < patience) {
        const gr_rect window = placed_within(rng, side, WINDOW_SIDE, WINDOW_SIDE);
        for (size_t side_number = PACKED; side_number < SCAN; side_number++)
            rtree_list(trial->rtrees[side_number], window, trial->ids);
        trial->windows[trial->look_ups++] = window;
    }
    printf("  %-18s %12zu\n", "look-ups", trial->look_ups);
}

static void run_trial(const struct scale *scale, const struct shape *shape)
{
    struct trial *trial = allocate(1, sizeof *trial);
    gr_rng rng = gr_rng_seed(1, 0);

    trial->count = (size_t)scale->count;
    trial->entries = allocate(trial->count, sizeof *trial->entries);
    trial->by_area = allocate(trial->count, sizeof *trial->by_area);
    trial->ids = allocate(trial->count, sizeof *trial->ids);
    make_shapes(shape, &rng, trial->entries, scale->count);
    memcpy(trial->by_area, trial->entries, trial->count * sizeof *trial->entries);
    qsort(trial->by_area, trial->count, sizeof *trial->by_area, compare_by_area);
    for (size_t kind = 0; kind < RTREE_KINDS; kind++)
        trial->rtrees[PACKED + kind] = rtree_packed(kind, trial->entries, trial->count);

    printf("%7d %-12s %12s %12s %10s %7s\n", scale->count, shape->name, "ours, ns", "peer, ns",
           "ratio", "target");
    time_inserts(trial, scale);
    choose_look_ups(trial, &rng, shape->side(scale->count), scale->patience);
    time_look_ups(trial, scale, shape->make == identical_room);

    gr_quadtree_free(trial->quadtree);
    for (size_t side = PACKED; side < SCAN; side++)
        rtree_free(trial->rtrees[side]);
    free(trial->entries);
    free(trial->by_area);
    free(trial->ids);
    free(trial);
}

BENCH(quadtree)
{
    for (size_t i = 0; i < SHAPES; i++)
        run_trial(&scales[0], &shapes[i]);
}

BENCH(quadtree_million)
{
    for (size_t i = 0; i < SHAPES; i++)
        run_trial(&scales[1], &shapes[i]);
}
