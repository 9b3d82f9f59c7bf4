/* gridrogue-level(5) agrees with the key table, and its examples work. */
#include "support/manual.h"

#include <string.h>

#include "gridrogue/kit.h"
#include "level/file_cache.h"
#include "level/ini/default_text.h"
#include "level/ini/define.h"
#include "level/ini/read.h"
#include "level/ini/value_read.h"
#include "level/level_graph.h"
#include "rules/clouds.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define PAGE "gridrogue-level.5"

struct part_text {
    char *text;
    size_t size;
    FILE *out;
};

static void open_part(struct part_text *part)
{
    part->out = open_memstream(&part->text, &part->size);
}

/* mdoc wants each sentence of text to start a line, and no such line to be long. */
static void break_lines(char *text)
{
    enum { LONGEST = 78 };
    char *line = text, *blank = NULL;

    for (char *byte = text; *byte; byte++) {
        if (*byte == ' ' && *line != '.')
            blank = byte;
        if (blank && (blank[-1] == '.' || byte - line > LONGEST)) {
            byte = blank;
            *byte = '\n';
        }
        if (*byte == '\n') {
            line = byte + 1;
            blank = NULL;
        }
    }
}

static void assert_part(const char *name, struct part_text *part)
{
    fclose(part->out);
    break_lines(part->text);
    assert_manual_part(PAGE, name, part->text);
    free(part->text);
}

static void print_list(FILE *out, const char *const *words, const char *last)
{
    char *list = gr_join_words(words, last);

    fputs(list, out);
    free(list);
}

static void print_form(FILE *out, const gr_ini_key *key)
{
    static const char *const forms[VALUE_TYPE_COUNT] = {
        [GR_VALUE_FLAG] = "yes or no",
        [VALUE_RECT] = "x, y, width, height",
        [GR_VALUE_GLYPH] = "one character, one column wide",
        [GR_VALUE_NAME] = "text",
        [GR_VALUE_PROSE] = "text",
        [GR_VALUE_SCRIPT] = "words",
        [GR_VALUE_FILE] = "a file",
        [GR_VALUE_INCLUDES] = "a list of files",
        [VALUE_KEY] = "an item's id",
        [VALUE_TERRAIN] = "a terrain's id",
        [VALUE_TRIGGERS] = "a list of triggers",
        [VALUE_CONDITIONS] = "a list of conditions",
        [VALUE_ITEM_AMOUNTS] = "a list of ITEM [N]",
        [VALUE_CHANGES] = "a list of ID to ID, each perhaps with a place",
        [VALUE_SPAWNS] = "a list of ID [N], each with a place",
        [VALUE_WAYS] = "a list of files",
        [VALUE_LIKE] = "an id"};

    if (key->words) {
        fputs(key->type == GR_VALUE_WORDS ? "a list of " : "", out);
        fputs(key->type == GR_VALUE_COLOUR ? "#rrggbb, " : "", out);
        print_list(out, key->words, key->type == GR_VALUE_WORDS ? "and" : "or");
    } else if (key->type == GR_VALUE_NUMBER) {
        fprintf(out, "%d to %d", key->low, key->high);
    } else if (key->type == GR_VALUE_RANGE) {
        fprintf(out, "N or N-M, from %d to %d", key->low, key->high);
    } else if (key->type == VALUE_WEIGHTED_IDS && key->high == 1) {
        fputs(key->tags & ONE_ID ? "an id" : "a list of ids", out);
    } else if (key->type == VALUE_WEIGHTED_IDS) {
        fprintf(out, "a list of ids, each with a number from %d to %d", key->low, key->high);
    } else if (key->type == VALUE_ROWS) {
        fprintf(out, "rows between bars, up to %dx%d", key->high, key->high);
    } else if (key->type == VALUE_SIZE) {
        fprintf(out, "%dx%d to %dx%d", MIN_GENERATED_WIDTH, MIN_GENERATED_HEIGHT, MAX_MAP_SIDE,
                MAX_MAP_SIDE);
    } else {
        fputs(forms[key->type], out);
    }
    if (key->blank_word)
        fprintf(out, ", or %s", key->blank_word);
}

static bool is_common(const gr_ini_key *key)
{
    return key->sections & (key->sections - 1);
}

static void print_key(FILE *out, const gr_ini_key *key)
{
    const char *sections[SECTION_COUNT + 1] = {0}, **section = sections;
    const char *preset = key->preset ? key->preset : key->otherwise;

    fprintf(out, ".It Cm %s\n", key->name);
    fprintf(out, "%s\n.br\nValue: ", key->help);
    print_form(out, key);
    if (key->required)
        fputs(".\nRequired.\n", out);
    else
        fprintf(out, ".\nDefault: %s.\n", preset ? preset : "none");
    if (!is_common(key))
        return;
    for (enum section_type type = 0; type < SECTION_COUNT; type++)
        if (gr_key_is_in(key, type))
            *section++ = level_sections[type].name;
    fputs(".br\nIn: ", out);
    print_list(out, sections, "and");
    fputs(".\n", out);
}

