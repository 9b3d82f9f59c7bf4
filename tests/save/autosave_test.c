/* A run is kept through trouble that comes and goes in the middle of play. */
#include "save/autosave.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "rules/command_text.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"
#include "ui/session.h"

enum { UNTIL_RETRY = 50, LESS_THAN_A_SAVE = 60 };

static struct autosave *autosave;
static struct game *game;
static struct snapshot saved;
static enum slot_use use = SLOT_NAMED;

static void shoot_nothing(void *context, bool afresh, FILE *out)
{
    (void)context, (void)afresh, (void)out;
}

/* Resumes the run in the slot, or else starts one. */
static void open_slot(const char *slot)
{
    autosave = autosave_open((struct slot_request){slot, use, .narrate = narrate_turn}, &saved,
                             &(gr_diagnostics){.out = stderr});
    ck_assert_ptr_nonnull(autosave);
    game = saved.game ? saved.game : begin("", "@>\n");
    autosave_follow(autosave, game, &saved.messages, (struct frame_source){shoot_nothing, NULL});
}

/* Leaves the files as a kill would. */
static void crash(void)
{
    autosave_close(autosave);
    snapshot_free(&saved);
}

static void give(const char *words, int times)
{
    for (struct command command; times > 0; times--) {
        require(command_read(game, words, &command) == PARSED_OK, "%s is no command", words);
        autosave_before(autosave, command);
        require(game_apply(game, command) == ACCEPTED, "%s is refused", words);
        autosave_after(autosave);
    }
}

/* Check writes to a file at each assertion, so there can be none until the disk has room again. */
static void fill_disk_at(rlim_t size)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void assert_news(const char *expected)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    for (char *news; (news = autosave_next_warning(autosave)); free(news))
        fprintf(out, "%s\n", news);
    char *told = gr_strbuf_close(&buffer);
    ck_assert_str_eq(told, expected);
    free(told);
}

static void assert_resumes_at(const char *slot, int32_t turn)
{
    crash();
    open_slot(slot);
    ck_assert_int_eq(game->turn, turn);
    assert_news("");
    crash();
}

static void wait_on_a_full_disk(void)
{
    open_slot("slot");
    give("wait", 3);
    fill_disk_at(LESS_THAN_A_SAVE);
    give("wait", 2 * UNTIL_RETRY);
    fill_disk_at(RLIM_INFINITY);
    assert_news("Cannot record this run: File too large.\n"
                "Cannot save to slot: File too large. Any earlier save is kept.\n");
}

TEST(a_disk_that_fills_is_told_of_once_and_keeps_what_it_had_and_nothing_half_written)
{
    wait_on_a_full_disk();
    ck_assert_str_eq(shell("ls slot*").out, "slot\nslot.turns\n");
    ck_assert_str_eq(shell("ls .local/state/gridrogue/recordings | wc -l").out, "1\n");
    assert_resumes_at("slot", 3);
}

TEST(saving_and_recording_go_on_when_the_disk_has_room_again)
{
    wait_on_a_full_disk();
    give("wait", UNTIL_RETRY);
    assert_news("Saving works again.\n");
    assert_resumes_at("slot", 3 + 3 * UNTIL_RETRY);

    gridrogue("e descend", "--text", "--save", "slot");
    ck_assert_str_eq(
        shell("\"$GRIDROGUE\" replay --verify $(\"$GRIDROGUE\" scores | tail -n 1)").out,
        "verified: all 5 commands match, up to turn 155\n");
}

TEST(a_run_whose_ending_is_only_in_the_log_ends_again_and_is_scored_once)
{
    open_slot("slot");
    give("e", 1);
    ck_assert_int_eq(mkdir("slot.gridrogue-saving", 0700), 0);
    give("descend", 1);
    assert_news("Cannot save to slot: Is a directory. Any earlier save is kept.\n");
    ck_assert_int_eq(rmdir("slot.gridrogue-saving"), 0);

    assert_resumes_at("slot", 2);
    assert_contains(read_file("slot"), " fate=won");
    ck_assert_str_eq(shell("\"$GRIDROGUE\" scores | grep -c won").out, "1\n");
}

TEST(a_run_stays_in_its_slot_until_its_score_is_written)
{
    shell("mkdir -p .local/state/gridrogue/scores");
    use = SLOT_USUAL;
    open_slot("slot");
    give("e", 1);
    give("descend", 1);
    assert_news("Cannot add this run to the scores: Is a directory. Its save is kept until then, "
                "and no other run can take its slot.\n");
    ck_assert(!autosave_give_up(autosave, game));
    assert_contains(read_file("slot"), " fate=won");

    shell("rmdir .local/state/gridrogue/scores");
    assert_resumes_at("slot", 2);
    ck_assert_str_eq(shell("ls slot*; \"$GRIDROGUE\" scores | grep -c won").out, "1\n");
}

TEST(a_copy_that_could_not_claim_its_slot_leaves_alone_what_another_has_saved_there_since)
{
    write_file("later", "");
    use = SLOT_USUAL;
    open_slot("later/slot");
    give("wait", 1);
    assert_news("Cannot save to later/slot: Not a directory. Any earlier save is kept.\n");

    shell("rm later; mkdir later");
    gridrogue("wait wait", "--text", "--save", "later/slot", write_level("other.ini", "", "@>\n"));
    autosave_leave(autosave);
    assert_news("Cannot save to later/slot: another copy is using it. Any earlier save is kept.\n");
    assert_resumes_at("later/slot", 2);
}
