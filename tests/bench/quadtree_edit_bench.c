/*
 * Times the quadtree against that of release 1.0.0: its edits, and its queries on the trees that
 * each kind of edit leaves.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/baseline.h"
#include "bench/bench.h"
#include "gridrogue/kit.h"
#include "support/shapes.h"

enum { WINDOW_SIDE = 64, LOOK_UPS = 20000 };

static const double SECONDS_OF_LOOK_UPS = 0.02;

/* One release's calls. */
struct library {
    __typeof__(gr_quadtree_new) *create;
    __typeof__(gr_quadtree_free) *destroy;
    __typeof__(gr_quadtree_insert) *insert;
    __typeof__(gr_quadtree_move) *move;
    __typeof__(gr_quadtree_load) *load;
    __typeof__(gr_quadtree_at) *at;
    __typeof__(gr_quadtree_all_at) *all_at;
    __typeof__(gr_quadtree_window) *window;
    __typeof__(gr_quadtree_list) *list;
};

#define LIBRARY(find)                                                                              \
    ((struct library){find(gr_quadtree_new), find(gr_quadtree_free), find(gr_quadtree_insert),     \
                      find(gr_quadtree_move), find(gr_quadtree_load), find(gr_quadtree_at),        \
                      find(gr_quadtree_all_at), find(gr_quadtree_window), find(gr_quadtree_list)})
#define TODAY(name) name

struct trial {
    const struct shape *shape;
    gr_rng rng;
    gr_entry *entries;
    gr_rect *sources; /* where each entry moves from */
    uint32_t *ids;
    size_t count, look_ups;
    int rounds;
    gr_rect windows[LOOK_UPS]; /* a look-up at a cell uses the top left corner */
};

struct side {
    struct library library;
    const struct trial *trial;
    gr_quadtree *tree;
    uint64_t answers; /* a sum over all that the queries found */
};

typedef void task(void *side);

static void expect_ok(gr_status status)
{
    if (status != GR_OK)
        bench_fail("an edit failed: %s", gr_status_text(status));
}

static void load_all(void *context)
{
    const struct side *side = context;
    expect_ok(side->library.load(side->tree, side->trial->entries, side->trial->count));
}

static void insert_all(void *context)
{
    const struct side *side = context;
    const gr_entry *entries = side->trial->entries;

    for (size_t i = 0; i < side->trial->count; i++)
        expect_ok(side->library.insert(side->tree, entries[i].id, entries[i].rect));
}

static void move_all(void *context)
{
    const struct side *side = context;
    const struct trial *trial = side->trial;

    for (size_t i = 0; i < trial->count; i++)
        expect_ok(side->library.move(side->tree, trial->entries[i].id, trial->sources[i],
                                     trial->entries[i].rect));
}

static bool add_answer(void *answers, uint32_t id, gr_rect rect)
{
    *(uint64_t *)answers += (uint64_t)id + (uint32_t)rect.w;
    return true;
}

static gr_point corner(gr_rect window)
{
    return (gr_point){window.x, window.y};
}

static void ask_smallest(void *context)
{
    struct side *side = context;
    for (size_t i = 0; i < LOOK_UPS; i++) {
        uint32_t id = 0;
        side->library.at(side->tree, corner(side->trial->windows[i]), &id);
        side->answers += id;
    }
}

static void ask_all_at(void *context)
{
    struct side *side = context;
    for (size_t i = 0; i < side->trial->look_ups; i++)
        side->library.all_at(side->tree, corner(side->trial->windows[i]), add_answer,
                             &side->answers);
}

static void ask_window(void *context)
{
    struct side *side = context;
    for (size_t i = 0; i < side->trial->look_ups; i++)
        side->library.window(side->tree, side->trial->windows[i], add_answer, &side->answers);
}

static void ask_list(void *context)
{
    struct side *side = context;
    const struct trial *trial = side->trial;

    for (size_t i = 0; i < trial->look_ups; i++)
        side->answers +=
            side->library.list(side->tree, trial->windows[i], trial->ids, trial->count);
}

static void print_ratio(double ours, double theirs, double target)
{
    printf(" %6.2f%c", theirs / ours, theirs / ours < target ? '!' : ' ');
}

