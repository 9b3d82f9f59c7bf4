/* Notices when level files are saved. Editors may save by renaming, so it watches their folders. */
#include "gridrogue/kit.h"

#include <errno.h>
#include <fnmatch.h>
#include <sys/inotify.h>
#include <unistd.h>

struct gr_file_watch {
    int descriptor;
    GR_LIST(char *) names; /* of the files, without their folders */
};

gr_file_watch *gr_file_watch_new(void)
{
    const int descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (descriptor < 0)
        return NULL;

    gr_file_watch *watch = gr_allocate(1, sizeof *watch);
    watch->descriptor = descriptor;
    return watch;
}

int gr_file_watch_descriptor(const gr_file_watch *watch)
{
    return watch->descriptor;
}

static void forget_names(gr_file_watch *watch)
{
    GR_LIST_EACH (name, watch->names)
        free(*name);
    watch->names.count = 0;
}

void gr_file_watch_free(gr_file_watch *watch)
{
    if (!watch)
        return;
    forget_names(watch);
    free(watch->names.at);
    close(watch->descriptor);
    free(watch);
}

/* Returns 0, or an errno. */
static int watch_file(gr_file_watch *watch, const char *path)
{
    char *folder = gr_path_beside(path, ".");
    const int fault =
        inotify_add_watch(watch->descriptor, folder, IN_CLOSE_WRITE | IN_MOVED_TO) < 0 ? errno : 0;

    GR_LIST_ADD(watch->names, gr_copy_text(gr_file_name(path)));
    free(folder);
    return fault;
}

bool gr_file_watch_follow(gr_file_watch *watch, const gr_level_files *files)
{
    forget_names(watch);
    int fault = 0;

    GR_LIST_EACH (document, files->documents) {
        const gr_text_file *source = (*document)->source;
        /* An editor may replace a symbolic link, or write to its target. */
        char *target = realpath(source->name, NULL);
        const char *const paths[] = {source->name, target};
        for (size_t k = 0; k < GR_COUNT_OF(paths) && paths[k]; k++) {
            const int result = watch_file(watch, paths[k]);
            fault = fault ? fault : result;
        }
        free(target);
    }
    errno = fault;
    return fault == 0;
}

static bool is_watched(const gr_file_watch *watch, const char *saved)
{
    GR_LIST_EACH (name, watch->names)
        if (strcmp(*name, saved) == 0)
            return true;
    return false;
}

bool gr_file_watch_changed(gr_file_watch *watch, const char *pattern)
{
    _Alignas(struct inotify_event) char buffer[4096];
    bool news = false;
    for (ssize_t size; (size = read(watch->descriptor, buffer, sizeof buffer)) > 0;)
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            news |= event->len == 0 || is_watched(watch, event->name) ||
                    (pattern && fnmatch(pattern, event->name, FNM_CASEFOLD) == 0);
            at += sizeof *event + event->len;
        }
    return news;
}
