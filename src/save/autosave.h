/*
 * Keeps the run in one slot safe: its snapshots, its log, its recording and at last its score.
 *
 * Nothing is written before the first command or the end of play, so the first screen waits for no
 * disk. Nor does a failure to write stop play: it becomes a warning, and is tried again later.
 */
#ifndef SAVE_AUTOSAVE_H
#define SAVE_AUTOSAVE_H

#include "rules/command.h"
#include "save/slot_load.h"
#include "save/slot_names.h"

struct autosave;

/* Writes how the player's screen has changed since the last capture or, if `afresh`, all of it. */
struct frame_source {
    void (*capture)(void *context, bool afresh, FILE *out);
    void *context;
};

enum slot_use {
    SLOT_USUAL, /* it is freed when its run has ended */
    SLOT_NAMED, /* by the user; it keeps a run that has ended, for a script to ask about */
    SLOT_PUZZLE /* its runs have no recordings and no scores */
};

struct slot_request {
    const char *path;
    enum slot_use use;
    struct level_identity level; /* that a new run would start from; it is copied */
    turn_narrator *narrate;      /* for the turns that only the log has */
};

/*
 * Claims a slot, and gives the caller the run that is in it, if any. Returns NULL after reporting
 * that the slot cannot be used, and has been left alone.
 */
struct autosave *autosave_open(struct slot_request request, struct snapshot *saved,
                               gr_diagnostics *diagnostics);
void autosave_close(struct autosave *autosave);

/*
 * Frees the slot for a new run. The saved one, or the one being followed, is scored first unless it
 * never began. False, with a warning, if that fails: then the slot keeps it.
 */
bool autosave_give_up(struct autosave *autosave, const struct game *game);

/* Starts to look after a game and its messages, which it borrows: the saved one, or a new one. */
void autosave_follow(struct autosave *autosave, const struct game *game,
                     const gr_messages *messages, struct frame_source frame_source);

/* To be called round each command that is accepted, before the player is shown what it did. */
void autosave_before(struct autosave *autosave, struct command command);
void autosave_after(struct autosave *autosave);

/* Saves the game, and lets go of it. */
void autosave_leave(struct autosave *autosave);

/* Whether the last attempt to save failed. */
bool autosave_has_failed(const struct autosave *autosave);

/* Whether a file that the user named is still empty, because saving failed. */
bool autosave_stored_nothing(const struct autosave *autosave);

/* Takes the oldest sentence that the player has yet to be told, or gives NULL. */
char *autosave_next_warning(struct autosave *autosave);

#endif
