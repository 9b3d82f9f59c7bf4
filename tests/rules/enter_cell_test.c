/* What each terrain does to each gait, and to the player, as the game plays it. */
#include "gridrogue/kit.h"
#include "support/test.h"
#include "support/test_game.h"

#define TERRAINS                                                                                   \
    "[terrain lava]\nglyph = L\nharm = 3\n"                                                        \
    "[terrain acid]\nglyph = A\nlike = water\nharm = 2\n"                                          \
    "[terrain mud]\nglyph = M\ncost = 3\n"                                                         \
    "[terrain jammed]\nglyph = J\nlike = spiked_door\n"                                            \
    "[terrain plaster]\nglyph = P\nlike = wall\nbreaks_to = mud\n"                                 \
    "[terrain ice]\nglyph = C\nharm = 1\nsprings_to = water\n"                                     \
    "[terrain fire_door]\nglyph = F\nlike = door\nharm = 5\n"

enum { NEVER = 0 };

/* A hunter must cross `glyph` to reach the player. `turns` is how long it takes to get past it. */
static const struct {
    const char *gait;
    char glyph;
    int32_t turns, harm;
    const char *left;
} crossings[] = {
    {"walk", '.', 2, 0, "floor"},
    {"walk", '~', 3, 0, "water"},
    {"walk", 'M', 4, 0, "mud"},
    {"walk", '+', 2, 0, "open door"},
    {"walk", '^', 2, 4, "floor"},
    {"walk", 'C', 2, 1, "water"},
    {"walk", 'F', 2, 5, "open door"},
    {"walk", '=', NEVER, 0, "locked door"},
    {"walk", 'J', NEVER, 0, "jammed"},
    {"walk", 'P', NEVER, 0, "plaster"},
    {"paws", '\'', 2, 0, "open door"},
    {"paws", '~', 3, 0, "water"},
    {"paws", '+', NEVER, 0, "door"},
    {"smash", '+', 2, 0, "floor"},
    {"smash", 'J', 4, 0, "floor"},
    {"smash", 'P', 4, 0, "mud"},
    {"smash", '=', NEVER, 0, "locked door"},
    {"smash", '#', NEVER, 0, "wall"},
    {"fly", 'M', 2, 0, "mud"},
    {"fly", '^', 2, 0, "trap"},
    {"fly", 'L', 2, 0, "lava"},
    {"fly", '+', NEVER, 0, "door"},
    {"swim", '~', 2, 0, "water"},
    {"swim", 'A', 2, 0, "acid"},
    {"swim", '.', NEVER, 0, "floor"},
};

TEST_EACH(a_gait_decides_what_a_cell_costs_and_does, ROWS(crossings))
{
    const bool swims = strcmp(crossings[_i].gait, "swim") == 0;
    char *sections =
        gr_format_text(TERRAINS "[monster x]\nglyph = x\nhp = 9\nsenses = always\ngait = %s\n",
                       crossings[_i].gait);
    char *rows = gr_format_text("x%c%c@>\n", crossings[_i].glyph, swims ? '~' : '.');
    const struct game *game = begin(sections, rows);

    while (monster(0)->at.x < 2 && game->turn < 9)
        say("wait");
    ck_assert_int_eq(monster(0)->at.x < 2 ? NEVER : game->turn, crossings[_i].turns);
    ck_assert_int_eq(9 - monster(0)->hp, crossings[_i].harm);
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){1, 0})->info.name, crossings[_i].left);
    free(sections);
    free(rows);
}

static const struct {
    char glyph;
    int32_t turns, harm;
    const char *left;
} steps[] = {
    {'.', 1, 0, "floor"},
    {'"', 1, 0, "tall grass"},
    {'~', 2, 0, "water"},
    {'M', 3, 0, "mud"},
    {'A', 2, 2, "acid"},
    {'L', 1, 3, "lava"},
    {'^', 1, 4, "floor"},
    {'C', 1, 1, "water"},
    {'+', 1, 0, "open door"},
    {'J', 1, 0, "open door"},
    {'F', 1, 5, "open door"},
    {'P', NEVER, 0, "plaster"},
    {'=', NEVER, 0, "locked door"},
};

TEST_EACH(terrain_decides_what_the_players_step_costs_and_does, ROWS(steps))
{
    const struct game *game = begin(TERRAINS, (char[]){'@', steps[_i].glyph, '>', '\n', '\0'});

    say("e");
    ck_assert_int_eq(game->turn, steps[_i].turns);
    ck_assert_int_eq(20 - game->player.hp, steps[_i].harm);
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){1, 0})->info.name, steps[_i].left);
}

TEST(a_swimmer_wanders_through_liquid_that_harms_others)
{
    begin(TERRAINS "[monster fish]\nglyph = f\ngait = swim\nsenses = scent\n",
          "@>...\n#####\nAAfAA\n");
    bool moved = false;

    for (int turn = 0; turn < 200 && !moved; turn++) {
        say("wait");
        moved = monster(0)->at.x != 2;
    }
    ck_assert(moved);
    ck_assert_int_eq(monster(0)->hp, monster(0)->max_hp);
}

TEST(a_levels_own_door_closes_to_itself_and_stays_unlocked)
{
    const struct game *game = begin(
        "[terrain portcullis]\nglyph = P\nshown = |\nlike = locked_door\nopaque = no\n", "@(P.>\n");

    say("e e e close");
    assert_contains(say("map"), "..|@>");
    assert_contains(say("look w"), "Portcullis.");
    ck_assert(!floor_terrain(game->floor, (gr_point){2, 0})->opaque);
    say("w e close");
    assert_contains(say("look w status"), "Portcullis.");
    ck_assert_int_eq(game->turn, 7);
}

TEST(a_level_says_what_its_terrain_closes_jams_and_floods_to)
{
    begin("[player]\nitems = spike, flood\n"
          "[terrain hatch]\nglyph = H\ncloses_to = lid\njams_to = wall\nfloods_to = none\n"
          "[terrain lid]\nglyph = L\nopens_to = hatch\nfloods_to = none\n"
          "[terrain coals]\nglyph = K\nharm = 2\nfloods_to = grass\n",
          "H@K\"^>\n");

    assert_contains(say("close map"), "L@K");
    assert_contains(say("w e map"), "H@K");
    assert_contains(say("use flood 2,0 map"), "H@\"");
    assert_contains(say("use spike map"), "#@\"");
}

TEST(a_trait_makes_an_exit)
{
    const struct game *game = begin("[terrain well]\nglyph = W\ntraits = exit, liquid\n", "@W\n");

    say("e descend");
    ck_assert_int_eq(game->fate, FATE_WON);
}

TEST(wading_helps_only_in_liquid_and_light_feet_only_on_traps)
{
    const struct level *level =
        game_level(begin("[terrain mud]\ncost = 3\n[terrain lava]\nharm = 5\n", "@>\n"));
    const struct mover mover = {.light_feet = true, .wading = 1};

    ck_assert_int_eq(enter_cell(level_terrain(level, "water"), mover).turns, 1);
    ck_assert_int_eq(enter_cell(level_terrain(level, "mud"), mover).turns, 3);
    ck_assert_int_eq(enter_cell(level_terrain(level, "trap"), mover).harm, 0);
    ck_assert_int_eq(enter_cell(level_terrain(level, "lava"), mover).harm, 5);
}
