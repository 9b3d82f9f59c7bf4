/* The glyphs in a small game's rows, and the sections that they stand for. */
#include "gridrogue/kit.h"
#include "support/scratch.h"
#include "support/test.h"

struct kind {
    const char *id;
    uint32_t glyph;
};

struct room {
    const char *id;
    gr_rows map;
};

struct level {
    gr_rows map;
    GR_LIST(struct kind) tiles, beasts;
    GR_LIST(struct room) rooms;
};

enum { LEVEL = 1 << 0, TILE = 1 << 1, BEAST = 1 << 2, ROOM = 1 << 3 };

static const gr_section_type sections[] = {
    {.name = "level"},
    {"tile", GR_SECTION_LIST(struct level, tiles)},
    {"beast", GR_SECTION_LIST(struct level, beasts)},
    {"room", GR_SECTION_LIST(struct level, rooms)},
};
static gr_ini_key keys[] = {
    {"rows", LEVEL, GR_VALUE_ROWS, GR_FIELD(struct level, map), .legend = TILE | BEAST},
    {"rows", ROOM, GR_VALUE_ROWS, GR_FIELD(struct room, map), .legend = TILE},
    {"glyph", TILE | BEAST, GR_VALUE_GLYPH, GR_FIELD(struct kind, glyph)},
    {"include", LEVEL, .type = GR_VALUE_INCLUDES},
};
static const gr_ini_schema schema = {GR_SCHEMA(sections, keys)};

#define KINDS "[tile floor]\nglyph = .\n[tile void]\n[tile air]\n[beast wolf]\nglyph = ŵ\n"

static struct level level;
static char *told; /* what the last load reported */

static gr_level_files *load(const char *text)
{
    gr_strbuf buffer;
    gr_diagnostics diagnostics = {.out = gr_strbuf_open(&buffer)};
    gr_level_files *files =
        gr_level_load(&schema, write_file("a.ini", text), &level, sizeof level, &diagnostics);

    free(told);
    told = gr_strbuf_close(&buffer);
    return files;
}

TEST(a_cell_gives_the_element_that_has_its_glyph_if_that_is_of_a_type_asked_for)
{
    gr_level_files *files = load("[level]\nrows = |.ŵ|\n[room den]\nrows = |.|\n" KINDS);
    const gr_point floor = {0, 0}, wolf = {1, 0}, outside = {2, 0};

    ck_assert_str_eq(told, "");
    ck_assert_ptr_eq(gr_rows_lookup(&level.map, floor, TILE), level.tiles.at);
    ck_assert_ptr_eq(gr_rows_lookup(&level.map, wolf, TILE | BEAST), level.beasts.at);
    ck_assert_ptr_eq(gr_rows_lookup(&level.rooms.at->map, floor, TILE), level.tiles.at);
    ck_assert_ptr_null(gr_rows_lookup(&level.map, wolf, TILE));
    ck_assert_ptr_null(gr_rows_lookup(&level.map, outside, TILE | BEAST));
    ck_assert_ptr_null(gr_rows_lookup(&(gr_rows){0}, floor, TILE));
    gr_level_files_free(files);
}

static const struct {
    const char *text, *message;
} faults[] = {
    {"[level]\nrows = |ŵxx|\n" KINDS, "a.ini:2:10: error: no section has the glyph \"x\"\n"},
    {"[level]\nrows = |.|\n", "a.ini:2:9: error: no section has the glyph \".\"\n"},
    {"[room den]\nrows = |ŵ|\n" KINDS, "a.ini:2:9: error: no section has the glyph \"ŵ\"\n"},
    {"[beast mite]\nglyph = .\n" KINDS,
     "a.ini:2:9: error: \".\" is already the glyph of [tile floor]\n"},
    {"[tile ice]\nglyph = .\n" KINDS,
     "a.ini:4:9: error: \".\" is already the glyph of [tile ice]\n"},
    {"[level]\nrows = |x|\n[tile x]\nglyph = xx\n", "a.ini:4:9: error: glyph"},
};

TEST_EACH(a_glyph_with_no_meaning_or_two_is_one_located_error, ROWS(faults))
{
    ck_assert_ptr_null(load(faults[_i].text));
    assert_contains(told, faults[_i].message);
    ck_assert_msg(!strstr(strstr(told, "error:") + 1, "error:"), "%s", told);
}

static const unsigned unsound_legends[] = {LEVEL, ROOM, 1U << 31};

TEST_EACH(a_legend_of_sections_that_have_no_glyphs_is_refused, ROWS(unsound_legends))
{
    keys[0].legend = unsound_legends[_i];
    ck_assert_ptr_null(load(KINDS));
    assert_contains(told, "A legend is for rows");
}

static gr_digest_text digest_with(const char *included)
{
    write_file("b.ini", included);
    gr_level_files *files = load("[level]\ninclude = b.ini\n");
    ck_assert_str_eq(told, "");

    const gr_digest_text digest = gr_level_files_digest(files);
    gr_level_files_free(files);
    return digest;
}

TEST(the_digest_of_a_level_changes_with_the_text_of_an_include_but_not_its_line_ends)
{
    const gr_digest_text first = digest_with("[tile a]\n"), edited = digest_with("[tile b]\n");
    const gr_digest_text windows = digest_with("[tile a]\r\n");

    ck_assert_str_ne(first.text, edited.text);
    ck_assert_str_eq(first.text, windows.text);
}

TEST(a_loop_over_a_rectangle_goes_row_by_row_and_can_be_left)
{
    const gr_rect rect = {INT32_MAX - 1, -1, 2, 3}, empty = {0, 0, 0, 3};
    int32_t count = 0;

    GR_RECT_EACH (cell, rect) {
        ck_assert(cell.x == rect.x + count % 2 && cell.y == rect.y + count / 2);
        count++;
    }
    GR_RECT_EACH (cell, empty)
        count++;
    ck_assert_int_eq(count, 6);
    GR_RECT_EACH (cell, rect)
        if (++count > 0)
            break;
    ck_assert_int_eq(count, 7);
}
