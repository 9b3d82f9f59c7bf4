/* Maps as people type them, and --walls, through the real program. */
#include "gridrogue/kit.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static const struct {
    const char *typed, *answer;
} maps[] = {
    /* Open ground is floor up to the rectangle round it, and not into its indent. */
    {"S#E\n #\n\n#\n", "6 steps\n@#>\n*#*\n***\n#..\n"},
    {"  S\n  ###\n    E\n", "no path\n  @..\n  ###\n  ..>\n"},
    {"S   E\n", "4 steps\n"},
    {"#S#E#\n  #\n\n   #\n", "6 steps\n"},
    {"#   #   #\n S  #  E\n#   #   #\n\n       #\n", "10 steps\n"},
    {"S\n\n##E\n", "4 steps\n"},
    {"S ###\n  # #\n  ###\n    E\n", "7 steps\n"},

    /* No route goes round the outside. */
    {"  S   E\n## ### ##\n#  # #  #\n#       #\n#########\n", "10 steps\n  @   >  \n"},
    {"###   ###\n# S   E #\n# ##### #\n#       #\n#########\n", "12 steps\n"},
    {"### ###\n#S   E#\n#######\n", "4 steps\n"},
    {"   ######\nS       #\n   #### #\nE       #\n   ######\n", "16 steps\n"},
    {"#######\n#     #\n# S####\n# #\n# ##E##\n#     #\n#######\n", "8 steps\n"},
    {"####\n#  S\n####\n#  ####\n#     #\n#####E#\n", "no path\n"},
    {"+--+--+\n S |  |\n+  +  +\n|    E\n+--+--+\n", "6 steps\n"},

    /* X and + are walls only where nothing else is, and they are drawn as walls. */
    {"S.X.E\n.....\n", "6 steps\n"},
    {"S.+.E\n..+..\n.....\n", "8 steps\n"},
    {"@.+.>\n..+..\n..+..\n.....\n", "10 steps\n"},
    {"XXXXX\nX@+>X\nXXXXX\n", "2 steps\n#####\n#@*>#\n"},
    {"@.+.>\n", "4 steps\n"},
    {"Y..X\n", "3 steps\n"},
    {"#XX##\n#..@#\n#X#>#\n", "1 steps\n#>>##\n"},
    {"..  ..\n@+..+>\n", "5 steps\n"},

    /* Beside dots, blanks are rock; so are the ends of short rows beside any other ground. */
    {"@. .>\n.....\n", "6 steps\n"},
    {"@\"\"\n\n\"\">\n", "no path\n"},

    {"[[S, 1],\n [0, 1],\n [0, E]]\n", "3 steps\n"},
    {"{\n  {\"S\",1,E},\n  {0,0,0}\n};\n", "4 steps\n"},
    {"S,1.0,E\n0.,0.00,0\n", "4 steps\n"},
    {"S 1.000e+00 E\n0.000e+00 0E+0 0.000e+00\n", "4 steps\n"},
    {"S,0,E\n", "2 steps\n"},
    {"S00\n00E\n", "3 steps\n"},
    {"1111\nS  1\n11E1\n", "3 steps\n"},
};

TEST_EACH(a_map_is_read_as_it_looks, ROWS(maps))
{
    const struct outcome outcome = gridrogue(maps[_i].typed, "path", "-", "--moves=4");

    ck_assert_str_eq(outcome.err, "");
    ck_assert_msg(strncmp(outcome.out, maps[_i].answer, strlen(maps[_i].answer)) == 0,
                  "%s\ngives\n%s", maps[_i].typed, outcome.out);
}

TEST(walls_of_x_need_no_start_or_goal)
{
    assert_contains(gridrogue(".X.\n.X.\n.X.\n...\n", "path", "-", "--from=0,0", "--to=2,0").out,
                    "8 steps\n");
}

TEST(a_gap_in_the_outer_wall_can_be_named_as_an_end)
{
    const char *maze = "  # ### #\n  # ###\n  #     #\n  #######\n";

    assert_contains(gridrogue(maze, "path", "-", "--from=3,0", "--to=7,0").out, "8 steps\n");
    assert_contains(gridrogue(maze, "path", "-", "--from=1,0", "--to=7,0").err, "solid: rock");
}

