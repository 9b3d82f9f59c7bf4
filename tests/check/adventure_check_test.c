/* gridrogue check on games with events, objects, characters, time and branches. */
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define MAP "[map]\nrows =\n"
#define LEVER "[terrain lever]\nglyph = L\nlike = wall\n"
#define GATE "[terrain gate]\nglyph = G\nlike = wall\n"
#define PULL LEVER GATE "[event pull]\nwhen = bump lever\nchange = gate to floor\n"
#define CRATE "[object crate]\nglyph = O\n[terrain plate]\nglyph = _\n"
#define STOW CRATE "[event stowed]\nwhen = cover plate with crate\nend = won\n"
#define LIMIT(turns) "[event late]\nwhen = turn " #turns "\nend = lost\n"
#define TIMED_DOOR(turns)                                                                          \
    LEVER GATE                                                                                     \
        "[terrain gap]\n[event pull]\nwhen = bump lever\nchange = gate to gap\nrepeat = yes\n"     \
        "[event drop]\nwhen = " #turns " after pull\nchange = gap to gate\nrepeat = yes\n"
#define EYE "[monster eye]\nglyph = E\nspeed = 0\n[event caught]\nwhen = seen\nend = lost\n"
#define PRISONER "[monster ann]\nglyph = A\nside = friend\nfollows = yes\ndamage = 0\n"
#define STAIR(file) "[terrain stair]\nglyph = <\nlike = exit\nto = " file "\n"

static struct outcome check(const char *text)
{
    return gridrogue("", "check", "--strict", write_file("a.ini", text));
}

static void assert_proved(struct outcome outcome)
{
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(shell("($GRIDROGUE check --solution a.ini && echo status) | "
                          "$GRIDROGUE play --text a.ini | tail -n 1")
                        .out,
                    "state=won");
}

static const char *const sound[] = {
    MAP " |L@G!>|\n" PULL,
    MAP " |@.O._|\n" STOW,
    MAP " |@..*G>|\n" GATE
        "[level]\ndark = yes\nbestiary = no\n[terrain lamp]\nglyph = *\nlight = 1\n"
        "[event lit]\nwhen = step lamp\nif = not unlit\nchange = gate to floor\n",
    MAP " |^@!G>|\n" GATE "[event toast]\nwhen = use potion\nchange = gate to floor\n",
    MAP " |@...>|\n" LIMIT(5),
    MAP " |L@..G>|\n" TIMED_DOOR(3),
    MAP " |@S!>|\n[terrain panel]\nglyph = S\nlike = wall\nhides = door\n",
    MAP " |B@=>|\n[monster box]\nglyph = B\nspeed = 0\ndamage = 0\nbecomes = core\n"
        "[monster core]\nspeed = 0\ndamage = 0\ndrops = key\n",
    MAP " |L@=>|\n" LEVER "[item gold]\nlike = key\n[terrain locked_door]\nkey = gold\n"
        "[event gift]\nwhen = bump lever\ngive = gold\n",
    MAP " |AGL|\n |#.@|\n |#.>|\n" PULL PRISONER "[terrain exit]\nif = with ann\n",
    MAP " |E...#|\n |###+#|\n |@...>|\n" EYE,
    MAP " |@.G>|\n" GATE "[event dawn]\nwhen = turn 30\nchange = gate to floor\n",
    "[player]\nbreath = 1\n" MAP " |L@.~>|\n" LEVER GATE
    "[event flood]\nwhen = bump lever\nchange = water to gate\n"
    "[event rescue]\nwhen = sprint\nif = flood\nchange = gate to floor\n",
    "[level]\nmoves = hex\n" MAP " |#@|\n |O#|\n |#_|\n" CRATE
    "[event e]\nwhen = wait\nend = won\n[terrain wall]\nopaque = no\n"
    "[event f]\nwhen = bump wall\nchange = wall to floor\n",
};

TEST_EACH(a_sound_adventure_passes_in_silence_and_its_solution_wins, ROWS(sound))
{
    assert_proved(check(sound[_i]));
}

static const struct {
    const char *text, *message;
} faults[] = {
    {MAP " |@G>L|\n" PULL, "error: the level cannot be won: the exit at 2,0 cannot be reached"},
    {MAP " |@G>L|\n" PULL, "[event pull] can never fire: \"bump lever\" can never come about"},
    {MAP " |@L|\n" LEVER "[event pull]\nwhen = step lever\nend = won\n",
     "\"lever\" is solid, so write bump, not step"},
    {MAP " |@_>|\n" CRATE "[event click]\nwhen = bump plate\nsay = Click.\n",
     "\"plate\" is open ground, so write step, not bump"},
    {MAP " |@(>|\n[terrain exit]\nif = key\n", "There is only [item key]"},
    {MAP " |@r>|\n[event ouch]\nwhen = hit rat\n", "wait, hit, ambush, hurt, sprint"},
    {MAP " |@>#(|\n[terrain exit]\nif = has key\n",
     "stays barred, as the player can never have \"key\""},
    {MAP " |O@._|\n" STOW, "error: the level cannot be won: no order of moves wins"},
    {MAP " |O@._|\n" STOW, "[event stowed] fires in none of them"},
    {MAP " |@...>|\n" LIMIT(4), "error: the level cannot be won: no order of moves wins in time"},
    {MAP " |L@..G>|\n" TIMED_DOOR(2), "error: the level cannot be won"},
    {MAP " |E....|\n |@...>|\n" EYE, "error: the level cannot be won"},
    {MAP " |@rG>|\n" GATE "[event alarm]\nwhen = seen\nchange = gate to floor\n",
     "warning: check does not know"},
    {MAP " |A_@G>|\n" PRISONER CRATE GATE
         "[terrain gap]\n[event on]\nwhen = cover plate\nchange = gate to gap\nrepeat = yes\n"
         "[event off]\nwhen = uncover plate\nchange = gap to gate\nrepeat = yes\n",
     "warning: check does not know"},
    {MAP " |@>|\n" LEVER "[event pull]\nwhen = bump lever\nsay = Clank.\n",
     "warning: [event pull] can never fire"},
    {MAP " |L@~>|\n" LEVER "[event pull]\nwhen = bump lever\nchange = water to wall\n",
     "a.ini:3:3: warning: [event pull] can fire at 0,0, so that the game can no longer be won"},
    {MAP " |.=@(=GL|\n |####.>#|\n" PULL, "warning: a key can be wasted on the locked door at 1,0"},
    {MAP " |L@G>#!|\n" PULL, "warning: the healing potion at 5,0 can never be reached"},
};

