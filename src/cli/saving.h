/* Which slot the play command uses, and whether it resumes the run there or starts another. */
#ifndef CLI_SAVING_H
#define CLI_SAVING_H

#include "cli/options.h"
#include "ui/play/filming.h"

/* All zero stores nothing. */
struct saving {
    struct keeper *keeper;
    struct snapshot saved; /* until play begins */
    bool resumes;
    bool outdated; /* the level's file is newer than the saved run */
    bool reseeded; /* it has another seed than the one asked for */
    struct filming filming;
};

/* False after saying why the slot cannot be used. */
bool saving_open(struct saving *saving, const struct arguments *arguments);

/*
 * For when the session is closed and the terminal given back. Says what went wrong at the last, and
 * returns whether all is stored.
 */
bool saving_close(struct saving *saving);

/* NULL, or a question for the caller to ask and free. After a no, it sets `resumes`. */
char *saving_question(const struct saving *saving);

/* Opens a session on the saved run, whose adventure replaces the one given, or on a new one. */
void saving_begin(struct saving *saving, struct session *session, struct adventure **adventure,
                  uint64_t seed, FILE *transcript);

#endif
