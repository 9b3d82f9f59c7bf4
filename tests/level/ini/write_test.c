/* What is written reads back as the same level. */
#include <string.h>

#include "level/load.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/test.h"

static void assert_written_as(const char *text, const char *wanted)
{
    struct level *level = load_clean(text);
    char *got = written(level, WRITE_TIDY);

    ck_assert_str_eq(got, wanted);
    free(got);
    level_free(level);
}

TEST(a_tidy_level_holds_only_what_differs)
{
    use_small_bestiary();
    write_file("more.ini", "[terrain lava]\nlike = water\nharm = 3\ncost = 2\n");
    assert_written_as("[level]\nsight = 8\nmoves = 4\ninclude = more.ini\n[player]\nhp = 20\n"
                      "[monster rat]\nlike = rat\nhp = 9\n[item hat]\nglyph = !\npower = 5\n"
                      "[map]\nrows = |@r!>|\n[room hall]\nname = hall\nrect = 0,0,2,1\n",

                      "[level]\nname = level\nmoves = 4\n\n"
                      "[map]\nrows =\n  |@r!>|\n\n"
                      "[room hall]\nrect = 0, 0, 2, 1\n\n"
                      "[terrain lava]\nlike = water\nharm = 3\n\n"
                      "[monster rat]\nlike = rat\nhp = 9\n\n"
                      "[item hat]\nglyph = !\n");
}

TEST(a_self_contained_level_needs_no_other_file)
{
    use_small_bestiary();
    write_file("more.ini", "[monster ogre]\nlike = hound\nglyph = O\n");
    struct level *level = load_clean("[level]\ninclude = more.ini\n[map]\nrows = |@Or>|\n");
    char *text = written(level, WRITE_SELF_CONTAINED);

    write_file("game/bestiary.ini", "broken");
    ck_assert_int_eq(remove("more.ini"), 0);
    struct level *again =
        level_load_text("saved.ini", text, strlen(text), NEED_TO_PLAY, &(gr_diagnostics){0});
    ck_assert_ptr_nonnull(again);
    ck_assert_int_eq(level_monster(again, "ogre")->speed, 150);
    ck_assert_uint_eq(level_files(again)->documents.count, 1);
    free(text);
    level_free(level);
    level_free(again);
}

/* ---- Random levels --------------------------------------------------------------------------- */

static const char *pick(gr_rng *rng, const char *const *texts)
{
    uint32_t count = 0;

    while (texts[count])
        count++;
    return texts[gr_rng_below(rng, count)];
}

#define ANY(...) pick(rng, (const char *const[]){__VA_ARGS__, NULL})

/* Writes one of the values, or leaves the key out. */
#define MAYBE(key, ...)                                                                            \
    (void)(gr_rng_below(rng, 2) && fprintf(file, "%s = %s\n", key, ANY(__VA_ARGS__)))

static void write_random_identity(FILE *file, gr_rng *rng)
{
    MAYBE("name", "Old One", "\" padded \"", "\"a ; b\"", "Cell # 3", "\"a  # b\"",
          "\"\"quoted\"\"", "洞窟");
    MAYBE("description", "", "\"Hi,\" it says", "one\n  two", "a 5\"\n  \"; nail\"", "a = b: [c]");
}

static void write_random_kinds(FILE *file, gr_rng *rng)
{
    fprintf(file, "[monster %s]\n", ANY("rat", "hound", "ogre"));
    write_random_identity(file, rng);
    MAYBE("like", "rat", "hound");
    MAYBE("glyph", "r", "O", "ж");
    MAYBE("shown", "r", "\";\"", "\"", "@");
    MAYBE("senses", "scent", "always, sight");
    MAYBE("depth", "none", "4", "1-999");

    fprintf(file, "[item %s]\n", ANY("potion", "gold_key"));
    MAYBE("like", "key", "potion");
    MAYBE("glyph", "!", "\";\"");
    MAYBE("count", "1", "3");

    fprintf(file, "[terrain %s]\n", ANY("gate", "lava"));
    MAYBE("like", "locked_door", "water", "floor");
    MAYBE("glyph", "none", "G");
    MAYBE("opaque", "yes", "no");
    fprintf(file, "[terrain %s]\n", ANY("water", "floor"));
    MAYBE("noise", "0", "9");
    MAYBE("shown", "_", "~");

    fprintf(file, "[choice %s]\nof = %s\n", ANY("foe", "luck"), ANY("rat", "trap 2, potion 9"));
    MAYBE("glyph", "1", "h");
    fprintf(file, "[vault %s]\nrows = |%s|\n", ANY("den", "pool"), ANY("~ ~", "#(#"));
    MAYBE("always", "yes");
    fprintf(file, "[upgrade u]\ntalent = %s\n[place p]\n", ANY("health", "quiet"));
    MAYBE("layout", "any", "maze");
}

static void write_random_level(FILE *file, gr_rng *rng)
{
    fputs("[level]\ninclude = more.ini\n", file);
    write_random_identity(file, rng);
    MAYBE("next", "last.ini");
    MAYBE("moves", "4", "8");
    if (gr_rng_below(rng, 2)) {
        fputs("generate = caves\n", file);
        MAYBE("size", "56x20", "21x11");
        MAYBE("monsters", "auto", "0");
        MAYBE("supplies", "potion 2, rat");
    } else {
        fputs("[map]\nrows =\n |@\" #|\n |>(=~|\n[room a_b]\nrect = 1, 0, 2, 2\n", file);
        write_random_identity(file, rng);
    }
    fputs("[test t]\nplay = e e\nexpect = x=2\n[player]\n", file);
    MAYBE("items", "key 2, potion");
    write_random_kinds(file, rng);
}

