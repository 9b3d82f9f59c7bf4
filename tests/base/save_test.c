/* Saves of a caller's own bytes, through kills, full disks, damage and rivals. */
#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static gr_saved saved;
static char *told; /* what the last opening reported */

static gr_save *try_to_open(const char *name)
{
    gr_strbuf buffer;
    gr_diagnostics diagnostics = {.out = gr_strbuf_open(&buffer)};
    gr_save *save = gr_save_open(name, &saved, &diagnostics);

    free(told);
    told = gr_strbuf_close(&buffer);
    return save;
}

static gr_save *open_quietly(void)
{
    gr_save *save = try_to_open("./run");

    ck_assert_str_eq(told, "");
    return save;
}

static bool snapshot(gr_save *save, const char *text)
{
    return gr_save_snapshot(save, text, strlen(text));
}

static bool command(gr_save *save, const char *text)
{
    return gr_save_command(save, text, strlen(text));
}

static void save_three_commands(void)
{
    gr_save *save = open_quietly();

    ck_assert(snapshot(save, "start") && command(save, "one") && command(save, "two") &&
              command(save, "three"));
    gr_save_close(save);
}

/* The snapshot and the commands that were last opened, with blanks between. */
static const char *contents(void)
{
    static char text[256];
    int length = snprintf(text, sizeof text, "%s",
                          saved.snapshot.at ? (const char *)saved.snapshot.at : "nothing");

    for (size_t i = 0; i < saved.command_count; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, " %s",
                           (const char *)saved.commands[i].at);
    return text;
}

static void assert_holds(const char *expected)
{
    gr_save *save = open_quietly();

    ck_assert_str_eq(contents(), expected);
    gr_save_close(save);
}

static void limit_file_size(rlim_t size)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = GR_MIN(size, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_save_gives_back_its_last_snapshot_and_the_commands_since)
{
    assert_holds("nothing");
    save_three_commands();

    gr_save *save = open_quietly();
    ck_assert(command(save, "four"));
    gr_save_close(save);
    assert_holds("start one two three four");

    save = open_quietly();
    ck_assert(snapshot(save, "later") && command(save, "five"));
    gr_save_close(save);
    assert_holds("later five");
}

