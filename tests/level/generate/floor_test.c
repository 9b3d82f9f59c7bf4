/* Floors, drawn and generated. */
#include "level/floor.h"

#include "gridrogue/kit.h"
#include "level/ini/schema.h"
#include "support/levels.h"
#include "support/test.h"

enum { SEEDS = 60 };

static const char *const layouts[] = {
#define LAYOUT(name, keyword, ...) keyword,
#include "level/generate/layout_list.h"
#undef LAYOUT
};

static const char kinds[] = "[monster mole]\nglyph = m\ndepth = 1-3\nasleep = 100\n"
                            "[monster ant]\nglyph = a\ndepth = 1-3\ngroup = 3\nasleep = 0\n"
                            "[monster pike]\nglyph = p\ndepth = 1-3\ngait = swim\n"
                            "[monster ogre]\nglyph = O\ndepth = 4-9\n"
                            "[item bun]\nglyph = b\ndepth = 1-3\n"
                            "[item cup]\nglyph = $\neffect = prize\n";

static struct level *load(const char *layout, const char *rest)
{
    char *text = gr_format_text("[level]\nbestiary = no\n%s%s\n%s%s", layout ? "generate = " : "",
                                layout ? layout : "", rest, kinds);
    struct level *level = load_clean(text);
    free(text);
    return level;
}

/* Runs `holds` on the floors of many seeds. */
static void for_many_seeds(const char *layout, const char *rest,
                           void (*holds)(const struct floor *floor))
{
    struct level *level = load(layout, rest);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct floor *floor = floor_build(level, seed, 1);
        require(!floor->left_out, "%s is left out with seed %d", floor->left_out->id, (int)seed);
        holds(floor);
        floor_free(floor);
    }
    level_free(level);
}

/* The 4-way steps between two cells without touching harm, or GR_UNREACHED. */
static int32_t safe_steps(const struct floor *floor, gr_point from, gr_point to)
{
    gr_grid *grid = gr_grid_new(floor->width, floor->height, GR_MOVES_4);
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++)
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            gr_grid_set(grid, cell,
                        floor_terrain(floor, cell)->cost > 0 && !floor_terrain(floor, cell)->harm,
                        true);
    gr_wave *wave = gr_wave_new(grid);
    gr_wave_flood(wave, &from, 1, 0);
    const int32_t steps = gr_wave_distance(wave, to);
    gr_wave_free(wave);
    gr_grid_free(grid);
    return steps;
}

TEST(a_drawn_floor_has_what_was_drawn_and_a_swimmer_is_in_water)
{
    struct level *level = load(NULL, "[map]\nrows =\n |#@bp>>|\n[room hall]\nrect = 1, 0, 2, 1\n");
    struct floor *floor = floor_build(level, 0, 1);
    const uint8_t terrain[] = {TERRAIN_WALL,  TERRAIN_FLOOR, TERRAIN_FLOOR,
                               TERRAIN_WATER, TERRAIN_EXIT,  TERRAIN_EXIT};
    ck_assert_mem_eq(floor->terrain, terrain, sizeof terrain);
    assert_point(floor->start, 1, 0);
    assert_point(floor->exit, 4, 0);
    assert_point(floor->items.at[0].at, 2, 0);
    ck_assert_str_eq(floor->monsters.at[0].kind->info.id, "pike");
    ck_assert_str_eq(floor->rooms.at[0].info.id, "hall");
    floor_free(floor);
    level_free(level);
}

TEST(a_choice_is_decided_by_weight)
{
    struct level *level =
        load(NULL, "[map]\nrows =\n |@?>|\n[choice c]\nglyph = ?\nof = bun 3, water 1\n");
    size_t buns = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct floor *floor = floor_build(level, seed, 1);
        require(floor->items.count + (floor->terrain[1] == TERRAIN_WATER) == 1,
                "not one of the two");
        buns += floor->items.count;
        floor_free(floor);
    }
    ck_assert(buns > 1400 && buns < 1600);
    level_free(level);
}

/* The weight is at the end, so going down the list for each cell would run out of time. */
TEST(the_longest_choice_is_decided_quickly_and_reaches_both_its_ends)
{
    enum { SIDE = 3000, HEAVY = 100 };
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    char row[SIDE - 1] = "";

    fputs("[choice c]\nglyph = ?\nof = grass 100", out);
    for (int i = 2; i < MAX_LISTED_IDS; i++)
        fputs(i < MAX_LISTED_IDS - HEAVY ? ", floor" : ", floor 10000", out);
    fputs(", water 100\n[map]\nrows =\n", out);
    memset(row, '?', sizeof row - 1);
    for (int y = 0; y < SIDE; y++)
        fprintf(out, " |%s%s|\n", y == 0 ? "@>" : "..", row);
    char *text = gr_strbuf_close(&buffer);
    struct level *level = load(NULL, text);
    struct floor *floor = floor_build(level, 0, 1);

    size_t counts[BUILTIN_TERRAIN_COUNT] = {0};
    for (size_t i = 0; i < floor_area(floor); i++)
        counts[floor->terrain[i]]++;
    ck_assert(counts[TERRAIN_GRASS] > 770 && counts[TERRAIN_GRASS] < 1010);
    ck_assert(counts[TERRAIN_WATER] > 770 && counts[TERRAIN_WATER] < 1010);
    floor_free(floor);
    level_free(level);
    free(text);
}

