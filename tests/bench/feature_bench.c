/* Plays a level that leans on one feature, at two sizes, through each of the program's interfaces.
 */
#include "bench/bench.h"
#include "bench/process.h"
#include "rules/command.h"

#define LEVEL "1.ini"

enum { SIZES = 2, TRIES = 2, HALL_HEIGHT = 25 };

/* A feature's level has so many turns of play. Its cells and things are in proportion. */
struct feature {
    const char *name;
    void (*write)(int32_t size);
    int32_t sizes[SIZES];
    const char *moves; /* are repeated: l is a step east, and > takes an exit */
};

/* ---- The levels ------------------------------------------------------------------------------ */

/* The player walks along the middle row, to the exit. `pattern` repeats along all the others. */
static void write_hall(FILE *out, int32_t length, const char *pattern, char before_player)
{
    fputs("[map]\nrows =\n", out);
    for (int32_t y = 0; y < HALL_HEIGHT; y++) {
        fputs(" |", out);
        for (int32_t x = 0; x < length + 4; x++)
            fputc(y != HALL_HEIGHT / 2 ? pattern[(size_t)(x + 3 * y) % strlen(pattern)]
                  : x == 0             ? '@'
                  : x == 1             ? before_player
                  : x == length + 3    ? '>'
                                       : '.',
                  out);
        fputs("|\n", out);
    }
    fclose(out);
}

/* Each step enters a room, whose event changes it, and starts a timer that changes it back. */
static void write_events(int32_t size)
{
    FILE *out = scratch_create(LEVEL);

    for (int32_t i = 1; i <= size; i++)
        fprintf(out,
                "[room r%d]\nrect = %d, 0, 1, %d\n"
                "[event a%d]\nwhen = enter r%d\nchange = water to grass in r%d\n"
                "[event b%d]\nwhen = 5 after a%d\nchange = grass to water in r%d\n",
                i, i, HALL_HEIGHT, i, i, i, i, i, i);
    write_hall(out, size, "....~", '.');
}

static void write_pushing(int32_t size)
{
    FILE *out = scratch_create(LEVEL);

    fputs("[level]\nundo = yes\n[object crate]\nglyph = O\n[terrain plate]\nglyph = _\n"
          "[event done]\nwhen = cover plate with crate\nend = won\n",
          out);
    write_hall(out, size, "O..._..", 'O');
}

static void write_light(int32_t size)
{
    FILE *out = scratch_create(LEVEL);

    fputs("[level]\ndark = yes\n[terrain lamp]\nglyph = L\nlike = wall\nopaque = no\nlight = 5\n",
          out);
    write_hall(out, size, "L......#.........", '.');
}

/* The fire keeps pace with the player, on both sides. */
static void write_fire(int32_t size)
{
    FILE *out = scratch_create(LEVEL);

    fputs("[terrain straw]\nglyph = y\nburns_to = floor\n[cloud fire]\nshown = ^\nburns = yes\n"
          "light = 2\n[event lit]\nwhen = arrive\nspawn = fire 9 here\n",
          out);
    write_hall(out, size, "y", '.');
}

static void write_hexagons(int32_t size)
{
    FILE *out = scratch_create(LEVEL);

    fputs("[level]\nmoves = hex\n[monster moth]\nglyph = M\ndamage = 0\ngait = swim\n", out);
    write_hall(out, size, "..#......M~~.....#.....", '.');
}

/* Each level has a way back, so all that are left are kept. */
static void write_branches(int32_t size)
{
    const int32_t levels = size / 2 + 1;

    for (int32_t number = 1; number <= levels; number++) {
        char *name = gr_format_text("%d.ini", number);
        FILE *out = scratch_create(name);

        fputs("[level]\nbestiary = no\n", out);
        if (number < levels)
            fprintf(out, "next = %d.ini\n", number + 1);
        fprintf(out,
                "[terrain stair]\nglyph = <\nlike = exit\nto = %d.ini\n[map]\nrows =\n |<@>|\n",
                GR_MAX(number - 1, 1));
        fclose(out);
        free(name);
    }
}

/* ---- The interfaces -------------------------------------------------------------------------- */

