/* Runs the program on a new pseudo-terminal, as the foreground job of a tiny shell. */
#ifndef TESTS_PTY_JOB_H
#define TESTS_PTY_JOB_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

struct job {
    int master, slave; /* the terminal's two ends */
    int news;          /* gives the status from waitpid each time that the program stops or ends */
    pid_t shell, program;
    struct termios settings; /* as they were before the program started */
};

struct job job_start(const char *const *arguments, int width, int height);
void job_close_terminal(struct job *job);
void job_free(struct job *job);

/* Whether the program has read all its input and is asleep. */
bool job_is_waiting(const struct job *job);

/* Whether it is asleep in pselect, without a timeout. */
bool job_is_idle(const struct job *job);

#endif
