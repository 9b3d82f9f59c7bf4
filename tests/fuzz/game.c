/*
 * A libFuzzer target for games of several levels. Form feeds part the input into game.ini, a.ini,
 * b.ini and c.ini. Whatever links must be checked, play, and save and load again.
 */
#include "assist/bot/bot.h"
#include "check/check_game.h"
#include "level/load.h"
#include "stored.h"
#include "support/random_command.h"
#include "ui/text/text_mode.h"

enum { MOST_CELLS = 4000, MOST_COMMANDS = 100, MOST_PROGRESS_REPORTS = 3 };

static void play(const struct adventure *adventure, uint64_t seed)
{
    struct game *game = game_new(adventure, seed);
    struct bot bot = {0};
    struct command command;
    gr_rng rng = gr_rng_seed(seed, 0);

    for (int i = 0; i < MOST_COMMANDS; i++)
        game_apply(game, random_command(game, &rng));
    for (int i = 0; i < MOST_COMMANDS && bot_next(&bot, game, &command); i++)
        if (game_apply(game, command) != ACCEPTED)
            abort();
    require_same_when_saved(game, &(struct run_info){0});
    bot_free(&bot);
    game_free(game);
}

static int progress_reports;

/* A whole proof may take many seconds. */
static bool only_briefly(size_t done, size_t total)
{
    (void)done, (void)total;
    return ++progress_reports < MOST_PROGRESS_REPORTS;
}

static void check(const struct adventure *adventure, gr_diagnostics *diagnostics)
{
    const struct check_options options = {0, text_mode_play_script, only_briefly};

    progress_reports = 0;
    struct game_proof proof = check_game(adventure, &options, diagnostics);
    game_proof_free(&proof);
}

static bool is_small(const struct adventure *adventure)
{
    GR_LIST_EACH (level, adventure->levels)
        if (level_bounds(*level).w * level_bounds(*level).h > MOST_CELLS)
            return false;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const files[] = {"game.ini", "a.ini", "b.ini", "c.ini"};
    gr_bytes input = {bytes, size};
    gr_strbuf buffer;
    gr_diagnostics diagnostics = {.out = gr_strbuf_open(&buffer)};

    for (size_t i = 0; i < GR_COUNT_OF(files); i++)
        write_part(files[i], take_part(&input));

    struct adventure *adventure = adventure_load(folder, &diagnostics);
    if (!adventure && gr_diagnostics_faults(&diagnostics) == 0)
        abort();
    if (adventure && is_small(adventure)) {
        play(adventure, size);
        check(adventure, &diagnostics);
    }
    adventure_free(adventure);
    require_printable(&buffer);
    return 0;
}
