/* A libFuzzer target for recordings, which it shows and verifies. */
#include "level/text.h"
#include "stored.h"
#include "ui/replay.h"

static bool always(size_t done, size_t total)
{
    return done < total;
}

static void show_both_ways(const struct recording *recording)
{
    struct projector projector = {.recording = recording};
    const size_t last = recording->frames.count - 1;

    projector_seek(&projector, last);
    projector_seek(&projector, last / 2);
    for (int32_t i = 0; i < projector.screen.width * projector.screen.height; i++) {
        const uint32_t character = projector.screen.cells[i].character;
        if (character != 0 && text_character_width(character) <= 0)
            abort();
    }
    canvas_free(&projector.screen);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct source *source = with_checksum_mended(bytes, size);
    struct recording recording;

    if (recording_read(&recording, source, &(struct report){0})) {
        show_both_ways(&recording);
        recording_verify(&recording, always, &(struct audit){0}, &(struct report){0});
    }
    recording_free(&recording);
    source_free(source);
    return 0;
}
