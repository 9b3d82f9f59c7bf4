/*
 * Reads a recording: a heading, a snapshot, and then frames. A frame is any number of lines that
 * say what changed on the screen, and one that ends it: a step, or "rules N" where play began or
 * was taken up again. Showing the frames needs neither the snapshot nor the rules.
 */
#ifndef SAVE_RECORDING_READ_H
#define SAVE_RECORDING_READ_H

#include "gridrogue/kit.h"

extern const gr_file_format recording_format;

struct frame {
    const char *changes, *ending; /* its first line, and its last */
    int32_t turn;                 /* 0 before the first command */
    int32_t descents;             /* how many exits have been taken */
    int32_t rules;                /* the version in force */
};

/* It borrows its text. */
struct recording {
    const char *name;
    const char *state, *end; /* where the snapshot starts, and where the text ends */
    GR_LIST(struct frame) frames;
};

/* False after reporting why it cannot be read. A torn last frame is left out. */
bool recording_read(struct recording *recording, const gr_text_file *source,
                    gr_diagnostics *diagnostics);
void recording_free(struct recording *recording);

/* What came of giving the commands again. */
struct verification {
    size_t commands; /* that led to the recorded state */
    int32_t turn;    /* the last, or the first that differs */
    int32_t rules;   /* the first version in the recording that is not ours, or else ours */
    bool differs, finished;
};

/* It stops early if `go_on` returns false. False after reporting that the snapshot is unusable. */
bool recording_verify(const struct recording *recording, bool (*go_on)(size_t done, size_t total),
                      struct verification *verification, gr_diagnostics *diagnostics);

#endif
