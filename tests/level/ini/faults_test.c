/* Each fault in a level file gets one message, at its place. */
#include <string.h>

#include "gridrogue/kit.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/test.h"

#define ROWS_OF(rows) "[map]\nrows =\n" rows
#define GENERATED "[level]\ngenerate = caves\n"

static const struct {
    const char *text, *message;
} faults[] = {
    {"", "1:1: error: the file is empty"},
    {"; only a remark\n", "1:1: error: the file is empty"},
    {"[level]\nname = caf\xE9\n", "2:11: error: the byte 0xE9 is not UTF-8 text; save the file as"},
    {"\xFF\xFE[", "1:1: error: the byte 0xFF is not UTF-8"},
    {"name = x\n" TINY_MAP, "1:1: error: the key \"name\" is in no section"},
    {"[levle]\nname = x\n" TINY_MAP, "1:2: error: unknown section \"levle\"; did you mean \"level"},
    {"[dungeon]\n" TINY_MAP, "1:2: error: unknown section \"dungeon\"\n"},
    {"[level]\nhp = 3\n" TINY_MAP, "2:1: error: unknown key \"hp\" in [level]\n    2 | hp = 3\n    "
                                   "  | ^\n    It is a key of [player].\n"},
    {"[monster a]\ndepth = deep\n", "2:9: error: depth must be a number or a range"},
    {"[monster a]\nsenses = ,\n", "2:10: error: senses must be one or more words"},
    {"[terrain a]\nlike = locked_door\nkey = kye\n", "3:7: error: unknown item \"kye\"; did you"},
    {GENERATED "size = 56\n", "3:8: error: size must be columns and rows"},
    {"[level\n" TINY_MAP, "1:7: error: the heading lacks its ]"},
    {"[level] name = x\n" TINY_MAP, "1:9: error: a heading stands alone"},
    {"[level one]\n" TINY_MAP, "1:8: error: [level] takes no id"},
    {"[monster]\n", "1:9: error: [monster] needs an id"},
    {"[monster big rat]\n", "1:10: error: an id is one word"},
    {"[monster a]\n[monster A]\n", "2:10: error: [monster a] is repeated; the first is on line 1"},
    {TINY_MAP TINY_MAP, "4:1: error: [map] is repeated"},
    {"[level]\nsihgt = 3\n" TINY_MAP, "2:1: error: unknown key \"sihgt\" in [level]; did you mean"},
    {"[level]\ndescription = a\n  sihgt = 3\n" TINY_MAP, "3:3: error: unknown key \"sihgt\""},
    {"[level]\ndescription = A tag:\n  Name: none\n" TINY_MAP,
     "3:3: warning: \"Name\" is read as a key"},
    {"[level]\nsight 3\n" TINY_MAP, "2:1: error: expected \"key = value\""},
    {"[level]\nsight = 3\n\f odd\n" TINY_MAP, "3:3: error: expected \"key = value\""},
    {"[monster a]\ncolour = #12345\n", "2:10: error: "},
    {"[item a]\nglow = 807060\n", "2:8: error: glow must be a # and six"},
    {"[terrain a]\nbackground = gren\n", "2:14: error: background cannot be \"gren\""},
    {"[monster a]\ncolour = red\ncolor = red\n", "3:1: error: the key \"colour\" is repeated"},
    {"[monster a]\nhp = 10000\n", "2:6: error: hp is out of range: it must be from 1 to 9999"},
    {"[monster a]\nhp = 99999999999999999999999\n", "2:6: error: hp is out of range"},
    {"[monster a]\nhp = 1.5\n", "2:6: error: hp must be a whole number"},
    {"[monster a]\nhp =\n", "2:5: error: hp has no value"},
    {"[monster a]\ndepth = 5-2\n", "2:11: error: the end of the range is out of range"},
    {"[monster a]\ngait = paw\n", "2:8: error: gait cannot be \"paw\"; did you mean \"paws\"?"},
    {"[monster a]\nsenses = sight, sent\n", "2:17: error: senses cannot be \"sent\"; did you"},
    {"[monster a]\nbecomes = rat, hound\n", "2:11: error: becomes must be one id"},
    {"[level]\nnemesis = rat, hound\n" TINY_MAP, "2:11: error: nemesis must be one id"},
    {"[cloud a]\n[cloud b]\nfades_to = a, b\n", "3:12: error: fades_to must be one id"},
    {"[monster a]\nglyph = ab\n", "2:9: error: glyph must be one character"},
    {"[monster a]\nglyph = 犬\n", "2:9: error: glyph must be one column wide"},
    {"[monster a]\nglyph = ;\n", "2:9: error: glyph has no value"},
    {"[monster a]\nglyph = #\n", "2:9: error: the glyph \"#\" is built in, for wall"},
    {"[monster a]\nglyph = @\n", "2:9: error: the glyph \"@\" is built in, for the start"},
    {"[monster a]\nglyph = x\n[item b]\nglyph = x\n", "4:9: error: the glyph \"x\" is repeated"},
    {"[monster a]\nlike = huond\n", "2:8: error: unknown monster \"huond\"; did you mean \"hound"},
    {"[monster a]\nlike = a\n", "2:8: error: like loops"},
    {"[monster a]\nlike = b\n[monster b]\nlike = a\n", "4:8: error: like loops"},
    {"[terrain wall]\nglyph = W\n", "2:9: error: wall is built in, and keeps its glyph"},
    {"[terrain wall]\nlike = floor\n", "2:8: error: wall is built in, and is like nothing else"},
    {"[terrain rock]\nopens_to = floor\n",
     "2:1: error: rock is built in, and cannot have that value of opens_to"},
    {"[terrain wall]\nbreaks_to = floor\n",
     "2:1: error: wall is built in, and cannot have that value of breaks_to"},
    {"[terrain exit]\ntraits = none\n",
     "2:1: error: exit is built in, and cannot have that value of traits"},
    {"[terrain a]\nopens_to = flor\n",
     "2:12: error: unknown terrain \"flor\"; did you mean \"floor\"?"},
    {"[terrain a]\nsprings_to = wall\n",
     "1:1: error: a cannot turn into wall, since nobody could stand"},
    {"[terrain a]\ncost = 0\ntraits = exit\n", "1:1: error: an exit cannot be solid"},
    {"[map]\nrows =\n  |@....|\n#####\n  |....>|\n", "4:1: error: a row must stand between bars"},
    {"[map]\nrows =\n  |@....|\n#.#.#\n  |....>|\n", "4:1: error: a row must stand between bars"},
    {"[terrain rock]\ncost = 1\n", "2:8: error: what is like rock must have a cost of 0"},
    {"[terrain a]\nlike = door\ncost = 0\n",
     "3:8: error: what is like door must have a cost above"},
    {"[terrain a]\nkey = key\n", "2:1: error: only a locked door has a key"},
    {"[terrain a]\nlike = locked_door\nkey = potion\n", "1:1: error: potion cannot open a"},
    {"[item key]\neffect = heal\n", "1:1: error: key cannot open locked_door"},
    {"[upgrade a]\n", "1:1: error: [upgrade a] lacks the key \"talent\""},
    {"[choice a]\nof =\n", "2:5: error: of must be a list of ids"},
    {"[choice a]\nof = rat,\n  hund 2\n",
     "3:3: error: unknown terrain, monster, item, object or stack \"hund\""},
    {"[choice a]\nof = rat hound\n", "2:6: error: expected an id and perhaps a number"},
    {"[item water]\n[choice a]\nof = water\n", "3:6: error: \"water\" is ambiguous"},
    {"[vault a]\nrows =\n |@@|\n", "3:4: error: the map has two starts"},
    {"[event a]\nsay = x\n", "1:1: error: [event a] lacks the key \"when\""},
    {"[event a]\nwhen = bumb wall\n",
     "2:8: error: when cannot be \"bumb\"; did you mean \"bump\"?"},
    {"[event a]\nwhen = step watr\n",
     "2:13: error: unknown terrain \"watr\"; did you mean \"water\"?"},
    {"[event a]\nwhen = turn\n", "2:12: error: when cannot be \"turn\""},
    {"[event a]\nwhen = turn -1\n", "2:13: error: the number must be from 0 to"},
    {"[event a]\nwhen = seen\nchange = wall to rat\n",
     "3:21: error: change cannot be \"wall to rat\""},
    {"[event a]\nwhen = seen\nspawn = rat 2\n", "3:14: error: spawn cannot be \"rat 2\""},
    {"[stack a]\nof = rat, start\n", "2:6: error: a cell has no room for two creatures"},
    {"[stack a]\nof = wall, rat\n", "1:1: error: nothing can be put on wall"},
    {"[choice a]\nof = rat\nany = item\n", "1:1: error: a choice has only one of"},
    {"[choice a]\nglyph = a\ndeal = rat 3\n[map]\nrows =\n |@aa>|\n",
     "1:1: error: a has 3 things to deal"},
    {"[terrain a]\nto = b.ini\n", "1:1: error: only an exit has"},
    {"[terrain a]\nhides = door\n", "1:1: error: only solid terrain"},
    {"[upgrade a]\ntalent = wading\nif = unlit\n", "1:1: error: that talent always works"},
    {"[place a]\nfill = trap 5\n", "1:1: error: trap is not harmless open ground"},
    {"[level]\ngenerate = rooms\nexits = water\n", "3:9: error: water is no exit"},
    {"[level]\nname = x\n", "1:1: error: the level has no map"},
    {"[level]\ngenerate = cave\n", "2:12: error: generate cannot be \"cave\"; did you mean"},
    {GENERATED TINY_MAP, "3:1: error: the level has both"},
    {GENERATED "size = 20x11\n", "3:8: error: the width is out of range"},
    {GENERATED "scatter = wall 5\n", "3:11: error: wall is solid"},
    {GENERATED "scatter = water 60, grass 60\n", "3:11: error: scatter adds up to more than 100"},
    {GENERATED "[room a]\nrect = 1,1,1,1\n", "3:1: error: a generated level makes its own rooms"},
    {"[level]\nmonsters = 3\n" TINY_MAP, "2:1: warning: monsters has no effect without"},
    {"[level]\nname = a\033[2J\n" TINY_MAP, "2:9: warning: the character U+001B cannot be shown"},
    {"[level]\nnext = lost.ini\n" TINY_MAP, "2:8: error: the file \"lost.ini\" is missing"},
    {"[level]\nnext = a.ini\n" TINY_MAP, "2:8: error: next loops"},
    {"[level]\nnext = -\n" TINY_MAP, "2:8: error: the file \"-\" is missing"},
    {"[level]\ninclude = a.ini\n" TINY_MAP, "2:11: error: include loops"},
    {"[level]\ninclude = game\n" TINY_MAP, "2:11: error: \"game\" is not an ordinary file"},
    {TINY_MAP "[room a]\n", "4:1: error: [room a] lacks the key \"rect\""},
    {TINY_MAP "[room a]\nrect = 0, 0, 3\n", "5:8: error: rect must be four whole numbers"},
    {TINY_MAP "[room a]\nrect = 0, 0, 0, 1\n", "5:14: error: the room's width is out of range"},
    {TINY_MAP "[room a]\nrect = 1, 0, 3, 1\n", "5:8: error: room a is off the map"},
    {ROWS_OF(""), "2:1: error: there are no rows between bars"},
    {ROWS_OF("####\n#@>#\n####\n"), "2:1: error: there are no rows between bars"},
    {ROWS_OF("  ####\n  #@>#\n  ####\n"), "3:3: error: a row must stand between bars"},
    {ROWS_OF("  |.@>.|\n  #..#\n"), "4:3: error: a row must stand between bars"},
    {ROWS_OF("  |.@>.|\n  #..#|\n"), "4:3: error: a row must stand between bars"},
    {ROWS_OF("|.@>..|\n#rrr#| ; rats\n"), "4:1: error: a row must stand between bars"},
    {ROWS_OF("  |.@>..|\n  #rrr#\n"), "4:3: error: a row must stand between bars"},
    {ROWS_OF("  @(=>\n"), "3:3: error: a row must stand between bars"},
    {ROWS_OF("  |@.>\n"), "3:7: error: the row lacks its closing bar"},
    {ROWS_OF("  ||\n"), "3:4: error: the row is 0 cells wide"},
    {ROWS_OF("  |..|\n  |@.>|\n  |...|\n"), "3:6: error: ragged row: it is 2 cells wide"},
    {ROWS_OF("  |@R.R>|\n"), "3:5: error: unknown glyph \"R\"; did you mean \"r\" (rat)?"},
    {ROWS_OF("  |@\t>|\n"), "3:5: error: a row cannot hold a tab"},
    {ROWS_OF("  |..>|\n"), "3:4: error: the map has no start"},
    {ROWS_OF("  |@.>|\n  |.@.|\n"), "4:5: error: the map has two starts; the first is on line 3"},
    {ROWS_OF("  |@..|\n"), "3:4: error: the map has no exit"},
};

