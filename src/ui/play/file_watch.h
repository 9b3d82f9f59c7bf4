/* Notices when the files of an adventure are saved, for `play --reload`. */
#ifndef UI_PLAY_FILE_WATCH_H
#define UI_PLAY_FILE_WATCH_H

#include "gridrogue/kit.h"
#include "level/adventure.h"

/* Editors may save by renaming, so it is the files' folders that are watched. */
struct file_watch {
    int descriptor; /* readable when something in one of them has been saved */
    GR_LIST(char *) names;
};

/* If files cannot be watched, errno says why. */
bool file_watch_open(struct file_watch *file_watch);
void file_watch_close(struct file_watch *file_watch);

/* Watches the files of an adventure, instead of those before. Returns 0, or the first errno. */
int file_watch_follow(struct file_watch *file_watch, const struct adventure *adventure);

/* Says whether a watched file has been saved or, with `any_level`, any level file. */
bool file_watch_has_changes(struct file_watch *file_watch, bool any_level);

#endif
