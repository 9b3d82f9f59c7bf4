/* The list of past runs: a line for each, oldest first. */
#ifndef SAVE_SCORES_H
#define SAVE_SCORES_H

#include "save/snapshot.h"

struct score {
    int64_t started;
    const char *level; /* the game's title, or the name of its first level */
    uint64_t seed;
    enum fate fate;      /* still playing if it was given up */
    const char *killer;  /* or NULL */
    const char *lost_by; /* the event that ended the run with nobody killed, or NULL */
    int32_t depth, turn, kills;
    const char *recording; /* or NULL */
    size_t number;         /* once read: its place in the list, from 1 */
};

/* Adds a run, unless it is there already. If that fails, errno says why. */
bool scores_add(const struct game *game, const struct run_info *info);

struct ranking {
    GR_LIST(struct score) scores; /* the best first */
    GR_LIST(char *) texts;        /* which they point to */
};

/*
 * Reads every score. Wins rank first, then deeper runs, and then quicker wins or longer lives. It
 * reports each line that it must leave out, and goes on.
 */
struct ranking scores_rank(gr_diagnostics *diagnostics);
void ranking_free(struct ranking *ranking);

#endif