/* After each section's own keys come those that several share. */
TEST_EACH(the_manual_lists_every_key, SECTION_COUNT + 1)
{
    struct part_text part;

    if (_i == SECTION_OBJECT)
        return; /* all of its keys are common */
    open_part(&part);
    fputs(".Bl -tag -width description\n", part.out);
    for (const gr_ini_key *key = level_keys; key < level_keys + level_key_count; key++)
        if (is_common(key) ? _i == SECTION_COUNT : key->sections == 1U << _i)
            print_key(part.out, key);
    fputs(".El\n", part.out);
    assert_part(_i < SECTION_COUNT ? level_sections[_i].name : "common", &part);
}

static void print_builtin(FILE *out, const struct kind_info *info)
{
    if (info->glyph > ' ')
        fprintf(out,
                info->glyph == '"'    ? ".It Li \\(dq"
                : info->glyph == '\'' ? ".It Li \\(aq"
                                      : ".It Li \\&%c",
                (int)info->glyph);
    else
        fputs(info->glyph ? ".It blank" : ".It none", out);
    fprintf(out, " Ta %s Ta \\&%s\n", info->id, info->description);
}

TEST(the_manual_lists_the_behaviours)
{
    struct part_text part;
    open_part(&part);

    for (enum behaviour each = 0; each < BEHAVIOUR_COUNT; each++)
        fprintf(part.out, ".It Cm %s\n%s\n", key_find(SECTION_MONSTER, "behaviour")->words[each],
                behaviour_habits[each]);
    assert_part("behaviours", &part);
}

/* Whether the page has an entry of a list that names a keyword with the given macro. */
static bool has_entry(const char *macro, const char *keyword)
{
    char *line = gr_format_text("grep -Eq '^\\.It %s (.* , )?%s( |$)' \"$SOURCE/man/" PAGE "\"",
                                macro, keyword);
    const bool has = shell(line).status == 0;

    free(line);
    return has;
}

TEST(the_manual_explains_every_trigger_effect_talent_and_generator)
{
    static const struct {
        const char *macro, *keyword;
    } entries[] = {
#define TRIGGER(name, keyword, ...) {"Li", keyword},
#define EFFECT(name, keyword, ...) {"Cm", keyword},
#define TALENT(name, keyword, ...) {"Cm", keyword},
#define LAYOUT(name, keyword, ...) {"Cm", keyword},
#include "level/effect_list.h"
#include "level/generate/layout_list.h"
#include "level/talent_list.h"
#include "level/trigger_list.h"
    };

    for (size_t i = 0; i < ROWS(entries); i++)
        require(has_entry(entries[i].macro, entries[i].keyword), "%s has no entry for %s", PAGE,
                entries[i].keyword);
}

TEST(the_manual_lists_what_is_built_in)
{
    struct level *level = load_clean("[level]\nbestiary = no\n");
    struct part_text part;
    open_part(&part);

    GR_LIST_EACH (terrain, level->terrains)
        print_builtin(part.out, &terrain->info);
    GR_LIST_EACH (item, level->items)
        print_builtin(part.out, &item->info);
    assert_part("builtins", &part);
    level_free(level);
}

TEST(the_manual_gives_the_limits)
{
    static const struct {
        const char *what;
        int limit;
    } limits[] = {
        {"Columns, and rows", MAX_MAP_SIDE},
        {"Monsters on a map, with all ever spawned", MAX_MONSTERS},
        {"Cells under clouds at once", MAX_CLOUDS},
        {"Rooms, and each other type of section", MAX_DEFINITIONS},
        {"Terrains, and different glyphs in rows", MAX_SYMBOLS},
        {"Bytes in a name or a description", GR_MAX_TEXT_SIZE},
        {"Bytes in an id", GR_MAX_ID_SIZE},
        {"Ids in a list", MAX_LISTED_IDS},
        {"MiB in a file", GR_MAX_SOURCE_MIB},
        {"Lines in a file", GR_MAX_SOURCE_LINES},
        {"Files that one level reads", GR_MAX_INCLUDES},
        {"Levels in a chain", MAX_CHAIN},
        {"Cells of levels that can be returned to", MAX_KEPT_CELLS},
        {"MiB that a chain reads", GR_MAX_LOADED_MIB},
        {"Keys and rows that a chain reads", GR_MAX_STATEMENTS},
    };
    struct part_text part;
    open_part(&part);

    for (size_t i = 0; i < ROWS(limits); i++)
        fprintf(part.out, ".It %s Ta %d\n", limits[i].what, limits[i].limit);
    assert_part("limits", &part);
}

/* Each example starts with a comment that names its file. They may lead to one another. */
TEST(every_example_in_the_manual_passes_check)
{
    const char *page = read_file(SOURCE_DIR "/man/" PAGE);
    int examples = 0;

    while ((page = strstr(page, "\n.Bd "))) {
        char name[64];
        page = strchr(page + 1, '\n') + 1;
        ck_assert_int_eq(sscanf(page, "; %63s", name), 1);

        char *example = strndup(page, (size_t)(strstr(page, ".Ed\n") - page));
        write_file(name, example);
        free(example);
        examples++;
    }
    ck_assert_int_gt(examples, 0);

    const struct outcome checked = gridrogue("", "check", "--strict", ".");
    ck_assert_msg(checked.status == 0, "%s%s", checked.out, checked.err);
}
