/* Loads levels that are drawn in a test. */
#include "support/levels.h"

#include <sys/stat.h>

#include "gridrogue/kit.h"
#include "level/adventure.h"
#include "support/scratch.h"
#include "support/test.h"

void use_small_bestiary(void)
{
    mkdir("game", 0700);
    setenv("GRIDROGUE_LEVELS", "game", 1);
    write_file("game/bestiary.ini", "[monster rat]\nglyph = r\ndepth = 1-3\ncolour = brown\n"
                                    "[monster hound]\nglyph = h\nspeed = 150\ndepth = 2\n"
                                    "[item potion]\nglyph = !\npower = 10\n"
                                    "[choice foe]\nglyph = 1\nof = rat 3, hound\n"
                                    "[vault den]\nrows =\n |#h#|\n |1..|\n");
}

struct level *load_clean_file(const char *path)
{
    gr_strbuf buffer;
    struct level *level =
        level_load(path, NEED_TO_PASS_CHECK, &(gr_diagnostics){.out = gr_strbuf_open(&buffer)});
    char *messages = gr_strbuf_close(&buffer);

    require(level && !*messages, "%s is not clean:\n%.3000s", path, messages);
    free(messages);
    return level;
}

struct level *load_clean(const char *text)
{
    return load_clean_file(write_file("level.ini", text));
}

char *messages_of_file(const char *path, bool *loads)
{
    gr_strbuf messages;
    struct adventure *adventure = adventure_load_needing(
        path, NULL, NEED_TO_PASS_CHECK, &(gr_diagnostics){.out = gr_strbuf_open(&messages)});

    *loads = adventure != NULL;
    adventure_free(adventure);
    return gr_strbuf_close(&messages);
}
