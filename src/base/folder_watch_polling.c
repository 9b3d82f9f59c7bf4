/*
 * Watches folders by looking at their files again and again. A thread does nothing but make the
 * descriptor readable five times a second. The looking is done by the caller whom that wakes.
 */
#include "base/folder_watch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"

enum { TICK_MS = 200 };
enum { CALLERS_END, TICKERS_END, ENDS };

struct folder_watch {
    int ends[ENDS];
    pthread_t ticker;
    GR_LIST(char *) folders;
    gr_table versions; /* of the files, as they were at the last look */
};

/* It ends when the caller's end of the socket is shut down. */
static void *tick(void *end)
{
    struct pollfd closed = {*(int *)end, POLLIN, 0};

    while (poll(&closed, 1, TICK_MS) == 0)
        send(closed.fd, "", 1, 0);
    return NULL;
}

/* The thread starts with every signal blocked, so that each goes to a thread of the program's. */
static int start_ticker(struct folder_watch *watch)
{
    sigset_t all, before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const int fault = pthread_create(&watch->ticker, NULL, tick, &watch->ends[TICKERS_END]);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return fault;
}

struct folder_watch *gr_folder_watch_new(void)
{
    struct folder_watch *watch = gr_allocate(1, sizeof *watch);

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, watch->ends) == 0) {
        for (int end = 0; end < ENDS; end++) {
            fcntl(watch->ends[end], F_SETFD, FD_CLOEXEC);
            fcntl(watch->ends[end], F_SETFL, O_NONBLOCK);
        }
        if ((errno = start_ticker(watch)) == 0)
            return watch;
        for (int end = 0; end < ENDS; end++)
            gr_close_file(&watch->ends[end]);
    }
    free(watch);
    return NULL;
}

void gr_folder_watch_free(struct folder_watch *watch)
{
    shutdown(watch->ends[CALLERS_END], SHUT_WR);
    pthread_join(watch->ticker, NULL);
    for (int end = 0; end < ENDS; end++)
        close(watch->ends[end]);
    GR_LIST_EACH (folder, watch->folders)
        free(*folder);
    free(watch->folders.at);
    gr_table_free(&watch->versions);
    free(watch);
}

/* A key that changes whenever the file is saved. */
static gr_table_key version_of(const char *name, const struct stat *status)
{
    uint64_t hash = gr_hash_step(gr_hash_text(name), (uint64_t)status->st_ino);

    hash = gr_hash_step(hash, (uint64_t)status->st_size);
    hash = gr_hash_step(hash, (uint64_t)status->st_mtim.tv_sec);
    return gr_hash_key(gr_hash_step(hash, (uint64_t)status->st_mtim.tv_nsec));
}

/* Enters a folder's files in the watch's versions, and visits those that are not in `known`. */
static bool look(struct folder_watch *watch, const char *path, const gr_table *known,
                 saved_file_visitor *visit, void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;

    for (const struct dirent *file; (file = readdir(folder));) {
        struct stat status;
        if (fstatat(dirfd(folder), file->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode))
            continue;

        const gr_table_key version = version_of(file->d_name, &status);
        gr_table_entry(&watch->versions, version);
        if (known && !gr_table_find(known, version, &(uint32_t){0}))
            visit(file->d_name, context);
    }
    closedir(folder);
    return true;
}

bool gr_folder_watch_add(struct folder_watch *watch, const char *folder)
{
    GR_LIST_EACH (added, watch->folders)
        if (strcmp(*added, folder) == 0)
            return true;
    if (!look(watch, folder, NULL, NULL, NULL))
        return false;
    GR_LIST_ADD(watch->folders, gr_copy_text(folder));
    return true;
}

int gr_folder_watch_descriptor(const struct folder_watch *watch)
{
    return watch->ends[CALLERS_END];
}

void gr_folder_watch_report(struct folder_watch *watch, saved_file_visitor *visit, void *context)
{
    gr_table known = watch->versions;
    char ticks[256];

    while (read(watch->ends[CALLERS_END], ticks, sizeof ticks) > 0)
        continue;
    watch->versions = (gr_table){0};
    GR_LIST_EACH (folder, watch->folders)
        look(watch, *folder, &known, visit, context);
    gr_table_free(&known);
}
