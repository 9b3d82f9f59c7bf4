/* Times events that are not triggered, and proofs: of Microban, and of very large games. */
#include <string.h>

#include "bench/bench.h"
#include "bench/process.h"
#include "solver/prove_game.h"

#define MICROBAN "/usr/share/games/cavepacker/maps/microban01_%04d.sok"

static struct adventure *load(const char *path)
{
    struct adventure *adventure = adventure_load(path, &(gr_diagnostics){.out = stderr});

    if (!adventure)
        bench_fail("%s does not load", path);
    return adventure;
}

/* ---- Microban, by David W. Skinner, from Debian's cavepacker-data ---------------------------- */

enum { PUZZLES = 155, SECONDS_ALLOWED = 10, LONGEST_ROW = 256, TARGET = 150 };

static const char sokoban[] = "[level]\nbestiary = no\nmoves = 4\n"
                              "[object crate]\nglyph = O\n"
                              "[terrain plate]\nglyph = _\n"
                              "[stack stowed]\nglyph = *\nof = plate, crate\n"
                              "[stack standing]\nglyph = &\nof = plate, start\n"
                              "[event done]\nwhen = cover plate with crate\nend = won\n"
                              "[map]\nrows =\n";

/* Rows are ragged in the file. False if there is no file. */
static bool write_puzzle(int number)
{
    static const char theirs[] = " #$.*@+", ours[] = ".#O_*@&";
    char *path = gr_format_text(MICROBAN, number), row[LONGEST_ROW];
    FILE *in = fopen(path, "r");
    size_t width = 0;

    free(path);
    if (!in)
        return false;
    while (fgets(row, sizeof row, in))
        width = GR_MAX(width, strspn(row, theirs));
    if (fseek(in, 0, SEEK_SET) != 0)
        bench_fail("puzzle %d cannot be read again", number);

    FILE *out = scratch_create("puzzle.ini");
    fputs(sokoban, out);
    while (fgets(row, sizeof row, in)) {
        const size_t length = strspn(row, theirs);
        if (!memchr(row, '#', length))
            continue;
        fputs(" |", out);
        for (size_t i = 0; i < width; i++)
            fputc(i < length ? ours[strchr(theirs, row[i]) - theirs] : '#', out);
        fputs("|\n", out);
    }
    fclose(out);
    fclose(in);
    return true;
}

static bool has_time_left(void *start)
{
    return bench_clock() - *(double *)start < SECONDS_ALLOWED;
}

BENCH(microban)
{
    int proved = 0, within_a_second = 0;
    double slowest = 0;

    scratch_clear();
    for (int number = 1; number <= PUZZLES; number++) {
        if (!write_puzzle(number)) {
            puts("skipped, as cavepacker-data is not installed");
            return;
        }
        double start = bench_clock();
        struct adventure *adventure = load(SCRATCH "/puzzle.ini");
        struct game_proof proof =
            prove_game(adventure, 0, (struct solver_hooks){&start, .go_on = has_time_left});
        const double seconds = bench_clock() - start;
        const bool in_time = proof.answer == ANSWER_YES && seconds < SECONDS_ALLOWED;
        if (proof.answer == ANSWER_NO)
            bench_fail("puzzle %d is called unwinnable", number);
        if (!in_time)
            printf("puzzle %d is not known after %.1f s\n", number, seconds);
        proved += in_time;
        within_a_second += in_time && seconds < 1;
        slowest = in_time && seconds > slowest ? seconds : slowest;
        game_proof_free(&proof);
        adventure_free(adventure);
    }
    printf("%d of %d proved within %d s each (target %d), %d within 1 s; the slowest took %.1f s\n",
           proved, PUZZLES, SECONDS_ALLOWED, TARGET, within_a_second, slowest);
}

/* ---- Quiet turns ----------------------------------------------------------------------------- */

enum { EVENTS = 10000, TURNS_TIMED = 20000 };

