/* A small game's own level files, loaded in one call and watched for changes. */
#include <poll.h>

#include "gridrogue/kit.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

struct beast {
    const char *id, *story;
    uint32_t glyph;
    int32_t hp;
    gr_dice bite;
    gr_range depth;
    int mood;
    gr_colour colour;
    const struct beast *prey;
};

struct cave {
    const char *name;
    int32_t gold;
    bool dark;
    gr_rows map;
    GR_LIST(struct beast) beasts;
};

static void read_prey(const gr_value *value)
{
    const struct cave *cave = value->level;

    GR_LIST_EACH (beast, cave->beasts) {
        if (strcmp(beast->id, value->entry->value) == 0) {
            *(const struct beast **)value->field = beast;
            return;
        }
    }
    gr_value_report_form(value, "a beast");
}

enum { CAVE = 1 << 0, BEAST = 1 << 1 };

static const gr_section_type sections[] = {{.name = "cave"},
                                           {"beast", GR_SECTION_LIST(struct cave, beasts)}};
static const gr_ini_key keys[] = {
    {"name", CAVE, GR_VALUE_NAME, GR_FIELD(struct cave, name), .preset = "A cave"},
    {"gold", CAVE, GR_VALUE_NUMBER, GR_FIELD(struct cave, gold)},
    {"dark", CAVE, GR_VALUE_FLAG, GR_FIELD(struct cave, dark)},
    {"include", CAVE, .type = GR_VALUE_INCLUDES},
    {"rows", CAVE, GR_VALUE_ROWS, GR_FIELD(struct cave, map), .required = true},
    {"story", BEAST, GR_VALUE_PROSE, GR_FIELD(struct beast, story)},
    {"glyph", BEAST, GR_VALUE_GLYPH, GR_FIELD(struct beast, glyph)},
    {"hp", BEAST, GR_VALUE_NUMBER, GR_FIELD(struct beast, hp), 1, 99, "4"},
    {"bite", BEAST, GR_VALUE_DICE, GR_FIELD(struct beast, bite), 1, 13, "d4"},
    {"depth", BEAST, GR_VALUE_RANGE, GR_FIELD(struct beast, depth)},
    {"mood", BEAST, GR_VALUE_WORD, GR_FIELD(struct beast, mood),
     .words = (const char *const[]){"calm", "angry", NULL}},
    {"colour", BEAST, GR_VALUE_COLOUR, GR_FIELD(struct beast, colour), .preset = "gray"},
    {"prey", BEAST, GR_VALUE_OWN, GR_FIELD(struct beast, prey)},
};
static const gr_value_type own_types[] = {{.read = read_prey}};
static const gr_ini_schema schema = {GR_SCHEMA(sections, keys), own_types};

#define MAP "[cave]\nrows = |@.|\n"

static struct cave cave;
static char *told; /* what the last load reported */

static gr_level_files *load_with(const gr_ini_schema *format, const char *text)
{
    gr_strbuf buffer;
    gr_diagnostics diagnostics = {.out = gr_strbuf_open(&buffer)};
    gr_level_files *files =
        gr_level_load(format, write_file("cave.ini", text), &cave, sizeof cave, &diagnostics);

    free(told);
    told = gr_strbuf_close(&buffer);
    return files;
}

static gr_level_files *load(const char *text)
{
    return load_with(&schema, text);
}

