/* Playing one adventure: its run, the runs after it, its edits, and the puzzles in between. */
#ifndef CLI_SITTING_H
#define CLI_SITTING_H

#include "cli/saving.h"
#include "ui/play/play.h"

/* It needs an adventure, or a saved run to resume. */
struct sitting {
    const char *path;
    struct adventure *adventure;
    uint64_t seed;
    bool seed_chosen; /* so that another run keeps it */
    struct saving saving;

    struct session session;
    struct play play;
    char *faults;
    bool unfinished; /* the player has left a run that could go on */
};

/* A seed that is short enough to tell to someone. */
uint64_t draw_seed(void);

/* Each plays until the player quits. With a watcher, every saved edit is taken up. */
void sit_in_words(struct sitting *sitting);
void sit_at_terminal(struct sitting *sitting, struct terminal *terminal, const struct keys *keys,
                     struct watcher *watcher);

#endif
