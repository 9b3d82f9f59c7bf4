/*
 * Keeps the run in one slot safe: its snapshots, its log, its recording and at last its score.
 *
 * Nothing is written before the first command or the end of play, so the first screen waits for no
 * disk. Nor does a failure to write stop play: it becomes news, and is tried again later.
 */
#ifndef STORE_KEEPER_H
#define STORE_KEEPER_H

#include "game/command.h"
#include "store/snapshot.h"

struct keeper;

/* Writes how the player's screen has changed since the last shot or, if `afresh`, all of it. */
struct camera {
    void (*shoot)(void *context, bool afresh, FILE *out);
    void *context;
};

/*
 * Claims a slot, and gives the caller the run that is in it, if any. Returns NULL after reporting
 * that the slot must be left alone. One that the user has `named` keeps a run that has ended, for
 * a script to ask about; any other is then freed.
 */
struct keeper *keeper_open(const char *path, bool named, struct snapshot *saved,
                           struct report *report);
void keeper_close(struct keeper *keeper);

/* Scores the saved run as abandoned, unless it has ended or never began, and frees the slot. */
void keeper_give_up(struct keeper *keeper, const struct game *saved);

/* Starts to look after a game, which it borrows: the saved one, or else a new one. */
void keeper_follow(struct keeper *keeper, const struct game *game, struct camera camera);

/* To be called round each command that is accepted, before the player is shown what it did. */
void keeper_before(struct keeper *keeper, struct command command);
void keeper_after(struct keeper *keeper);

/* Saves the game, and lets go of it. */
void keeper_leave(struct keeper *keeper);

/* Takes the oldest sentence that the player has yet to be told, or gives NULL. */
char *keeper_news(struct keeper *keeper);

#endif
