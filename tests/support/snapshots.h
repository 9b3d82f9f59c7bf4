/* Opens saves from text. */
#ifndef TESTS_SUPPORT_SNAPSHOTS_H
#define TESTS_SUPPORT_SNAPSHOTS_H

#include <string.h>

#include "store/snapshot.h"
#include "support/test.h"

/* The test fails if the save is refused. */
static inline struct snapshot load_snapshot(const char *text)
{
    struct scanner scanner;

    scanner_open(&scanner, text, strlen(text));
    const struct snapshot snapshot = snapshot_read(&scanner);
    require(snapshot.game, "the save %s", scanner.fault);
    scanner_close(&scanner);
    return snapshot;
}

#endif
