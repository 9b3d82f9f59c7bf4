/*
 * A libFuzzer target for a save's log. A form feed parts the input into a save and its log, which
 * are read both as the game's and as those of a program on the kit.
 */
#include "save/slot_load.h"
#include "stored.h"
#include "ui/session.h"

static void resume_as_game(const char *path, gr_diagnostics *diagnostics)
{
    gr_slot slot;
    enum recovery recovery;

    gr_slot_open(&slot, path);
    if (slot_take(&slot, diagnostics) == GR_SLOT_CLAIMED) {
        struct snapshot snapshot = slot_load(&slot, narrate_turn, &recovery, diagnostics);
        if (snapshot.game)
            require_same_when_saved(snapshot.game, &snapshot.info);
        snapshot_free(&snapshot);
    }
    gr_slot_close(&slot);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gr_bytes input = {bytes, size};
    const gr_bytes save = take_part(&input);
    gr_strbuf buffer;
    gr_diagnostics diagnostics = {.out = gr_strbuf_open(&buffer)};

    write_part("slot.turns", input);
    const char *path = write_part("slot", save);
    resume_as_game(path, &diagnostics);
    gr_save_close(gr_save_open(path, &(gr_saved){0}, &diagnostics));
    require_printable(&buffer);
    remove_folder(); /* it has a copy of each damaged log */
    return 0;
}