static char move_at(const struct feature *feature, int32_t turn)
{
    return feature->moves[(size_t)turn % strlen(feature->moves)];
}

static struct cost by_rules(const struct feature *feature, int32_t size)
{
    const double start = bench_clock();
    struct adventure *adventure =
        gr_check_alloc(adventure_load(SCRATCH "/" LEVEL, &(gr_diagnostics){0}));
    struct game *game = game_new(adventure, 0);

    for (int32_t turn = 0; turn < size; turn++)
        if (game_apply(game, (struct command){move_at(feature, turn) == '>' ? COMMAND_DESCEND
                                                                            : COMMAND_STEP,
                                              .direction = GR_EAST}) != ACCEPTED)
            bench_fail("%s: move %d is refused", feature->name, turn);
    game_free(game);
    adventure_free(adventure);
    return (struct cost){.seconds = bench_clock() - start};
}

static struct cost play(const struct feature *feature, int32_t size, enum channel channel,
                        const char *const *words)
{
    const struct process process = process_start(channel, words);

    process_type(&process, "");
    for (int32_t turn = 0; turn < size; turn++) {
        const bool descends = move_at(feature, turn) == '>';
        process_type(&process, channel == ON_TERMINAL ? (descends ? ">" : "l")
                                                      : (descends ? "descend\n" : "e\n"));
    }

    const struct cost cost = process_cost_so_far(&process);
    process_stop(&process);
    return cost;
}

static struct cost by_text(const struct feature *feature, int32_t size)
{
    return play(feature, size, ON_SOCKET, WORDS("play", LEVEL, "--text"));
}

static struct cost by_terminal(const struct feature *feature, int32_t size)
{
    return play(feature, size, ON_TERMINAL, WORDS("play", LEVEL));
}

static struct cost by_saving(const struct feature *feature, int32_t size)
{
    return play(feature, size, ON_SOCKET, WORDS("play", LEVEL, "--text", "--save", "s", "--new"));
}

/* It follows by_saving, and takes up that save. */
static struct cost by_resuming(const struct feature *feature, int32_t size)
{
    (void)feature, (void)size;
    return process_cost(WORDS("play", LEVEL, "--text", "--save", "s"));
}

static const struct {
    const char *name;
    struct cost (*time)(const struct feature *feature, int32_t size);
} interfaces[] = {{"rules", by_rules},
                  {"text", by_text},
                  {"terminal", by_terminal},
                  {"saving", by_saving},
                  {"resuming", by_resuming}};

static void time_feature(const struct feature *feature)
{
    struct cost least[GR_COUNT_OF(interfaces)][SIZES];

    for (size_t size = 0; size < SIZES; size++) {
        scratch_clear();
        feature->write(feature->sizes[size]);
        for (size_t i = 0; i < GR_COUNT_OF(interfaces); i++)
            for (int try = 0; try < TRIES; try++) {
                const struct cost cost = interfaces[i].time(feature, feature->sizes[size]);
                if (try == 0 || cost.seconds < least[i][size].seconds)
                    least[i][size] = cost;
            }
    }
    for (size_t i = 0; i < GR_COUNT_OF(interfaces); i++) {
        const struct cost small = least[i][0], large = least[i][1];

        printf("%-9s %-9s %8.1f %8.1f %6.1f", feature->name, interfaces[i].name,
               small.seconds * 1e3, large.seconds * 1e3, large.seconds / small.seconds);
        if (small.megabytes > 0)
            printf(" %6.0f %6.1f", large.megabytes, large.megabytes / small.megabytes);
        putchar('\n');
    }
}

BENCH(features)
{
    static const struct feature features[] = {
        {"events", write_events, {400, 4000}, "l"},
        {"pushing", write_pushing, {400, 4000}, "l"},
        {"light", write_light, {400, 4000}, "l"},
        {"fire", write_fire, {400, 4000}, "l"},
        {"hexagons", write_hexagons, {400, 4000}, "l"},
        {"branches", write_branches, {198, 1980}, "l>"},
    };

    puts("                    small ms large ms  ratio     MB  ratio (target 13)");
    for (size_t i = 0; i < GR_COUNT_OF(features); i++)
        time_feature(&features[i]);
}
