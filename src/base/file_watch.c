/* Notices when level files are saved. Editors may save by renaming, so it watches their folders. */
#include "gridrogue/kit.h"

#include <errno.h>
#include <fnmatch.h>

#include "base/folder_watch.h"

struct gr_file_watch {
    struct folder_watch *folders;
    GR_LIST(char *) names; /* of the files, without their folders */
};

gr_file_watch *gr_file_watch_new(void)
{
    const gr_file_watch watch = {.folders = gr_folder_watch_new()};

    return watch.folders ? gr_copy_array(&watch, 1, sizeof watch) : NULL;
}

int gr_file_watch_descriptor(const gr_file_watch *watch)
{
    return gr_folder_watch_descriptor(watch->folders);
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
    gr_folder_watch_free(watch->folders);
    free(watch);
}

/* Returns 0, or an errno. */
static int watch_file(gr_file_watch *watch, const char *path)
{
    char *folder = gr_path_beside(path, ".");
    const int fault = gr_folder_watch_add(watch->folders, folder) ? 0 : errno;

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

static bool matches_in_any_case(const char *pattern, const char *name)
{
    char *lower_pattern = gr_copy_text(pattern), *lower_name = gr_copy_text(name);

    gr_text_lower(lower_pattern);
    gr_text_lower(lower_name);
    const bool matches = fnmatch(lower_pattern, lower_name, 0) == 0;
    free(lower_pattern);
    free(lower_name);
    return matches;
}

struct inquiry {
    const gr_file_watch *watch;
    const char *pattern;
    bool changed;
};

static void note_saved(const char *name, void *context)
{
    struct inquiry *inquiry = context;

    inquiry->changed |= !name || is_watched(inquiry->watch, name) ||
                        (inquiry->pattern && matches_in_any_case(inquiry->pattern, name));
}

bool gr_file_watch_changed(gr_file_watch *watch, const char *pattern)
{
    struct inquiry inquiry = {watch, pattern, false};

    gr_folder_watch_report(watch->folders, note_saved, &inquiry);
    return inquiry.changed;
}
