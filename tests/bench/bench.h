/* Declares benchmarks that register themselves, and times their parts side by side. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <stddef.h>

/* `maps` is a folder of outside maps, or NULL. */
typedef void benchmark(const char *maps);
void bench_register(const char *name, benchmark *run);

#define BENCH(name)                                                                                \
    static void bench_##name(const char *maps);                                                    \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        bench_register(#name, bench_##name);                                                       \
    }                                                                                              \
    static void bench_##name(const char *maps __attribute__((unused)))

/* One side of a comparison: `run` does its whole batch of distinct queries once. */
struct contender {
    void (*run)(void *context);
    void *context;
    double seconds; /* set by bench_race */
};

/* Runs the contenders in turn, for several rounds, and keeps the least processor time of each. */
void bench_race(struct contender *contenders, size_t count);

/* The processor time that this thread has used, in seconds. */
double bench_clock(void);

/* Reports a wrong answer, or a failure to set up, and exits. */
__attribute__((noreturn, format(printf, 1, 2))) void bench_fail(const char *format, ...);

#endif
