/* A libFuzzer target for the commands of text mode. Start its corpus with what `help` prints. */
#include <string.h>

#include "gridrogue/kit.h"
#include "level/load.h"
#include "ui/text/text_mode.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char level[] =
    "[level]\noffers = 3\n"
    "[player]\nhp = 60\nitems = potion, dart 3, decoy, smoke, blink, spike, haste, sleep, snare,"
    " gust, swap, flood, map\n"
    "[choice foe]\nglyph = X\nof = rat, hound, guard, archer, thief, brute, bat, crier, gargoyle\n"
    "[map]\nrows =\n"
    "|@.'..X#.X.|\n"
    "|>(#~~.=..^|\n"
    "|..+\"\"X#.X>|\n";

static const struct adventure *two_floors(void)
{
    static struct adventure adventure;

    while (adventure.levels.count < 2)
        GR_LIST_ADD(adventure.levels,
                    gr_check_alloc(level_load_text("fuzz.ini", level, strlen(level), NEED_TO_PLAY,
                                                   &(gr_diagnostics){.out = stderr})));
    return &adventure;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    FILE *in = size > 0 ? fmemopen((void *)bytes, size, "r") : NULL;
    if (!in)
        return 0;

    struct session session;
    gr_strbuf answers;
    session_open(&session, game_new(two_floors(), size), gr_strbuf_open(&answers));
    text_mode_run(&session, in);
    session_close(&session);
    fclose(in);

    char *text = gr_strbuf_close(&answers);
    if (strlen(text) != answers.size || strpbrk(text, "\033\r\b\a"))
        abort();
    free(text);
    return 0;
}
