/* A libFuzzer target for the commands of text mode. */
#include "level/load.h"
#include "stored.h"
#include "ui/text/text_mode.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct adventure *medley;
    FILE *in = size > 0 ? fmemopen((void *)bytes, size, "r") : NULL;
    if (!in)
        return 0;
    if (!medley)
        medley = gr_check_alloc(adventure_load(MEDLEY, &(gr_diagnostics){.out = stderr}));

    struct session session;
    gr_strbuf answers;
    session_open(&session, game_new(medley, size), gr_strbuf_open(&answers));
    text_mode_run(&session, in);
    require_same_when_saved(session.game, &(struct run_info){0});
    session_close(&session);
    fclose(in);
    require_printable(&answers);
    return 0;
}
