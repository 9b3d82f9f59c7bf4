/* The watch screen, through the real program. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "gridrogue/kit.h"
#include "pty/pty.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

static const char corridor[] = "#######\n"
                               "#@....#\n"
                               "#.###.#\n"
                               "#.#>..#\n"
                               "#######\n";

static const char hall[] = "@........\n"
                           ".........\n"
                           ".........\n"
                           ".........\n"
                           "........>\n";

/* Starts watching, paused at the first frame. */
static struct pty *watch(const char *demo, const char *file, const char *moves)
{
    struct pty *pty = pty_gridrogue("watch", demo, file, "--moves", moves);

    pty_expect(pty, "help");
    pty_send(pty, ",r");
    pty_settle(pty);
    return pty;
}

static const char *after(struct pty *pty, const char *keys)
{
    pty_send(pty, keys);
    pty_settle(pty);
    return pty_screen(pty);
}

/* A # in a drawing stands for a wall, which is a blank on a background. */
static bool is_drawn_at(const struct pty *pty, gr_point corner, const char *drawing)
{
    for (gr_point at = corner; *drawing; drawing++) {
        if (*drawing == '\n') {
            at = (gr_point){corner.x, at.y + 1};
            continue;
        }
        const struct pty_cell cell = pty_cell(pty, at);
        if (*drawing == '#' ? cell.character != ' ' || cell.background == -1
                            : cell.character != (uint32_t)*drawing)
            return false;
        at.x++;
    }
    return true;
}

/* Asserts that the screen holds these lines, one below another and starting in one column. */
static void assert_drawn(struct pty *pty, const char *drawing)
{
    bool found = false;

    GR_RECT_EACH (corner, ((gr_rect){0, 0, 60, 20}))
        found = found || is_drawn_at(pty, corner, drawing);
    require(found, "no\n%s\nin:\n%s", drawing, pty_screen(pty));
}

TEST(the_wave_spreads_by_distance_and_then_the_route_is_drawn)
{
    struct pty *pty = watch("wave", write_file("map.txt", corridor), "4");

    assert_contains(after(pty, "...."), "front 1  reached 7");
    assert_drawn(pty, "# S 1 2 3 o #\n"
                      "# 1 # # # . #\n"
                      "# 2 # G . . #\n");
    ck_assert_int_ne(pty_cell(pty, pty_find(pty, "1 2 3")).background,
                     pty_cell(pty, pty_find(pty, "3 o")).background);
    assert_contains(after(pty, ",,"), "front 2  reached 5");
    assert_contains(after(pty, "e"), "8 steps");
    assert_drawn(pty, "# S * * * * #\n"
                      "# 1 # # # * #\n"
                      "# 2 # G * * #\n");
    assert_contains(after(pty, "r"), "front 1  reached 1");
    pty_free(pty);
}

TEST(it_plays_to_the_end_by_itself_and_obeys_the_speed_keys)
{
    struct pty *pty = watch("wave", write_file("map.txt", corridor), "4");

    assert_contains(after(pty, "-"), "paused x1/2");
    assert_contains(after(pty, "+++++"), "paused x16");
    pty_send(pty, " ");
    pty_expect(pty, "frame 16  finished");
    pty_free(pty);
}

TEST(each_preference_takes_its_own_route_of_the_same_length)
{
    struct pty *pty = watch("wave", write_file("map.txt", hall), "4");

    assert_contains(after(pty, "e"), "preference fixed");
    assert_contains(pty_screen(pty), "12 steps, cost 12, 1 bend.");
    assert_contains(after(pty, "\t"), "preference rotating");
    assert_contains(pty_screen(pty), "12 steps");
    assert_lacks(pty_screen(pty), " 1 bend");
    assert_contains(after(pty, "\t"), "preference straightest");
    assert_contains(pty_screen(pty), "12 steps, cost 12, 8 bends.");
    pty_free(pty);
}

