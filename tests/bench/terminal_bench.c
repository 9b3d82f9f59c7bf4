/* The campaign on a terminal: the time to its first map, its memory, and the bytes of a step. */
#include <math.h>
#include <time.h>

#include "bench/bench.h"
#include "bench/process.h"
#include "game/bot.h"
#include "level/load.h"

enum { STARTS = 21, SEEDS = 3, MOST_COMMANDS = 150 };

typedef LIST(double) sample_list;

static int ascending(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Frees the samples. */
static double take_median(sample_list *samples)
{
    if (samples->count == 0)
        bench_fail("nothing was measured");
    qsort(samples->at, samples->count, sizeof *samples->at, ascending);
    const double median = samples->at[samples->count / 2];
    free(samples->at);
    return median;
}

static double wall_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void time_start(const char *name, const char *const *words)
{
    sample_list waits = {0}, work = {0};

    for (int start = 0; start < STARTS; start++) {
        const double before = wall_clock();
        const struct process process = process_start(ON_TERMINAL, words);
        process_expect(&process, "quit"); /* among the hints, which are drawn last */
        LIST_ADD(waits, wall_clock() - before);
        process_type(&process, "");
        LIST_ADD(work, process_cost_so_far(&process).seconds);
        process_stop(&process);
    }
    const double waited = take_median(&waits);
    printf("Start to first map, %-8s %5.1f ms (target 10), with %.1f ms of processor time\n", name,
           waited * 1e3, take_median(&work) * 1e3);
}

/* A bot plays a twin of the program's game, and its steps are typed, until it leaves the floor. */
static double follow_bot(const char *path, uint64_t seed, sample_list *bytes)
{
    static const char *const keys[GR_DIRECTIONS] = {"l", "j", "h", "k", "n", "b", "y", "u"};
    char *seed_option = format_text("--seed=%d", (int)seed);
    const struct process process = process_start(ON_TERMINAL, WORDS("play", path, seed_option));
    struct adventure *adventure = must_have(adventure_load(path, &(struct report){0}));
    struct game *twin = game_new(adventure, seed);
    struct bot bot = {.careless = true};
    struct command command;

    process_type(&process, "");
    twin->offers.count = 0; /* the program is not told of a choice */
    for (int given = 0; given < MOST_COMMANDS && bot_next(&bot, twin, &command) &&
                        (command.type == COMMAND_STEP || command.type == COMMAND_WAIT);
         given++) {
        const gr_point from = twin->player.at;
        game_apply(twin, command);
        const size_t sent =
            process_type(&process, command.type == COMMAND_STEP ? keys[command.direction] : ".");
        if (!gr_point_equal(twin->player.at, from))
            LIST_ADD(*bytes, (double)sent);
    }
    const double megabytes = process_cost_so_far(&process).megabytes;
    process_stop(&process);
    bot_free(&bot);
    game_free(twin);
    adventure_free(adventure);
    free(seed_option);
    return megabytes;
}

static void count_bytes(void)
{
    struct adventure *campaign =
        must_have(adventure_load(SOURCE_DIR "/levels/campaign.ini", &(struct report){0}));
    sample_list all = {0};
    double most_megabytes = 0;

    printf("\n%-32s%6s%14s%6s\n", "Floor", "steps", "median bytes", "MB");
    LIST_EACH (level, campaign->levels) {
        sample_list bytes = {0};
        double megabytes = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            megabytes = fmax(megabytes, follow_bot((*level)->is.where.source->name, seed, &bytes));
        LIST_EACH (step, bytes)
            LIST_ADD(all, *step);
        printf("%-32s%6zu", (*level)->is.name, bytes.count);
        printf("%14.0f%6.1f\n", take_median(&bytes), megabytes);
        most_megabytes = fmax(most_megabytes, megabytes);
    }
    printf("%-32s%6zu", "All (targets 150 and 5)", all.count);
    printf("%14.0f%6.1f\n", take_median(&all), most_megabytes);
    adventure_free(campaign);
}

BENCH(terminal)
{
    scratch_clear();
    time_start("new:", WORDS("play", "--new"));
    time_start("resumed:", WORDS("play"));
    count_bytes();
}
