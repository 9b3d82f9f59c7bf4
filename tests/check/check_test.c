/* gridrogue check: the proof, the tests in level files, chains and folders. */
#include <stdio.h>

#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define MAP "[map]\nrows =\n"
#define RED                                                                                        \
    "[item red_key]\nglyph = k\neffect = key\n[terrain red_door]\nglyph = K\nlike = "              \
    "locked_door\nkey = red_key\n"
#define LAVA "[terrain lava]\nglyph = x\nharm = 6\n"

/* The pin kills the statue only in its sleep. */
#define PIN_AND_STATUE                                                                             \
    "[player]\ndamage = 0\nitems = pin\n[item pin]\nlike = dart\nrange = 1\n[monster "             \
    "statue]\nglyph = S\nspeed = 0\nhp = 12\nstate = asleep\n"

static struct outcome check(const char *text)
{
    return gridrogue("", "check", write_file("a.ini", text));
}

static const char *status_after_solution(void)
{
    return shell("($GRIDROGUE check --solution a.ini && echo status) | $GRIDROGUE play --text "
                 "a.ini | tail -n 1")
        .out;
}

static const struct {
    const char *text, *message;
} errors[] = {
    {MAP " |@.#>|\n",
     "a.ini:3:6: error: the level cannot be won: the exit at 3,0 cannot be reached"},
    {MAP " |@#|\n |#>|\n", "the exit at 1,1 cannot be reached"},
    {MAP " |@>#$|\n", "the prize at 3,0 cannot be reached"},
    {MAP " |@.=>|\n", "the locked door at 2,0 is in the way, and there is no key"},
    {MAP " |@.=(>|\n", "the key at 3,0 lies behind"},
    {MAP " |@.=(>|\n", "  |@*=(>|\n"},
    {MAP " |@(=.=>|\n", "too few keys, and no key is left for the locked door at 4,0"},
    {MAP " |$=@(=>|\n", "too few keys to reach both"},
    {MAP " |@(K>|\n" RED, "there is no red key"},
    {MAP " |@^^^^^>|\n", "kill the player"},
    {MAP " |(xx@=>|\n" LAVA, "kill the player"},
    {MAP " |@?>|\n[choice c]\nglyph = ?\nof = floor 20, wall 1\n", "error: with seed "},
    {"[level]\ngenerate = rooms\nsize = 21x11\n[vault wide]\nalways = yes\nrows =\n "
     "|..................|\n",
     "no room for \"wide\""},
    {"[level]\ngenerate = maze\nsize = 21x11\nsupplies = key 200\n", "no room for \"key\""},
    {MAP " |@.>|\n[test t]\nplay = e\nexpect = x=2\n",
     "a.ini:6:10: error: test t failed: it expects x=2, but ends with x=1"},
    {MAP " |@.>|\n[test t]\nplay = e\nexpect = stat=won\n", "did you mean \"state\""},
    {MAP " |@.>|\n[test t]\nplay = e\nexpect = won\n", "has no value"},
    {MAP " |@.>|\n[test t]\nplay = e jump\nexpect = x=1\n", "\"jump\" is not a command"},

    {MAP " |@F>|\n[terrain hot]\nglyph = F\nlike = door\nharm = 20\n", "kill the player"},
    {MAP " |@S>|\n[player]\ndamage = 0\n[monster statue]\nglyph = S\nspeed = 0\n", "cannot be won"},
    {MAP " |@e>|\n[player]\ndamage = 0\n", "cannot be won"},
    {MAP " |@e>|\n |e##|\n[player]\ndamage = 0\n", "cannot be won"},
    {MAP " |@,..S.>|\n" PIN_AND_STATUE, "blocked by a monster"},
    {MAP " |S.@x>|\n[player]\nhp = 3\ndamage = 0\n[monster statue]\nglyph = S\nspeed = 0\n" LAVA,
     "win crosses enough"},
    {MAP " |r#@x>|\n[player]\nhp = 3\nitems = swap\n" LAVA, "cannot be won"},
    {MAP " |@^>|\n[player]\nhp = 1\n[level]\noffers = 1\n", "error: with seed "},
    {"", "error:"},
};

TEST_EACH(an_error_names_its_cause, ROWS(errors))
{
    const struct outcome outcome = check(errors[_i].text);
    assert_contains(outcome.err, errors[_i].message);
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.out, "");
}

static const struct {
    const char *text, *message;
} warnings[] = {
    {MAP " |.=@(=>|\n", "a.ini:3:4: warning: a key can be wasted"},
    {MAP " |.=.=@((=>|\n", "Open the locked door at 3,0,\n    then the locked door at 1,0,\n"},
    {MAP " |@>#..|\n", "the floor at 3,0 can never be reached"},
    {MAP " |@>(=.=!|\n", "the healing potion at 6,0 can never be reached"},
    {MAP " |@>#.|\n[room cell]\nrect = 2, 0, 2, 1\n", "the room \"cell\" can never be reached"},
    {MAP " |@K>|\n[item sword]\nglyph = K\n", "4:1: warning: [item sword] has no \"effect\""},
    {MAP " |@>|\n[monster ogre]\nshown = o\n", "4:1: warning: [monster ogre] can never appear"},
    {MAP " |@>|\n[level]\npursuers = hound\n", "5:12: warning: pursuers"},
    {MAP " |@>|\n[vault v]\nalways = yes\nrows =\n |!|\n", "4:1: warning: [vault v] has no effect"},
};