/* Some draws take away a glyph that the bestiary's vault uses, and are drawn again. */
static struct level *load_random_level(gr_rng *rng)
{
    struct level *level = NULL;

    while (!level) {
        FILE *file = fopen("more.ini", "w");
        write_random_kinds(file, rng);
        fclose(file);
        file = fopen("level.ini", "w");
        write_random_level(file, rng);
        fclose(file);
        level = level_load("level.ini", NEED_TO_PLAY, &(gr_diagnostics){0});
    }
    return level;
}

/* The self-contained text has every value in it, so levels for which it is the same are equal. */
static void assert_survives(const struct level *level, enum write_style style)
{
    char *text = written(level, style);
    struct level *again = load_clean_file(write_file("again.ini", text));
    char *text_again = written(again, style);
    char *whole = written(level, WRITE_SELF_CONTAINED);
    char *whole_again = written(again, WRITE_SELF_CONTAINED);

    require(strcmp(text, text_again) == 0, "it changed on being written again:\n%s", text);
    require(strcmp(whole, whole_again) == 0, "it read back as another level:\n%s", text);
    require(strcmp(level->info.description, again->info.description) == 0, "%s", text);
    free(text);
    free(text_again);
    free(whole);
    free(whole_again);
    level_free(again);
}

TEST_EACH(a_level_reads_back_as_it_was_written, 8)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);

    use_small_bestiary();
    write_file("last.ini", TINY_MAP);
    for (int i = 0; i < 25; i++) {
        struct level *level = load_random_level(&rng);
        assert_survives(level, WRITE_TIDY);
        assert_survives(level, WRITE_SELF_CONTAINED);
        level_free(level);
    }
}

TEST(a_written_floor_has_the_same_cells_even_of_kinds_without_glyphs)
{
    use_small_bestiary();
    struct level *level = load_clean("[level]\ngenerate = rooms\nsupplies = ghost 3, potion 2\n"
                                     "scatter = moss 10\n[monster ghost]\n[terrain moss]\n");
    struct floor *floor = floor_build(level, 1, 2);
    FILE *file = fopen("floor.ini", "w");
    floor_write(floor, file);
    fclose(file);

    struct level *drawn = load_clean_file("floor.ini");
    struct floor *again = floor_build(drawn, 0, 1);
    ck_assert_uint_eq(again->monsters.count, floor->monsters.count);
    ck_assert_uint_eq(again->items.count, 2);
    ck_assert_uint_eq(again->rooms.count, floor->rooms.count);
    assert_point(again->start, floor->start.x, floor->start.y);
    ck_assert_mem_eq(again->terrain, floor->terrain, floor_area(floor));
    floor_free(floor);
    floor_free(again);
    level_free(level);
    level_free(drawn);
}

TEST(a_written_floor_keeps_what_things_stand_on_and_the_rooms_of_its_events)
{
    use_small_bestiary();
    struct level *level =
        load_clean("[terrain plate]\n[object crate]\n[room hall]\nrect = 0,0,4,1\n"
                   "[stack stack3]\nglyph = A\nof = plate, potion, crate\n[stack b]\nglyph = B\nof "
                   "= water, start\n"
                   "[event e]\nwhen = enter hall\nsay = Hm.\n[map]\nrows =\n |ABA>|\n");
    struct floor *floor = floor_build(level, 0, 1);
    FILE *file = fopen("floor.ini", "w");
    floor_write(floor, file);
    fclose(file);

    struct level *drawn = load_clean_file("floor.ini");
    struct floor *again = floor_build(drawn, 0, 1);
    ck_assert_mem_eq(again->terrain, floor->terrain, floor_area(floor));
    ck_assert_uint_eq(again->objects.count, 2);
    ck_assert_uint_eq(again->items.count, 2);
    assert_point(again->start, 1, 0);
    ck_assert_str_eq(again->rooms.at[0].info.id, "hall");
    floor_free(floor);
    floor_free(again);
    level_free(level);
    level_free(drawn);
}

TEST(a_written_floor_leaves_the_vaults_that_made_it_alone)
{
    use_small_bestiary();
    struct level *level = load_clean("[level]\ngenerate = rooms\nvaults = 0\nmonsters = 0\n");
    struct floor *floor = floor_build(level, 1, 1);
    FILE *file = fopen("floor.ini", "w");
    floor_write(floor, file);
    fclose(file);

    assert_lacks(read_file("floor.ini"), "[vault");
    level_free(load_clean_file("floor.ini"));
    floor_free(floor);
    level_free(level);
}

TEST(a_file_of_definitions_is_written_without_settings_that_would_need_a_map)
{
    use_small_bestiary();
    struct level *level = load_clean("[level]\nbestiary = no\n[item gem]\npower = 2\n");
    char *text = written(level, WRITE_TIDY);

    ck_assert_str_eq(text, "[level]\nbestiary = no\n\n[item gem]\npower = 2\n");
    assert_survives(level, WRITE_SELF_CONTAINED);
    free(text);
    level_free(level);
}
