/*
 * Writes a run's recording, which only ever grows. recording_read.h reads it. What fails sets
 * errno.
 *
 * A save names its recording, and how much of it leads up to the save. If the file has grown past
 * that, as when a copy of the save has been played, the run goes on in a copy of that much.
 */
#ifndef SAVE_RECORDING_WRITE_H
#define SAVE_RECORDING_WRITE_H

#include "save/snapshot.h"

/* Start with a file of -1, and the rest zero. */
struct recorder {
    int file;     /* open and locked, or -1 */
    char *name;   /* in the folder of recordings, or NULL if there is no recording */
    int64_t size; /* of what belongs to this run */
};

/* The caller frees it. */
char *recording_path(const char *name);

/* Opens the named recording, or a copy, so that it ends at this state. If not, it is forgotten. */
bool recorder_resume(struct recorder *recorder, const struct game *game);

/* Resumes or, failing that, starts a recording from this state. */
bool recorder_open(struct recorder *recorder, const struct game *game, struct run_info info);

/* If it fails, the recorder is as if it had been closed. */
bool recorder_add(struct recorder *recorder, const char *text);

/* Whether more frames could make it too large to be read. */
bool recorder_is_full(const struct recorder *recorder);

/* Forgets the recording. */
void recorder_close(struct recorder *recorder);

#endif
