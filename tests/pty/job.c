/*
 * Runs the program on a new pseudo-terminal. A shell stands between the test and the program,
 * because the kernel does not let Ctrl-Z stop a process that leads its own session.
 */
#include "pty/job.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "support/program.h"
#include "support/test.h"

enum { MAX_ARGUMENTS = 32, CANNOT_RUN = 127 };

static _Noreturn void run_program(const char *const *arguments)
{
    const char *program = getenv("PTY_PROGRAM");
    const char *argv[MAX_ARGUMENTS + 2] = {program ? program : PROGRAM};
    const char *term = getenv("PTY_TERM"), *colours = getenv("PTY_COLORTERM");

    for (size_t i = 0; i < MAX_ARGUMENTS && arguments[i]; i++)
        argv[i + 1] = arguments[i];
    setenv("TERM", term ? term : "xterm-256color", 1);
    setenv("COLORTERM", colours ? colours : "", 1);
    unsetenv("COLORFGBG");
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    execv(argv[0], (char *const *)argv);
    _exit(CANNOT_RUN);
}

static void tell(int news, int value)
{
    if (write(news, &value, sizeof value) != sizeof value)
        _exit(EXIT_FAILURE);
}

/* It outlives the program, as a terminal is hung up when its shell ends. */
static _Noreturn void run_shell(const char *const *arguments, int slave, int news)
{
    int status;

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGHUP, SIG_IGN);
    if (login_tty(slave) != 0)
        _exit(CANNOT_RUN);

    const pid_t program = fork();
    if (program == 0)
        run_program(arguments);
    tell(news, program);
    while (waitpid(program, &status, WUNTRACED) == program)
        tell(news, status);
    for (;;)
        pause();
}

struct job job_start(const char *const *arguments, int width, int height)
{
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    struct job job = {0};
    int news[2];

    require(openpty(&job.master, &job.slave, NULL, NULL, &size) == 0, "no pseudo-terminal");
    require(pipe2(news, O_CLOEXEC) == 0, "no pipe");
    fcntl(job.master, F_SETFD, FD_CLOEXEC);
    fcntl(job.slave, F_SETFD, FD_CLOEXEC);
    tcgetattr(job.slave, &job.settings);

    job.shell = fork();
    require(job.shell >= 0, "cannot fork");
    if (job.shell == 0) {
        close(job.master);
        run_shell(arguments, job.slave, news[1]);
    }
    close(news[1]);
    job.news = news[0];
    require(read(job.news, &job.program, sizeof job.program) == sizeof job.program &&
                job.program > 0,
            "the program did not start");
    return job;
}

void job_close_terminal(struct job *job)
{
    if (job->master >= 0) {
        close(job->master);
        close(job->slave);
    }
    job->master = job->slave = -1;
}

void job_free(struct job *job)
{
    kill(job->shell, SIGKILL);
    waitpid(job->shell, NULL, 0);
    job_close_terminal(job);
    close(job->news);
}

/* Scans the start of one of the kernel's files on the program. False if that has gone. */
__attribute__((format(scanf, 3, 4))) static bool
scan_account(const struct job *job, const char *name, const char *format, ...)
{
    char path[64];
    va_list arguments;

    snprintf(path, sizeof path, "/proc/%d/%s", (int)job->program, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    va_start(arguments, format);
    const bool scanned = vfscanf(file, format, arguments) > 0;
    va_end(arguments);
    fclose(file);
    return scanned;
}

bool job_is_waiting(const struct job *job)
{
    /* The poll also delivers input that is still on its way through the kernel. */
    struct pollfd unread = {job->slave, POLLIN, 0};
    char state;

    return poll(&unread, 1, 0) == 0 && scan_account(job, "stat", "%*s (%*[^)]) %c", &state) &&
           state == 'S';
}

bool job_is_idle(const struct job *job)
{
    char call[32], timeout[32] = "";

    return scan_account(job, "syscall", "%31s %*s %*s %*s %*s %31s", call, timeout) &&
           strtol(call, NULL, 10) == SYS_pselect6 && strcmp(timeout, "0x0") == 0;
}
