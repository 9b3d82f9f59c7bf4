/* A libFuzzer target for recordings, which it shows and verifies. */
#include "gridrogue/kit.h"
#include "stored.h"
#include "ui/frame_player.h"

static bool always(size_t done, size_t total)
{
    return done < total;
}

static void show_both_ways(const struct recording *recording)
{
    struct frame_player player = {.recording = recording};
    const size_t last = recording->frames.count - 1;

    frame_player_seek(&player, last);
    frame_player_seek(&player, last / 2);
    for (int32_t i = 0; i < player.screen.width * player.screen.height; i++) {
        const uint32_t character = player.screen.cells[i].character;
        if (character != 0 && gr_character_width(character) <= 0)
            abort();
    }
    gr_canvas_free(&player.screen);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gr_text_file *source = with_checksum_mended(bytes, size);
    struct recording recording;

    if (recording_read(&recording, source, &(gr_diagnostics){0})) {
        show_both_ways(&recording);
        recording_verify(&recording, always, &(struct verification){0}, &(gr_diagnostics){0});
    }
    recording_free(&recording);
    gr_text_file_free(source);
    return 0;
}
