/*
 * A libFuzzer target for games of several levels. Form feeds part the input into a.ini, b.ini,
 * c.ini and the end of game.ini. Whatever links must play, and save and load again.
 */
#include <unistd.h>

#include "assist/bot/bot.h"
#include "level/load.h"
#include "stored.h"

enum { MOST_CELLS = 4000, MOST_COMMANDS = 200 };

static const char *const files[] = {"a.ini", "b.ini", "c.ini", "game.ini"};
static char folder[] = "/tmp/gridrogue-fuzz-XXXXXX";

static void remove_folder(void)
{
    for (size_t i = 0; i < GR_COUNT_OF(files); i++) {
        char *path = gr_format_text("%s/%s", folder, files[i]);
        unlink(path);
        free(path);
    }
    rmdir(folder);
}

static void write_files(const uint8_t *bytes, size_t size)
{
    static bool has_folder;

    if (!has_folder && (!mkdtemp(folder) || atexit(remove_folder) != 0))
        abort();
    has_folder = true;
    for (size_t i = 0, start = 0; i < GR_COUNT_OF(files); i++, start++) {
        char *path = gr_format_text("%s/%s", folder, files[i]);
        FILE *file = gr_check_alloc(fopen(path, "w"));

        if (i + 1 == GR_COUNT_OF(files))
            fputs("[game]\nstart = a.ini\n", file);
        for (; start < size && bytes[start] != '\f'; start++)
            fputc(bytes[start], file);
        fclose(file);
        free(path);
    }
}

static void play(const struct adventure *adventure, uint64_t seed)
{
    struct game *game = game_new(adventure, seed);
    struct bot bot = {0};
    struct command command;

    for (int i = 0; i < MOST_COMMANDS && bot_next(&bot, game, &command); i++)
        if (game_apply(game, command) != ACCEPTED)
            abort();
    require_same_when_saved(game, &(struct run_info){0});
    bot_free(&bot);
    game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gr_strbuf buffer;

    write_files(bytes, size);

    struct adventure *adventure =
        adventure_load(folder, &(gr_diagnostics){.out = gr_strbuf_open(&buffer)});
    char *messages = gr_strbuf_close(&buffer);
    bool small = adventure != NULL;

    if (strchr(messages, '\033') || (!adventure && !*messages))
        abort();
    for (size_t i = 0; small && i < adventure->levels.count; i++) {
        const gr_rect bounds = level_bounds(adventure->levels.at[i]);
        small = bounds.w * bounds.h <= MOST_CELLS;
    }
    if (small)
        play(adventure, size);
    adventure_free(adventure);
    free(messages);
    return 0;
}