TEST_EACH(a_warning_fails_only_a_strict_check, ROWS(warnings))
{
    const struct outcome outcome = check(warnings[_i].text);
    assert_contains(outcome.err, warnings[_i].message);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_int_eq(gridrogue("", "check", "--strict", "a.ini").status, 1);
}

static const struct {
    const char *text, *status;
} sound[] = {
    {MAP " |k=@(.K+~>|\n" RED, "hp=20 state=won"},
    {MAP " |@=>|\n[player]\nitems = key\n", "hp=20 state=won"},
    {MAP " |$..@>|\n", "hp=20 state=won"},
    {MAP " |@#|\n |#>|\n[player]\nitems = blink\n",
     "hp=20 state=won"}, /* sight slips between corners */
    {MAP " |$@.S.>|\n" PIN_AND_STATUE, "hp=20 state=won"},
    {MAP " |>@+$|\n[terrain open_door]\nharm = 99\n", "hp=20 state=won"}, /* by closing it */
    {MAP " |?@*I.>|\n[choice c]\nglyph = ?\nof = potion, dart\n", "hp=20 state=won"},
    {MAP " |@^>|\n[player]\nhp = 1\n[level]\nbestiary = no\noffers = 1\n"
         "[upgrade tread]\ntalent = light_feet\n",
     "hp=1 state=won"},
    {MAP " |@S>|\n[monster statue]\nglyph = S\nspeed = 0\n", "hp=20 state=won"},
    {MAP " |@^>|\n |(#.|\n |.=.|\n", "hp=20 state=won"},
    {MAP " |@^|\n |^>|\n", "hp=20 state=won"},
    {MAP " |(^^^^@=>|\n", "hp=4 state=won"},
    {MAP " |!@^^^^^>|\n", "hp=10 state=won"},
    {MAP " |@?>|\n[choice c]\nglyph = ?\nof = grass, water\n", "hp=20 state=won"},
    {"[level]\ngenerate = caves\nmonsters = 0\nsupplies = prize\nscatter = trap 10\n",
     "hp=20 state=won"},
    {MAP " |@.>|\n[test t]\nplay = e\n  e descend\nexpect = STATE=won turn=3\n", "hp=20 state=won"},
};

TEST_EACH(a_sound_level_passes_in_silence_and_its_solution_wins, ROWS(sound))
{
    const struct outcome outcome = check(sound[_i].text);
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(status_after_solution(), sound[_i].status);
}

/* Only a swap with the rat leads past the bars, and the proof leaves rats aside. */
#define RAT_BEHIND_BARS "[player]\nitems = swap\n" MAP " |@Ir>|\n[monster rat]\nstate = asleep\n"

TEST(a_test_settles_a_level_that_hangs_on_a_monster)
{
    assert_contains(check(RAT_BEHIND_BARS).err, "check does not know");
    ck_assert_str_eq(
        check(RAT_BEHIND_BARS "[test t]\nplay = use swap 2,0 e descend\nexpect = state=won\n").err,
        "");
    ck_assert_int_eq(gridrogue("", "check", "--solution", "a.ini").status, 1);
}

TEST(a_later_levels_test_vouches_for_nothing_before_it)
{
    write_file("b.ini", "[player]\nitems = blink\n" MAP " |@I>|\n"
                        "[test t]\nplay = use blink 2,0 descend\nexpect = state=won\n");
    ck_assert_str_eq(gridrogue("", "check", "b.ini").err, "");
    assert_contains(check("[level]\nnext = b.ini\n" MAP " |@>|\n").err, "cannot be won");
}

TEST(the_seed_that_check_names_fails_by_itself)
{
    const char *seed = strstr(
        check(MAP " |@?>|\n[choice c]\nglyph = ?\nof = floor 20, wall 1\n").err, "with seed ");
    char number[8];
    ck_assert_int_eq(sscanf(seed, "with seed %7[0-9]", number), 1);
    assert_contains(gridrogue("e e status", "play", "--text", "--seed", number, "a.ini").out,
                    " x=0 ");
}

TEST(keys_and_wounds_are_carried_down_a_chain)
{
    write_file("b.ini", MAP " |@=^>|\n");
    const struct outcome outcome = check("[level]\nnext = b.ini\n" MAP " |(.@^>|\n");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.err, "b.ini:3:3: warning: the level needs a key from an earlier one");
    assert_contains(status_after_solution(), "depth=2 x=3 y=0 hp=12 state=won");
    ck_assert_str_eq(check("[level]\nnext = b.ini\n[player]\nitems = key\n" MAP " |@>|\n").err, "");
    assert_contains(check("[level]\nnext = b.ini\n" MAP " |@>|\n").err,
                    "b.ini:3:4: error: the level cannot be won");
}