/* Each message advises one or two values of --walls, which give these answers. */
static const struct {
    const char *typed, *message;
    int status;
    const char *answers[2];
} doubts[] = {
    {"#####\n@.X.>\n#.X.#\n#.X.#\n#...#\n",
     ":2:3: warning: each X is read as an exit",
     0,
     {"10 steps", "2 steps"}},
    {"@X.X>\n.....\nX#X.X\n",
     ":1:2: warning: each X is read as an exit",
     0,
     {"6 steps", "1 steps"}},
    {"@X>\n...\n", ":1:2: warning: each X is read as an exit", 0, {"4 steps", "1 steps"}},
    {"#SXE#\n#...#\n", ":1:3: error: X could be a wall or another goal", 2, {"4 steps", "1 steps"}},
    {"#@...\n#+++.\n#>...\n", ":2:2: warning: each + is read as a door", 0, {"8 steps", "2 steps"}},
    {"@+>\n.+.\n...\n", ":1:2: warning: each + is read as a door", 0, {"6 steps", "2 steps"}},
    {"S*E\n...\n", ":1:2: error: unknown character \"*\"", 2, {"4 steps", "2 steps"}},
    {"S-E#\n....\n", ":1:2: error: unknown character \"-\"", 2, {"4 steps", "2 steps"}},
    {"S,2,E\n0,0,0\n1,1,1\n", ":1:3: error: unknown character \"2\"", 2, {"4 steps", "2 steps"}},
    {"S░E█\n░░░█\n", ":1:2: error: unknown character \"░\"", 2, {"no path", "2 steps"}},
    {"S*E\n. .\n...\n", ":1:2: error: unknown character \"*\"", 2, {"6 steps", "2 steps"}},
    {"######\n#S .E#\n######\n", ":2:2: warning: the start is shut in", 1, {"3 steps"}},
};

TEST_EACH(a_doubt_is_located_and_each_remedy_works, ROWS(doubts))
{
    static const char advice[] = "--walls '";
    const struct outcome outcome = gridrogue(doubts[_i].typed, "path", "-", "--moves=4");
    const char *rest = outcome.err;

    assert_contains(outcome.err, doubts[_i].message);
    ck_assert_int_eq(outcome.status, doubts[_i].status);
    for (size_t i = 0; i < 2 && doubts[_i].answers[i]; i++) {
        rest = strstr(rest, advice);
        require(rest, "too little advice in:\n%s", outcome.err);
        rest += strlen(advice);

        char *option = gr_format_text("--walls=%.*s", (int)strcspn(rest, "'"), rest);
        const struct outcome told = gridrogue(doubts[_i].typed, "path", "-", "--moves=4", option);
        ck_assert_str_eq(told.err, "");
        assert_contains(told.out, doubts[_i].answers[i]);
        free(option);
    }
}

static const struct {
    const char *typed, *message;
} faults[] = {
    {"S, 0, S\n0, 1, E\n", ":1:7: error: the map has two starts"},
    {"S.E\n..G\n", ":2:3: error: both E and G could be the goal"},
    {"@.G.>\n", ":1:3: error: both > and G could be the goal"},
    {"@.g\n", ":1:3: error: unknown character \"g\""},
    {"S,0,1\n0,10\n0,0,E\n", ":2:4: error: expected a comma or a blank"},
    {"S,0,1\n0,0.5,1\n0,0,E\n", ":2:5: error: expected a comma or a blank"},
    {"S,0,1\n0,,1\n0,0,E\n", ":2:3: error: a cell is empty"},
    {"S,0,1\n0,1\n0,0,E\n", ":2:4: error: the row has 2 cells, but line 1 has 3"},
    {"3 2\nS 0 1\n1 0 E\n", ":2:6: error: the row has 3 cells, but line 1 has 2"},
    {"S01\n0 1\n00E\n", ":2:2: error: a gap between cells"},
    {"0000\nS  0\n00E0\n", ":1:1: error: unknown character \"0\""},
    {"Maze 10\nXXX\nS E\nXXX\n", ":1:1: error: unknown character \"M\""},
    {" _ _\n|S  |\n|_ E|\n", ":1:2: error: unknown character \"_\""},
    {"\u00A0\n", ":1:1: error: the file is empty"},
};

