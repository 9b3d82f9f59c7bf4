/* Bare rows, Moving AI maps and XML mazes, and gridrogue convert, through the real program. */
#include <stdio.h>

#include "level/glyph_map.h"
#include "level/load.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define MAZE(attributes, rows) "<searchedMap " attributes ">\n" rows "</searchedMap>\n"
#define SIZE "rowNum='2' colNum='3' "
#define ENDS "startX='0' startY='0' endX='0' endY='2'"
#define TWO_ROWS "<row>0,1,0</row>\n<row>0,0,0</row>\n"
#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"

static const struct {
    const char *name, *text;
} spellings[] = {
    {"a.txt", "@#>\n...\n"},
    {"a.TXT", "\xEF\xBB\xBFY#X \t\r\n...\r\n\r\n  \r\n"},
    {"a.txt", "Y#>\r..."},
    {"a.map", HEADER ".@.\n...\n"},
    {"a.Map", "\xEF\xBB\xBFType octile\r\nWIDTH\t3 \r\n\r\nheight 2\r\nmap\r\nGTS \r\n.G.\r\n\r\n"},
    {"a.xml", MAZE(SIZE ENDS, TWO_ROWS)},
    {"a.XML",
     "\xEF\xBB\xBF\r\n<?xml version='1.0' encoding='gb2312'?><!-- \xC3\xD4\xB9\xAC -->" MAZE(
         SIZE ENDS " fps='50'", "<row>\r\n 0, 1,\r\n 0,</row><row>0<!-- -->00</row>")},
};

TEST_EACH(every_spelling_of_a_map_gives_the_same_answer, ROWS(spellings))
{
    const char *file = write_file(spellings[_i].name, spellings[_i].text);
    const struct outcome named = gridrogue("", "path", file, "--from", "0,0", "--to", "2,0");

    ck_assert_str_eq(named.err, "");
    ck_assert_str_eq(named.out, "4 steps\n@#>\n***\n");
    ck_assert_str_eq(gridrogue(spellings[_i].text, "path", "-", "--from=0,0", "--to=2,0").out,
                     named.out);
}

TEST_EACH(a_converted_map_gives_the_same_answer_and_converts_to_itself, ROWS(spellings))
{
    const char *file = write_file(spellings[_i].name, spellings[_i].text);
    const char *level = gridrogue("", "convert", file).out;
    const char *queries = write_file("list", "0,0 2,0\n0,0 1,1\n1,0 0,0\n");

    ck_assert_str_eq(gridrogue(level, "path", "-", "--queries", queries).out, "4\n2\nnone\n");
    ck_assert_str_eq(gridrogue("", "convert", write_file("other.ini", level)).out, level);
}

