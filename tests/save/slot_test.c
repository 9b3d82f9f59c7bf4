/* Saves, recordings and scores, as a script meets them. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <sys/file.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

#define DATA "\"$SOURCE\"/tests/data/"
#define RECORDINGS ".local/state/gridrogue/recordings/*"
#define play(input, ...) gridrogue((input), "play", "--text", "--save", __VA_ARGS__)

static void save_corridor(void)
{
    write_level("level.ini", "[level]\nname = Corridor\n", "@......>\n");
    ck_assert_str_eq(play("e e", "slot", "level.ini").err, "");
}

/* Plays on, and is killed once it has answered. */
static void play_until_killed(const char *commands)
{
    char *line = gr_format_text("rm -f in out; mkfifo in out; "
                                "\"$GRIDROGUE\" --text --save slot level.ini <in >out & "
                                "exec 3>in 4<out; echo %s status >&3; "
                                "grep -q ^turn= <&4; kill -9 $!; wait",
                                commands);
    shell(line);
    free(line);
}

static size_t count_files(const char *pattern)
{
    glob_t found;
    const size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static struct outcome verify_last_run(void)
{
    return shell("\"$GRIDROGUE\" replay --verify $(\"$GRIDROGUE\" scores | tail -n 1)");
}

TEST(quitting_saves_and_starting_again_resumes_without_the_level_files)
{
    save_corridor();
    unlink("level.ini");
    setenv("GRIDROGUE_LEVELS", "/nonexistent", 1);

    const struct outcome resumed = play("status", "slot", "level.ini");
    assert_contains(resumed.out, "Resumed at turn 2, in Corridor.\n");
    assert_contains(resumed.out, "turn=2 depth=1 x=2 ");
    ck_assert_uint_eq(count_files("slot*"), 1);
}

TEST(a_maze_that_starts_at_its_goal_is_saved_on_any_floor)
{
    write_file("maze.xml", "<searchedMap rowNum='1' colNum='2' startX='0' startY='0' endX='0' "
                           "endY='0'><row>00</row></searchedMap>");
    write_level("level.ini", "[level]\nnext = maze.xml\n", "@>\n");
    play("e", "slot", "level.ini");
    assert_contains(play("descend e status", "slot").out, "depth=2 x=1 ");
    assert_contains(play("w descend status", "slot").out, "state=won");
}

TEST(a_level_is_saved_whatever_its_file_is_called)
{
    play("e", "slot", write_file("5\" ; nail.txt", "@.>\n"));
    assert_contains(play("", "slot").out, "Resumed at turn 1, in 5' ; nail.\n");
}

TEST(a_level_that_was_edited_since_is_pointed_out)
{
    save_corridor();
    assert_lacks(play("", "slot", "level.ini").out, "has changed");
    shell("echo '[room new]' >>level.ini");
    assert_contains(play("", "slot", "level.ini").out, "has changed since this run began; --new");
}

TEST(a_script_stores_nothing_unless_it_names_a_slot)
{
    write_level("level.ini", "", "@>\n");
    assert_contains(gridrogue("e descend status", "--text", "level.ini").out, "state=won");
    ck_assert_int_ne(access(".local", F_OK), 0);
    ck_assert_str_eq(gridrogue("", "scores").out, "No run has ended yet.\n");
}

TEST(a_named_slot_keeps_its_ending_which_is_scored_once)
{
    save_corridor();
    play("e e e e e descend", "slot");
    const char *after = play("status", "slot").out;
    assert_contains(after, "This run is over; --new starts another.");
    assert_contains(after, "state=won");
    assert_contains(play("status", "slot", "level.ini", "--new").out, "turn=0 ");

    ck_assert_str_eq(shell("\"$GRIDROGUE\" scores | grep Corridor | cut -c -47").out,
                     "*1  Corridor  won         1      8      0     0\n");
    ck_assert_str_eq(verify_last_run().out, "verified: all 8 commands match, up to turn 8\n");
}

TEST(a_run_that_is_given_up_keeps_its_score_and_recording)
{
    save_corridor();
    assert_contains(play("status", "slot", "level.ini", "--new").out, "turn=0 ");
    assert_contains(gridrogue("", "scores").out, "gave up      1      2");
    assert_contains(verify_last_run().out, "all 2 commands match");
}

TEST(only_accepted_commands_are_recorded_and_exploring_as_its_steps)
{
    write_level("level.ini", "[level]\nsight = 2\n", "#@....>\n");
    play("w descend look 2,0 map use dart explore travel exit descend", "slot", "level.ini");
    ck_assert_str_eq(shell("grep ^turn " RECORDINGS " | cut -d ' ' -f 3 | xargs").out,
                     "e e e e e descend\n");
    ck_assert_str_eq(verify_last_run().out, "verified: all 6 commands match, up to turn 6\n");
}

TEST(a_broken_level_does_not_cost_the_run_that_it_would_replace)
{
    save_corridor();
    ck_assert_int_eq(play("", "slot", write_file("broken.ini", "[map"), "--new").status, 2);
    assert_contains(play("status", "slot").out, "turn=2 ");
}

TEST(copies_of_a_save_go_their_own_ways_with_whole_recordings)
{
    save_corridor();
    shell("cp slot copy");
    play("e e e e e descend", "slot");
    play("wait wait e e e e e descend", "copy");
    ck_assert_str_eq(
        shell("for r in " RECORDINGS "; do \"$GRIDROGUE\" replay --verify $r; done | sort").out,
        "verified: all 10 commands match, up to turn 10\n"
        "verified: all 8 commands match, up to turn 8\n");
}

TEST(a_copy_that_is_given_up_does_not_claim_what_the_other_went_on_to_play)
{
    save_corridor();
    shell("cp slot copy");
    play("e e", "slot");
    play("", "copy", "--new", "level.ini");
    assert_contains(verify_last_run().out, "all 2 commands match");
}

TEST(a_recording_that_is_lost_starts_again_from_the_save)
{
    save_corridor();
    shell("rm " RECORDINGS);
    ck_assert_str_eq(play("e e e e e descend", "slot").err, "");
    assert_contains(verify_last_run().out, "all 6 commands match, up to turn 8\n");
}

static const struct {
    const char *edit, *fault;
} damage[] = {
    {"sed -i s/turn=2/turn=3/ slot", "this save is damaged: its checksum is wrong"},
    {"truncate -s 2000 slot", "this save is damaged: it is cut short"},
    {"truncate -s -3 slot", "this save is damaged"},
    {"echo more >>slot", "there is more after the checksum"},
    {"sed -i '1s/2/3/' slot", "this save is from a newer version of gridrogue"},
    {"cp level.ini slot", "is not a gridrogue save"},
    {"printf '\\0\\033[2J' >slot", "is not a gridrogue save"},
};

TEST_EACH(a_damaged_or_newer_save_is_named_and_never_overwritten, ROWS(damage))
{
    save_corridor();
    shell(damage[_i].edit);
    shell("cp slot before");

    const struct outcome refused = play("e", "slot", "level.ini");
    ck_assert_int_eq(refused.status, 2);
    assert_contains(refused.err, "slot: error: ");
    assert_contains(refused.err, damage[_i].fault);
    assert_contains(refused.err, "move or remove it");
    ck_assert_int_eq(play("e", "slot", "level.ini", "--new").status, 2);
    ck_assert_int_eq(shell("cmp slot before").status, 0);
}

static const char *const harmless[] = {
    "sed -i 's/$/\\r/' slot",
    "sed -i 's/$/  /' slot",
    "sed -i '1s/^/\\xEF\\xBB\\xBF/' slot",
    "truncate -s -1 slot",
    "echo >>slot",
    "mv slot real; ln -s real slot",
    "echo 'gridrogue log 1\nafter 0123456789abcdef\n0 turn 2 e 0123456789abcdef' >slot.turns",
};

TEST_EACH(a_save_survives_editors_links_and_the_log_of_another, ROWS(harmless))
{
    save_corridor();
    shell(harmless[_i]);
    const struct outcome resumed = play("e status", "slot");
    ck_assert_str_eq(resumed.err, "");
    assert_contains(resumed.out, "turn=3 ");
}

TEST(a_slot_must_be_a_file_though_it_may_be_empty)
{
    write_level("level.ini", "", "@.>\n");
    assert_contains(play("", ".", "level.ini").err, "this is a folder");
    assert_contains(play("", "/dev/zero", "level.ini").err, "a save must be a file");
    assert_contains(play("e status", write_file("empty", ""), "level.ini").out, "turn=1 ");
}

TEST(a_slot_in_use_is_refused)
{
    save_corridor();
    const int log = open("slot.turns", O_RDWR | O_CREAT, 0600);
    ck_assert_int_eq(flock(log, LOCK_EX), 0);

    const struct outcome refused = play("e", "slot", "--new", "level.ini");
    ck_assert_int_eq(refused.status, 2);
    assert_contains(refused.err, "in use by another copy");
    close(log);
    assert_contains(play("status", "slot").out, "turn=2 ");
}

TEST(copies_that_end_together_each_get_their_score)
{
    write_level("level.ini", "", "@>\n");
    const struct outcome listed =
        shell("for i in $(seq 12); do echo e descend | "
              "\"$GRIDROGUE\" --text --save slot$i level.ini >/dev/null & done; wait; "
              "\"$GRIDROGUE\" scores | grep -c won");
    ck_assert_str_eq(listed.out, "12\n");
    ck_assert_str_eq(listed.err, "");
}

TEST(a_full_disk_keeps_the_old_save_and_play_goes_on)
{
    save_corridor();
    const struct outcome full =
        shell("cp slot before; (ulimit -f 0; echo e e status | \"$GRIDROGUE\" --text --save slot "
              "2>&1; echo exit $?) | cat");
    assert_contains(full.out, "Cannot save to slot: File too large. Any earlier save is kept.");
    assert_contains(full.out, "turn=4 ");
    assert_contains(full.out, "exit 0");
    ck_assert_int_eq(shell("cmp slot before").status, 0);
    ck_assert_uint_eq(count_files("slot*"), 1);

    play("e e e e e descend", "slot");
    assert_contains(verify_last_run().out, "all 8 commands match");
}

TEST(a_save_too_large_to_load_does_not_replace_the_old_one)
{
    const size_t size = ((size_t)GR_MAX_STORED_MIB << 20) + 1;
    char *vast = gr_allocate(size, 1);
    gr_slot slot;

    gr_slot_open(&slot, write_file("slot", "old"));
    ck_assert(gr_slot_claim(&slot));
    const int fault = gr_slot_store(&slot, vast, size, 0) ? 0 : errno;
    ck_assert_int_eq(fault, EFBIG);
    ck_assert_str_eq(read_file("slot"), "old");
    gr_slot_close(&slot);
    free(vast);
}

TEST(a_named_slot_that_cannot_be_written_is_an_error)
{
    write_level("level.ini", "", "@......>\n");
    const struct outcome refused = play("e", "nowhere/slot", "level.ini");
    ck_assert_int_eq(refused.status, 2);
    assert_contains(refused.err, "nowhere/slot: error: cannot save here: No such file");
    assert_contains(shell("(ulimit -f 0; echo e | \"$GRIDROGUE\" --text --save slot level.ini "
                          "2>&1; echo exit $?) | cat")
                        .out,
                    "exit 2");
}

TEST(new_does_not_give_up_a_run_whose_score_cannot_be_written)
{
    save_corridor();
    shell("mkdir .local/state/gridrogue/scores");
    const struct outcome refused = play("e", "slot", "level.ini", "--new");
    ck_assert_int_eq(refused.status, 2);
    assert_contains(refused.err, "Its save is kept");
    assert_contains(play("status", "slot").out, "turn=2 ");
}

TEST(no_file_of_another_is_overwritten)
{
    write_level("level.ini", "", "@......>\n");
    write_file("slot.turns", "My turns at the dishes\n");
    write_file("other.saving", "For a bicycle\n");
    assert_contains(play("e", "slot", "level.ini").err, "slot.turns: error: the save's log needs");
    ck_assert_int_eq(play("e", "other", "level.ini").status, 0);
    ck_assert_str_eq(shell("cat slot.turns other.saving").out,
                     "My turns at the dishes\nFor a bicycle\n");
}

TEST(a_file_that_starts_with_zeros_is_not_taken_for_a_log)
{
    write_level("level.ini", "", "@>\n");
    shell("printf '\\0\\0\\0 ftyp' | tee slot.turns >before");
    ck_assert_int_eq(play("e", "slot", "level.ini").status, 2);
    ck_assert_int_eq(shell("cmp before slot.turns").status, 0);
}

TEST(a_log_that_ends_in_zeros_or_has_lost_its_save_is_told_of)
{
    save_corridor();
    play_until_killed("e e e");
    shell("truncate -s -40 slot.turns; truncate -s +40 slot.turns");
    assert_contains(play("", "slot").err, "after turn 3 cannot be repeated");

    play_until_killed("e");
    write_file("slot", "");
    assert_contains(play("", "slot", "level.ini").err, "is missing or empty");
}

TEST(a_save_keeps_its_mode_and_a_dangling_link_is_followed)
{
    shell("mkdir folder; ln -s folder/real slot");
    save_corridor();
    shell("chmod 600 folder/real");
    play("e", "slot", "--new", "level.ini");
    play_until_killed("e");
    ck_assert_str_eq(shell("readlink slot; stat -c %a folder/real folder/real.turns").out,
                     "folder/real\n600\n600\n");
}

TEST(resuming_says_if_the_level_named_is_missing_or_another)
{
    save_corridor();
    shell("touch -d tomorrow level.ini");
    assert_lacks(play("", "slot", "level.ini").out, "--new");
    assert_contains(play("", "slot", "gone.ini").out, "There is no file gone.ini");
    assert_contains(play("", "slot", write_level("other.ini", "", "@>\n")).out,
                    "the saved run of Corridor, and other.ini is different");
}

TEST(messages_are_kept_even_if_no_turn_was_taken)
{
    save_corridor();
    play("close", "slot");
    assert_contains(play("messages", "slot").out, "Turn 2: There is no door");
}

TEST(a_full_recording_goes_on_in_another)
{
    save_corridor();
    play_until_killed("e");
    shell("sed -i '3s/^[0-9]*/536000000/' slot.turns; truncate -s 536000000 " RECORDINGS);
    assert_contains(play("e e e e descend", "slot").err, "The recording is full");
    ck_assert_uint_eq(count_files(RECORDINGS), 2);
    assert_contains(verify_last_run().out, "all 5 commands match");
}

TEST(a_torn_line_of_the_log_is_harmless)
{
    save_corridor();
    play_until_killed("e e e");
    shell("truncate -s -5 slot.turns");

    const struct outcome resumed = play("status e e e descend", "slot");
    ck_assert_str_eq(resumed.err, "");
    assert_contains(resumed.out, "turn=4 ");
    assert_contains(verify_last_run().out, "all 8 commands match");
}

static const struct {
    const char *edit, *news, *status;
} broken_logs[] = {
    {"s/turn 4 e/turn 4 w/", "after turn 3 cannot be repeated: the rules have",
     "turn=3 depth=1 x=3 "},
    {"s/turn 5 e/turn five e/", "after turn 4 cannot be repeated", "turn=4 depth=1 x=4 "},
    {"1s/log/lag/", "damaged, but no turn is lost", "turn=5 depth=1 x=5 "},
    {"2s/.$//", "damaged, but no turn is lost", "turn=5 depth=1 x=5 "},
    {"2s/ .*/ 0123456789abcdef/", "damaged, but no turn is lost", "turn=5 depth=1 x=5 "},
    {"2s/ .*/ 0123456789abcdef/; 3d", "The log is kept as slot.turns.kept-", "turn=2 depth=1 x=2 "},
};

TEST_EACH(a_log_is_kept_as_far_as_it_can_be_followed_and_the_loss_is_told, ROWS(broken_logs))
{
    save_corridor();
    play_until_killed("e e e");
    setenv("EDIT", broken_logs[_i].edit, 1);
    shell("sed -i \"$EDIT\" slot.turns");

    const struct outcome resumed = play("status", "slot");
    assert_contains(resumed.err, broken_logs[_i].news);
    assert_contains(resumed.out, broken_logs[_i].status);
}

TEST(a_newer_log_is_named_and_never_overwritten)
{
    save_corridor();
    play_until_killed("e e e");
    shell("sed -i 1s/1/2/ slot.turns; cat slot slot.turns >before");

    const struct outcome refused = play("e", "slot");
    ck_assert_int_eq(refused.status, 2);
    assert_contains(refused.err, "slot.turns: error: this log of a save is from a newer version");
    ck_assert_int_eq(shell("cat slot slot.turns | cmp - before").status, 0);
}

static const struct {
    const char *edit;
    int status;
    const char *answer;
} tamperings[] = {
    {"s/^turn 2 e/turn 2 w/", 1, "turn 2 differs, at command 2\n"},
    {"s/^turn 2 e/turn 2 fly/", 1, "turn 2 differs"},
    {"/^turn 1 /d", 1, "turn 2 differs, at command 1\n"},
    {"s/^turn 2 e/turn 2 w/; s/^rules .*/rules 999/", 1,
     "the rules have changed, from version 999"},
    {"s/$/\\r/", 0, "all 2 commands match"},
    {"$s/...$//", 2, "this recording is damaged at line"},
    {"s/^player /player haste=1 /", 2, "starting state is damaged: its checksum is wrong"},
    {"1s/1/7/", 2, "from a newer version"},
    {"20,$d", 2, "cut short"},
};

TEST_EACH(verify_names_the_first_turn_that_differs_or_what_is_wrong, ROWS(tamperings))
{
    save_corridor();
    setenv("EDIT", tamperings[_i].edit, 1);
    const struct outcome verified =
        shell("sed \"$EDIT\" " RECORDINGS " | \"$GRIDROGUE\" replay --verify - 2>&1");
    assert_contains(verified.out, tamperings[_i].answer);
    ck_assert_int_eq(verified.status, tamperings[_i].status);
}

TEST(a_recording_with_a_torn_end_holds_up_to_there)
{
    save_corridor();
    assert_contains(shell("head -c -4 " RECORDINGS " | \"$GRIDROGUE\" replay --verify -").out,
                    "up to turn 1, where the run is unfinished");
}

TEST(a_replay_without_a_terminal_points_to_verify)
{
    const struct outcome refused = shell("\"$GRIDROGUE\" replay " DATA "recording-1.rec");
    ck_assert_int_eq(refused.status, 2);
    assert_contains(refused.err, "--verify");
}

TEST(a_torn_score_costs_no_other)
{
    shell("mkdir -p .local/state/gridrogue; head -c -9 " DATA
          "scores-1 >.local/state/gridrogue/scores");
    write_level("level.ini", "[level]\nname = Next\n", "@>\n");
    play("e descend", "slot", "level.ini");

    const struct outcome listed = gridrogue("", "scores");
    assert_contains(listed.err, "damaged at line 5");
    assert_contains(listed.out, "died (bear)");
    assert_contains(listed.out, "*1 Next          won");
}
