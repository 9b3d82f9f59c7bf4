/* The campaign on a terminal: the time to its first map, its memory, and what a step costs. */
#include <glob.h>
#include <math.h>
#include <string.h>
#include <time.h>

#include "assist/bot/bot.h"
#include "assist/forecast.h"
#include "assist/quick_commands.h"
#include "bench/bench.h"
#include "bench/process.h"
#include "gridrogue/kit.h"
#include "level/load.h"
#include "level/search_path.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"

enum { STARTS = 21, SEEDS = 12 };

typedef GR_LIST(double) sample_list;

static int ascending(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Frees the samples. */
static double take_median(sample_list *samples)
{
    if (samples->count == 0)
        bench_fail("nothing was measured");
    qsort(samples->at, samples->count, sizeof *samples->at, ascending);
    const double median = samples->at[samples->count / 2];
    free(samples->at);
    return median;
}

static double wall_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void time_start(bool resumes)
{
    sample_list waits = {0}, work = {0};

    for (int start = 0; start < STARTS; start++) {
        if (!resumes)
            scratch_clear();
        const double before = wall_clock();
        const struct process process = process_start(ON_TERMINAL, WORDS("play"));
        process_expect(&process, "help"); /* among the hints, which are drawn last */
        GR_LIST_ADD(waits, wall_clock() - before);
        process_type(&process, "");
        GR_LIST_ADD(work, process_cost_so_far(&process).seconds);
        process_stop(&process);
    }
    const double waited = take_median(&waits);
    printf("Start to first map, %-8s %5.1f ms (target 10), with %.1f ms of processor time\n",
           resumes ? "resumed:" : "new:", waited * 1e3, take_median(&work) * 1e3);
}

/* The bot types so fast that one key twice would pass for a held key, so two sets take turns. */
static const struct {
    const char *steps[GR_DIRECTIONS], *wait;
} key_sets[] = {
    {{"l", "j", "h", "k", "n", "b", "y", "u"}, "."},
    {{"6", "2", "4", "8", "3", "1", "7", "9"}, "5"},
};

static void pick_from_menu(const struct process *process, const char *opening_key, size_t slot)
{
    process_type(process, opening_key);
    for (; slot > 0; slot--)
        process_type(process, "j");
    process_type(process, "\r");
}

static void type_use(const struct process *process, const struct game *game, struct command command)
{
    const struct item_kind *item = game->player.inventory.at[command.slot].kind;

    pick_from_menu(process, "i", command.slot);
    if (item_aim(item) == AIM_NONE)
        return;

    const aim_list aims = list_aims(game, item);
    gr_point cursor = aims.count > 0 ? aims.at[0] : game->player.at;
    free(aims.at);
    for (; cursor.x != command.target.x; cursor.x += cursor.x < command.target.x ? 1 : -1)
        process_type(process, cursor.x < command.target.x ? "l" : "h");
    for (; cursor.y != command.target.y; cursor.y += cursor.y < command.target.y ? 1 : -1)
        process_type(process, cursor.y < command.target.y ? "j" : "k");
    process_type(process, "\r");
}

/* Gives a command to the program and to its twin. Returns the bytes of the answer to a step. */
static size_t give_to_both(const struct process *process, struct game *twin, struct command command)
{
    static size_t set;
    size_t sent = 0;

    set = (set + 1) % GR_COUNT_OF(key_sets);
    const char *const keys[COMMAND_TYPE_COUNT] = {[COMMAND_WAIT] = key_sets[set].wait,
                                                  [COMMAND_CLOSE] = "c",
                                                  [COMMAND_DESCEND] = ">",
                                                  [COMMAND_SPRINT] = "s",
                                                  [COMMAND_VAULT] = "V",
                                                  [COMMAND_SHOVE] = "p",
                                                  [COMMAND_SLAM] = "C"};

    if (command.type == COMMAND_STEP)
        sent = process_type(process, key_sets[set].steps[command.direction]);
    else if (command.type == COMMAND_USE)
        type_use(process, twin, command);
    else if (command.type == COMMAND_CHOOSE)
        pick_from_menu(process, "+", command.slot);
    else
        process_type(process, keys[command.type]);
    if (command_costs_breath(command.type))
        process_type(process, key_sets[set].steps[command.direction]);
    if (avoidable_killer(twin, command))
        process_type(process, "Y");
    game_apply(twin, command);
    if (command.type == COMMAND_DESCEND && twin->fate == FATE_PLAYING && twin->offers.count > 0)
        process_type(process, "q"); /* closes the menu that arriving opens */
    return sent;
}

/* What the steps of some runs cost, and the most that any run took of memory and of its disk. */
struct costs {
    sample_list bytes, seconds;
    double megabytes, recorded_a_turn;
};

/* The recording's last turn also shows whether the program and its twin kept in step. */
static double recorded_a_turn(const struct game *twin)
{
    char line[BUFSIZ];
    long turn = 0;
    glob_t found;

    if (glob(SCRATCH "/.local/state/gridrogue/recordings/*.rec", 0, NULL, &found) != 0)
        bench_fail("the run left no recording");
    FILE *recording = gr_check_alloc(fopen(found.gl_pathv[0], "r"));
    while (fgets(line, sizeof line, recording))
        if (strncmp(line, "turn ", strlen("turn ")) == 0)
            turn = strtol(line + strlen("turn "), NULL, 10);
    if (turn != twin->turn)
        bench_fail("the program ended on turn %ld, and its twin on %d", turn, twin->turn);

    const double size = (double)ftell(recording);
    fclose(recording);
    globfree(&found);
    return size / twin->turn;
}

/* The careful bot plays a twin of the program's run to its end. */
static void follow_bot(const struct adventure *campaign, uint64_t seed, struct terminal_setup setup,
                       struct costs *costs)
{
    char *seed_option = gr_format_text("--seed=%d", (int)seed);
    struct game *twin = game_new(campaign, seed);
    struct bot bot = {0};

    scratch_clear();
    const struct process process = process_start_on(setup, WORDS("play", seed_option));
    process_type(&process, "");
    for (struct command command; bot_next(&bot, twin, &command);) {
        const gr_point from = twin->player.at;
        const double before = wall_clock();
        const size_t sent = give_to_both(&process, twin, command);
        if (command.type != COMMAND_STEP || gr_point_equal(twin->player.at, from))
            continue;
        GR_LIST_ADD(costs->seconds, wall_clock() - before);
        GR_LIST_ADD(costs->bytes, (double)sent);
    }
    costs->megabytes = fmax(costs->megabytes, process_cost_so_far(&process).megabytes);
    process_stop(&process);
    costs->recorded_a_turn = fmax(costs->recorded_a_turn, recorded_a_turn(twin));
    bot_free(&bot);
    game_free(twin);
    free(seed_option);
}

static void time_steps(void)
{
    static const struct {
        const char *name;
        struct terminal_setup setup;
        int most_bytes;
    } terminals[] = {
        {"80x24, no colour", {80, 24, "NO_COLOR=1"}, 150},
        {"80x24, 256 colours", {80, 24, NULL}, 1000},
        {"80x24, truecolour", {80, 24, "COLORTERM=truecolor"}, 1000},
        {"200x60, truecolour", {200, 60, "COLORTERM=truecolor"}, 1000},
    };
    char *path = campaign_path();
    struct adventure *campaign = gr_check_alloc(adventure_load(path, &(gr_diagnostics){0}));

    printf("\n%-20s%7s%14s%8s%15s%13s%24s\n", "Terminal", "steps", "median bytes", "target",
           "median ms (5)", "peak MB (8)", "recorded a turn (1024)");
    for (size_t i = 0; i < GR_COUNT_OF(terminals); i++) {
        struct costs costs = {0};

        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            follow_bot(campaign, seed, terminals[i].setup, &costs);
        printf("%-20s%7zu", terminals[i].name, costs.bytes.count);
        printf("%14.0f%8d%15.2f%13.2f%24.0f\n", take_median(&costs.bytes), terminals[i].most_bytes,
               take_median(&costs.seconds) * 1e3, costs.megabytes, costs.recorded_a_turn);
    }
    adventure_free(campaign);
    free(path);
}

BENCH(terminal)
{
    time_start(false);
    time_start(true);
    time_steps();
}