TEST_EACH(a_fault_is_named, ROWS(faults))
{
    const struct outcome outcome = check(faults[_i].text);

    assert_contains(outcome.err, faults[_i].message);
    ck_assert_int_eq(outcome.status, 1);
}

TEST(a_win_may_need_a_trip_to_another_level_and_back)
{
    write_file("b.ini", MAP " |(.@<|\n" STAIR("a.ini"));
    assert_proved(check(MAP " |<@=>|\n" STAIR("b.ini")));
    write_file("b.ini", MAP " |..@<|\n" STAIR("a.ini"));
    assert_contains(check(MAP " |<@=>|\n" STAIR("b.ini")).err, "the exit at 3,0 cannot be reached");
}

TEST(a_timer_runs_on_while_the_player_is_on_another_level)
{
    static const char first[] =
        "[level]\nnext = b.ini\n" MAP " |@..>|\n[event begun]\nwhen = arrive\nsay = Go.\n";

    write_file("b.ini", MAP " |@..>|\n[event late]\nwhen = 8 after begun\nend = lost\n");
    assert_proved(check(first));
    write_file("b.ini", MAP " |@..>|\n[event late]\nwhen = 7 after begun\nend = lost\n");
    assert_contains(check(first).err, "no order of moves wins in time");
}

TEST(a_branch_with_no_way_on_or_back_is_warned_of)
{
    write_file("b.ini", MAP " |@<|\n" STAIR("b.ini"));
    assert_contains(check(MAP " |<@>|\n" STAIR("b.ini")).err,
                    "warning: the stair can be taken at 0,0");
}

TEST(a_test_vouches_for_a_later_level_that_hangs_on_a_monster)
{
    write_file("b.ini",
               MAP " |@G>|\n |r##|\n" GATE "[event alarm]\nwhen = seen\nchange = gate to floor\n"
                   "[test t]\nplay = wait wait e e descend\nexpect = state=won\n");
    ck_assert_str_eq(check("[level]\nnext = b.ini\n" MAP " |L@G>|\n" PULL).err, "");
}

/* The test has the ogre break in, after which the player need only wait for the dawn. */
#define SIEGE                                                                                      \
    MAP " |@RB......G>|\n |##..O..O.##|\n |##.......##|\n |##..O..O.##|\n |##.......##|\n" CRATE   \
        GATE "[terrain rubble]\nglyph = R\nlike = wall\nbreaks_to = floor\n"                       \
        "[monster ogre]\nglyph = B\ngait = smash\nsenses = always\nhp = 1\n"                       \
        "[event dawn]\nwhen = turn 200\nchange = gate to floor\n"                                  \
        "[test t]\nplay = wait wait wait wait wait e\nexpect = kills=1\n"

TEST(a_game_that_needs_a_monster_and_then_a_long_search_is_not_called_unwinnable)
{
    const struct outcome outcome = check(SIEGE);

    assert_contains(outcome.err, "check does not know whether the level can be won");
    assert_lacks(outcome.err, "error");
    assert_contains(shell("(echo wait wait wait wait wait e; yes wait | head -n 200; "
                          "echo e e e e e e e e e e descend status) | "
                          "$GRIDROGUE play --text a.ini | tail -n 1")
                        .out,
                    "state=won");
}

TEST(but_it_is_if_no_monster_could_help)
{
    assert_contains(check(SIEGE "[terrain exit]\nif = has key\n").err,
                    "error: the level cannot be won");
}

TEST(a_shared_event_need_fire_on_just_one_level_and_a_stray_level_is_warned_of)
{
    shell("mkdir game");
    write_file("game/game.ini", "[game]\nstart = 1.ini\ninclude = props.ini\n");
    write_file("game/props.ini", PULL);
    write_file("game/1.ini", "[level]\nnext = 2.ini\n" MAP " |@>|\n");
    write_file("game/2.ini", MAP " |L@G>|\n");
    ck_assert_str_eq(gridrogue("", "check", "game").err, "");
    write_file("game/2.ini", MAP " |@>|\n");
    write_file("game/3.ini", MAP " |@>|\n");

    const char *messages = gridrogue("", "check", "game").err;
    assert_contains(messages, "warning: [event pull] can never fire");
    assert_contains(messages, "game/3.ini:1:");
}

TEST(each_exit_of_a_generated_level_must_serve)
{
    write_file("b.ini", MAP " |@>|\n");
    assert_contains(
        check("[level]\ngenerate = rooms\nmonsters = 0\n" STAIR("b.ini") CRATE
              "[vault nook]\nalways = yes\nrows =\n |#####|\n |.O.<#|\n |#####|\n |..>..|\n")
            .err,
        "the level cannot be left by [terrain stair]");
}
