/* Notices when the files of an adventure are saved, for `play --reload`. */
#include "ui/play/file_watch.h"

#include <errno.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "level/load.h"
#include "level/search_path.h"

bool file_watch_open(struct file_watch *file_watch)
{
    *file_watch = (struct file_watch){.descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    return file_watch->descriptor >= 0;
}

static void forget_names(struct file_watch *file_watch)
{
    GR_LIST_EACH (name, file_watch->names)
        free(*name);
    file_watch->names.count = 0;
}

void file_watch_close(struct file_watch *file_watch)
{
    forget_names(file_watch);
    free(file_watch->names.at);
    if (file_watch->descriptor >= 0)
        close(file_watch->descriptor);
}

static int watch_file(struct file_watch *file_watch, const char *path)
{
    char *folder = gr_path_beside(path, ".");
    const int fault =
        inotify_add_watch(file_watch->descriptor, folder, IN_CLOSE_WRITE | IN_MOVED_TO) < 0 ? errno
                                                                                            : 0;

    GR_LIST_ADD(file_watch->names, gr_copy_text(basename(path)));
    free(folder);
    return fault;
}

int file_watch_follow(struct file_watch *file_watch, const struct adventure *adventure)
{
    forget_names(file_watch);
    int fault = 0;

    GR_LIST_EACH (document, level_files(adventure->levels.at[0])->documents) {
        const gr_text_file *source = (*document)->source;
        /* An editor may replace a symbolic link, or write to its target. */
        char *target = realpath(source->name, NULL);
        const char *const paths[] = {source->name, target};
        for (size_t k = 0; k < GR_COUNT_OF(paths) && paths[k]; k++) {
            const int result = watch_file(file_watch, paths[k]);
            fault = fault ? fault : result;
        }
        free(target);
    }
    return fault;
}

static bool is_watched(const struct file_watch *file_watch, const char *saved)
{
    GR_LIST_EACH (name, file_watch->names)
        if (strcmp(*name, saved) == 0)
            return true;
    return false;
}

bool file_watch_has_changes(struct file_watch *file_watch, bool any_level)
{
    _Alignas(struct inotify_event) char buffer[4096];
    bool news = false;
    for (ssize_t size; (size = read(file_watch->descriptor, buffer, sizeof buffer)) > 0;)
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            news |= event->len == 0 || is_watched(file_watch, event->name) ||
                    (any_level && fnmatch("*.ini", event->name, FNM_CASEFOLD) == 0);
            at += sizeof *event + event->len;
        }
    return news;
}
