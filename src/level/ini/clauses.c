/* A parser for each sort of phrase, which takes its words from left to right. */
#include "level/ini/clauses.h"

#include <ctype.h>

#include "level/definitions.h"
#include "level/ini/section_bits.h"
#include "level/ini/unknown_id.h"
#include "level/ini/value_read.h"

/* One comma-separated part of a value. */
struct phrase {
    const gr_value *value;
    char word[GR_MAX_TEXT_SIZE]; /* the next, in lower case; empty at the end */
    gr_location at;              /* of that word */
    const gr_entry_part *part;
    const char *rest;
    bool reported; /* its fault has had a message of its own */
};

static void advance(struct phrase *phrase)
{
    phrase->rest += strspn(phrase->rest, " \t");
    const size_t length = strcspn(phrase->rest, " \t");

    memcpy(phrase->word, phrase->rest, length);
    phrase->word[length] = '\0';
    gr_text_lower(phrase->word);
    phrase->at = phrase->part->at;
    phrase->at.offset += (int32_t)(phrase->rest - phrase->part->text);
    phrase->rest += length;
}

/* ---- Words. Each takes the next if it is what is wanted, and says whether it was. ------------ */

static bool take_word(struct phrase *phrase, const char *wanted)
{
    if (strcmp(phrase->word, wanted) != 0)
        return false;
    advance(phrase);
    return true;
}

static bool take_number(struct phrase *phrase, int32_t low, int32_t high, int32_t *number)
{
    int64_t read;

    if (!gr_parse_integer(phrase->word, -INT64_MAX, INT64_MAX, &read))
        return false;
    if (read < low || read > high)
        gr_report_error(phrase->value->diagnostics, phrase->at,
                        "the number must be from %d to %d, not %.30s", low, high, phrase->word);
    *number = (int32_t)GR_CLAMP(read, low, high);
    advance(phrase);
    return true;
}

/* Terrain and objects stay on their level. Any other id is checked with the whole adventure. */
static bool take_id(struct phrase *phrase, unsigned sections, const char **id)
{
    struct level *level = phrase->value->level;

    if (!*phrase->word)
        return false;
    *id = level_keep(level, gr_copy_text(phrase->word));
    if (sections != TERRAIN && sections != OBJECT)
        GR_LIST_ADD(level->references, (struct reference){sections, *id, phrase->at});
    else if (!definition_find(level, sections == TERRAIN ? SECTION_TERRAIN : SECTION_OBJECT, *id))
        report_unknown_id(level, sections, *id, phrase->at, phrase->value->diagnostics);
    advance(phrase);
    return true;
}

static bool take_symbol(struct phrase *phrase, struct symbol *symbol)
{
    if (!*phrase->word)
        return false;
    phrase->reported = !find_listed_id(phrase->value, phrase->word, phrase->at, symbol);
    advance(phrase);
    return !phrase->reported;
}

/* Takes the words that name an area. Without any, the area is the whole floor. */
static bool take_area(struct phrase *phrase, struct area *area)
{
    area->type = take_word(phrase, "in")       ? AREA_ROOM
                 : take_word(phrase, "here")   ? AREA_HERE
                 : take_word(phrase, "behind") ? AREA_BEHIND
                 : take_word(phrase, "ahead")  ? AREA_AHEAD
                                               : AREA_FLOOR;
    return area->type != AREA_ROOM || take_id(phrase, ANY_ROOM, &area->room);
}

/* ---- Phrases. Each says whether the words had its form. -------------------------------------- */

static bool parse_delay(struct phrase *phrase, struct trigger *trigger)
{
    trigger->type = TRIGGER_AFTER;
    return take_number(phrase, 0, MAX_TURNS_AWAITED, &trigger->turns) &&
           take_word(phrase, "after") && take_id(phrase, EVENT, &trigger->subject);
}

