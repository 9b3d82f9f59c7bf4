/* How hunters come: by the shortest way, side by side, and round each other. */
#include <string.h>

#include "gridrogue/kit.h"
#include "rules/monsters/senses.h"
#include "support/test.h"
#include "support/test_game.h"

#define HUNTER "[player]\nhp = 999\n[monster hunter]\nglyph = m\nhp = 99\nsenses = always\n"

enum { WIDTH = 24, HEIGHT = 14 };

/* The steps between two cells of drawn rows, by relaxing every cell until nothing changes. */
static int32_t plain_distance(const char *rows, bool diagonals, gr_point from, gr_point to)
{
    int32_t distance[HEIGHT][WIDTH];
    memset(distance, 0x3f, sizeof distance);
    distance[from.y][from.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < WIDTH * HEIGHT * 9; i++) {
            const int x = i / 9 % WIDTH, y = i / 9 / WIDTH;
            const int nx = x + i % 3 - 1, ny = y + i % 9 / 3 - 1;
            if (nx < 0 || ny < 0 || nx >= WIDTH || ny >= HEIGHT ||
                (!diagonals && nx != x && ny != y) || rows[ny * (WIDTH + 1) + nx] == '#' ||
                rows[y * (WIDTH + 1) + nx] == '#' || rows[ny * (WIDTH + 1) + x] == '#' ||
                distance[ny][nx] <= distance[y][x] + 1)
                continue;
            distance[ny][nx] = distance[y][x] + 1;
            changed = true;
        }
    }
    return distance[to.y][to.x];
}

TEST_EACH(a_lone_hunter_arrives_in_the_shortest_number_of_turns, 40)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    const bool diagonals = _i % 2;
    const gr_point player = {1, 1}, hunter = {WIDTH - 2, HEIGHT - 2};
    char rows[HEIGHT * (WIDTH + 1) + 1] = {0};
    int32_t shortest;
    do {
        for (int i = 0; i < HEIGHT * (WIDTH + 1); i++)
            rows[i] =
                (char)(i % (WIDTH + 1) == WIDTH ? '\n' : "###+......"[gr_rng_below(&rng, 10)]);
        rows[0] = '>';
        rows[player.y * (WIDTH + 1) + player.x] = '@';
        rows[hunter.y * (WIDTH + 1) + hunter.x] = 'm';
        shortest = plain_distance(rows, diagonals, player, hunter);
    } while (shortest > WIDTH * HEIGHT);

    const struct game *game = begin(diagonals ? HUNTER : "[level]\nmoves = 4\n" HUNTER, rows);
    repeat("wait", shortest - 1);
    ck_assert_int_eq(game->player.hp, 999);
    say("wait");
    ck_assert_int_eq(game->player.hp, 998);
}

TEST_EACH(four_hunters_do_not_cross_a_hall_in_single_file, 2)
{
    begin(_i ? HUNTER : "[level]\nmoves = 4\n" HUNTER, "mmmm......................\n"
                                                       "..........................\n"
                                                       "..........................\n"
                                                       "..........................\n"
                                                       "..........................\n"
                                                       "..........................\n"
                                                       "..........................\n"
                                                       "..........................\n"
                                                       "..........................\n"
                                                       ">........................@\n");
    /* In single file, all four would pass through the same cells. */
    unsigned visitors[10][26] = {{0}};
    for (int turn = 0; turn < 18; turn++) {
        say("wait");
        for (size_t i = 0; i < 4; i++)
            visitors[monster(i)->at.y][monster(i)->at.x] |= 1U << i;
    }
    int cells = 0;
    for (int i = 0; i < 10 * 26; i++)
        cells += visitors[i / 26][i % 26] != 0;
    ck_assert_int_ge(cells, 36);
}

TEST(hunters_in_a_corridor_all_advance_each_turn)
{
    begin(HUNTER, "mm.#@>\n"
                  "##m#.#\n"
                  "##m#.#\n"
                  "##...#\n");
    say("wait wait");
    assert_point(monster(3)->at, 3, 3);
    assert_point(monster(2)->at, 2, 3);
    assert_point(monster(1)->at, 2, 1);
    assert_point(monster(0)->at, 2, 0);
}

TEST(a_blocked_hunter_takes_the_other_way)
{
    begin(HUNTER, ">..@.mm....\n"
                  "#.########.\n"
                  "#..........\n");
    repeat("wait", 22);
    assert_point(monster(0)->at, 4, 0);
    assert_point(monster(1)->at, 2, 0);
}

