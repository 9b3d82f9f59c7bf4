/* Times a turn among ten times the monsters, on ten times the cells. */
#include "bench/bench.h"
#include "level/load.h"
#include "rules/command.h"

enum { TURNS = 10 };

struct crowd {
    struct level *level;
    struct adventure adventure;
    struct game *game;
    bool paces; /* the player steps to and fro, or else waits */
};

/* The monsters always know where the player is, and start some way off. */
static struct level *crowded_level(const char *kind, int32_t side, int32_t monsters)
{
    gr_rng rng = gr_rng_seed(5, 0);
    gr_strbuf text;
    FILE *out = gr_strbuf_open(&text);

    fprintf(out,
            "[player]\nhp = 9999\n[monster it]\nglyph = M\ndamage = 0\nsenses = "
            "always\n%s\n[map]\nrows =\n",
            kind);
    for (int32_t y = 0; y < side; y++) {
        fputs("  |", out);
        for (int32_t x = 0; x < side; x++) {
            const bool is_near = abs(x - side / 2) < 30 && abs(y - side / 2) < 30;
            const bool has_monster =
                (int32_t)gr_rng_below(&rng, (uint32_t)(side * side)) < monsters;
            fputc(x == side / 2 && y == side / 2 ? '@'
                  : x + y == 0                   ? '>'
                  : is_near                      ? '.'
                  : has_monster                  ? 'M'
                  : gr_rng_below(&rng, 10) == 0  ? '#'
                                                 : '.',
                  out);
        }
        fputs("|\n", out);
    }
    gr_strbuf_close(&text);

    struct level *level = level_load_text("crowd.ini", text.text, text.size, NEED_TO_PLAY,
                                          &(gr_diagnostics){.out = stderr});
    if (!level)
        bench_fail("the crowd's level does not load");
    free(text.text);
    return level;
}

static void play_turns(void *context)
{
    const struct crowd *crowd = context;

    for (int turn = 0; turn < TURNS; turn++)
        game_apply(crowd->game, (struct command){crowd->paces ? COMMAND_STEP : COMMAND_WAIT,
                                                 .direction = turn % 2 ? GR_WEST : GR_EAST});
}

static void time_crowds(const char *name, const char *kind, bool paces)
{
    static const int32_t sides[] = {316, 1000}, monsters[] = {1000, 10000};
    struct crowd crowds[2];
    struct contender race[2];

    for (size_t i = 0; i < GR_COUNT_OF(crowds); i++) {
        struct crowd *crowd = &crowds[i];
        crowd->level = crowded_level(kind, sides[i], monsters[i]);
        crowd->adventure = (struct adventure){.levels = {&crowd->level, 1, 1}};
        crowd->game = game_new(&crowd->adventure, 0);
        crowd->paces = paces;
        race[i] = (struct contender){play_turns, .context = crowd};
    }
    bench_race(race, GR_COUNT_OF(race));
    printf("%-24s %8.3f ms %8.3f ms %6.1f\n", name, race[0].seconds / TURNS * 1e3,
           race[1].seconds / TURNS * 1e3, race[1].seconds / race[0].seconds);
    for (size_t i = 0; i < GR_COUNT_OF(crowds); i++) {
        game_free(crowds[i].game);
        level_free(crowds[i].level);
    }
}

BENCH(crowds)
{
    puts("A turn                   1,000 on 316^2  10,000 on 1000^2  ratio (target 13)");
    time_crowds("hunters, player moves", "", true);
    time_crowds("hunters, player waits", "", false);
    time_crowds("packs, player moves", "behaviour = pack", true);
    time_crowds("criers, player moves", "behaviour = alarm\nrange = 18", true);
}
