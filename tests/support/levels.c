/* Loads levels that are drawn in a test. */
#include "support/levels.h"

#include <sys/stat.h>

#include "gridrogue/kit.h"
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

static char *load_and_listen(const char *path, struct level **level)
{
    gr_strbuf messages;

    *level =
        level_load(path, NEED_TO_PASS_CHECK, &(gr_diagnostics){.out = gr_strbuf_open(&messages)});
    return gr_strbuf_close(&messages);
}

struct level *load_clean_file(const char *path)
{
    struct level *level;
    char *messages = load_and_listen(path, &level);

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
    struct level *level;
    char *messages = load_and_listen(path, &level);

    *loads = level != NULL;
    level_free(level);
    return messages;
}