static bool parse_trigger(struct phrase *phrase, void *clause)
{
    static const char *const verbs[TRIGGER_TYPE_COUNT] = {
#define TRIGGER(name, keyword, subjects, forms) keyword,
#include "level/trigger_list.h"
#undef TRIGGER
    };
    static const unsigned subjects[TRIGGER_TYPE_COUNT] = {
#define TRIGGER(name, keyword, subjects, forms) subjects,
#include "level/trigger_list.h"
#undef TRIGGER
    };
    struct trigger *trigger = clause;

    trigger->subject = trigger->object = "";
    if (!isalpha((uint8_t)*phrase->word) || strcmp(phrase->word, "after") == 0)
        return parse_delay(phrase, trigger);

    const int verb = gr_value_find_word(phrase->value, verbs, phrase->word, phrase->at);
    phrase->reported = verb < 0;
    if (phrase->reported)
        return false;
    trigger->type = (enum trigger_type)verb;
    advance(phrase);
    if (trigger->type == TRIGGER_TURN)
        return take_number(phrase, 0, MAX_TURNS_AWAITED, &trigger->turns);
    if (trigger->type == TRIGGER_KILL && !*phrase->word)
        return true;
    if (subjects[verb] && !take_id(phrase, subjects[verb], &trigger->subject))
        return false;
    return !waits_on_plate(trigger) || !take_word(phrase, "with") ||
           take_id(phrase, OBJECT, &trigger->object);
}

/*
 * A keyword that stands alone is taken for an event's id, if the level has an event of that name.
 */
static bool parse_condition(struct phrase *phrase, void *clause)
{
    static const struct {
        const char *word;
        enum condition_type type;
        unsigned subject;
    } forms[] = {{"has", CONDITION_HAS, ITEM},        {"with", CONDITION_WITH, MONSTER},
                 {"knows", CONDITION_KNOWS, UPGRADE}, {"on", CONDITION_ON, TERRAIN},
                 {"in", CONDITION_IN, ANY_ROOM},      {"unlit", CONDITION_UNLIT, 0},
                 {"roused", CONDITION_ROUSED, 0}};
    struct condition *condition = clause;

    *condition = (struct condition){.negated = take_word(phrase, "not"), .subject = "", .count = 1};
    const bool is_event =
        !*phrase->rest && definition_find(phrase->value->level, SECTION_EVENT, phrase->word);
    for (size_t i = 0; i < GR_COUNT_OF(forms) && !is_event; i++) {
        if (!take_word(phrase, forms[i].word))
            continue;
        condition->type = forms[i].type;
        if (forms[i].subject && !take_id(phrase, forms[i].subject, &condition->subject))
            return false;
        if (condition->type == CONDITION_HAS)
            take_number(phrase, 1, MAX_HP, &condition->count);
        return true;
    }
    return take_id(phrase, EVENT, &condition->subject);
}

static bool parse_item_amount(struct phrase *phrase, void *clause)
{
    const gr_ini_key *key = phrase->value->key;
    struct item_amount *amount = clause;

    amount->count = 1;
    return take_id(phrase, ITEM, &amount->id) &&
           (!*phrase->word || take_number(phrase, key->low, key->high, &amount->count));
}

static bool parse_change(struct phrase *phrase, void *clause)
{
    struct change *change = clause;

    if (!take_symbol(phrase, &change->from) || !take_word(phrase, "to"))
        return false;
    change->to = change->from;
    change->removes = change->from.type == SYMBOL_MONSTER && take_word(phrase, "none");
    return (change->removes || take_symbol(phrase, &change->to)) &&
           change->to.type == change->from.type && take_area(phrase, &change->area) &&
           !is_entrance(change->area);
}

/*
 * An event's spawn must name an area. What is strewn need not, and cannot be placed by the player's
 * position.
 */
static bool parse_spawn(struct phrase *phrase, void *clause)
{
    const gr_ini_key *key = phrase->value->key;
    struct spawn *spawn = clause;

    spawn->count = 1;
    if (!take_symbol(phrase, &spawn->what))
        return false;
    take_number(phrase, key->low, key->high, &spawn->count);
    if (!take_area(phrase, &spawn->area))
        return false;
    if (!gr_key_is_in(key, SECTION_EVENT))
        return spawn->area.type == AREA_FLOOR || spawn->area.type == AREA_ROOM;
    return spawn->area.type != AREA_FLOOR &&
           (!is_entrance(spawn->area) || spawn->what.type == SYMBOL_MONSTER);
}

