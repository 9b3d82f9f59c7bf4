/* Notices when the files of an adventure are saved, for `play --reload`. */
#ifndef UI_PLAY_WATCHER_H
#define UI_PLAY_WATCHER_H

#include "level/adventure.h"

/* Editors may save by renaming, so it is the files' folders that are watched. */
struct watcher {
    int descriptor; /* readable when something in one of them has been saved */
    LIST(char *) names;
};

/* If files cannot be watched, errno says why. */
bool watcher_open(struct watcher *watcher);
void watcher_close(struct watcher *watcher);

/* Watches the files that an adventure was read from, instead of those before. */
void watcher_follow(struct watcher *watcher, const struct adventure *adventure);

/* Takes the news, and says whether it is of a watched file or, with `any_level`, of any level. */
bool watcher_has_news(struct watcher *watcher, bool any_level);

#endif
