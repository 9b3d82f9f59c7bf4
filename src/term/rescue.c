/* Restores the terminal from a signal handler, and so only with calls that are safe there. */
#include "term/rescue.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "base/alloc.h"
#include "gridrogue/kit.h"

enum { LONGEST_RESET = 256, HANDLER_STACK = 65536 };

/* POSIX has no name for the last signal. A number that a system lacks is passed over. */
enum { HIGHEST_SIGNAL = 128 };

/* Those that do not end a program. */
static const int harmless[] = {
    SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH,
#ifdef SIGINFO
    SIGINFO, /* Ctrl-T, on the BSDs and macOS */
#endif
};

static volatile sig_atomic_t is_owned;
static struct termios shell_modes;
static char reset_sequence[LONGEST_RESET];

void gr_rescue_release(void)
{
    if (is_owned &&
        (write(STDOUT_FILENO, reset_sequence, strlen(reset_sequence)) >= 0 || errno != EIO))
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &shell_modes);
    is_owned = false;
}

/* The signal's action has been reset, so it ends the program as soon as this returns. */
static void die_by(int number)
{
    gr_rescue_release();
    raise(number);
}

static bool would_end_program(int number)
{
    struct sigaction action;

    for (size_t i = 0; i < GR_COUNT_OF(harmless); i++)
        if (number == harmless[i])
            return false;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_DFL;
}

void gr_rescue_set_reset(const char *reset)
{
    snprintf(reset_sequence, sizeof reset_sequence, "%s", reset);
}

void gr_rescue_arm(const struct termios *modes)
{
    static bool registered;
    static char stack[HANDLER_STACK]; /* for when the signal is the overflow of the usual one */
    struct sigaction dying = {.sa_handler = die_by, .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)};
    stack_t current;

    shell_modes = *modes;
    is_owned = true;
    if (sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    sigfillset(&dying.sa_mask);
    for (int number = 1; number <= HIGHEST_SIGNAL; number++)
        if (would_end_program(number))
            sigaction(number, &dying, NULL);
    gr_before_out_of_memory(gr_rescue_release);
    registered = registered || atexit(gr_rescue_release) == 0;
}
