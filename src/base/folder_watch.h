/*
 * Tells which files in some folders have been saved. configure chooses between two forms of it:
 * folder_watch_inotify.c, which leaves a waiting program asleep, and folder_watch_polling.c.
 */
#ifndef BASE_FOLDER_WATCH_H
#define BASE_FOLDER_WATCH_H

#include <stdbool.h>

struct folder_watch;

/* It is NULL, with errno set, if folders cannot be watched. */
struct folder_watch *gr_folder_watch_new(void);
void gr_folder_watch_free(struct folder_watch *watch);

/* A folder may be added many times. It is false, with errno set, if it cannot be watched. */
bool gr_folder_watch_add(struct folder_watch *watch, const char *folder);

/* The descriptor is readable when there may be something to report. */
int gr_folder_watch_descriptor(const struct folder_watch *watch);

/* It is given a file's name without its folder, or NULL if track of the names has been lost. */
typedef void saved_file_visitor(const char *name, void *context);

/* Visits the files that have been saved since the last call. It never waits. */
void gr_folder_watch_report(struct folder_watch *watch, saved_file_visitor *visit, void *context);

#endif
