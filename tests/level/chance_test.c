/* Stacks, and the chances that a drawn map or a vault can hold. */
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

enum { SEEDS = 40 };

TEST(a_stack_puts_its_things_on_its_terrain)
{
    const struct game *game = begin("[object crate]\n[stack a]\nglyph = A\nof = start, water\n"
                                    "[stack b]\nglyph = B\nof = grass, crate, key\n",
                                    "AB>\n");

    ck_assert_str_eq(floor_terrain(game->floor, game->player.at)->info.id, "water");
    ck_assert_str_eq(floor_terrain(game->floor, (gr_point){1, 0})->info.id, "grass");
    ck_assert(game_object_at(game, (gr_point){1, 0}) && game_pile_at(game, (gr_point){1, 0}));
}

TEST(a_deal_gives_exactly_its_things_and_any_cell_may_get_them)
{
    const char *file =
        write_level("deal.ini", "[choice c]\nglyph = ?\ndeal = key 1, rat 2\n", "????@>\n");
    unsigned cells = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const struct game *game = begin_file(file, seed);
        ck_assert(game->piles.count == 1 && game->monsters.count == 2);
        cells |= 1U << game->piles.at[0].at.x;
    }
    ck_assert_uint_eq(cells, 15);
}

TEST(one_roll_gives_all_cells_one_result)
{
    const char *file =
        write_level("once.ini", "[choice c]\nglyph = ?\nof = key, water\nroll = once\n", "???@>\n");
    unsigned counts = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++)
        counts |= 1U << begin_file(file, seed)->piles.count;
    ck_assert_uint_eq(counts, 1 << 0 | 1 << 3);
}

TEST(any_monster_is_one_of_the_depth_plus_so_many)
{
    begin("[level]\nbestiary = no\n[monster near]\ndepth = 1-2\n[monster far]\ndepth = 3-4\n"
          "[choice a]\nglyph = a\nany = monster\n[choice b]\nglyph = b\nany = monster\ndeeper = 2\n"
          "[choice c]\nglyph = c\nany = monster\ndeeper = 9\n",
          "abc@>\n");
    ck_assert_str_eq(monster(0)->kind->info.id, "near");
    ck_assert_str_eq(monster(1)->kind->info.id, "far");
    ck_assert_str_eq(monster(2)->kind->info.id, "far");
}

TEST(what_is_strewn_lies_on_bare_ground_in_its_room)
{
    const char *file = write_level(
        "strew.ini", "[level]\nstrew = key in den\n[room den]\nrect = 0,0,5,1\n", ".~@.#..>\n");
    unsigned cells = 0;

    for (uint64_t seed = 0; seed < SEEDS; seed++)
        cells |= 1U << begin_file(file, seed)->piles.at[0].at.x;
    ck_assert_uint_eq(cells, 1 << 0 | 1 << 3);
}

TEST(a_vault_can_hold_the_start_and_bring_its_events)
{
    write_file("cell.ini", "[terrain lever]\nglyph = L\nlike = wall\n"
                           "[vault cell]\nalways = yes\nrows =\n |LLL|\n |L@L|\n |L+L|\n"
                           "[event wake]\nwhen = enter cell\nchange = lever to grass in cell\n");
    write_file("floor.ini", "[level]\ngenerate = rooms\ninclude = cell.ini\n");

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const struct game *game = begin_file("floor.ini", seed);
        ck_assert_str_eq(
            floor_terrain(game->floor, gr_neighbour(game->player.at, GR_NORTH_EAST))->info.id,
            "grass");
    }
}

static size_t count_cells(const struct floor *floor, const char *id)
{
    size_t count = 0;

    for (size_t i = 0; i < floor_area(floor); i++)
        count += strcmp(floor->level->terrains.at[floor->terrain[i]].info.id, id) == 0;
    return count;
}

TEST(a_generated_floor_has_its_exits_breaches_fixtures_and_furnished_places)
{
    write_file(
        "floor.ini",
        "[level]\ngenerate = town\nexits = up, down\nbreaches = hole 2\nstrew = lamp 4\n"
        "[terrain up]\nlike = exit\n[terrain down]\nlike = exit\n[terrain hole]\ntraits = narrow\n"
        "[terrain lamp]\nlike = wall\n[terrain grille]\nlike = door\n[terrain moss]\n"
        "[place cell]\nfill = moss 50\ndoors = grille\n");

    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const struct floor *floor = begin_file("floor.ini", seed)->floor;
        ck_assert(count_cells(floor, "up") == 1 && count_cells(floor, "down") == 1 &&
                  count_cells(floor, "exit") == 0);
        ck_assert(count_cells(floor, "hole") == 2 && count_cells(floor, "lamp") == 4);
        ck_assert(count_cells(floor, "moss") > 20 && count_cells(floor, "grille") > 0);
    }
}