static const struct {
    const char *name, *text, *message;
} faults[] = {
    {"a.txt", " \n\n", "a.txt:1:1: error: the file is empty"},
    {"a.txt", "@..\n.r>\n", "a.txt:2:2: error: unknown character \"r\""},
    {"a.txt", "@.\xC3\xA9>\n", "a.txt:1:3: error: unknown character \"\xC3\xA9\" (U+00E9)"},
    {"a.txt", "@\033>\n", "a.txt:1:2: error: unknown character \"?\" (U+001B)"},
    {"a.txt", "@\t>\n", "a.txt:1:2: error: a row cannot hold a tab"},
    {"a.txt", "@.\xE9>\n", "a.txt:1:3: error: the byte 0xE9 is not UTF-8"},
    {"a.txt", "@.>\n.Y.\n", "a.txt:2:2: error: the map has two starts"},
    {"a.map", "", "a.map:1:1: error: the file is empty"},
    {"a.map", "...\n", "a.map:1:1: error: expected \"type\""},
    {"a.map", "type octile\nwidth 3\n", "error: the file has no line \"map\""},
    {"a.map", "type octile\nwidth 3\nmap\n...\n", "a.map:3:1: error: \"height\" must come before"},
    {"a.map", "width 3\nwidth 3\n", "a.map:2:7: error: width is given twice"},
    {"a.map", "height 4097\n", "a.map:1:8: error: height must be a whole number from 1"},
    {"a.map", "height 2x\n", "a.map:1:8: error: height must be"},
    {"a.map", "height\n2\n", "a.map:1:7: error: height must be"},
    {"a.map", HEADER "...\n", "a.map:2:8: error: height is 2, but the map has 1 row\n"},
    {"a.map", HEADER "...\n...\n...\n", "a.map:2:8: error: height is 2, but the map has 3 rows"},
    {"a.map", HEADER "...\n..\n", "a.map:6:3: error: the row is 2 cells wide, but width is 3"},
    {"a.map", HEADER "....\n...\n", "a.map:5:4: error: the row is 4 cells wide"},
    {"a.map", HEADER "...\n.#.\n", "a.map:6:2: error: unknown character \"#\""},
    {"a.xml", "", "a.xml:1:1: error: the file is empty"},
    {"a.xml", "\n\n  <maze/>", "a.xml:3:3: error: expected <searchedMap>, not <maze>"},
    {"a.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>", "error: a maze cannot have a DOCTYPE"},
    {"a.xml", "<searchedMap " SIZE ">\n<row>0,0", "a.xml:2:9: error: this is not sound XML"},
    {"a.xml", MAZE("rowNum='2'", ""), "a.xml:1:1: error: <searchedMap> needs colNum"},
    {"a.xml", MAZE("rowNum='2' colNun='3'", ""), "did you mean \"colNum\"?"},
    {"a.xml", MAZE("rowNum='two'", ""), "rowNum must be a whole number from 0, not \"two\""},
    {"a.xml", MAZE("rowNum='99999999999999999999' colNum='1'", ""), "the limit of 4096"},
    {"a.xml", MAZE(SIZE, "<row>0,0,0</row>\n"),
     "a.xml:3:1: error: rowNum is 2, but the maze has 1"},
    {"a.xml", MAZE(SIZE, TWO_ROWS "<row/>"), "a.xml:4:1: error: too many rows: rowNum is 2"},
    {"a.xml", MAZE(SIZE, "<row>0,0,0,0</row>"), "a.xml:2:1: error: the row has 4 cells, but"},
    {"a.xml", MAZE(SIZE, "<row>0,10</row>"), "a.xml:2:1: error: a comma is missing"},
    {"a.xml", MAZE(SIZE, "<row>0,2,0</row>"), "a.xml:2:8: error: unknown character \"2\""},
    {"a.xml", MAZE(SIZE, "<row><row/></row>"), "a.xml:2:6: error: expected </row>"},
    {"a.xml", MAZE(SIZE, "0,0,0"), "a.xml:2:1: error: text must be inside a <row>"},
    {"a.xml", MAZE(SIZE "startX='0'", TWO_ROWS), "the start needs both startX and startY"},
    {"a.xml", MAZE(SIZE "startX='0' startY='1'", TWO_ROWS),
     "a.xml:1:1: error: the start, at row 0 and column 1, is in a wall"},
    {"a.xml", MAZE(SIZE "endX='2' endY='0'", TWO_ROWS),
     "a.xml:1:1: error: the goal, at row 2 and column 0, is outside the map"},
};

TEST_EACH(a_fault_gets_a_located_message, ROWS(faults))
{
    const struct outcome outcome =
        gridrogue("", "show", write_file(faults[_i].name, faults[_i].text));

    assert_contains(outcome.err, faults[_i].message);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 2);
}

TEST(bare_rows_may_reach_the_limit_but_not_pass_it)
{
    assert_contains(shell("yes . | head -4096 | \"$GRIDROGUE\" show -").out, "1x4096");
    assert_contains(shell("yes . | head -4097 | \"$GRIDROGUE\" show -").err,
                    ":4097:1: error: too many rows");
    assert_contains(shell("printf %4096s . | \"$GRIDROGUE\" show -").out, "4096x1");
    assert_contains(shell("printf %4097s . | \"$GRIDROGUE\" show -").err,
                    ":1:4097: error: the row is too wide");
}

TEST(a_vast_tag_is_refused_before_it_is_parsed)
{
    assert_contains(shell("printf '<searchedMap %1048576s/>' '' | \"$GRIDROGUE\" show -").err,
                    ":1:1: error: the tag and its text are too long: the limit is 1 MiB");
}

