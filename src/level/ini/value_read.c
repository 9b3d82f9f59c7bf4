/* Reads the types of value that are the game's own. */
#include "level/ini/value_read.h"

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "level/ini/clauses.h"
#include "level/ini/unknown_id.h"

gr_value_reader level_reader(struct level *level, gr_diagnostics *diagnostics)
{
    return (gr_value_reader){level->definitions->cache->files, level, diagnostics};
}

/* ---- Sizes and moves ------------------------------------------------------------------------- */

static void read_size(const gr_value *value)
{
    static const gr_number_limits limits[] = {{"the width", MIN_GENERATED_WIDTH, MAX_MAP_SIDE},
                                              {"the height", MIN_GENERATED_HEIGHT, MAX_MAP_SIDE}};
    struct recipe *recipe = value->field;
    int32_t sides[GR_COUNT_OF(limits)];

    if (gr_value_read_numbers(value, "columns and rows, such as 56x19", "xX×", limits,
                              GR_COUNT_OF(limits), sides)) {
        recipe->width = sides[0];
        recipe->height = sides[1];
    }
}

static void read_rect(const gr_value *value)
{
    static const gr_number_limits limits[] = {{"the room's x", 0, MAX_MAP_SIDE - 1},
                                              {"the room's y", 0, MAX_MAP_SIDE - 1},
                                              {"the room's width", 1, MAX_MAP_SIDE},
                                              {"the room's height", 1, MAX_MAP_SIDE}};
    int32_t n[GR_COUNT_OF(limits)];

    if (gr_value_read_numbers(value, "four whole numbers: x, y, width, height", ",", limits,
                              GR_COUNT_OF(limits), n))
        *(gr_rect *)value->field = (gr_rect){n[0], n[1], n[2], n[3]};
}

static void read_moves(const gr_value *value)
{
    static const gr_moves rules[] = {GR_MOVES_4, GR_MOVES_8, GR_MOVES_HEX};
    const int word =
        gr_value_find_word(value, value->key->words, value->entry->value, value->entry->at);

    if (word >= 0)
        *(gr_moves *)value->field = rules[word];
}

/* ---- Ids ------------------------------------------------------------------------------------- */

static void read_key(const gr_value *value)
{
    const struct item_kind *item = level_item(value->level, value->entry->value);

    if (item)
        *(const struct item_kind **)value->field = item;
    else
        report_unknown_id(value->level, 1U << SECTION_ITEM, value->entry->value, value->entry->at,
                          value->diagnostics);
}

static void read_terrain(const gr_value *value)
{
    uint32_t number;

    if (gr_value_is_blank(value))
        *(int32_t *)value->field = NO_TERRAIN;
    else if (definition_number(value->level, SECTION_TERRAIN, value->entry->value, &number))
        *(int32_t *)value->field = (int32_t)number;
    else
        report_unknown_id(value->level, 1U << SECTION_TERRAIN, value->entry->value,
                          value->entry->at, value->diagnostics);
}

bool find_listed_id(const gr_value *value, const char *id, gr_location at, struct symbol *symbol)
{
    unsigned searched = 0;
    const char *found = NULL;

    if (value->key->tags & OF_START && gr_word_means(id, "start")) {
        *symbol = (struct symbol){SYMBOL_START, 0};
        return true;
    }
    for (enum symbol_type type = 0; type < SYMBOL_TYPE_COUNT; type++) {
        if (!(value->key->tags >> type & 1) || type == SYMBOL_START)
            continue;
        const enum section_type section = symbol_section(type);
        searched |= 1U << section;
        if (!definition_number(value->level, section, id, &symbol->index))
            continue;
        if (found) {
            gr_report_error(value->diagnostics, at,
                            "\"%s\" is ambiguous: both [%s] and [%s] have that id", id, found,
                            level_sections[section].name);
            gr_report_note(value->diagnostics, "Give one of them another id.");
            return false;
        }
        found = level_sections[section].name;
        symbol->type = type;
    }
    if (!found)
        report_unknown_id(value->level, searched, id, at, value->diagnostics);
    return found != NULL;
}