TEST(every_byte_comes_back_as_it_was_given)
{
    uint8_t bytes[3 + 256] = {0xEF, 0xBB, 0xBF};
    for (size_t i = 3; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(i - 3);

    gr_save *save = open_quietly();
    ck_assert(gr_save_snapshot(save, bytes, sizeof bytes) && gr_save_command(save, NULL, 0) &&
              gr_save_command(save, bytes, sizeof bytes) && command(save, "%41 "));
    gr_save_close(save);

    save = open_quietly();
    ck_assert_uint_eq(saved.snapshot.size, sizeof bytes);
    ck_assert_mem_eq(saved.snapshot.at, bytes, sizeof bytes);
    ck_assert_uint_eq((uintptr_t)saved.snapshot.at % _Alignof(max_align_t), 0);
    ck_assert_uint_eq(saved.command_count, 3);
    ck_assert_uint_eq(saved.commands[0].size, 0);
    ck_assert_uint_eq(saved.commands[1].size, sizeof bytes);
    ck_assert_mem_eq(saved.commands[1].at, bytes, sizeof bytes);
    ck_assert_str_eq(saved.commands[2].at, "%41 ");
    gr_save_close(save);
}

TEST(a_plain_name_is_kept_in_the_folder_of_the_calling_program)
{
    gr_set_program_name("delve");
    gr_save *save = try_to_open("first");
    ck_assert(snapshot(save, ""));
    ck_assert_int_eq(access(".local/state/delve/saves/first.save", F_OK), 0);

    ck_assert_ptr_null(try_to_open("first"));
    assert_contains(told, "first.save: error: this save is in use by another copy of delve\n");
    gr_save_close(save);

    save = try_to_open("first");
    ck_assert_str_eq(contents(), "");
    gr_save_close(save);
}

TEST(a_removed_save_leaves_no_file_and_takes_no_command_before_a_snapshot)
{
    save_three_commands();
    gr_save *save = open_quietly();
    ck_assert(gr_save_remove(save));
    ck_assert(!command(save, "stray"));
    gr_save_close(save);
    ck_assert_str_eq(shell("find . -name 'run*'").out, "");
}

/* The test's own reports go to a file, so nothing is asserted while files cannot grow. */
TEST_EACH(a_full_disk_keeps_what_was_saved_and_leaves_no_gap_in_the_commands, 2)
{
    save_three_commands();
    gr_save *save = open_quietly();
    const rlim_t room = _i ? 20 : (rlim_t)gr_file_status("run.turns").size + 5;

    limit_file_size(room);
    const int fault = (_i ? snapshot : command)(save, "lost") ? 0 : errno;
    limit_file_size(RLIM_INFINITY);
    ck_assert_int_eq(fault, EFBIG);
    ck_assert(!command(save, "after the gap"));
    shell("cp run kept; cp run.turns kept.turns");
    ck_assert(snapshot(save, "again") && command(save, "on"));
    gr_save_close(save);
    assert_holds("again on");
    shell("mv kept run; mv kept.turns run.turns");
    assert_holds("start one two three");
}

TEST(a_log_that_is_cut_anywhere_gives_its_whole_commands_and_goes_on)
{
    save_three_commands();
    char *log = gr_copy_text(read_file("run.turns"));

    for (size_t size = strlen(log); size-- > 0;) {
        size_t lines = 0;
        log[size] = '\0';
        for (const char *end = log; (end = strchr(end, '\n')); end++)
            lines++;
        write_file("run.turns", log);

        gr_save *save = open_quietly();
        const size_t count = saved.command_count;
        ck_assert_uint_eq(count, lines > 2 ? lines - 2 : 0);
        ck_assert(command(save, "x"));
        gr_save_close(save);
        save = open_quietly();
        ck_assert_uint_eq(saved.command_count, count + 1);
        gr_save_close(save);
    }
    free(log);
}

TEST(a_log_left_behind_a_newer_snapshot_is_ignored_even_if_the_bytes_are_the_same)
{
    save_three_commands();
    shell("cp run.turns old");
    gr_save *save = open_quietly();
    ck_assert(snapshot(save, "start"));
    gr_save_close(save);
    shell("mv old run.turns");
    assert_holds("start");
}

static const struct {
    const char *damage, *contents, *warning;
} losses[] = {
    {"sed -i s/two/too/ run.turns", "start one", "the log is damaged"},
    {"sed -i /one/d run.turns", "start", "the log is damaged"},
    {"printf '\\0\\0' >>run.turns", "start one two three", "the log is damaged"},
    {"rm run", "nothing", "the save is missing"},
};

TEST_EACH(lost_commands_are_told_of_once_and_their_log_is_kept, ROWS(losses))
{
    save_three_commands();
    shell(losses[_i].damage);
    shell("cp run.turns damaged");

    gr_save *save = try_to_open("./run");
    ck_assert_str_eq(contents(), losses[_i].contents);
    assert_contains(told, losses[_i].warning);
    ck_assert_int_eq(shell("cmp damaged run.turns.kept-*").status, 0);
    gr_save_close(save);
    assert_holds(losses[_i].contents);
}

static const struct {
    const char *damage, *error;
} refusals[] = {
    {"sed -i s/start/stark/ run", "this save is damaged at line 2: the checksum does not match"},
    {"truncate -s 25 run", "this save is damaged"},
    {"echo my notes >run", "this save is damaged, or is not a gridrogue snapshot"},
    {"sed -i '1s/1/2/' run", "this save is from a newer version"},
    {"echo my notes >run.turns", "this file is not a log"},
};

TEST_EACH(what_cannot_be_resumed_is_refused_and_left_alone, ROWS(refusals))
{
    save_three_commands();
    shell(refusals[_i].damage);
    const char *before = shell("cksum run*").out;

    ck_assert_ptr_null(try_to_open("./run"));
    assert_contains(told, refusals[_i].error);
    ck_assert_str_eq(shell("cksum run*").out, before);
}

TEST(a_game_can_be_played_where_it_cannot_be_saved_and_does_not_clobber_a_later_one)
{
    gr_save *first = try_to_open("later/run");
    ck_assert_int_eq(snapshot(first, "first") ? 0 : errno, ENOENT);

    shell("mkdir later");
    gr_save *second = try_to_open("later/run");
    ck_assert(snapshot(second, "second"));
    gr_save_close(second);
    ck_assert_int_eq(snapshot(first, "first") ? 0 : errno, EWOULDBLOCK);
    gr_save_close(first);
}

TEST(a_long_log_asks_for_a_snapshot)
{
    enum { SIZE = GR_LONGEST_LOG / 4 };
    char *bytes = memset(gr_allocate(SIZE, 1), 'x', SIZE);
    gr_save *save = open_quietly();
    int count = 0;

    ck_assert(snapshot(save, "start"));
    while (count < 10 && gr_save_command(save, bytes, SIZE))
        count++;
    ck_assert_int_eq(count, 4);
    ck_assert(snapshot(save, "short") && command(save, "again"));
    gr_save_close(save);
    free(bytes);
}

/* Saves each number in turn, and then tells the pipe. */
static _Noreturn void count_until_killed(int pipe)
{
    gr_save *save = gr_save_open("./run", &saved, &(gr_diagnostics){0});

    for (int32_t n = 0;; n++)
        if (!(n % 5 ? gr_save_command : gr_save_snapshot)(save, &n, sizeof n) ||
            write(pipe, &n, sizeof n) != sizeof n)
            _exit(1);
}

TEST_EACH(a_kill_at_any_moment_loses_nothing_that_was_saved, 20)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    const pid_t child = fork();
    if (child == 0)
        count_until_killed(ends[1]);

    int32_t last = -1;
    close(ends[1]);
    while (read(ends[0], &last, sizeof last) > 0)
        if (last == _i)
            kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    ck_assert_int_ge(last, _i);

    gr_save *save = open_quietly();
    int32_t n = *(const int32_t *)saved.snapshot.at;
    for (size_t i = 0; i < saved.command_count; i++)
        ck_assert_int_eq(*(const int32_t *)saved.commands[i].at, ++n);
    ck_assert(n == last || n == last + 1);
    gr_save_close(save);
}
