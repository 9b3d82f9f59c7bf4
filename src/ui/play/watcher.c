/* Notices when the files of an adventure are saved, for `play --reload`. */
#include "ui/play/watcher.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "level/folder.h"
#include "level/load.h"

bool watcher_open(struct watcher *watcher)
{
    *watcher = (struct watcher){.descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    return watcher->descriptor >= 0;
}

static void forget_names(struct watcher *watcher)
{
    LIST_EACH (name, watcher->names)
        free(*name);
    watcher->names.count = 0;
}

void watcher_close(struct watcher *watcher)
{
    forget_names(watcher);
    free(watcher->names.at);
    if (watcher->descriptor >= 0)
        close(watcher->descriptor);
}

static void watch_file(struct watcher *watcher, const char *path)
{
    char *folder = path_beside(path, ".");
    inotify_add_watch(watcher->descriptor, folder, IN_CLOSE_WRITE | IN_MOVED_TO);
    LIST_ADD(watcher->names, copy_text(basename(path)));
    free(folder);
}

void watcher_follow(struct watcher *watcher, const struct adventure *adventure)
{
    forget_names(watcher);
    const struct source *source;
    for (size_t i = 0; (source = level_source(adventure->levels.at[0], i)); i++) {
        /* An editor may replace a symbolic link, or write to its target. */
        char *target = realpath(source->name, NULL);
        watch_file(watcher, source->name);
        if (target)
            watch_file(watcher, target);
        free(target);
    }
}

static bool is_watched(const struct watcher *watcher, const char *saved)
{
    LIST_EACH (name, watcher->names)
        if (strcmp(*name, saved) == 0)
            return true;
    return false;
}

bool watcher_has_news(struct watcher *watcher, bool any_level)
{
    _Alignas(struct inotify_event) char buffer[4096];
    bool news = false;
    for (ssize_t size; (size = read(watcher->descriptor, buffer, sizeof buffer)) > 0;)
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            news |= event->len == 0 || is_watched(watcher, event->name) ||
                    (any_level && fnmatch("*.ini", event->name, FNM_CASEFOLD) == 0);
            at += sizeof *event + event->len;
        }
    return news;
}
