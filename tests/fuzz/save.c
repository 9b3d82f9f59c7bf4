/* A libFuzzer target for saves. Whatever loads must be playable, and must then save and load again.
 */
#include "store/step.h"
#include "stored.h"
#include "ui/play/scene.h"
#include "ui/text_mode.h"

static void play(struct game *game)
{
    static char commands[] = "wait around threats inventory upgrades choose 1 e s use 1 close w n "
                             "use dart nearest use smoke wait look nearest explore travel exit map";
    FILE *in = fmemopen(commands, strlen(commands), "r"), *out = fopen("/dev/null", "w");
    struct session session;
    struct canvas canvas = {0};

    session_open(&session, game, out);
    canvas_reset(&canvas, STANDARD_WIDTH, STANDARD_HEIGHT);
    scene_draw(&canvas, &session, &(struct scene){.threats = true}, NULL);
    text_mode_run(&session, in);
    canvas_free(&canvas);
    messages_free(&session.messages);
    fclose(in);
    fclose(out);
}

static struct snapshot load(const char *text, size_t size)
{
    struct scanner scanner;

    scanner_open(&scanner, text, size);
    const struct snapshot snapshot = snapshot_read(&scanner);
    if (!snapshot.game == !scanner.fault)
        abort();
    scanner_close(&scanner);
    return snapshot;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct source *source = with_checksum_mended(bytes, size);
    struct snapshot snapshot = load(source->text, source->size);

    if (snapshot.game) {
        play(snapshot.game);
        char *text = snapshot_write(snapshot.game, &snapshot.history, &(uint64_t){0});
        struct snapshot again = load(text, strlen(text));
        if (!again.game || state_hash(again.game) != state_hash(snapshot.game))
            abort();
        snapshot_free(&again);
        free(text);
    }
    snapshot_free(&snapshot);
    source_free(source);
    return 0;
}