TEST_EACH(a_fault_gets_one_located_message, ROWS(faults))
{
    bool loads;
    use_small_bestiary();
    char *messages = messages_of_file(write_file("a.ini", faults[_i].text), &loads);
    char *wanted = gr_format_text("a.ini:%s", faults[_i].message);

    ck_assert_msg(strncmp(messages, wanted, strlen(wanted)) == 0, "not %s:\n%s", wanted, messages);
    assert_lacks(messages, "\na.ini:");
    assert_lacks(messages, "\033");
    ck_assert(loads == (strstr(wanted, "warning") != NULL));
    free(wanted);
    free(messages);
}

TEST(every_problem_is_reported_in_one_run)
{
    static const char *const lines[] = {"2", "3", "4", "5", "8", "9", "11", "13"};
    bool loads;
    char *messages = messages_of_file(write_file("a.ini", "[level]\n"
                                                          "sight = 0\n"
                                                          "nonsense\n"
                                                          "more nonsense\n"
                                                          "next = lost.ini\n"
                                                          "[map]\n"
                                                          "rows =\n"
                                                          "  |@.`|\n"
                                                          "  |..|\n"
                                                          "[room a]\n"
                                                          "rect = 9, 9, 1, 1\n"
                                                          "[monster b]\n"
                                                          "like = c\n"),
                                      &loads);

    for (size_t i = 0; i < ROWS(lines); i++) {
        char place[16];
        snprintf(place, sizeof place, "a.ini:%s:", lines[i]);
        assert_contains(messages, place);
    }
    assert_contains(messages, "no exit");
    free(messages);
}

