/* A libFuzzer target for saves. Whatever loads must play, and then save and load again. */
#include "stored.h"
#include "ui/play/screen.h"
#include "ui/text/text_mode.h"

static void play(struct game *game)
{
    static char commands[] = "wait around threats inventory upgrades choose 1 e s use 1 close w n "
                             "use dart nearest use smoke wait look nearest explore travel exit map "
                             "hunt story places sprint e vault s shove w slam n fight undo rest "
                             "leave exit restart messages";
    FILE *in = fmemopen(commands, strlen(commands), "r"), *out = fopen("/dev/null", "w");
    struct session session;
    gr_canvas canvas = {0};

    session_open(&session, game, out);
    gr_canvas_reset(&canvas, STANDARD_WIDTH, STANDARD_HEIGHT);
    screen_draw(&canvas, &session, &(struct view_state){.threats = true});
    text_mode_run(&session, in);
    gr_canvas_free(&canvas);
    session.game = NULL; /* it stays the snapshot's */
    session_close(&session);
    fclose(in);
    fclose(out);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gr_text_file *source = with_checksum_mended(bytes, size);
    struct snapshot snapshot = load_snapshot(source->text, source->size);

    if (snapshot.game) {
        play(snapshot.game);
        require_same_when_saved(snapshot.game, &snapshot.info);
    }
    snapshot_free(&snapshot);
    gr_text_file_free(source);
    return 0;
}