TEST(a_chain_is_decided_by_what_any_way_through_it_could_bring)
{
    write_file("b.ini", "[terrain fire]\nglyph = F\nharm = 15\n" MAP " |@F>|\n");
    write_file("c.ini", MAP " |@=>|\n");
    assert_contains(check("[level]\nnext = b.ini\n" MAP " |@^^>|\n").err, "cannot be won");
    assert_contains(check("[level]\nnext = c.ini\n" MAP " |(@=>|\n").err, "cannot be won");
    ck_assert_str_eq(check("[level]\nnext = b.ini\n" MAP " |!.@^^>|\n").err, "");
    assert_contains(status_after_solution(), "depth=2 x=2 y=0 hp=5 state=won");
}

TEST(simulate_names_the_seeds_on_which_a_bot_is_stuck)
{
    write_file("sealed.ini", MAP " |@#>|\n");
    ck_assert_str_eq(gridrogue("", "simulate", "sealed.ini", "--games", "2").out,
                     "won 0 of 2\ndied 0, stuck 2, with seed 0, 1\n");
}

TEST(asking_for_monsters_that_no_depth_has_is_warned_of)
{
    assert_contains(check("[level]\ngenerate = rooms\nmonsters = 5\ndepth = 20\n").err,
                    "1:1: warning: monsters has no effect, as none is found at depth 20");
    ck_assert_str_eq(check("[level]\ngenerate = rooms\nmonsters = 5\n").err, "");
}

TEST(a_key_that_fits_another_lock_is_named_as_the_cause)
{
    assert_contains(check("[item gold]\nglyph = k\nlike = key\n" MAP " |@k=>|\n").err,
                    "no key to open it; the keys here fit other locks");
}

TEST(a_folder_is_checked_by_chains_and_may_hold_definitions_and_notes)
{
    shell("mkdir -p set/more empty");
    write_file("set/z.ini", "[level]\nnext = b.ini\n[player]\nitems = key\n" MAP " |@>|\n");
    write_file("set/b.ini", MAP " |@=>|\n");
    write_file("set/kinds.ini", RED);
    write_file("set/notes.txt", "To do.\n");
    ck_assert_int_eq(gridrogue("", "check", "--strict", "set").status, 0);
    ck_assert_int_eq(gridrogue("", "check", "set", "set/b.ini", "./set/b.ini").status, 0);
    write_file("set/more/c.ini", MAP " |@#>|\n");
    assert_contains(gridrogue("", "check", "set").err, "set/more/c.ini:3:");
    ck_assert_int_eq(gridrogue("", "check", "empty").status, 2);
    ck_assert_int_eq(gridrogue("", "check", "missing.ini").status, 2);
}

TEST(forty_closets_are_settled_without_trying_every_order)
{
    const struct outcome outcome = check(MAP " |(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#>|\n"
                                             " |=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=|\n"
                                             " |@(.......................................|\n"
                                             " |=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=#=##|\n"
                                             " |(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(#(##|\n");
    ck_assert_str_eq(outcome.err, "");
}

#define TRAP_FIELD " |.^^^^^^^^^^^^.|\n |.^^^^^^^^^^^^.|\n |.^^^^^^^^^^^^.|\n"

TEST(a_field_of_traps_too_deep_to_cross_is_deadly_whatever_the_way)
{
    assert_contains(
        check("[player]\nhp = 48\n" MAP TRAP_FIELD " |@^^^^^^^^^^^^>|\n" TRAP_FIELD).err,
        "kill the player");
}

TEST(past_its_budget_check_says_that_it_does_not_know)
{
    const struct outcome outcome = check("[player]\nhp = 48\n" MAP TRAP_FIELD
                                         " |@^^^^^^^^^^^^$|\n |>^^^^^^^^^^^^.|\n" TRAP_FIELD);
    assert_contains(outcome.err, "warning: check does not know whether the level can be won");
    assert_contains(outcome.err, "no win in 2 million positions");
}

TEST(every_level_that_comes_with_the_game_passes_a_strict_check)
{
    const struct outcome outcome = shell("$GRIDROGUE check --strict \"$SOURCE/levels\"");
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
}

TEST_EACH(the_vaults_are_sound_wherever_they_fall, 3)
{
    static const char *const texts[] = {
        "[level]\ninclude = vaults.ini\ngenerate = rooms\ndepth = 2\nvaults = 4\n",
        "[level]\ninclude = vaults.ini\ngenerate = caves\ndepth = 4\nvaults = 4\n",
        "[level]\ninclude = vaults.ini\ngenerate = maze\ndepth = 6\nvaults = 4\n",
    };
    shell("cp \"$SOURCE/tests/data/campaign-1/vaults.ini\" .");
    ck_assert_str_eq(check(texts[_i]).err, "");
}