/* Shifts each entry by one cell along a row or a column, within the world. */
static void plan_moves(struct trial *trial)
{
    for (size_t i = 0; i < trial->count; i++) {
        gr_rect *rect = &trial->entries[i].rect;
        const bool along_x = gr_rng_below(&trial->rng, 2), back = gr_rng_below(&trial->rng, 2);
        int32_t *edge = along_x ? &rect->x : &rect->y;

        trial->sources[i] = *rect;
        if (back)
            *edge -= *edge > 0;
        else
            *edge += *edge < INT32_MAX - (along_x ? rect->w : rect->h);
    }
}

/* Each round has new data, so that the processor cannot learn it. Freeing is not timed. */
static void race_edit(struct side *sides, struct trial *trial, const char *name, task *edit,
                      double target)
{
    double least[] = {INFINITY, INFINITY};

    for (int round = 0; round < trial->rounds; round++) {
        if (edit == move_all)
            plan_moves(trial);
        else
            make_shapes(trial->shape, &trial->rng, trial->entries, (int32_t)trial->count);
        for (struct side *side = sides; side < sides + 2; side++) {
            if (edit != move_all) {
                side->library.destroy(side->tree);
                side->tree = gr_check_alloc(side->library.create());
            }
            const double start = bench_clock();
            edit(side);
            least[side - sides] = fmin(least[side - sides], bench_clock() - start);
        }
    }
    printf("  %-18s %8.0f %9.0f", name, least[0] * 1e9 / (double)trial->count,
           least[1] * 1e9 / (double)trial->count);
    print_ratio(least[0], least[1], target);
}

/* Where a window holds most of the rectangles, a few windows are enough. */
static void limit_look_ups(struct trial *trial, struct side side)
{
    for (trial->look_ups = 4; trial->look_ups * 2 <= LOOK_UPS; trial->look_ups *= 2) {
        const double start = bench_clock();
        ask_window(&side);
        if (bench_clock() - start > SECONDS_OF_LOOK_UPS / 2)
            break;
    }
}

static void race_queries(struct side *sides, struct trial *trial)
{
    static task *const queries[] = {ask_smallest, ask_all_at, ask_window, ask_list};

    limit_look_ups(trial, sides[1]);
    for (size_t i = 0; i < GR_COUNT_OF(queries); i++) {
        struct contender contenders[] = {{queries[i], &sides[0], 0}, {queries[i], &sides[1], 0}};
        bench_race(contenders, GR_COUNT_OF(contenders));
        if (sides[0].answers != sides[1].answers)
            bench_fail("the quadtree's answers differ from those of 1.0.0");
        print_ratio(contenders[0].seconds, contenders[1].seconds, 1);
    }
    putchar('\n');
}

static void run_trial(const struct shape *shape, int32_t count, int rounds)
{
    struct trial *trial = gr_allocate(1, sizeof *trial);
    struct side sides[] = {{.library = LIBRARY(TODAY), .trial = trial},
                           {.library = LIBRARY(BASELINE), .trial = trial}};

    trial->shape = shape;
    trial->rng = gr_rng_seed(3, 0);
    trial->count = (size_t)count;
    trial->rounds = rounds;
    trial->entries = gr_allocate(trial->count, sizeof *trial->entries);
    trial->sources = gr_allocate(trial->count, sizeof *trial->sources);
    trial->ids = gr_allocate(trial->count, sizeof *trial->ids);
    for (size_t i = 0; i < LOOK_UPS; i++)
        trial->windows[i] =
            placed_within(&trial->rng, shape->side(count), WINDOW_SIDE, WINDOW_SIDE);

    printf("%7d %-12s %8s %9s %6s %7s %7s %7s %7s\n", count, shape->name, "ours, ns", "1.0.0, ns",
           "ratio", "at", "all at", "window", "list");
    race_edit(sides, trial, "load (2.5)", load_all, 2.5);
    race_queries(sides, trial);
    race_edit(sides, trial, "insert (5)", insert_all, 5);
    race_queries(sides, trial);
    race_edit(sides, trial, "move (3.5)", move_all, 3.5);
    race_queries(sides, trial);

    for (struct side *side = sides; side < sides + 2; side++)
        side->library.destroy(side->tree);
    free(trial->entries);
    free(trial->sources);
    free(trial->ids);
    free(trial);
}

BENCH(quadtree_edits)
{
    for (size_t i = 0; i < SHAPES; i++)
        run_trial(&shapes[i], 5000, 9);
}

BENCH(quadtree_edits_million)
{
    for (size_t i = 0; i < SHAPES; i++)
        run_trial(&shapes[i], 1000000, 1);
}
