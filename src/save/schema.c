/* The stored part of a game, as records. Limits leave room for the rules' arithmetic. */
#include "save/schema.h"

enum { MOST = 2000000000, MOST_BRIEF = 100000 };

/* Old saves have these words, so they stay even if the player is shown others. */
static const char *const fates[] = {"playing", "won", "dead", NULL};
static const char *const states[STATE_COUNT + 1] = {"asleep", "wandering", "searching", "hunting"};
static const char *const headings[GR_DIRECTIONS + 1] = {"e", "s", "w", "n", "se", "sw", "nw", "ne"};

#define IN(type, member) offsetof(struct type, member)
#define NUMBER(least, most) FIELD_NUMBER, .low = (least), .high = (most)
#define KIND(of) FIELD_KIND, .section = SECTION_##of
#define REQUIRED .preset = ""

static const struct field game_fields[] = {
    {"seed", IN(game, seed), .type = FIELD_BITS},
    {"depth", IN(game, level_number), NUMBER(1, MOST), REQUIRED}, /* in a chain, they are equal */
    {"turn", IN(game, turn), NUMBER(0, MOST)},
    {"fate", IN(game, fate), FIELD_WORD, .words = fates},
    {"kills", IN(game, kills), NUMBER(0, MOST)},
    {"chance", IN(game, rng.state), .type = FIELD_BITS},
    {"faded_scent", IN(game, faded_scent), NUMBER(0, MOST)},
    {"roused", IN(game, roused), .type = FIELD_FLAG},
    {"firings", IN(game, firings), NUMBER(0, MOST_FIRINGS_COUNTED)},
};

static const struct field player_fields[] = {
    {"at", IN(game, player.at), .type = FIELD_CELL},
    {"hp", IN(game, player.hp), NUMBER(0, MAX_HP)},
    {"max_hp", IN(game, player.max_hp), NUMBER(1, MAX_HP), REQUIRED},
    {"damage", IN(game, player.damage), NUMBER(0, MAX_HP)},
    {"haste", IN(game, player.haste), NUMBER(0, MOST_BRIEF)},
    {"killed_by", IN(game, killer), KIND(MONSTER)},
    {"killed_on", IN(game, killer), KIND(TERRAIN)},
    {"ended_by", IN(game, ended_by), KIND(EVENT)},
    {"killed_in", IN(game, killer), KIND(CLOUD), .unhashed = true},
    {"breath", IN(game, player.breath), NUMBER(0, MAX_BREATH)},
    {"max_breath", IN(game, player.max_breath), NUMBER(0, MAX_BREATH)},
    {"rest", IN(game, player.rest), NUMBER(0, MOST_BRIEF)},
    {"hearing", IN(game, player.hearing), NUMBER(0, 100)},
    {"listening", IN(game, player.listening), .type = FIELD_FLAG},
    {"seen_at", IN(game, player.seen_at), .type = FIELD_CELL},
    {"seen_on", IN(game, player.seen_on), NUMBER(0, MOST)},
    {"lead", IN(game, player.lead), NUMBER(0, MAX_LEAD)},
    {"head_start", IN(game, player.head_start), NUMBER(0, MAX_LEAD)},
    {"entrance", IN(game, entrance), .type = FIELD_CELL},
    {"nemesis", IN(game, nemesis), NUMBER(0, MAX_MONSTERS)},
};

static const struct field floor_fields[] = {
    {"width", IN(floor, width), NUMBER(1, MAX_MAP_SIDE), REQUIRED},
    {"height", IN(floor, height), NUMBER(1, MAX_MAP_SIDE), REQUIRED},
    {"start", IN(floor, start), .type = FIELD_POINT},
};

static const struct field room_fields[] = {
    {"id", IN(room, info.id), FIELD_TEXT, .preset = "room"},
    {"x", IN(room, rect.x), NUMBER(0, MAX_MAP_SIDE)},
    {"y", IN(room, rect.y), NUMBER(0, MAX_MAP_SIDE)},
    {"width", IN(room, rect.w), NUMBER(1, MAX_MAP_SIDE), REQUIRED},
    {"height", IN(room, rect.h), NUMBER(1, MAX_MAP_SIDE), REQUIRED},
    {"colour", IN(room, info.colour), FIELD_WORD, .words = gr_colour_names},
    {"name", IN(room, info.name), FIELD_TEXT, .preset = "room"},
    {"description", IN(room, info.description), FIELD_TEXT, .preset = ""},
    {"dark", IN(room, info.dark), .type = FIELD_FLAG},
    {"echoes", IN(room, info.echoes), .type = FIELD_FLAG},
};