/* The events wait for every sort of thing, none of which happens in the hall. */
static struct adventure *load_hall(int events)
{
    static const char *const triggers[] = {"enter attic", "step water", "bump wall",   "take key",
                                           "use key",     "seen",       "turn 999999", "3 after e0",
                                           "cover water", "kill rat",   "wait"};
    FILE *out = scratch_create("hall.ini");

    fputs("[room attic]\nrect = 9, 0, 2, 1\n[map]\nrows =\n |.........~>|\n", out);
    for (int y = 1; y < 9; y++)
        fprintf(out, " |....%c......|\n", y == 4 ? '@' : '.');
    for (int i = 0; i < events; i++)
        fprintf(out, "[event e%d]\nwhen = %s\nsay = Hm.\n", i,
                triggers[(size_t)i % GR_COUNT_OF(triggers)]);
    fclose(out);
    return load(SCRATCH "/hall.ini");
}

static void pace(void *game)
{
    for (int turn = 0; turn < TURNS_TIMED; turn++)
        if (game_apply(game,
                       (struct command){COMMAND_STEP, .direction = turn % 2 ? GR_WEST : GR_EAST}) !=
            ACCEPTED)
            bench_fail("a step in the hall is refused");
}

BENCH(quiet_events)
{
    scratch_clear();

    struct adventure *bare = load_hall(0), *busy = load_hall(EVENTS);
    struct game *without = game_new(bare, 0), *with = game_new(busy, 0);
    struct contender sides[] = {{pace, .context = without}, {pace, .context = with}};

    bench_race(sides, GR_COUNT_OF(sides));
    if (with->firings > 0)
        bench_fail("an event has fired");
    printf("a quiet turn: %.2f us with no events, %.2f us with %d: %.2fx (target 2)\n",
           sides[0].seconds / TURNS_TIMED * 1e6, sides[1].seconds / TURNS_TIMED * 1e6, EVENTS,
           sides[1].seconds / sides[0].seconds);
    game_free(without);
    game_free(with);
    adventure_free(bare);
    adventure_free(busy);
}

/* ---- Very large games ------------------------------------------------------------------------ */

/* Each level has a way back, and a lever that opens the way on. */
static double time_linked_levels(int count)
{
    scratch_clear();
    for (int number = 1; number <= count; number++) {
        char *name = gr_format_text("%d.ini", number);
        FILE *out = scratch_create(name);
        fputs("[level]\nbestiary = no\n", out);
        if (number < count)
            fprintf(out, "next = %d.ini\n", number + 1);
        fprintf(out,
                "[terrain stair]\nglyph = <\nlike = exit\nto = %d.ini\n"
                "[terrain lever]\nglyph = L\nlike = wall\n[terrain gate]\nglyph = G\nlike = wall\n"
                "[event pulled]\nwhen = bump lever\nchange = gate to floor\n"
                "[map]\nrows =\n |<.@..G>|\n |...L.##|\n",
                GR_MAX(number - 1, 1));
        fclose(out);
        free(name);
    }
    return process_cost(WORDS("check", "--strict", "1.ini")).seconds;
}

static double time_kinds(int count)
{
    FILE *out = scratch_create("kinds.ini");

    fputs("[map]\nrows =\n |@(=>|\n[player]\nitems = potion", out);
    for (int i = 1; i < count; i++)
        fprintf(out, ",\n k%d", i);
    for (int i = 1; i < count; i++)
        fprintf(out, "\n[item k%d]\neffect = key", i);
    fclose(out);
    return process_cost(WORDS("check", "--strict", "kinds.ini")).seconds;
}

BENCH(large_proofs)
{
    const double few = time_linked_levels(100), many = time_linked_levels(999);
    printf("check of linked levels: %.3f s for 100, %.3f s for 999\n", few, many);

    const double thousand = time_kinds(1000), tenfold = time_kinds(10000);
    printf("check with kinds in the pack: %.3f s for 1,000, %.3f s for 10,000: %.1fx (target 13)\n",
           thousand, tenfold, tenfold / thousand);
}
