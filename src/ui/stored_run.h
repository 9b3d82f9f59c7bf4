/* Which slot the play command uses, and whether it resumes the run there or starts another. */
#ifndef UI_STORED_RUN_H
#define UI_STORED_RUN_H

#include "ui/play/frame_capture.h"

/* All zero stores nothing. */
struct stored_run {
    struct autosave *autosave;
    struct snapshot saved; /* until play begins */
    bool resumes;
    char *notice;  /* NULL, or what to tell the player of the run as play begins */
    bool reseeded; /* it has another seed than the one asked for */
    struct frame_capture capture;
};

/* What the player has asked for. */
struct run_request {
    const char *level;    /* NULL for the campaign */
    const char *slot;     /* NULL for the usual one */
    const uint64_t *seed; /* NULL unless one was chosen */
    bool start_over;
    bool is_puzzle;
};

/* False after reporting why the slot cannot be used. */
bool stored_run_open(struct stored_run *stored, struct run_request request,
                     gr_diagnostics *diagnostics);

/* For when the session is closed and the terminal given back. Says what went wrong at the last. */
void stored_run_close(struct stored_run *stored);

/* NULL, or a question for the caller to ask and free. After a no, it sets `resumes`. */
char *stored_run_question(const struct stored_run *stored);

/*
 * Opens a session on the saved run, whose adventure replaces the one given, or on a new one. False,
 * with no session, if the saved run must stay in the slot. stored_run_close says why.
 */
bool stored_run_begin(struct stored_run *stored, struct session *session,
                      struct adventure **adventure, uint64_t seed, FILE *transcript);

#endif