static bool read_weighted_id(const gr_value *value, gr_entry_part *part, struct weighted_id *listed)
{
    const gr_ini_key *key = value->key;
    char *gap = part->text + strcspn(part->text, " \t");
    int64_t amount = 1;

    if (*gap && !gr_parse_integer(gap + strspn(gap, " \t"), key->low, key->high, &amount)) {
        gr_report_error(value->diagnostics, part->at,
                        "expected an id and perhaps a number from %d to %d, not \"%.60s\"",
                        key->low, key->high, part->text);
        gr_report_note(value->diagnostics,
                       "Write plain numbers after ids, with commas between: \"rat 3, hound\".");
        return false;
    }
    *gap = '\0';
    listed->amount = (int32_t)amount;
    return find_listed_id(value, part->text, part->at, &listed->symbol);
}

bool list_has_room(const gr_value *value, size_t count, gr_location at)
{
    if (count < MAX_LISTED_IDS)
        return gr_level_files_charge(value->files, 1, 0, at, value->diagnostics);
    gr_report_error(value->diagnostics, at, "the list is too long: the limit is %d",
                    MAX_LISTED_IDS);
    return false;
}

static void read_weighted_ids(const gr_value *value)
{
    weighted_list list = {0};
    size_t count = 0;

    for (gr_entry_part part = {0};
         gr_entry_next_part(value->entry, &part) && list_has_room(value, count++, part.at);) {
        struct weighted_id listed;
        if (!read_weighted_id(value, &part, &listed))
            continue;
        listed.running_total = listed.amount + weighted_total(list);
        GR_LIST_ADD(list, listed);
    }
    level_keep(value->level, list.at);
    *(weighted_list *)value->field = list;
    if (count == 0 && value->key->required)
        gr_value_report_form(value, "a list of ids");
    else if (count > 1 && value->key->tags & ONE_ID)
        gr_value_report_form(value, "one id");
}

/* ---- The table ------------------------------------------------------------------------------- */

enum { LIST_SYNTAX = GR_SYNTAX_CONTINUES | GR_SYNTAX_MAY_BE_EMPTY };

/* Rows and `like` have no readers, as they must wait for other definitions. */
const gr_value_type level_value_types[VALUE_TYPE_COUNT - GR_VALUE_OWN] = {
    [VALUE_SIZE - GR_VALUE_OWN] = {.read = read_size},
    [VALUE_RECT - GR_VALUE_OWN] = {.read = read_rect},
    [VALUE_WEIGHTED_IDS - GR_VALUE_OWN] = {read_weighted_ids, LIST_SYNTAX},
    [VALUE_KEY - GR_VALUE_OWN] = {.read = read_key},
    [VALUE_TERRAIN - GR_VALUE_OWN] = {.read = read_terrain},
    [VALUE_ROWS - GR_VALUE_OWN] = {.syntax = GR_SYNTAX_ROWS},
    [VALUE_MOVES - GR_VALUE_OWN] = {.read = read_moves},
    [VALUE_TRIGGERS - GR_VALUE_OWN] = {read_triggers, GR_SYNTAX_CONTINUES},
    [VALUE_CONDITIONS - GR_VALUE_OWN] = {read_conditions, LIST_SYNTAX},
    [VALUE_ITEM_AMOUNTS - GR_VALUE_OWN] = {read_item_amounts, LIST_SYNTAX},
    [VALUE_CHANGES - GR_VALUE_OWN] = {read_changes, LIST_SYNTAX},
    [VALUE_SPAWNS - GR_VALUE_OWN] = {read_spawns, LIST_SYNTAX},
    [VALUE_WAYS - GR_VALUE_OWN] = {read_ways, LIST_SYNTAX},
};