/* The setting of `key` that a level's messages advise, without the quotes of the sentence. */
static char *advised_setting(const char *level, const char *key, const char *words_after)
{
    bool loads;
    char *messages = messages_of_file(write_file("a.ini", level), &loads);
    const char *end = strstr(messages, words_after);
    require(end, "no advice in:\n%s", messages);

    const char *start = end;
    while (strncmp(start, key, strlen(key)) != 0)
        start--;

    char *setting = strndup(start, (size_t)(end - start) - (start[-1] == '"'));
    free(messages);
    return setting;
}

static void require_sound(char *level)
{
    bool loads;
    char *messages = messages_of_file(write_file("a.ini", level), &loads);

    ck_assert_str_eq(messages, "");
    free(messages);
    free(level);
}

TEST_EACH(the_remedy_for_an_unknown_glyph_works, 4)
{
    const char *glyph = (const char *[]){";", "`", ":", "\xC2\xA0"}[_i];
    char *level = gr_format_text(ROWS_OF("|@%s.>|\n"), glyph);
    char *setting = advised_setting(level, "glyph = ", ".\n");

    require_sound(gr_format_text("%s[terrain moss]\n%s\n", level, setting));
    free(setting);
    free(level);
}

TEST_EACH(the_remedy_for_a_taken_glyph_works, 5)
{
    char *level = gr_format_text(TINY_MAP "[terrain fern]\nglyph = \";\"\n"
                                          "[terrain moss]\nglyph = \"%c\"\n",
                                 "; #\"="[_i]);
    char *setting = advised_setting(level, "shown = ", " keeps the look");

    require_sound(gr_format_text(TINY_MAP "[terrain moss]\n%s\n", setting));
    free(setting);
    free(level);
}
