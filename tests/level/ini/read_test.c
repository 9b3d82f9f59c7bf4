/* What level files mean. */
#include <string.h>

#include "gridrogue/kit.h"
#include "level/glyph_map.h"
#include "level/ini/schema.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/test.h"

static struct symbol symbol_at(const struct level *level, int32_t x)
{
    return level->legend.at[level->glyph_map.cells[x]];
}

TEST(a_level_needs_only_a_map)
{
    struct level *level = load_clean_file(write_file("Old_Mine.ini", TINY_MAP));

    ck_assert_str_eq(level->info.name, "Old Mine");
    ck_assert_int_eq(level->moves, GR_MOVES_8);
    ck_assert_int_eq(level->sight, 8);
    ck_assert_int_eq(level->player.hp, 20);
    ck_assert_int_eq(level->glyph_map.width, 3);
    ck_assert_mem_eq(level->glyph_map.cells, ((uint8_t[]){CODE_START, TERRAIN_FLOOR, TERRAIN_EXIT}),
                     3);
    level_free(level);
}

TEST(a_level_plays_without_a_bestiary)
{
    setenv("GRIDROGUE_LEVELS", "nowhere", 1);
    struct level *level = load_clean("[map]\nrows = |@(=>|\n");

    ck_assert_uint_eq(level->monsters.count, 0);
    ck_assert_ptr_eq(level->terrains.at[TERRAIN_LOCKED_DOOR].key, level_item(level, "KEY"));
    for (enum builtin_terrain terrain = 0; terrain < BUILTIN_TERRAIN_COUNT; terrain++)
        ck_assert_int_eq(level->terrains.at[terrain].base, terrain);
    level_free(level);
}

TEST(only_what_is_needed_must_be_there)
{
    gr_diagnostics diagnostics = {0};
    struct level *level =
        level_load(write_file("a.ini", "[level]\nnext = lost.ini\n[map]\nrows = |...|\n"),
                   NEED_FLOOR, &diagnostics);

    ck_assert_ptr_nonnull(level);
    ck_assert_ptr_null(level_load(write_file("b.ini", "[item a]\n"), NEED_FLOOR, &diagnostics));
    level_free(level);
}

#define CLEAN                                                                                      \
    "[level]\nname = A b\nmoves = 4\n[map]\nrows =\n  |@x\" #|\n  |>....|\n"                       \
    "[monster ogre]\nglyph = x\ncolour = grey\ndepth = 2-5\ndescription = Big: and so = slow.\n"

static const char *const untidy[] = {
    "\xEF\xBB\xBF[level]\r\nname = A b\r\nmoves = 4\r\n[map]\r\nrows =\r\n  |@x\" #|\r\n"
    "  |>....|\r\n[monster ogre]\r\nglyph = x\r\ncolour = grey\r\ndepth = 2-5\r\n"
    "description = Big: and so = slow.",

    "[level]\rname = A b\rmoves = 4\r[map]\rrows =\r|@x\" #|\r|>....|\r[monster ogre]\rglyph = x\r"
    "colour = grey\rdepth = 2-5\rdescription = Big: and so = slow.\r",

    "  [ LEVEL ]  \n\tNAME: \"A b\" \n\t\tMoves=\"4\"\t\n[Map]\n ROWS : |@x\" #|  \n\n |>....|\n"
    "[MONSTER  Ogre]\ndescription = \"Big: and so = slow.\"\n  Glyph = \"x\"\n  COLOR = Gray\n"
    "  depth = 2 - 5\n",

    "[level]\nname\u00A0=\u00A0A b\u00A0\nmoves = 4\n[map]\nrows =\n\u00A0\u00A0|@x\" #|\n|>....|\n"
    "[monster ogre]\nglyph = x\ncolour = grey\ndepth = 2\u20135\n"
    "description = Big: and so = slow.  # a\n",

    "# a\n[level] ; b\nname = A b ; c\nmoves = 4 # d\n[map] # e\nrows = ; f\n  |@x\" #| ; g|h\n"
    "  # the south\n  #|.....|\n  |>....| # i\n#####\n[monster ogre]\nglyph = x # j\n"
    "colour = \"grey\" ; \"k\"\ndepth = 2-5\ndescription =\n  Big:\n  ; l\n  and so = slow.\n",
};

TEST_EACH(an_untidy_file_means_what_a_clean_one_does, ROWS(untidy))
{
    struct level *clean = load_clean(CLEAN), *level = load_clean(untidy[_i]);
    char *wanted = written(clean, WRITE_TIDY), *got = written(level, WRITE_TIDY);

    ck_assert_str_eq(got, wanted);
    free(wanted);
    free(got);
    level_free(clean);
    level_free(level);
}

