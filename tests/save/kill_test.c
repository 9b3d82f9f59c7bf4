/* SIGKILL at any moment loses no turn that was shown. KILLS=1000 in the environment tries more. */
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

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
    static const char *const argv[] = {(PROGRAM), "--text", "--save", "slot", "1.ini", NULL};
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

/* A life resumes, plays, and saves at the end of its input. Says whether it was cut short. */
static bool live(gr_rng *rng, long *shown)
{
    pid_t child;
    int status;

    write_commands(rng);
    FILE *output = start(&child);
    require(read_turn(output, shown), "it did not resume: %s", read_file("errors"));
    for (uint32_t left = gr_rng_below(rng, MOST_COMMANDS) >> gr_rng_below(rng, 5); left > 0; left--)
        read_turn(output, shown);
    nanosleep(&(struct timespec){.tv_nsec = gr_rng_below(rng, LONGEST_DELAY_NS)}, NULL);
    kill(child, SIGKILL);
    while (read_turn(output, shown))
        continue;
    fclose(output);
    waitpid(child, &status, 0);
    require(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : status == 0, "it ended with %d",
            status);
    return WIFSIGNALED(status);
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
        amid_saves += unlink("slot.saving") == 0;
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
