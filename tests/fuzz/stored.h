/* What the targets for saves and recordings share. */
#ifndef TESTS_FUZZ_STORED_H
#define TESTS_FUZZ_STORED_H

#include <inttypes.h>
#include <string.h>

#include "store/scanner.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The input, with the right checksum for the snapshot in it, so that edits get past that. */
static inline struct source *with_checksum_mended(const uint8_t *bytes, size_t size)
{
    struct source *source = source_from_memory("fuzz", (const char *)bytes, size);
    const char *heading = strstr(source->text, "gridrogue save");
    char *line = heading ? strstr(heading, "\nchecksum ") : NULL;
    char mended[sizeof "\nchecksum 0123456789abcdef"];

    if (line && strlen(line) >= sizeof mended) {
        snprintf(mended, sizeof mended, "\nchecksum %016" PRIx64, digest_lines(heading, line + 1));
        memcpy(line, mended, sizeof mended - 1);
    }
    return source;
}

#endif
