/* Playing one adventure: its run, the runs after it, its edits, and the puzzles in between. */
#ifndef UI_GAME_LOOP_H
#define UI_GAME_LOOP_H

#include "ui/play/play.h"
#include "ui/stored_run.h"

/* It needs an adventure, or a saved run to resume. */
struct game_loop {
    const char *path;
    const char *walls; /* the characters that are walls, if the player has said */
    struct adventure *adventure;
    uint64_t seed;
    bool seed_chosen; /* so that another run keeps it */
    struct stored_run stored;

    struct session session;
    struct play play;
    char *faults;
    bool unfinished; /* the player has left a run that could go on */
    bool refused;    /* a new run could not start, as the last one must stay in the slot */
};

/* A seed that is short enough to tell to someone. */
uint64_t draw_seed(void);

/* Each plays until the player quits. With a file watch, every saved edit is taken up. */
void run_in_text_mode(struct game_loop *loop);
void run_on_terminal(struct game_loop *loop, gr_terminal *terminal, const gr_keymap *keys,
                     gr_file_watch *file_watch);

#endif
