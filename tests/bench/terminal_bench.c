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

static void time_start(bool resumes)
{
    sample_list waits = {0}, work = {0};

    for (int start = 0; start < STARTS; start++) {
        if (!resumes)
            scratch_clear();
        const double before = wall_clock();
        const struct process process = process_start(ON_TERMINAL, WORDS("play"));
        process_expect(&process, "quit"); /* among the hints, which are drawn last */
        LIST_ADD(waits, wall_clock() - before);
        process_type(&process, "");
        LIST_ADD(work, process_cost_so_far(&process).seconds);
        process_stop(&process);
    }
    const double waited = take_median(&waits);
    printf("Start to first map, %-8s %5.1f ms (target 10), with %.1f ms of processor time\n",
           resumes ? "resumed:" : "new:", waited * 1e3, take_median(&work) * 1e3);
}

/* The bytes of each step, and of each that begins and ends with no monster in view. */
struct traffic {
    sample_list steps, calm_steps;
    double megabytes;
};

/* A bot plays a twin of the program's game, and its steps are typed, until it leaves the floor. */
static void follow_bot(const char *path, uint64_t seed, struct traffic *traffic)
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
        const size_t in_view = twin->visible.count;
        game_apply(twin, command);
        const size_t sent =
            process_type(&process, command.type == COMMAND_STEP ? keys[command.direction] : ".");
        if (gr_point_equal(twin->player.at, from))
            continue;
        LIST_ADD(traffic->steps, (double)sent);
        if (in_view + twin->visible.count == 0)
            LIST_ADD(traffic->calm_steps, (double)sent);
    }
    traffic->megabytes = fmax(traffic->megabytes, process_cost_so_far(&process).megabytes);
    process_stop(&process);
    bot_free(&bot);
    game_free(twin);
    adventure_free(adventure);
    free(seed_option);
}

/* Frees the samples. */
static void print_traffic(const char *name, struct traffic *traffic)
{
    printf("%-24s%6zu", name, traffic->steps.count);
    printf("%14.0f", take_median(&traffic->steps));
    printf("%20.0f%6.1f\n", take_median(&traffic->calm_steps), traffic->megabytes);
}

static void count_bytes(void)
{
    struct adventure *campaign =
        must_have(adventure_load(SOURCE_DIR "/levels/campaign.ini", &(struct report){0}));
    struct traffic all = {0};

    printf("\n%-24s%6s%14s%20s%6s\n", "Floor", "steps", "median bytes", "no monster in view", "MB");
    LIST_EACH (level, campaign->levels) {
        struct traffic traffic = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            follow_bot((*level)->is.where.source->name, seed, &traffic);
        LIST_EACH (step, traffic.steps)
            LIST_ADD(all.steps, *step);
        LIST_EACH (step, traffic.calm_steps)
            LIST_ADD(all.calm_steps, *step);
        all.megabytes = fmax(all.megabytes, traffic.megabytes);
        print_traffic((*level)->is.name, &traffic);
    }
    print_traffic("All (targets 150 and 5)", &all);
    adventure_free(campaign);
}

BENCH(terminal)
{
    time_start(false);
    time_start(true);
    count_bytes();
}