TEST(one_call_fills_the_settings_the_rows_and_the_lists)
{
    gr_level_files *files =
        load("[beast Wolf]\nglyph = ŵ\nbite = 2d6+1\ndepth = 2-5\nmood = Angry\n"
             "colour = #ff8000\nprey = rat\nstory = It is\n  hungry.\n[beast rat]\nhp = 2\n"
             "[cave]\ngold = -7\ndark = yes\nrows =\n  |#ŵ#|\n  |@.>|\n");
    ck_assert_str_eq(told, "");
    ck_assert_str_eq(cave.name, "A cave");
    ck_assert(cave.gold == -7 && cave.dark && cave.map.width == 3 && cave.map.height == 2);
    ck_assert_uint_eq(cave.beasts.count, 2);

    const struct beast *wolf = &cave.beasts.at[0], *rat = wolf + 1;
    ck_assert_str_eq(wolf->id, "wolf");
    ck_assert_str_eq(wolf->story, "It is hungry.");
    ck_assert(wolf->bite.count == 2 && wolf->bite.sides == 6 && wolf->bite.bonus == 1);
    ck_assert(wolf->hp == 4 && wolf->depth.high == 5 && wolf->mood == 1 && wolf->prey == rat);
    ck_assert(wolf->colour == GR_RGB(255, 128, 0) && rat->colour == GR_COLOUR_GREY);
    ck_assert(rat->hp == 2 && rat->bite.sides == 4 && !*rat->story && !rat->prey);

    ck_assert_uint_eq(gr_rows_glyph(&cave.map, (gr_point){1, 0}), wolf->glyph);
    ck_assert_uint_eq(gr_rows_glyph(&cave.map, (gr_point){2, 1}), '>');
    ck_assert_uint_eq(gr_rows_glyph(&cave.map, (gr_point){3, 0}), 0);
    const gr_location at = gr_rows_locate(&cave.map, (gr_point){2, 0});
    ck_assert_int_eq(at.line, 16);
    ck_assert_int_eq(at.offset, strlen("  |#ŵ"));
    gr_level_files_free(files);
}

TEST(a_later_file_replaces_a_definition_and_an_include_gives_no_settings)
{
    write_file("base.ini", "[beast rat]\nhp = 1\nglyph = r\n[beast bat]\nhp = 2\n");
    write_file("more.ini", "[cave]\ninclude = base.ini\ngold = 9\n[beast imp]\n");
    gr_level_files *files = load(MAP "include = more.ini\n[beast rat]\nhp = 3\n");

    assert_contains(told, "more.ini:1:1: warning: this is ignored");
    ck_assert_int_eq(cave.gold, 0);
    ck_assert_uint_eq(cave.beasts.count, 3);
    ck_assert(cave.beasts.at[0].hp == 3 && !cave.beasts.at[0].glyph && cave.beasts.at[1].hp == 2);
    gr_level_files_free(files);
}

static const struct {
    const char *text, *message;
} faults[] = {
    {MAP "glod = 1\n",
     "cave.ini:3:1: error: unknown key \"glod\" in [cave]; did you mean \"gold\"?\n"
     "    3 | glod = 1\n      | ^\n"},
    {MAP "weather = 1\n", "Write name, gold, dark, include or rows.\n"},
    {MAP "[weather]\n", "Write cave or beast.\n"},
    {MAP "gold = 3000000000\n", "3:8: error: gold is out of range"},
    {MAP "[beast a]\nhp = 0\n", "4:6: error: hp is out of range: it must be from 1 to 99, not 0"},
    {MAP "[beast a]\nbite = 2d\n", "4:8: error: bite must be dice, such as 2d6+1"},
    {MAP "[beast a]\nbite = d4-1\n",
     "4:8: error: bite is out of range: it must be from 1 to 13, but may come to 0"},
    {MAP "[beast a]\nbite = 2d6+2\n", "but may come to 14"},
    {MAP "[beast a]\ncolour = gren\n", "4:10: error: colour cannot be \"gren\"; did you mean"},
    {MAP "[beast a]\ncolour = #12\n", "six hexadecimal digits"},
    {MAP "[beast a]\nprey = b\n", "4:8: error: prey must be a beast, not \"b\""},
    {MAP "  |...|\n  |..|\n", "3:6: error: ragged row: it is 3 cells wide, but the others are 2"},
    {MAP "include = cave.ini\n", "include loops"},
    {MAP "include = ../other.ini\n", "is outside the level's own folder"},
    {"[cave]\nrows =\n", "there are no rows between bars"},
    {"", "cave.ini:1:1: error: [cave] lacks the key \"rows\"\n    Add \"rows =\".\n"},
    {"\xFF", "is not UTF-8"},
};