TEST_EACH(a_generated_floor_depends_on_seed_and_depth_alone, ROWS(layouts))
{
    struct level *level = load(layouts[_i], "");
    enum { FLOORS = 4 };
    struct floor *floors[FLOORS] = {floor_build(level, 1, 1), floor_build(level, 2, 1),
                                    floor_build(level, 1, 2), floor_build(level, 1, 1)};
    for (size_t i = 1; i < FLOORS; i++)
        ck_assert((memcmp(floors[0]->terrain, floors[i]->terrain, floor_area(floors[0])) == 0) ==
                  (i == 3));
    for (size_t i = 0; i < FLOORS; i++)
        floor_free(floors[i]);
    level_free(level);
}

static void everything_is_safely_reached(const struct floor *floor)
{
    const int32_t steps = safe_steps(floor, floor->start, floor->exit);
    require(steps > 30 && steps != GR_UNREACHED, "the exit is %d steps away", steps);
    GR_LIST_EACH (item, floor->items)
        require(safe_steps(floor, floor->start, item->at) != GR_UNREACHED, "an item is cut off");
    require(memchr(floor->terrain, TERRAIN_TRAP, floor_area(floor)), "there is no trap");
}

TEST_EACH(the_exit_is_far_and_traps_are_never_the_only_way, ROWS(layouts))
{
    for_many_seeds(layouts[_i], "scatter = trap 30, grass 10\n", everything_is_safely_reached);
}

static void monsters_are_where_they_belong(const struct floor *floor)
{
    gr_grid *grid = floor_grid(floor, GR_MOVES_8);
    gr_sight *sight = gr_sight_new(grid);
    gr_sight_cast(sight, floor->start, floor->level->sight);
    size_t ogres = 0;
    GR_LIST_EACH (monster, floor->monsters) {
        const uint32_t glyph = monster->kind->info.glyph;
        ogres += glyph == 'O';
        require(!gr_sight_sees(sight, monster->at), "a monster is in sight");
        require(safe_steps(floor, floor->start, monster->at) > 3, "a monster is near");
        require((glyph == 'p') == (floor_terrain(floor, monster->at)->base == TERRAIN_WATER),
                "out of its element");
        require(glyph != (monster->state == STATE_ASLEEP ? 'a' : 'm'), "in the wrong state");
        for (const struct monster_placement *other = floor->monsters.at; other < monster; other++)
            require(!gr_point_equal(other->at, monster->at), "two share a cell");
    }
    require(ogres == 2 && floor->monsters.count == 11 && floor->items.count == 5,
            "the counts are wrong");
    gr_sight_free(sight);
    gr_grid_free(grid);
}

TEST_EACH(monsters_suit_the_depth_and_the_ground_and_keep_from_the_start, ROWS(layouts))
{
    for_many_seeds(layouts[_i],
                   "monsters = 9\nitems = 4\nsupplies = ogre 2, cup\nscatter = water 15\n",
                   monsters_are_where_they_belong);
}

static void the_prize_is_far_from_both_ends(const struct floor *floor)
{
    require(floor->items.count == 1 && strcmp(floor->rooms.at[0].info.name, "Crypt") == 0,
            "no vault");
    const gr_point prize = floor->items.at[0].at;
    require(gr_rect_contains(floor->rooms.at[0].rect, prize), "the room is elsewhere");
    const int32_t in = safe_steps(floor, floor->start, prize);
    const int32_t out = safe_steps(floor, prize, floor->exit);
    require(in != GR_UNREACHED && in > 20 && out > 12, "%d steps in and %d out", in, out);
}

TEST_EACH(an_always_vault_is_placed_far_from_both_ends_and_joined_even_if_sealed, ROWS(layouts))
{
    for_many_seeds(layouts[_i],
                   "items = 0\n[vault crypt]\nname = Crypt\nalways = yes\nrows =\n"
                   " | ##### |\n |##.$.##|\n | ##### |\n",
                   the_prize_is_far_from_both_ends);
}

static void swimmers_have_water(const struct floor *floor)
{
    require(floor->monsters.count == 3, "there are %zu monsters", floor->monsters.count);
    GR_LIST_EACH (pike, floor->monsters)
        require(floor_terrain(floor, pike->at)->base == TERRAIN_WATER, "a pike is on land");
}

TEST(a_swimmer_that_is_supplied_to_a_dry_floor_brings_its_water)
{
    for_many_seeds("caves", "monsters = 0\nsupplies = pike 3\n", swimmers_have_water);
}

