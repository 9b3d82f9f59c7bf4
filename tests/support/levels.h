/* Loads levels that are drawn in a test, with a small bestiary of the tests' own. */
#ifndef TESTS_SUPPORT_LEVELS_H
#define TESTS_SUPPORT_LEVELS_H

#include "gridrogue/kit.h"
#include "level/ini/write.h"
#include "level/load.h"

#define TINY_MAP "[map]\nrows =\n  |@.>|\n"

/* Makes the bestiary a rat (r), a hound (h), a potion (!), a choice (1) and a vault. */
void use_small_bestiary(void);

/* Loads a level that must pass without a message: from a file, or from text saved as level.ini. */
struct level *load_clean_file(const char *path);
struct level *load_clean(const char *text);

/* What loading such a level reports, and whether it still loads. The caller frees the text. */
char *messages_of_file(const char *path, bool *loads);

/* A level as level_write writes it. The caller frees the text. Fuzz targets use it too. */
static inline char *written(const struct level *level, enum write_style style)
{
    gr_strbuf buffer;

    level_write(level, style, gr_strbuf_open(&buffer));
    return gr_strbuf_close(&buffer);
}

#endif
