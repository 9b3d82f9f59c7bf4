/* What the targets share about saves and recordings. */
#ifndef TESTS_FUZZ_STORED_H
#define TESTS_FUZZ_STORED_H

#include <inttypes.h>
#include <string.h>

#include "save/log_entry.h"
#include "save/snapshot.h"
#include "target.h"

/* The input, with the right checksum for the snapshot in it, so that edits get past that. */
static inline gr_text_file *with_checksum_mended(const uint8_t *bytes, size_t size)
{
    gr_text_file *source = gr_text_file_from_memory("fuzz", (const char *)bytes, size);
    const char *heading = strstr(source->text, "gridrogue save");
    char *line = heading ? strstr(heading, "\nchecksum ") : NULL;
    char mended[sizeof "\nchecksum 0123456789abcdef"];

    if (line && strlen(line) >= sizeof mended) {
        snprintf(mended, sizeof mended, "\nchecksum %016" PRIx64,
                 gr_digest_lines(heading, line + 1));
        memcpy(line, mended, sizeof mended - 1);
    }
    return source;
}

/* There must be either a game or a fault. */
static inline struct snapshot load_snapshot(const char *text, size_t size)
{
    gr_line_reader reader;

    gr_line_reader_open(&reader, text, size);
    const struct snapshot snapshot = snapshot_read(&reader);
    if (!snapshot.game == !reader.fault)
        abort();
    gr_line_reader_close(&reader);
    return snapshot;
}

static inline void require_same_when_saved(const struct game *game, const struct run_info *history)
{
    char *text = snapshot_write(game, history, NULL, &(uint64_t){0});
    struct snapshot again = load_snapshot(text, strlen(text));

    if (!again.game || state_hash(again.game) != state_hash(game))
        abort();
    snapshot_free(&again);
    free(text);
}

#endif