/* The name of a file keeps its letter case and its blanks. */
static bool parse_way(struct phrase *phrase, void *clause)
{
    *(struct way *)clause = (struct way){
        level_keep(phrase->value->level, gr_copy_text(phrase->part->text)), .at = phrase->part->at};
    *phrase->word = '\0';
    return true;
}

/* ---- Lists ----------------------------------------------------------------------------------- */

struct grammar {
    bool (*parse)(struct phrase *phrase, void *clause);
    size_t size; /* of a clause */
    const char *forms;
};

static bool parse_part(const gr_value *value, const gr_entry_part *part, struct grammar grammar,
                       void *clause)
{
    struct phrase phrase = {value, .part = part, .rest = part->text};

    advance(&phrase);
    if (grammar.parse(&phrase, clause) && !*phrase.word)
        return true;
    if (!phrase.reported) {
        gr_report_error(value->diagnostics, phrase.at, "%s cannot be \"%.100s\"", value->key->name,
                        part->text);
        gr_report_note(value->diagnostics, "Write %s, with commas between several.", grammar.forms);
    }
    return false;
}

static void read_clauses(const gr_value *value, struct grammar grammar)
{
    gr_any_list list = {0};
    gr_strbuf text;
    FILE *out = gr_strbuf_open(&text);
    size_t count = 0;

    for (gr_entry_part part = {0};
         gr_entry_next_part(value->entry, &part) && list_has_room(value, count, part.at);) {
        fprintf(out, "%s%s", count++ > 0 ? ", " : "", part.text);
        if (!parse_part(value, &part, grammar, gr_any_list_add(&list, 0, grammar.size)))
            list.count--;
    }
    if (count == 0 && value->key->required)
        gr_value_report_form(value, grammar.forms);

    const CLAUSES(char) clauses = {level_keep(value->level, gr_strbuf_close(&text)),
                                   level_keep(value->level, list.at), list.count};
    memcpy(value->field, &clauses, sizeof clauses);
}

void read_triggers(const gr_value *value)
{
    static const char all_forms[] =
#define TRIGGER(name, keyword, subjects, forms) forms ", "
#include "level/trigger_list.h"
#undef TRIGGER
        "or N after EVENT";

    read_clauses(value, (struct grammar){parse_trigger, sizeof(struct trigger), all_forms});
}

void read_conditions(const gr_value *value)
{
    read_clauses(
        value,
        (struct grammar){
            parse_condition, sizeof(struct condition),
            "EVENT, has ITEM [N], with MONSTER, knows UPGRADE, on TERRAIN, in ROOM, unlit or "
            "roused, perhaps after not"});
}

void read_item_amounts(const gr_value *value)
{
    read_clauses(value,
                 (struct grammar){parse_item_amount, sizeof(struct item_amount), "ITEM [N]"});
}

void read_changes(const gr_value *value)
{
    read_clauses(value,
                 (struct grammar){
                     parse_change, sizeof(struct change),
                     "TERRAIN to TERRAIN or MONSTER to MONSTER, and then perhaps in ROOM or here"});
}

void read_spawns(const gr_value *value)
{
    read_clauses(
        value, (struct grammar){parse_spawn, sizeof(struct spawn),
                                gr_key_is_in(value->key, SECTION_EVENT)
                                    ? "ID [N] in ROOM, ID [N] here, or MONSTER [N] behind or ahead"
                                    : "ID [N] [in ROOM]"});
}

void read_ways(const gr_value *value)
{
    const struct level *level = value->level;

    read_clauses(value, (struct grammar){parse_way, sizeof(struct way), "FILE"});
    if (level->ways.count > MAX_WAYS)
        gr_report_error(value->diagnostics, value->entry->at, "too many ways: the limit is %d",
                        MAX_WAYS);
}