/* inih's buffer holds 200 bytes. */
TEST_EACH(no_line_is_cut_short, 30)
{
    const int length = _i ? 175 + _i : 4000;
    char *text = gr_format_text("[level]\ndescription = %0*d ; remark\nname = \"a ; b\"\n" TINY_MAP
                                "; %05000d\n[item %0100d1]\n[item %0100d2]\n",
                                length, 7, 0, 0, 0);
    struct level *level = load_clean(text);

    ck_assert_uint_eq(strlen(level->info.description), length);
    ck_assert_str_eq(level->info.name, "a ; b");
    ck_assert_uint_eq(strlen(level->items.at[level->items.count - 1].info.id), 101);
    free(text);
    level_free(level);
}

TEST(ids_names_and_glyphs_may_be_in_any_script)
{
    struct level *level =
        load_clean("[map]\nrows = |@ж>|\n[monster Жук]\nglyph = ж\nname = 甲虫\n");
    const struct monster_kind *beetle = level_monster(level, "ЖУК");

    ck_assert_str_eq(beetle->info.name, "甲虫");
    ck_assert_ptr_eq(&level->monsters.at[symbol_at(level, 1).index], beetle);
    level_free(level);
}

TEST(like_copies_all_but_glyph_name_and_depth_and_may_point_forwards)
{
    use_small_bestiary();
    struct level *level = load_clean("[monster war_dog]\nlike = mastiff\n"
                                     "[monster mastiff]\nlike = hound\nglyph = M\nhp = 9\n");
    const struct monster_kind *dog = level_monster(level, "war_dog");

    ck_assert_int_eq(dog->hp, 9);
    ck_assert_int_eq(dog->speed, 150);
    ck_assert_int_eq(dog->rarity.depth.high, 0);
    ck_assert_str_eq(dog->info.name, "war dog");
    ck_assert_uint_eq(dog->info.glyph, 0);
    ck_assert_uint_eq(dog->info.shown, 'M');
    level_free(level);
}

TEST(a_redefinition_keeps_only_the_glyph_unless_it_is_like_itself)
{
    use_small_bestiary();
    struct level *level = load_clean("[monster hound]\nhp = 9\n[monster rat]\nlike = rat\nhp = 7\n"
                                     "[terrain water]\ncost = 5\n");
    const struct monster_kind *hound = level_monster(level, "hound");
    const struct monster_kind *rat = level_monster(level, "rat");

    ck_assert_uint_eq(level->monsters.count, 2);
    ck_assert(hound->info.glyph == 'h' && hound->hp == 9 && hound->speed == 100);
    ck_assert(rat->info.colour == GR_COLOUR_BROWN && rat->hp == 7 && rat->rarity.depth.high == 3);
    ck_assert_int_eq(level->terrains.at[TERRAIN_WATER].cost, 5);
    ck_assert_int_eq(level->terrains.at[TERRAIN_WATER].noise, 4);
    level_free(level);
}

TEST(a_later_file_takes_a_glyph_over)
{
    use_small_bestiary();
    struct level *level = load_clean("[map]\nrows = |@h>|\n[item hat]\nglyph = h\n");

    ck_assert_int_eq(symbol_at(level, 1).type, SYMBOL_ITEM);
    ck_assert_uint_eq(level_monster(level, "hound")->info.glyph, 0);
    ck_assert_uint_eq(level_monster(level, "hound")->info.shown, 'h');
    level_free(level);
}

TEST(a_lock_names_its_own_key)
{
    struct level *level = load_clean("[terrain gate]\nlike = locked_door\nkey = gold\n"
                                     "[item gold]\nlike = key\n");

    ck_assert_int_eq(level_terrain(level, "gate")->base, TERRAIN_LOCKED_DOOR);
    ck_assert_ptr_eq(level_terrain(level, "gate")->key, level_item(level, "gold"));
    level_free(level);
}

TEST(a_test_may_go_on_over_indented_lines)
{
    struct level *level =
        load_clean(TINY_MAP "[test t]\nplay = e\n  e descend\nexpect = state=won\n  hp=20\n");

    ck_assert_str_eq(level->tests.at->play, "e e descend");
    ck_assert_str_eq(level->tests.at->expect, "state=won hp=20");
    ck_assert_int_eq(level->tests.at->expect_at.line, 7);
    level_free(level);
}

/* ---- Limits ---------------------------------------------------------------------------------- */

static void write_many_rooms(FILE *file, int more)
{
    fputs(TINY_MAP, file);
    for (int i = 0; i < MAX_ROOMS + more; i++)
        fprintf(file, "[room r%d]\nrect = 0, 0, 1, 1\n", i);
}

static void write_many_terrains(FILE *file, int more)
{
    for (int i = BUILTIN_TERRAIN_COUNT; i < MAX_TERRAINS + more; i++)
        fprintf(file, "[terrain t%d]\n", i);
}

