/* Runs the real program, in a scratch folder that also takes its saves, and tells what it cost. */
#include "bench/process.h"

#include <fcntl.h>
#include <ftw.h>
#include <malloc.h>
#include <poll.h>
#include <pty.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utmp.h>

#include "bench/bench.h"
#include "gridrogue/kit.h"

enum { TRIES = 3, MOST_WORDS = 8, PATIENCE_MS = 60000, CHUNK = 1 << 16, KIB_A_MIB = 1024 };

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void scratch_remove(void)
{
    nftw(SCRATCH, remove_entry, FOPEN_MAX, FTW_DEPTH | FTW_PHYS);
}

void scratch_clear(void)
{
    static bool made;

    scratch_remove();
    if (mkdir(SCRATCH, S_IRWXU) != 0 || (!made && atexit(scratch_remove) != 0))
        bench_fail("cannot make %s", SCRATCH);
    made = true;
}

FILE *scratch_create(const char *name)
{
    char *path = gr_format_text("%s/%s", SCRATCH, name);
    FILE *out = fopen(path, "w");

    if (!out)
        bench_fail("cannot write %s", path);
    free(path);
    return out;
}

/* A child's peak memory starts from its parent's present memory, so that is given back first. */
static pid_t spawn(int file, const char *const *words, const char *setting)
{
    const char *argv[1 + MOST_WORDS + 1] = {"gridrogue"};

    malloc_trim(0);
    const pid_t child = fork();
    if (child < 0)
        bench_fail("cannot fork");
    if (child > 0)
        return child;

    for (size_t i = 0; i < MOST_WORDS && words[i]; i++)
        argv[i + 1] = words[i];
    dup2(file, STDIN_FILENO);
    dup2(file, STDOUT_FILENO);
    if (isatty(file))
        login_tty(file);
    const char *environment[] = {"TERM=xterm-256color",
                                 "LC_ALL=C.UTF-8",
                                 "HOME=" SCRATCH,
                                 "GRIDROGUE_LEVELS=" SOURCE_DIR "/levels",
                                 setting,
                                 NULL};
    if (chdir(SCRATCH) == 0)
        execve(BUILD_DIR "/gridrogue", (char *const *)argv, (char *const *)environment);
    _exit(EXIT_FAILURE);
}

static struct cost await(pid_t child)
{
    struct rusage usage;
    int status;

    if (wait4(child, &status, 0, &usage) != child || status != 0)
        bench_fail("gridrogue failed");
    return (struct cost){(double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                             (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
                         (double)usage.ru_maxrss / KIB_A_MIB};
}

struct cost process_cost(const char *const *words)
{
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    struct cost least = await(spawn(nothing, words, NULL));

    for (int try = 1; try < TRIES; try++) {
        const struct cost cost = await(spawn(nothing, words, NULL));
        least = cost.seconds < least.seconds ? cost : least;
    }
    close(nothing);
    return least;
}

static struct process start(enum channel channel, struct terminal_setup setup,
                            const char *const *words)
{
    const struct winsize size = {.ws_row = setup.rows, .ws_col = setup.columns};
    int ends[2];

    if (channel == ON_TERMINAL ? openpty(&ends[0], &ends[1], NULL, NULL, &size)
                               : socketpair(AF_UNIX, SOCK_STREAM, 0, ends))
        bench_fail("cannot open a channel to the program");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    return (struct process){spawn(ends[1], words, setup.setting), ends[0], ends[1]};
}

struct process process_start(enum channel channel, const char *const *words)
{
    return start(channel, (struct terminal_setup){80, 24, NULL}, words);
}

struct process process_start_on(struct terminal_setup setup, const char *const *words)
{
    return start(ON_TERMINAL, setup, words);
}

static bool is_readable(int file, int timeout_ms)
{
    return poll(&(struct pollfd){file, POLLIN, 0}, 1, timeout_ms) > 0;
}

static size_t receive(const struct process *process, char *bytes, size_t room)
{
    const ssize_t count =
        is_readable(process->ours, PATIENCE_MS) ? read(process->ours, bytes, room) : 0;

    if (count <= 0)
        bench_fail("gridrogue does not answer");
    return (size_t)count;
}

void process_expect(const struct process *process, const char *text)
{
    static char bytes[CHUNK];

    for (size_t count = 0; !memmem(bytes, count, text, strlen(text));)
        count += receive(process, bytes + count, sizeof bytes - count);
}

/* What follows `field` in the kernel's account of the program. It lasts until the next call. */
static const char *status_field(const struct process *process, const char *field)
{
    static char line[BUFSIZ];
    char *path = gr_format_text("/proc/%d/status", (int)process->id);
    FILE *status = gr_check_alloc(fopen(path, "r"));

    while (fgets(line, sizeof line, status) && strncmp(line, field, strlen(field)) != 0)
        continue;
    fclose(status);
    free(path);
    return line + strlen(field);
}

static bool is_waiting(const struct process *process)
{
    if (is_readable(process->theirs, 0))
        return false;
    const char state = *status_field(process, "State:\t");
    if (state == 'Z')
        bench_fail("gridrogue has ended");
    return state == 'S';
}

size_t process_type(const struct process *process, const char *keys)
{
    static char bytes[CHUNK];
    size_t count = 0;

    dprintf(process->ours, "%s", keys);
    /* Output is looked for before and after, as the program also sleeps when it cannot write. */
    do {
        while (is_readable(process->ours, 0))
            count += receive(process, bytes, sizeof bytes);
    } while (!is_waiting(process) || is_readable(process->ours, 0));
    return count;
}

struct cost process_cost_so_far(const struct process *process)
{
    clockid_t clock;
    struct timespec used;

    if (clock_getcpuclockid(process->id, &clock) != 0 || clock_gettime(clock, &used) != 0)
        bench_fail("cannot read the program's clock");
    return (struct cost){(double)used.tv_sec + (double)used.tv_nsec / 1e9,
                         strtod(status_field(process, "VmHWM:"), NULL) / KIB_A_MIB};
}

void process_stop(const struct process *process)
{
    close(process->ours);
    close(process->theirs);
    await(process->id);
}