TEST(swimmers_are_drawn_into_the_lakes_of_a_cavern)
{
    for_many_seeds("cavern",
                   "depth = 20\nmonsters = 3\n[monster eel]\nglyph = e\ndepth = 20\ngait = swim\n",
                   swimmers_have_water);
}

static void no_lake_is_in_the_way(const struct floor *floor)
{
    require(floor_has_terrain(floor, TERRAIN_WATER), "there is no water");
    everything_is_safely_reached(floor);
}

/* The water harms, so that safe_steps keeps out of it. */
TEST_EACH(nobody_has_to_wade_even_where_a_vault_covers_a_bridge, 2)
{
    for_many_seeds(_i ? "town" : "cavern",
                   "size = 100x50\nvaults = 12\nscatter = trap 30\n[terrain water]\nharm = 1\n"
                   "[vault v]\nrows =\n | ###|\n |#..#|\n |####|\n",
                   no_lake_is_in_the_way);
}

static size_t count_bridge_cells(const char *definition)
{
    char *rest = gr_format_text("size = 150x60\n[terrain bridge]\nglyph = :\n%s\n", definition);
    struct level *level = load("cavern", rest);
    struct floor *floor = floor_build(level, 0, 1);
    size_t count = 0;

    for (size_t i = 0; i < floor_area(floor); i++)
        count += level->terrains.at[floor->terrain[i]].info.glyph == ':';
    floor_free(floor);
    level_free(level);
    free(rest);
    return count;
}

TEST(bridges_are_of_the_terrain_called_bridge_if_that_is_safe_to_cross)
{
    ck_assert_uint_gt(count_bridge_cells(""), 20);
    ck_assert_uint_eq(count_bridge_cells("harm = 1"), 0);
    ck_assert_uint_eq(count_bridge_cells("like = wall"), 0);
}

static void some_room_has_a_door(const struct floor *floor)
{
    require(floor_has_terrain(floor, TERRAIN_DOOR), "there is no door");
}

TEST_EACH(halls_and_houses_have_doors, 2)
{
    for_many_seeds(_i ? "town" : "halls", "size = 100x40\n", some_room_has_a_door);
}

TEST(of_several_always_vaults_that_hold_the_start_each_floor_has_one)
{
    struct level *level = load("rooms", "[vault cell]\nalways = yes\nrows =\n |@|\n"
                                        "[vault pool]\nalways = yes\nweight = 30\nrows =\n |~@|\n");
    int pools = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct floor *floor = floor_build(level, seed, 1);
        const struct room *vault = &floor->rooms.at[0];

        ck_assert(!floor->left_out && gr_rect_contains(vault->rect, floor->start));
        pools += strcmp(vault->info.id, "pool") == 0;
        floor_free(floor);
    }
    ck_assert(pools > SEEDS / 2 && pools < SEEDS - 5);
    level_free(level);
}

TEST(a_supply_that_finds_no_room_is_named)
{
    struct level *level = load("rooms", "size = 21x11\nsupplies = bun 500\n");
    struct floor *floor = floor_build(level, 0, 1);

    ck_assert_str_eq(floor->left_out->id, "bun");
    floor_free(floor);
    level_free(level);
}

TEST(a_vault_is_turned_and_mirrored_in_all_eight_ways)
{
    struct level *level =
        load("rooms", "items = 0\nmonsters = 0\nvaults = 1\n[vault v]\nrows =\n |m..|\n |..b|\n");
    bool poses[5][5] = {{false}};
    int count = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct floor *floor = floor_build(level, seed, 1);
        const gr_point from = floor->monsters.at[0].at;
        const gr_point to = floor->items.at[0].at;
        count += !poses[to.x - from.x + 2][to.y - from.y + 2];
        poses[to.x - from.x + 2][to.y - from.y + 2] = true;
        floor_free(floor);
    }
    ck_assert_int_eq(count, 8);
    level_free(level);
}

static void rooms_are_named_and_walls_have_faces(const struct floor *floor)
{
    require(floor->rooms.count >= 3, "too few rooms");
    GR_LIST_EACH (room, floor->rooms)
        require(strcmp(room->info.description, "Damp.") == 0, "%s does not suit", room->info.id);
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            bool faced = false;
            for (int direction = 0; direction < GR_DIRECTIONS; direction++)
                faced |=
                    floor_terrain(floor, gr_neighbour(cell, (gr_direction)direction))->cost > 0;
            require(faced == (floor_terrain(floor, cell)->base != TERRAIN_ROCK), "at %d,%d", cell.x,
                    cell.y);
        }
    }
}

TEST_EACH(rooms_take_places_that_suit_and_buried_wall_is_rock, ROWS(layouts))
{
    char *places =
        gr_format_text("[place a]\ndescription = Damp.\nlayout = %s\n[place b]\nlayout = "
                       "%s\n[place c]\ndepth = 2\n",
                       layouts[_i], layouts[(_i + 1) % ROWS(layouts)]);
    for_many_seeds(layouts[_i], places, rooms_are_named_and_walls_have_faces);
    free(places);
}
