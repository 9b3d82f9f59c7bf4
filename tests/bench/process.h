/* Runs the real program, in a scratch folder that also takes its saves, and tells what it cost. */
#ifndef TESTS_BENCH_PROCESS_H
#define TESTS_BENCH_PROCESS_H

#include <stdio.h>
#include <sys/types.h>

#define SCRATCH BUILD_DIR "/bench-files"

/* The program's arguments. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct cost {
    double seconds, megabytes; /* processor time, and the peak of resident memory */
};

/* Makes the folder, or empties it. It is removed at exit. */
void scratch_clear(void);
FILE *scratch_create(const char *name);

/* The least cost of a few runs without input or output. */
struct cost process_cost(const char *const *words);

/* A program that is being talked to. */
struct process {
    pid_t id;
    int ours, theirs; /* the two ends of its input and output */
};

enum channel { ON_TERMINAL, ON_SOCKET };

/* A terminal is an xterm of 80 by 24, with 256 colours. */
struct process process_start(enum channel channel, const char *const *words);

struct terminal_setup {
    unsigned short columns, rows;
    const char *setting; /* one more for the environment, such as NO_COLOR=1, or NULL */
};

struct process process_start_on(struct terminal_setup setup, const char *const *words);

/* Reads until the text has come. */
void process_expect(const struct process *process, const char *text);

/* Types, waits until the program has answered and is asleep, and counts the answer's bytes. */
size_t process_type(const struct process *process, const char *keys);

struct cost process_cost_so_far(const struct process *process);

/* Hangs up, as closing a window would, and waits for the program to save and end. */
void process_stop(const struct process *process);

#endif
