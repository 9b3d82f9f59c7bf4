/* SIGKILL at any moment loses no turn that was shown. KILLS=1000 in the environment tries more. */
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "rules/command_text.h"
#include "save/log_entry.h"
#include "save/slot_load.h"
#include "support/program.h"
#include "support/random_play.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"
#include "ui/session.h"

enum {
    ROUNDS = 10,
    USUAL_KILLS = 200,
    FLOORS = 12,
    MOST_COMMANDS = 30,
    LONGEST_DELAY_NS = 1000000
};

/* Each floor's exit is a step away, but for the last one's, so the run never ends. */
static void write_floors(void)
{
    for (int depth = 1; depth <= FLOORS; depth++) {
        char *name = gr_format_text("%d.ini", depth);
        char *text = gr_format_text("[level]\nbestiary = no\n%snext = %d.ini\n"
                                    "[monster moth]\nglyph = m\nhp = 9999\ndamage = 0\n"
                                    "[map]\nrows =\n|%s|\n|...+.m#|\n",
                                    depth < FLOORS ? "" : "; ", depth + 1,
                                    depth < FLOORS ? "@>.#..#" : "@..#m#>");
        write_file(name, text);
        free(name);
        free(text);
    }
}

static void write_commands(gr_rng *rng)
{
    static const char *const commands[] = {"n", "e", "s", "w", "wait", "close", "descend"};
    FILE *out = fopen("commands", "w");

    fputs("status\n", out);
    for (int left = MOST_COMMANDS; left > 0; left--)
        fprintf(out, "%s status\n", commands[gr_rng_below(rng, ROWS(commands))]);
    fclose(out);
}

static FILE *start(pid_t *child)
{
    static const char *const argv[] = {(PROGRAM), "--text", "--save", "slot", NULL};
    posix_spawn_file_actions_t streams;
    int ends[2];

    require(pipe2(ends, O_CLOEXEC) == 0, "no pipe");
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, 0, "commands", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, ends[1], 1);
    posix_spawn_file_actions_addopen(&streams, 2, "errors", O_WRONLY | O_CREAT | O_APPEND, 0600);
    require(posix_spawn(child, PROGRAM, &streams, NULL, (char *const *)argv, environ) == 0,
            "cannot run the program");
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    return fdopen(ends[0], "r");
}

/* Reads up to the next status line, whose turn may not be before the last one that was shown. */
static bool read_turn(FILE *output, long *shown)
{
    for (char line[256]; fgets(line, sizeof line, output);) {
        if (strncmp(line, "turn=", strlen("turn=")) != 0)
            continue;
        const long turn = strtol(line + strlen("turn="), NULL, 10);
        require(turn >= *shown, "turn %ld was shown, and then turn %ld", *shown, turn);
        *shown = turn;
        return true;
    }
    return false;
}