TEST_EACH(a_fault_in_a_typed_map_is_located, ROWS(faults))
{
    const struct outcome outcome = gridrogue(faults[_i].typed, "show", "-");

    assert_contains(outcome.err, faults[_i].message);
    ck_assert_int_eq(outcome.status, 2);
}

TEST(a_table_may_be_as_wide_in_cells_as_a_drawing)
{
    assert_contains(shell("yes 0, | head -4096 | tr -d '\\n' | \"$GRIDROGUE\" show -").out,
                    "4096x1");
    assert_contains(shell("yes 0, | head -4097 | tr -d '\\n' | \"$GRIDROGUE\" show -").err,
                    ":1:8193: error: the row is too wide");
}

/* The map cannot be read without the option. */
TEST_EACH(every_command_that_reads_a_map_takes_walls, 9)
{
    static const char *const commands[] = {"path",        "walk",
                                           "show",        "convert",
                                           "check",       "rooms --queries /dev/null",
                                           "play --text", "simulate --games 1",
                                           "watch wave"};
    char *line = gr_format_text("\"$GRIDROGUE\" %s %s --walls %%", commands[_i],
                                write_file("a.txt", "S%E\n...\n"));
    const struct outcome outcome = shell(line);

    if (strstr(line, "watch"))
        assert_contains(outcome.err, "prints the wave as text");
    else
        ck_assert_msg(outcome.status == 0 && !*outcome.err, "%s: %s", line, outcome.err);
    free(line);
}

TEST(walls_that_leave_out_the_hash_or_do_not_apply_get_a_warning)
{
    const struct outcome outcome = gridrogue("S#E\nXXX\n", "path", "-", "--walls=X");

    assert_contains(outcome.err, ":1:2: warning: # is read as floor");
    assert_contains(outcome.out, "2 steps");
    assert_contains(gridrogue("[map]\nrows = |@>|\n", "path", "-", "--walls=X").err,
                    "warning: --walls is ignored");
}

TEST(no_control_character_is_a_wall_or_reaches_the_terminal)
{
    const struct outcome option = gridrogue("S.E", "path", "-", "--walls=\033[2J");
    const struct outcome map = gridrogue("S\033\xC2\x9B"
                                         "E",
                                         "path", "-", "--walls=#");

    assert_contains(option.err, "--walls must be");
    assert_lacks(option.err, "\033");
    assert_contains(map.err, "unknown character \"?\" (U+001B)");
    assert_lacks(map.err, "\033");
    assert_lacks(map.err, "\xC2\x9B");
    assert_contains(gridrogue("S.E", "path", "-", "--walls=").err, "--walls must be");
}

TEST(a_maze_with_dots_for_corners_is_told_of_a_walls_that_works)
{
    write_file("colons.txt", ".--.--.\nS  |  E\n:     :\n:--:--:\n");
    assert_contains(gridrogue("", "path", "colons.txt").err, "--walls '-|:.'");
    ck_assert_int_eq(gridrogue("", "path", "colons.txt", "--walls", "-|:.").status, 0);

    write_file("dots.txt", ".--.--.\nS  |  E\n|     |\n.--.--.\n");
    assert_contains(gridrogue("", "path", "dots.txt").err, "if dots are corners");
}

TEST(quotes_round_every_row_are_questioned)
{
    assert_contains(gridrogue("\"#####\"\n\"#S.G#\"\n\"#####\"\n", "show", "-").err,
                    "1:1: warning: each \" is read as tall grass, but may be meant as a quote");
    assert_contains(gridrogue("  'S.#'\n\n  '..G'\n", "show", "-").err,
                    "1:3: warning: each ' is read as open door");
    ck_assert_str_eq(gridrogue("\"\"\"\"\n\"SG\"\n\"\"\"\"\n", "show", "-").err, "");
    ck_assert_str_eq(gridrogue("\"S.\"\n..G\"\n", "show", "-").err, "");
}

TEST(a_row_that_is_short_of_cells_may_have_an_empty_one)
{
    assert_contains(gridrogue("#\t#\t#\nS\t\tG\n#\t#\t#\n", "show", "-").err,
                    "Leave no cell empty");
}
