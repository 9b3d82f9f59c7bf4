/* What the targets for levels and other maps share. */
#ifndef TESTS_FUZZ_LOADED_H
#define TESTS_FUZZ_LOADED_H

#include "gridrogue/kit.h"
#include "level/load.h"
#include "stored.h"
#include "support/levels.h"

/* The level in the input, or NULL. A refusal must be explained, in words that are safe to print. */
static inline struct level *load_input(const char *name, const uint8_t *bytes, size_t size,
                                       unsigned needs)
{
    gr_strbuf buffer;
    struct level *level = level_load_text(name, (const char *)bytes, size, needs,
                                          &(gr_diagnostics){.out = gr_strbuf_open(&buffer)});
    char *messages = gr_strbuf_close(&buffer);

    if (strchr(messages, '\033') || (!level && !*messages))
        abort();
    free(messages);
    return level;
}

/* The level as it is after being written and read back, which must work. */
static inline struct level *reloaded(const struct level *level, enum write_style style)
{
    char *text = written(level, style);
    struct level *again = level_load_text("again.ini", text, strlen(text), NEED_NOTHING,
                                          &(gr_diagnostics){.out = stderr});
    if (!again)
        abort();
    free(text);
    return again;
}

/* If the input can be played, a run on it must save and load. Vast floors would take too long. */
static inline void require_savable(const char *name, const uint8_t *bytes, size_t size)
{
    enum { MOST_CELLS = 4000 };
    struct level *level = load_input(name, bytes, size, NEED_TO_PLAY);

    if (level && level->recipe.width * level->recipe.height <= MOST_CELLS) {
        const struct adventure adventure = {.levels = {&level, 1, 1}};
        struct game *game = game_new(&adventure, size);
        require_same_when_saved(game, &(struct run_info){0});
        game_free(game);
    }
    level_free(level);
}

#endif