TEST(the_move_rule_switches_and_hexagons_are_staggered)
{
    struct pty *pty = watch("wave", write_file("map.txt", "#...#\n..@..\n#...>\n"), "4");

    assert_contains(after(pty, "m."), "moves 8 ");
    assert_contains(after(pty, "m"), "moves 8cut");
    assert_contains(after(pty, "m."), "moves hex");
    assert_drawn(pty, "# . o o #\n"
                      " . o S o .\n"
                      "  # o o . G\n");
    assert_contains(after(pty, "m"), "moves 4");
    pty_free(pty);
}

TEST(the_cursor_moves_the_ends_and_toggles_walls)
{
    struct pty *pty = watch("wave", write_file("map.txt", corridor), "4");

    assert_contains(after(pty, "ew"), "No wall can stand");
    assert_contains(after(pty, RIGHT "w"), "No path");
    assert_contains(after(pty, "s"), "That cell is solid");
    assert_contains(after(pty, "w"), "8 steps");
    assert_contains(after(pty, "ls"), "6 steps");
    assert_contains(after(pty, "jw"), "2 steps");
    assert_contains(after(pty, "g"), "1 step,");
    pty_free(pty);
}

TEST(the_mouse_moves_the_cursor_and_toggles_walls)
{
    struct pty *pty = watch("wave", write_file("map.txt", corridor), "4");

    after(pty, "e");
    const gr_point goal = pty_find(pty, "G *");
    pty_hover(pty, (gr_point){goal.x + 2, goal.y});
    pty_expect(pty, "cursor 4,3");
    pty_click(pty, (gr_point){goal.x, goal.y - 1});
    pty_expect(pty, "4 steps");
    pty_free(pty);
}

TEST(the_walker_faces_its_way_and_leaves_a_stack_and_dead_ends)
{
    struct pty *pty = watch("walk", write_file("map.txt", "#####\n#.@.#\n#.###\n#>###\n"), "4");

    assert_drawn(pty, "# . > . #\n");
    assert_contains(after(pty, ".."), "It looks south: a wall.");
    assert_drawn(pty, "# . S v #\n");
    assert_contains(after(pty, "..."), "backs up west");
    assert_drawn(pty, "# . < x #\n");
    after(pty, ",");
    assert_drawn(pty, "# . S ^ #\n");
    assert_contains(after(pty, "e"), "stack 4  visited 5  dead ends 1");
    assert_drawn(pty, "# o S x #\n"
                      "# o # # #\n"
                      "# v # # #\n");

    assert_contains(after(pty, "\t."), "route alone  cell 2 of 4");
    assert_drawn(pty, "# v S . #\n");
    pty_free(pty);
}

TEST(a_walker_that_is_shut_in_gives_up_in_either_view)
{
    struct pty *pty = watch("walk", write_file("map.txt", "@.#>\n"), "4");

    assert_contains(after(pty, "e"), "No path");
    assert_contains(after(pty, "\t"), "No path");
    pty_free(pty);
}

/* At the usual pace, its 600 frames would outlast the wait. */
TEST(a_maze_file_sets_the_pace)
{
    enum { LENGTH = 600 };
    char row[LENGTH + 1] = "";

    memset(row, '0', LENGTH);
    char *maze =
        gr_format_text("<searchedMap rowNum='1' colNum='%d' startX='0' startY='0' endX='0' "
                       "endY='%d' fps='1'><row>%s</row></searchedMap>",
                       LENGTH, LENGTH - 1, row);
    struct pty *pty = pty_gridrogue("watch", "walk", write_file("maze.xml", maze));

    pty_expect(pty, "At the goal");
    pty_free(pty);
    free(maze);
}

TEST(the_explorer_shows_what_is_seen_the_frontier_and_its_target)
{
    struct pty *pty = watch("explore",
                            write_file("level.ini", "[level]\nsight = 2\n[map]\nrows =\n"
                                                    "  |.....@.......|\n"),
                            "4");
    char *first = gr_copy_text(pty_screen(pty));

    assert_contains(first, "seen 5  frontier 2");
    ck_assert(strstr(first, "- - - X . @ . ? - - - - -") ||
              strstr(first, "- - - ? . @ . X - - - - -"));
    assert_contains(after(pty, "e"), "seen 13  frontier 0");
    ck_assert_str_eq(after(pty, "r"), first);
    free(first);
    pty_free(pty);
}

