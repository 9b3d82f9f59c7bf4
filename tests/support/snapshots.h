/* Opens saves from text. */
#ifndef TESTS_SUPPORT_SNAPSHOTS_H
#define TESTS_SUPPORT_SNAPSHOTS_H

#include <string.h>

#include "save/snapshot.h"
#include "support/test.h"

/* The test fails if the save is refused. */
static inline struct snapshot load_snapshot(const char *text)
{
    gr_line_reader reader;

    gr_line_reader_open(&reader, text, strlen(text));
    const struct snapshot snapshot = snapshot_read(&reader);
    require(snapshot.game, "the save %s", reader.fault);
    gr_line_reader_close(&reader);
    return snapshot;
}

#endif