TEST(so_does_one_that_must_lose_sight_of_the_player_to_do_it)
{
    begin("[player]\nhp = 999\n[monster hunter]\nglyph = m\nhp = 99\n", ">..@.mm....\n"
                                                                        "#.########.\n"
                                                                        "#..........\n");
    repeat("wait", 22);
    assert_point(monster(1)->at, 2, 0);
}

TEST(with_no_other_way_it_queues_and_steps_up_when_it_can)
{
    const struct game *game =
        begin("[monster hunter]\nglyph = m\nhp = 3\nsenses = always\n", ">@.mm.\n");
    repeat("wait", 4);
    assert_point(monster(1)->at, 3, 0);
    say("e");
    assert_point(monster(1)->at, 2, 0);
    ck_assert_int_eq(game->kills, 1);
}

TEST(hunters_surround_a_player_in_the_open)
{
    const struct game *game = begin(HUNTER, "...........\n"
                                            ".......mmmm\n"
                                            "..@....mmmm\n"
                                            "...........\n"
                                            ">..........\n");
    repeat("wait", 14);
    const int32_t before = game->player.hp;
    say("wait");
    ck_assert_int_eq(before - game->player.hp, 8);
}

TEST(two_searchers_do_not_keep_each_other_searching_for_ever)
{
    struct game *game =
        begin("[level]\nsight = 1\n[monster fish]\nglyph = F\ngait = swim\n", "FF...@>\n");

    monster_alert(game, monster(0), game->player.at);
    repeat("wait", 200);
    ck_assert(monster(0)->state == STATE_WANDERING && monster(1)->state == STATE_WANDERING);
}

TEST(a_hunter_pushes_past_a_sleeper)
{
    begin(HUNTER "[monster dozer]\nglyph = z\nstate = asleep\n", ">@....zm\n");
    say("wait");
    assert_point(monster(1)->at, 6, 0);
    ck_assert_int_ne(monster(0)->state, STATE_ASLEEP);
}

static const struct {
    int speed, cells;
} paces[] = {{50, 4}, {100, 8}, {150, 12}, {200, 16}};

TEST_EACH(speed_is_cells_in_a_hundred_turns, ROWS(paces))
{
    char *sections = gr_format_text(HUNTER "speed = %d\n", paces[_i].speed);
    begin(sections, "m....................@>\n");
    free(sections);
    repeat("wait", 8);
    ck_assert_int_eq(monster(0)->at.x, paces[_i].cells);
}

TEST(water_slows_a_hunter_as_it_does_the_player)
{
    begin(HUNTER, "m~~.......@>\n");
    repeat("wait", 6);
    ck_assert_int_eq(monster(0)->at.x, 4);
}

TEST(a_wanderer_far_away_lies_dormant_until_the_player_is_near)
{
    char rows[] = "@>..........................................................m...\n";
    const struct game *game = begin("[monster rover]\nglyph = m\n", rows);
    say("rest");
    ck_assert_uint_eq(game->active.count, 0);
    assert_point(monster(0)->at, 60, 0);
    repeat("e", 21);
    ck_assert_uint_eq(game->active.count, 1);
}

#define LAVA "[terrain lava]\nglyph = L\nharm = 5\n[monster orc]\nlike = orc\nsenses = always\n"

static const struct {
    const char *rows;
    int32_t orc_hp;
    bool arrives;
} lava_fields[] = {
    {">@.LL.o\n...LL..\n.......\n", 13, true}, /* round */
    {">@.L.o\n", 8, true},                     /* across, as there is no way round */
    {">@.LLL.o\n", 3, false},                  /* but never to its death */
};

TEST_EACH(a_hunter_goes_round_lasting_harm, ROWS(lava_fields))
{
    const struct game *game = begin(LAVA, lava_fields[_i].rows);
    repeat("wait", 8);
    ck_assert_int_eq(monster(0)->hp, lava_fields[_i].orc_hp);
    ck_assert_int_eq(game->player.hp < 20, lava_fields[_i].arrives);
}

TEST(a_thief_does_not_flee_into_lava)
{
    begin(LAVA "[player]\nitems = dart 3\n", "@t.LL.....\n...LL.....\n.........>\n");
    repeat("wait", 12);
    ck_assert_int_eq(monster(0)->hp, monster(0)->max_hp);
    ck_assert_int_gt(monster(0)->at.x, 4);
}