TEST_EACH(utf_16_is_told_to_be_saved_as_utf_8, 3)
{
    char line[128];

    snprintf(line, sizeof line, "f=a.%s; printf '\\377\\376<\\000' >$f; \"$GRIDROGUE\" show $f",
             (const char *[]){"txt", "map", "xml"}[_i]);
    assert_contains(shell(line).err, "save the file as UTF-8");
}

TEST_EACH(a_binary_file_is_called_binary, 4)
{
    char line[128];

    snprintf(line, sizeof line,
             "f=a.%s; printf '\\211PNG\\r\\n\\032\\n\\000\\000' >$f; \"$GRIDROGUE\" show $f",
             (const char *[]){"ini", "txt", "map", "xml"}[_i]);

    const char *message = shell(line).err;
    assert_contains(message, "the file is binary");
    assert_lacks(message, "UTF-8");
}

TEST(utf_16_without_a_byte_order_mark_is_not_called_binary)
{
    assert_contains(shell("printf '@\\000>\\000' | \"$GRIDROGUE\" show -").err, "as UTF-8");
    assert_contains(shell("printf '\\000@\\000>' | \"$GRIDROGUE\" show -").err, "as UTF-8");
}

TEST(short_rows_end_in_rock)
{
    ck_assert_str_eq(gridrogue("@..\n.\n..>\n", "path", "-").out, "4 steps\n@..\n*  \n**>\n");
}

TEST(a_maze_keeps_its_moves_and_its_pace_when_converted)
{
    const char *level = gridrogue(MAZE(SIZE ENDS " fps='250'", TWO_ROWS), "convert", "-").out;

    assert_contains(level, "moves = 4\n");
    assert_contains(level, "pace = 250\n");
}

TEST(a_maze_may_start_at_its_goal)
{
    const char *maze = MAZE(SIZE "startX='1' startY='2' endX='1' endY='2'", TWO_ROWS);

    ck_assert_str_eq(gridrogue(maze, "walk", "-").out, "2,1 south\n");
    assert_contains(gridrogue(maze, "convert", "-").err, "the exit is moved");
}

static const struct {
    const char *drawn, *supplied;
} ends[] = {
    {"..#.....", "|..#@...>|"},
    {".@...#..", "|.@..>#..|"},
    {"...>.#..", "|@..>.#..|"},
    {"~...(", "|~@.>(|"},
};

TEST_EACH(missing_ends_are_put_far_apart_on_plain_floor, ROWS(ends))
{
    assert_contains(gridrogue(ends[_i].drawn, "convert", "-").out, ends[_i].supplied);
}

static const struct {
    const char *map, *message;
} endless[] = {
    {".#", "the map has no exit"},
    {"##", "the map has no start"},
    {".#.", "the map has no exit"},
    {"@~~", "the map has no exit"},
    {">#..", "the map has no start"},
    {"type octile\nheight 1\nwidth 2\nmap\nWW\n", "the map has no start"},
    {"[map]\nrows = |@#.|\n", "the map has no exit"},
    {MAZE("rowNum='1' colNum='1' startX='0' startY='0' endX='0' endY='0'", "<row>0</row>"),
     "the map has no exit"},
};

TEST_EACH(a_map_with_no_room_for_its_ends_is_not_converted, ROWS(endless))
{
    const struct outcome outcome = gridrogue(endless[_i].map, "convert", "-");

    assert_contains(outcome.err, endless[_i].message);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 2);
}

TEST(a_map_is_given_ends_to_be_played)
{
    gr_diagnostics diagnostics = {0};
    struct level *level =
        level_load(write_file("a.map", HEADER ".@.\n...\n"), NEED_TO_PLAY, &diagnostics);

    ck_assert_ptr_nonnull(level);
    ck_assert_int_eq(level->glyph_map.cells[0], CODE_START);
    ck_assert_int_eq(level->glyph_map.cells[2], TERRAIN_EXIT);
    level_free(level);
    ck_assert_ptr_null(level_load(write_file("b.txt", ".#"), NEED_TO_PLAY, &diagnostics));
}
