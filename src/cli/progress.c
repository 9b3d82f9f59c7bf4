/* Draws the progress line from a timer's signal, and so only with calls that are safe there. */
#include "cli/progress.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

enum { FIRST_DRAWN_US = 500000, REDRAWN_US = 125000, LINE_WIDTH = 32, UNCOUNTED = -1 };

static struct {
    const char *volatile label; /* NULL unless started */
    volatile sig_atomic_t percent, polled, ticks, shown, interrupted;
    struct sigaction on_interrupt, on_alarm; /* as they were before */
    bool timed;
} progress;

/* Pads with blanks and returns the cursor, which needs no control sequence that TERM may lack. */
static void show(const char *text)
{
    char line[1 + LINE_WIDTH + 1];

    memset(line, ' ', sizeof line);
    memcpy(line + 1, text, strnlen(text, LINE_WIDTH));
    line[0] = line[sizeof line - 1] = '\r';
    progress.shown = write(STDERR_FILENO, line, sizeof line) > 0 && *text;
}

static void clear_line(void)
{
    if (progress.shown)
        show("");
}

static void on_tick(int number)
{
    const int saved_errno = errno, percent = progress.percent;
    char text[LINE_WIDTH + 1];
    char *end = stpncpy(text, progress.label, LINE_WIDTH - strlen(" | 99%"));

    (void)number;
    progress.ticks = (progress.ticks + 1) % 4;
    *end++ = ' ';
    *end++ = "|/-\\"[progress.ticks];
    *end = '\0';
    if (percent != UNCOUNTED)
        stpcpy(end, (char[]){' ', (char)(percent < 10 ? ' ' : '0' + percent / 10),
                             (char)('0' + percent % 10), '%', '\0'});
    if (tcgetpgrp(STDERR_FILENO) == getpgrp())
        show(text);
    errno = saved_errno;
}

static void on_interrupt(int number)
{
    if (!progress.polled || progress.interrupted) {
        clear_line();
        sigaction(number, &progress.on_interrupt, NULL);
        raise(number);
    }
    progress.interrupted = true;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};

    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void start_timer(void)
{
    setitimer(ITIMER_REAL, &(struct itimerval){{0, REDRAWN_US}, {0, FIRST_DRAWN_US}}, NULL);
}

void progress_start(const char *label)
{
    progress_stop();
    progress.label = label;
    progress.percent = UNCOUNTED;
    progress.polled = false;
    sigaction(SIGINT, NULL, &progress.on_interrupt);
    sigaction(SIGALRM, NULL, &progress.on_alarm);
    if (progress.on_interrupt.sa_handler == SIG_DFL)
        handle(SIGINT, on_interrupt);
    progress.timed = isatty(STDERR_FILENO);
    if (progress.timed) {
        handle(SIGALRM, on_tick);
        start_timer();
    }
}

void progress_start_reading(const char *path)
{
    if (strcmp(path, "-") != 0)
        progress_start("Reading");
}

void progress_start_writing(void)
{
    struct stat output;

    progress_stop();
    if (!isatty(STDOUT_FILENO) && fstat(STDOUT_FILENO, &output) == 0 && !S_ISFIFO(output.st_mode))
        progress_start("Writing");
}

bool progress_update(size_t done, size_t total)
{
    progress.percent = done < total ? (int)(done * 100 / total) : 99;
    return progress_continues();
}

bool progress_continues(void)
{
    progress.polled = true;
    return !progress.interrupted;
}

void progress_stop(void)
{
    if (!progress.label)
        return;
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    clear_line();
    sigaction(SIGINT, &progress.on_interrupt, NULL);
    sigaction(SIGALRM, &progress.on_alarm, NULL);
    progress.label = NULL;
    progress.timed = false;
}

bool progress_was_interrupted(void)
{
    return progress.interrupted;
}

/* Putting the next tick off gives the message time to be written whole. */
void progress_make_way(void)
{
    if (progress.timed)
        start_timer();
    clear_line();
}

gr_diagnostics progress_diagnostics(void)
{
    return (gr_diagnostics){.out = stderr, .before_message = progress_make_way};
}
