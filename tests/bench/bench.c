/*
 * Runs the registered benchmarks.
 * Usage: MAPS=folder bench [NAME]...
 */
#include "bench/bench.h"

#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_BENCHMARKS = 32, ROUNDS = 3 };

static struct {
    const char *name;
    benchmark *run;
} registered[MAX_BENCHMARKS];
static size_t registered_count;

void bench_register(const char *name, benchmark *run)
{
    if (registered_count == MAX_BENCHMARKS)
        abort();
    registered[registered_count].name = name;
    registered[registered_count++].run = run;
}

double bench_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void bench_race(struct contender *contenders, size_t count)
{
    for (int round = 0; round < ROUNDS; round++)
        for (struct contender *each = contenders; each < contenders + count; each++) {
            const double start = bench_clock();
            each->run(each->context);
            const double took = bench_clock() - start;
            each->seconds = round == 0 ? took : fmin(took, each->seconds);
        }
}

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

static bool is_chosen(const char *name, char *const *names)
{
    for (char *const *each = names; *each; each++)
        if (strcmp(*each, name) == 0)
            return true;
    return !*names;
}

int main(int argc, char **argv)
{
    const char *maps = getenv("MAPS");

    (void)argc;
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < registered_count; i++)
        if (is_chosen(registered[i].name, argv + 1)) {
            printf("\n== %s ==\n", registered[i].name);
            registered[i].run(maps && *maps ? maps : NULL);
        }
    return EXIT_SUCCESS;
}