/* A floor of 20 by 10 rooms, each 3 cells square. */
static const char *write_many_rooms(void)
{
    FILE *file = fopen("rooms.ini", "w");

    fputs("[map]\nrows =\n", file);
    for (int y = 0; y < 30; y++)
        fputs("  |............................................................|\n", file);
    for (int i = 0; i < 200; i++)
        fprintf(file, "[room r%d]\nrect = %d, %d, 3, 3\n", i, i % 20 * 3, i / 20 * 3);
    fclose(file);
    return "rooms.ini";
}

TEST(rooms_shows_the_boxes_of_each_depth_and_the_look_up_under_the_cursor)
{
    struct pty *pty = watch("rooms", write_many_rooms(), "4");

    assert_contains(pty_screen(pty), "depth 0 of 2  boxes 1 ");
    assert_contains(pty_screen(pty), "Visited 3 of 21 nodes");
    assert_contains(pty_screen(pty), "of 200 rectangles: r0");
    assert_contains(after(pty, "."), "depth 1 of 2  boxes 4 ");
    assert_contains(pty_screen(pty), "═╗");
    assert_contains(after(pty, ".LJ"), "rectangles: r63");
    assert_contains(pty_screen(pty), "visited: 200 > 50 > leaf 1");
    pty_free(pty);
}

TEST(shrunken_rooms_are_drawn_as_cells_with_the_one_at_the_cursor_outlined)
{
    struct pty *pty = watch("rooms", write_many_rooms(), "4");

    assert_contains(pty_screen(pty), "┌─┐┌─┐");
    assert_lacks(after(pty, "z"), "┌");
    assert_contains(pty_screen(pty), "──────");
    assert_contains(after(pty, "LJ"), ":::");
    pty_free(pty);
}

TEST(the_wheel_moves_the_cursor)
{
    struct pty *pty = watch("wave", write_file("map.txt", hall), "4");

    assert_contains(after(pty, ESC "[<65;1;1M"), "cursor 0,3");
    assert_contains(after(pty, ESC "[<64;1;1M"), "cursor 0,0");
    pty_free(pty);
}

TEST(follow_takes_the_view_from_the_cursor_back_to_the_search)
{
    char row[201] = "@";

    memset(row + 1, '.', 198);
    row[199] = '>';
    struct pty *pty = watch("walk", write_file("long.txt", row), "4");

    assert_lacks(after(pty, "le"), "ooov");
    assert_contains(after(pty, "f"), "ooov");
    pty_free(pty);
}

TEST(a_large_map_scrolls_with_the_search_or_the_cursor_or_shrinks_to_fit)
{
    shell("$GRIDROGUE generate caves --size 300x200 --seed 1 >large.ini");
    struct pty *pty = watch("wave", "large.ini", "8");
    const gr_point start = pty_find(pty, "S");

    ck_assert_int_lt(start.y, 19);
    after(pty, "e");
    pty_expect(pty, "finished");
    for (int i = 0; i < 30; i++)
        pty_send(pty, "N");
    assert_contains(after(pty, ""), "cursor 299,199");
    assert_point(pty_cursor(pty), 79, 18);
    after(pty, "z");
    ck_assert_int_lt(pty_find(pty, "S").y, 19);
    ck_assert_int_lt(pty_find(pty, "G").y, 19);
    pty_free(pty);
}

TEST(rooms_needs_no_start_and_says_when_there_are_no_rooms)
{
    write_file("bare.txt", "...\n");
    struct pty *pty = watch("rooms", "bare.txt", "4");

    assert_contains(pty_screen(pty), "no rooms");
    pty_free(pty);
}