/* Says whether the kill came before the program had ended by itself. */
static bool kill_soon(pid_t child, gr_rng *rng)
{
    int status;

    nanosleep(&(struct timespec){.tv_nsec = gr_rng_below(rng, LONGEST_DELAY_NS)}, NULL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    require(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : status == 0, "it ended with %d",
            status);
    return WIFSIGNALED(status);
}

/* How many commands are waited for before a kill. It is more often few than many. */
static uint32_t draw_wait(gr_rng *rng)
{
    const uint32_t most = gr_rng_below(rng, MOST_COMMANDS);

    return most >> gr_rng_below(rng, 5);
}

/* A life resumes, plays, and saves at the end of its input. Says whether it was cut short. */
static bool live(gr_rng *rng, long *shown)
{
    pid_t child;

    write_commands(rng);
    FILE *output = start(&child);
    require(read_turn(output, shown), "it did not resume: %s", read_file("errors"));
    for (uint32_t left = draw_wait(rng); left > 0; left--)
        read_turn(output, shown);

    const bool killed = kill_soon(child, rng);
    while (read_turn(output, shown))
        continue;
    fclose(output);
    return killed;
}

TEST_EACH(a_kill_at_any_moment_loses_no_turn_and_leaves_the_recording_whole, ROUNDS)
{
    const char *asked = getenv("KILLS");
    const long kills = (asked ? strtol(asked, NULL, 10) : USUAL_KILLS) / ROUNDS;
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    long shown = 0, amid_saves = 0;

    write_floors();
    gridrogue("wait", "--text", "--save", "slot", "1.ini");
    for (long killed = 0; killed < kills;) {
        killed += live(&rng, &shown);
        amid_saves += unlink("slot.gridrogue-saving") == 0;
    }
    if (asked)
        fprintf(stderr, "%ld kills, %ld amid a save, over %ld turns\n", kills, amid_saves, shown);
    ck_assert_str_eq(read_file("errors"), "");

    /* Every command here takes one turn, so the recording must have as many as there are turns. */
    const char *status = strstr(gridrogue("status", "--text", "--save", "slot").out, "turn=");
    const long turns = strtol(status + strlen("turn="), NULL, 10);
    char expected[64];
    ck_assert_int_ge(turns, shown);
    snprintf(expected, sizeof expected, "all %ld commands match, up to turn %ld,", turns, turns);
    gridrogue("", "--text", "--save", "slot", "--new", "1.ini");
    assert_contains(
        shell("\"$GRIDROGUE\" replay --verify $(\"$GRIDROGUE\" scores | tail -n 1)").out, expected);
}

/* ---- Every command, in a game with every section --------------------------------------------- */

static struct snapshot load_slot(void)
{
    enum recovery recovery = RECOVERED_PART;
    gr_slot slot;

    gr_slot_open(&slot, "slot");
    const struct snapshot snapshot =
        slot_load(&slot, narrate_turn, &recovery, &(gr_diagnostics){.out = stderr});
    gr_slot_close(&slot);
    require(snapshot.game && recovery < RECOVERED_DESPITE_DAMAGE, "the slot is damaged");
    return snapshot;
}

/* Writes commands that are accepted and end no game, and the state's hash before and after each. */
static void plan_commands(struct game *game, gr_rng *rng, uint64_t hashes[MOST_COMMANDS + 1])
{
    FILE *out = fopen("commands", "w");

    fputs("status\n", out);
    hashes[0] = state_hash(game);
    for (int planned = 0; planned < MOST_COMMANDS;) {
        const struct command command = random_command(game, rng);
        struct game *trial = game_copy(game);
        if (game_apply(trial, command) == ACCEPTED && trial->fate == FATE_PLAYING) {
            char *words = command_write(game, command);
            fprintf(out, "%s status\n", words);
            free(words);
            game_apply(game, command);
            hashes[++planned] = state_hash(game);
        }
        game_free(trial);
    }
    fclose(out);
}

/* Counts status lines, up to so many. */
static int64_t count_statuses(FILE *output, int64_t most)
{
    int64_t count = 0;

    while (count < most && read_turn(output, &(long){0}))
        count++;
    return count;
}

/* Undo takes turns back, so here it is commands that are counted. */
TEST_EACH(a_kill_leaves_the_medley_just_as_it_was_after_a_command_no_earlier_than_shown, ROUNDS)
{
    const char *asked = getenv("KILLS");
    const long lives = (asked ? strtol(asked, NULL, 10) : USUAL_KILLS / 2) / ROUNDS;
    gr_rng rng = gr_rng_seed((uint64_t)_i, 1);
    uint64_t hashes[MOST_COMMANDS + 1];
    pid_t child;

    gridrogue("choose 1", "--text", "--save", "slot", "--seed", (char[]){(char)('0' + _i), '\0'},
              (MEDLEY));
    struct snapshot saved = load_slot();
    for (long life = 0; life < lives; life++) {
        const int64_t before = saved.info.commands;
        plan_commands(saved.game, &rng, hashes);
        snapshot_free(&saved);

        FILE *output = start(&child);
        int64_t shown = count_statuses(output, 1 + draw_wait(&rng)) - 1;
        kill_soon(child, &rng);
        shown += count_statuses(output, MOST_COMMANDS);
        fclose(output);

        saved = load_slot();
        const int64_t kept = saved.info.commands - before;
        require(shown >= 0 && kept >= shown && kept <= MOST_COMMANDS,
                "%d commands were shown, and %d kept", (int)shown, (int)kept);
        ck_assert_uint_eq(state_hash(saved.game), hashes[kept]);
    }
    ck_assert_str_eq(read_file("errors"), "");

    char expected[64];
    snprintf(expected, sizeof expected, "all %d commands match", (int)saved.info.commands);
    snapshot_free(&saved);
    gridrogue("", "--text", "--save", "slot", "--new", (MEDLEY));
    assert_contains(gridrogue("", "replay", "--verify", "1").out, expected);
}