static const struct field monster_fields[] = {
    {"kind", IN(actor, kind), KIND(MONSTER), REQUIRED},
    {"at", IN(actor, at), .type = FIELD_CELL},
    {"hp", IN(actor, hp), NUMBER(0, MAX_HP)},
    {"energy", IN(actor, energy), NUMBER(-MOST_BRIEF, MOST_BRIEF)},
    {"state", IN(actor, state), FIELD_WORD, .words = states},
    {"goal", IN(actor, goal), .type = FIELD_POINT},
    {"heading", IN(actor, heading), FIELD_WORD, .words = headings},
    {"patience", IN(actor, patience), NUMBER(-MOST, MOST)},
    {"progress", IN(actor, progress), NUMBER(0, MOST)},
    {"scent", IN(actor, scent), NUMBER(-1, MOST)},
    {"oblivious", IN(actor, oblivious), NUMBER(0, MOST_BRIEF)},
    {"cooldown", IN(actor, cooldown), NUMBER(0, MOST_BRIEF)},
    {"aiming", IN(actor, aiming), .type = FIELD_FLAG},
    {"aim", IN(actor, aim), .type = FIELD_CELL},
    {"stood", IN(actor, stood), .type = FIELD_FLAG},
    {"detouring", IN(actor, detouring), .type = FIELD_FLAG},
    {"met", IN(actor, met), .type = FIELD_FLAG},
    {"loot", IN(actor, loot.kind), KIND(ITEM)},
    {"loot_count", IN(actor, loot.count), NUMBER(0, MOST)},

    {"target", IN(actor, target), NUMBER(0, MAX_MONSTERS)},
    {"seen_at", IN(actor, seen_at), .type = FIELD_CELL},
    {"seen_on", IN(actor, seen_on), NUMBER(0, MOST)},
    {"heard_on", IN(actor, heard_on), NUMBER(0, MOST)},
    {"facing", IN(actor, facing), FIELD_WORD, .words = headings},
    {"felled", IN(actor, felled), .type = FIELD_FLAG},
    {"steps_at_heels", IN(actor, steps_at_heels), NUMBER(0, MOST_BRIEF)},
};

static const struct field stack_fields[] = {
    {"kind", IN(item_stack, kind), KIND(ITEM), REQUIRED},
    {"count", IN(item_stack, count), NUMBER(1, MOST), REQUIRED},
};

static const struct field pile_fields[] = {
    {"kind", IN(pile, stack.kind), KIND(ITEM), REQUIRED},
    {"at", IN(pile, at), .type = FIELD_CELL},
    {"count", IN(pile, stack.count), NUMBER(0, MOST)},
    {"seen", IN(pile, seen), .type = FIELD_FLAG},
};

static const struct field cloud_fields[] = {
    {"at", IN(cloud, at), .type = FIELD_CELL},
    {"until", IN(cloud, until), NUMBER(0, INT32_MAX)},
    {"kind", IN(cloud, kind), KIND(CLOUD)},
};

static const struct field object_fields[] = {
    {"kind", IN(object, kind), KIND(OBJECT), REQUIRED},
    {"at", IN(object, at), .type = FIELD_CELL},
    {"seen", IN(object, seen), .type = FIELD_FLAG},
};

static const struct field happening_fields[] = {
    {"event", IN(happening, id), FIELD_TEXT, .preset = ""},
    {"turn", IN(happening, turn), NUMBER(0, MOST)},
};

static const char *const commands[COMMAND_TYPE_COUNT + 1] = {
    "step", "wait", "descend", "close", "use", "choose", "sprint", "vault", "shove", "slam"};

static const struct field command_fields[] = {
    {"type", IN(command, type), FIELD_WORD, .words = commands},
    {"direction", IN(command, direction), FIELD_WORD, .words = headings},
    {"slot", IN(command, slot), .type = FIELD_SIZE},
    {"target", IN(command, target), .type = FIELD_POINT},
};

static const struct field upgrade_fields[] = {{"kind", 0, KIND(UPGRADE), REQUIRED}};
static const struct field point_fields[] = {{"at", 0, .type = FIELD_POINT}};
static const struct field cell_fields[] = {{"at", 0, .type = FIELD_CELL}};

const struct record game_record = {"game", game_fields, GR_COUNT_OF(game_fields)};
const struct record player_record = {"player", player_fields, GR_COUNT_OF(player_fields)};
const struct record floor_record = {"floor", floor_fields, GR_COUNT_OF(floor_fields)};
const struct record room_record = {"room", room_fields, GR_COUNT_OF(room_fields)};
const struct record monster_record = {"monster", monster_fields, GR_COUNT_OF(monster_fields)};

#define LIST_OF(word, fields, member)                                                              \
    {(word), (fields), GR_COUNT_OF(fields)}, IN(game, member),                                     \
        sizeof(__typeof__(*((struct game *)0)->member.at))

const struct stored_list stored_lists[] = {
    {LIST_OF("pack", stack_fields, player.inventory), false},
    {LIST_OF("upgrade", upgrade_fields, player.upgrades), false},
    {LIST_OF("offer", upgrade_fields, offers), false},
    {LIST_OF("scent", point_fields, scent), false},
    {LIST_OF("smoke", cloud_fields, clouds), false},
    {LIST_OF("exit", cell_fields, map.exits), true},
    {LIST_OF("pile", pile_fields, piles), true},

    {LIST_OF("object", object_fields, objects), true},
    {LIST_OF("happened", happening_fields, happenings), true},
    {LIST_OF("done", command_fields, history), true},
    {.size = 0},
};

const void *stored_element(const struct stored_list *list, const struct game *game, size_t number)
{
    const gr_any_list elements = gr_any_list_at(game, list->offset);
    return number < elements.count ? elements.at + number * list->size : NULL;
}