TEST(a_map_without_ends_is_given_them)
{
    struct pty *pty = watch("wave", write_file("bare.txt", "..#..\n.....\n"), "4");

    assert_contains(after(pty, "e"), "A shortest route");
    pty_free(pty);
}

TEST(without_a_terminal_it_points_to_the_commands_that_print)
{
    const struct outcome watched = gridrogue("", "watch", "wave", write_file("map.txt", hall));

    ck_assert_int_eq(watched.status, 2);
    assert_contains(watched.err, "not a terminal");
    assert_contains(watched.err, "gridrogue path");
}

TEST(an_unknown_algorithm_is_wrong_usage)
{
    const struct outcome watched = gridrogue("", "watch", "waves", write_file("map.txt", hall));

    ck_assert_int_eq(watched.status, 2);
    assert_contains(watched.err, "wave|walk|explore|rooms");
}

/* ---- The terminal, as this screen shows it at work ----------------------------------------- */

static const struct {
    const char *keys, *cursor;
} keypad[] = {
    {"1", "cursor 3,3"},      {ESC "Oq", "cursor 3,3"},  {ESC "[4~", "cursor 3,3"},
    {ESC "OF", "cursor 3,3"}, {ESC "Ox", "cursor 4,1"},  {ESC "OA", "cursor 4,1"},
    {ESC "Oy", "cursor 5,1"}, {ESC "[5~", "cursor 5,1"}, {ESC "[1;2D", "cursor 0,2"},
};

TEST_EACH(keypads_move_the_cursor, ROWS(keypad))
{
    struct pty *pty = watch("wave", write_file("map.txt", hall), "4");

    after(pty, "nnll");
    assert_contains(after(pty, keypad[_i].keys), keypad[_i].cursor);
    pty_free(pty);
}

TEST(wide_and_combining_characters_keep_the_layout_straight)
{
    struct pty *plain = watch("wave", write_file("plain.txt", hall), "4");
    struct pty *wide = watch("wave", write_file("地下牢 cafe\u0301.txt", hall), "4");

    assert_contains(pty_screen(wide), "地下牢 cafe\u0301");
    ck_assert_int_eq(pty_find(wide, "paused").x, pty_find(plain, "paused").x);
    pty_free(plain);
    pty_free(wide);
}

TEST(a_burst_of_keys_is_drawn_once_rather_than_key_by_key)
{
    struct pty *pty = watch("wave", write_file("map.txt", hall), "4");
    const size_t before = pty_bytes(pty);
    char keys[1001] = "";

    for (size_t i = 0; i < 1000; i++)
        keys[i] = i % 2 ? ',' : '.';
    after(pty, keys);
    ck_assert_uint_lt(pty_bytes(pty) - before, 150);
    pty_free(pty);
}

TEST(the_first_arrow_after_fg_works)
{
    struct pty *pty = watch("wave", write_file("map.txt", hall), "4");

    pty_suspend(pty);
    pty_resize(pty, 100, 30);
    pty_resume(pty);
    pty_settle(pty);
    assert_contains(after(pty, RIGHT), "cursor 1,0");
    ck_assert_int_eq(pty_find(pty, "? help").y, 29);
    pty_free(pty);
}

TEST(hints_and_help_show_the_bindings_in_force_and_help_scrolls)
{
    mkdir(".config", 0700);
    mkdir(".config/gridrogue", 0700);
    write_file(".config/gridrogue/config.ini", "[keys]\ntoggle_wall = Delete\n");
    struct pty *pty = watch("wave", write_file("map.txt", corridor), "4");

    assert_contains(after(pty, "elw"), "8 steps");
    assert_contains(after(pty, ESC "[3~"), "No path");
    assert_contains(pty_screen(pty), "Delete wall");
    assert_contains(after(pty, "?"), " 1-22 of ");
    assert_contains(after(pty, DOWN ESC "[<65;1;1M"), " 5-26 of ");
    assert_contains(after(pty, "G"), "Delete          build or remove a wall");
    assert_contains(after(pty, "q"), "No path");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
