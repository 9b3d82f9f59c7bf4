/* Watches folders with Linux's inotify. */
#include "base/folder_watch.h"

#include <sys/inotify.h>
#include <unistd.h>

#include "gridrogue/kit.h"

struct folder_watch {
    int descriptor;
};

struct folder_watch *gr_folder_watch_new(void)
{
    const struct folder_watch watch = {inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};

    return watch.descriptor < 0 ? NULL : gr_copy_array(&watch, 1, sizeof watch);
}

void gr_folder_watch_free(struct folder_watch *watch)
{
    close(watch->descriptor);
    free(watch);
}

bool gr_folder_watch_add(struct folder_watch *watch, const char *folder)
{
    return inotify_add_watch(watch->descriptor, folder, IN_CLOSE_WRITE | IN_MOVED_TO) >= 0;
}

int gr_folder_watch_descriptor(const struct folder_watch *watch)
{
    return watch->descriptor;
}

void gr_folder_watch_report(struct folder_watch *watch, saved_file_visitor *visit, void *context)
{
    _Alignas(struct inotify_event) char buffer[4096];

    for (ssize_t size; (size = read(watch->descriptor, buffer, sizeof buffer)) > 0;)
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            visit(event->len > 0 ? event->name : NULL, context);
            at += sizeof *event + event->len;
        }
}