static void write_wide_map(FILE *file, int more)
{
    fprintf(file, "[map]\nrows = |@%*s|\n", MAX_MAP_SIDE - 1 + more, ">");
}

static void write_tall_map(FILE *file, int more)
{
    fputs("[map]\nrows =\n|@|\n", file);
    for (int y = 1; y < MAX_MAP_SIDE + more; y++)
        fputs("|>|\n", file);
}

static void write_many_monsters(FILE *file, int more)
{
    static const char row[] = "rrrrrrrrrrrrrrrrrrrrhhhh1";

    fprintf(file, "[map]\nrows =\n|%25s|\n", more ? "@>r" : "@>");
    for (size_t y = 0; y < MAX_MONSTERS / strlen(row); y++)
        fprintf(file, "|%s|\n", row);
}

static void write_long_id(FILE *file, int more)
{
    fprintf(file, "[item %0*d]\n", GR_MAX_ID_SIZE + more, 0);
}

static void write_long_name(FILE *file, int more)
{
    fprintf(file, "[item a]\nname = %0*d\n", GR_MAX_TEXT_SIZE + more, 0);
}

static void write_long_list(FILE *file, int more)
{
    fputs("[choice a]\nof = rat", file);
    for (int i = 1; i < MAX_LISTED_IDS + more; i++)
        fputs(", rat", file);
}

static void write_many_supplies(FILE *file, int more)
{
    fprintf(file, "[level]\ngenerate = caves\nsupplies = %s", more ? "potion" : "");
    for (int i = 0; i < 10; i++)
        fprintf(file, ", rat %d", MAX_MONSTERS / 10);
}

/* The bestiary's vault has two glyphs that are not built in. */
static void write_many_glyphs(FILE *file, int more)
{
    const int count = MAX_SYMBOLS - (CODE_START + 1) - 2 + more;

    for (int i = 0; i < count; i++)
        fprintf(file, "[item i%d]\nglyph = %s\n", i, gr_utf8_encode(0x100 + (uint32_t)i).bytes);
    fputs("[map]\nrows = |@>", file);
    for (int i = 0; i < count; i++)
        fputs(gr_utf8_encode(0x100 + (uint32_t)i).bytes, file);
    fputs("|\n", file);
}

static const struct {
    void (*write)(FILE *file, int more);
    const char *message;
} limits[] = {
    {write_many_rooms, "too many rooms"},         {write_many_terrains, "too many terrains"},
    {write_wide_map, "4097 cells wide"},          {write_tall_map, "too many rows"},
    {write_many_monsters, "too many monsters"},   {write_long_id, "the id is too long"},
    {write_long_name, "name is 4001 bytes long"}, {write_long_list, "the list is too long"},
    {write_many_supplies, "too many supplies"},   {write_many_glyphs, "too many different glyphs"},
};

TEST_EACH(a_level_may_reach_a_limit_but_not_pass_it, 2 * ROWS(limits))
{
    const int more = _i % 2;
    FILE *file = fopen("a.ini", "w");
    bool loads;

    use_small_bestiary();
    limits[_i / 2].write(file, more);
    fclose(file);
    char *messages = messages_of_file("a.ini", &loads);
    assert_contains(messages, more ? limits[_i / 2].message : "");
    ck_assert(loads == !more);
    free(messages);
}

TEST(a_chain_of_like_may_be_very_long)
{
    enum { KINDS = 50000 };
    FILE *file = fopen("a.ini", "w");

    for (int i = 0; i < KINDS; i++)
        fprintf(file, "[monster m%d]\nlike = m%d\n", i, i + 1);
    fprintf(file, "[monster m%d]\nhp = 77\n", KINDS);
    fclose(file);
    struct level *level = load_clean_file("a.ini");
    ck_assert_int_eq(level_monster(level, "m0")->hp, 77);
    level_free(level);
}

TEST(a_colour_is_a_name_or_six_digits_and_may_have_a_comment)
{
    write_file("a.ini", "[level]\nstone = #80705F # sandy\nglow=#ffeedd\nshade = Blue\n"
                        "generate = rooms\n"
                        "[terrain moss]\ncolor = gray\nbackground = #102010 ; damp\n");
    struct level *level = load_clean_file("a.ini");

    ck_assert_uint_eq(level->mood.stone, GR_RGB(0x80, 0x70, 0x5f));
    ck_assert_uint_eq(level->mood.ground, GR_COLOUR_PLAIN);
    ck_assert_uint_eq(level->mood.shade, GR_COLOUR_BLUE);
    ck_assert_uint_eq(level->info.glow, GR_RGB(0xff, 0xee, 0xdd));
    ck_assert_uint_eq(level_terrain(level, "moss")->info.colour, GR_COLOUR_GREY);
    ck_assert_uint_eq(level_terrain(level, "moss")->background, GR_RGB(0x10, 0x20, 0x10));
    level_free(level);
}
