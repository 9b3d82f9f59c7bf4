/*
 * Keeps the run in one slot safe: its snapshots, its log, its recording and at last its score.
 *
 * Nothing is written before the first command or the end of play, so the first screen waits for no
 * disk. Nor does a failure to write stop play: it becomes a warning, and is tried again later.
 */
#ifndef SAVE_AUTOSAVE_H
#define SAVE_AUTOSAVE_H

#include "rules/command.h"
#include "save/snapshot.h"

struct autosave;

/* Writes how the player's screen has changed since the last shot or, if `afresh`, all of it. */
struct frame_source {
    void (*shoot)(void *context, bool afresh, FILE *out);
    void *context;
};

/*
 * Claims a slot, and gives the caller the run that is in it, if any. Returns NULL after reporting
 * that the slot must be left alone. One that the user has `named` keeps a run that has ended, for
 * a script to ask about; any other is then freed.
 */
struct autosave *autosave_open(const char *path, bool named, struct snapshot *saved,
                               struct diagnostics *diagnostics);
void autosave_close(struct autosave *autosave);

/* Scores the saved run as abandoned, unless it has ended or never began, and frees the slot. */
void autosave_give_up(struct autosave *autosave, const struct game *saved);

/* Starts to look after a game, which it borrows: the saved one, or else a new one. */
void autosave_follow(struct autosave *autosave, const struct game *game,
                     struct frame_source frame_source);

/* To be called round each command that is accepted, before the player is shown what it did. */
void autosave_before(struct autosave *autosave, struct command command);
void autosave_after(struct autosave *autosave);

/* Saves the game, and lets go of it. */
void autosave_leave(struct autosave *autosave);

/* Takes the oldest sentence that the player has yet to be told, or gives NULL. */
char *autosave_next_warning(struct autosave *autosave);

#endif