TEST_EACH(a_fault_is_located_and_leaves_the_level_as_it_was, ROWS(faults))
{
    gr_level_files *files = load(MAP "name = Old\n");

    ck_assert_ptr_null(load(faults[_i].text));
    assert_contains(told, faults[_i].message);
    ck_assert_str_eq(cave.name, "Old");
    gr_level_files_free(files);
}

TEST(a_required_type_of_section_must_be_in_the_level_or_an_include)
{
    const gr_section_type needed[] = {
        sections[0], {"beast", GR_SECTION_LIST(struct cave, beasts), .required = true}};
    const gr_ini_schema strict = {GR_SCHEMA(needed, keys), own_types};

    ck_assert_ptr_null(load_with(&strict, MAP));
    assert_contains(told, "cave.ini:1:1: error: there must be at least one [beast]");
    write_file("base.ini", "[beast rat]\n");
    gr_level_files_free(load_with(&strict, MAP "include = base.ini\n"));
    ck_assert_str_eq(told, "");
}

static const struct {
    gr_ini_key key;
    const char *message;
} slips[] = {
    {{"gold", 0, GR_VALUE_NUMBER, GR_FIELD(struct cave, gold)},
     "delve: error: the schema's key 0 (gold) is unsound"},
    {{"gold", 4, GR_VALUE_NUMBER, GR_FIELD(struct cave, gold)}, "is unsound"},
    {{"gold", CAVE, GR_VALUE_WORD, GR_FIELD(struct cave, gold)}, "is unsound"},
    {{"gold", CAVE, GR_VALUE_OWN, GR_FIELD(struct cave, gold)}, "is unsound"},
    {{"gold", CAVE, GR_VALUE_NUMBER, GR_FIELD(struct cave, gold), .low = 1}, "is unsound"},
    {{"gold", CAVE, GR_VALUE_NUMBER, GR_FIELD(struct cave, gold), .preset = "lots"},
     "delve: error: gold must be a whole number"},
};

TEST_EACH(a_slip_in_the_callers_table_is_reported_in_the_callers_name, ROWS(slips))
{
    const gr_ini_schema slipped = {sections, ROWS(sections), &slips[_i].key, .key_count = 1};

    gr_set_program_name("delve");
    ck_assert_ptr_null(load_with(&slipped, "[cave]\ngold = 1\n"));
    assert_contains(told, slips[_i].message);
}

static const struct {
    const char *edit, *pattern;
    bool counts;
} edits[] = {
    {"echo >>cave.ini", NULL, true},    {"echo >new && mv new parts/beasts.ini", NULL, true},
    {"echo >other.ini", NULL, false},   {"echo >other.ini", "*.ini", true},
    {"echo >OTHER.INI", "*.ini", true},
};

TEST_EACH(saving_any_of_the_files_is_noticed_once, ROWS(edits))
{
    shell("mkdir parts; echo >parts/beasts.ini");
    gr_level_files *files = load(MAP "include = parts/beasts.ini\n");
    gr_file_watch *watch = gr_file_watch_new();
    ck_assert(gr_file_watch_follow(watch, files));
    gr_level_files_free(files);
    ck_assert(!gr_file_watch_changed(watch, NULL));

    shell(edits[_i].edit);
    ck_assert_int_eq(
        poll(&(struct pollfd){gr_file_watch_descriptor(watch), .events = POLLIN}, 1, -1), 1);
    ck_assert_int_eq(gr_file_watch_changed(watch, edits[_i].pattern), edits[_i].counts);
    ck_assert(!gr_file_watch_changed(watch, edits[_i].pattern));
    gr_file_watch_free(watch);
}
