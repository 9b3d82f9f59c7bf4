/* The stored part of a game, as records. Limits leave room for the rules' arithmetic. */
#include "save/schema.h"

enum { MOST = 2000000000, MOST_BRIEF = 100000 };

/* Old saves have these words, so they stay even if the player is shown others. */
static const char *const fates[] = {"playing", "won", "dead", NULL};
static const char *const states[STATE_COUNT + 1] = {"asleep", "wandering", "searching", "hunting"};
static const char *const headings[GR_DIRECTIONS + 1] = {"e", "s", "w", "n", "se", "sw", "nw", "ne"};

static const struct field game_fields[] = {
    {"seed", MEMBER(game, seed), .type = FIELD_BITS},
    {"depth", MEMBER(game, level_number), FIELD_FROM(1, MOST),
     REQUIRED}, /* in a chain, they are equal */
    {"turn", MEMBER(game, turn), FIELD_FROM(0, MOST)},
    {"fate", MEMBER(game, fate), FIELD_WORD, .words = fates},
    {"kills", MEMBER(game, kills), FIELD_FROM(0, MOST)},
    {"chance", MEMBER(game, rng.state), .type = FIELD_BITS},
    {"faded_scent", MEMBER(game, faded_scent), FIELD_FROM(0, MOST)},
    {"roused", MEMBER(game, roused), .type = FIELD_FLAG},
    {"firings", MEMBER(game, firings), FIELD_FROM(0, MOST_FIRINGS_COUNTED)},
};

static const struct field player_fields[] = {
    {"at", MEMBER(game, player.at), .type = FIELD_CELL},
    {"hp", MEMBER(game, player.hp), FIELD_FROM(0, MAX_HP)},
    {"max_hp", MEMBER(game, player.max_hp), FIELD_FROM(1, MAX_HP), REQUIRED},
    {"damage", MEMBER(game, player.damage), FIELD_FROM(0, MAX_HP)},
    {"haste", MEMBER(game, player.haste), FIELD_FROM(0, MOST_BRIEF)},
    {"killed_by", MEMBER(game, killer), FIELD_OF(MONSTER)},
    {"killed_on", MEMBER(game, killer), FIELD_OF(TERRAIN)},
    {"ended_by", MEMBER(game, ended_by), FIELD_OF(EVENT)},
    {"killed_in", MEMBER(game, killer), FIELD_OF(CLOUD), .unhashed = true},
    {"breath", MEMBER(game, player.breath), FIELD_FROM(0, MAX_BREATH)},
    {"max_breath", MEMBER(game, player.max_breath), FIELD_FROM(0, MAX_BREATH)},
    {"rest", MEMBER(game, player.rest), FIELD_FROM(0, MOST_BRIEF)},
    {"hearing", MEMBER(game, player.hearing), FIELD_FROM(0, 100)},
    {"listening", MEMBER(game, player.listening), .type = FIELD_FLAG},
    {"seen_at", MEMBER(game, player.seen_at), .type = FIELD_CELL},
    {"seen_on", MEMBER(game, player.seen_on), FIELD_FROM(0, MOST)},
    {"lead", MEMBER(game, player.lead), FIELD_FROM(0, MAX_LEAD)},
    {"head_start", MEMBER(game, player.head_start), FIELD_FROM(0, MAX_LEAD)},
    {"entrance", MEMBER(game, entrance), .type = FIELD_CELL},
    {"nemesis", MEMBER(game, nemesis), FIELD_FROM(0, MAX_MONSTERS)},
};

static const struct field floor_fields[] = {
    {"width", MEMBER(floor, width), FIELD_FROM(1, MAX_MAP_SIDE), REQUIRED},
    {"height", MEMBER(floor, height), FIELD_FROM(1, MAX_MAP_SIDE), REQUIRED},
    {"start", MEMBER(floor, start), .type = FIELD_POINT},
};

static const struct field room_fields[] = {
    {"id", MEMBER(room, info.id), FIELD_TEXT, .preset = "room"},
    {"x", MEMBER(room, rect.x), FIELD_FROM(0, MAX_MAP_SIDE)},
    {"y", MEMBER(room, rect.y), FIELD_FROM(0, MAX_MAP_SIDE)},
    {"width", MEMBER(room, rect.w), FIELD_FROM(1, MAX_MAP_SIDE), REQUIRED},
    {"height", MEMBER(room, rect.h), FIELD_FROM(1, MAX_MAP_SIDE), REQUIRED},
    {"name", MEMBER(room, info.name), FIELD_TEXT, .preset = "room"},
    {"description", MEMBER(room, info.description), FIELD_TEXT, .preset = ""},
    {"dark", MEMBER(room, info.dark), .type = FIELD_FLAG},
    {"echoes", MEMBER(room, info.echoes), .type = FIELD_FLAG},
};

static const struct field monster_fields[] = {
    {"kind", MEMBER(actor, kind), FIELD_OF(MONSTER), REQUIRED},
    {"at", MEMBER(actor, at), .type = FIELD_CELL},
    {"hp", MEMBER(actor, hp), FIELD_FROM(0, MAX_HP)},
    {"energy", MEMBER(actor, energy), FIELD_FROM(-MOST_BRIEF, MOST_BRIEF)},
    {"state", MEMBER(actor, state), FIELD_WORD, .words = states},
    {"goal", MEMBER(actor, goal), .type = FIELD_POINT},
    {"heading", MEMBER(actor, heading), FIELD_WORD, .words = headings},
    {"patience", MEMBER(actor, patience), FIELD_FROM(-MOST, MOST)},
    {"progress", MEMBER(actor, progress), FIELD_FROM(0, MOST)},
    {"scent", MEMBER(actor, scent), FIELD_FROM(-1, MOST)},
    {"oblivious", MEMBER(actor, oblivious), FIELD_FROM(0, MOST_BRIEF)},
    {"cooldown", MEMBER(actor, cooldown), FIELD_FROM(0, MOST_BRIEF)},
    {"aiming", MEMBER(actor, aiming), .type = FIELD_FLAG},
    {"aim", MEMBER(actor, aim), .type = FIELD_CELL},
    {"stood", MEMBER(actor, stood), .type = FIELD_FLAG},
    {"detouring", MEMBER(actor, detouring), .type = FIELD_FLAG},
    {"met", MEMBER(actor, met), .type = FIELD_FLAG},
    {"loot", MEMBER(actor, loot.kind), FIELD_OF(ITEM)},
    {"loot_count", MEMBER(actor, loot.count), FIELD_FROM(0, MOST)},
    {"target", MEMBER(actor, target), FIELD_FROM(0, MAX_MONSTERS)},
    {"seen_at", MEMBER(actor, seen_at), .type = FIELD_CELL},
    {"seen_on", MEMBER(actor, seen_on), FIELD_FROM(0, MOST)},
    {"heard_on", MEMBER(actor, heard_on), FIELD_FROM(0, MOST)},
    {"facing", MEMBER(actor, facing), FIELD_WORD, .words = headings},
    {"felled", MEMBER(actor, felled), .type = FIELD_FLAG},
    {"steps_at_heels", MEMBER(actor, steps_at_heels), FIELD_FROM(0, MOST_BRIEF)},
};

static const struct field stack_fields[] = {
    {"kind", MEMBER(item_stack, kind), FIELD_OF(ITEM), REQUIRED},
    {"count", MEMBER(item_stack, count), FIELD_FROM(1, MOST), REQUIRED},
};

static const struct field pile_fields[] = {
    {"kind", MEMBER(pile, stack.kind), FIELD_OF(ITEM), REQUIRED},
    {"at", MEMBER(pile, at), .type = FIELD_CELL},
    {"count", MEMBER(pile, stack.count), FIELD_FROM(0, MOST)},
    {"seen", MEMBER(pile, seen), .type = FIELD_FLAG},
};

static const struct field cloud_fields[] = {
    {"at", MEMBER(cloud, at), .type = FIELD_CELL},
    {"until", MEMBER(cloud, until), FIELD_FROM(0, INT32_MAX)},
    {"kind", MEMBER(cloud, kind), FIELD_OF(CLOUD)},
};

static const struct field object_fields[] = {
    {"kind", MEMBER(object, kind), FIELD_OF(OBJECT), REQUIRED},
    {"at", MEMBER(object, at), .type = FIELD_CELL},
    {"seen", MEMBER(object, seen), .type = FIELD_FLAG},
};

static const struct field happening_fields[] = {
    {"event", MEMBER(happening, id), FIELD_TEXT, .preset = ""},
    {"turn", MEMBER(happening, turn), FIELD_FROM(0, MOST)},
};

static const char *const commands[COMMAND_TYPE_COUNT + 1] = {
    "step", "wait", "descend", "close", "use", "choose", "sprint", "vault", "shove", "slam"};

static const struct field command_fields[] = {
    {"type", MEMBER(command, type), FIELD_WORD, .words = commands},
    {"direction", MEMBER(command, direction), FIELD_WORD, .words = headings},
    {"slot", MEMBER(command, slot), .type = FIELD_SIZE},
    {"target", MEMBER(command, target), .type = FIELD_POINT},
};

static const struct field upgrade_fields[] = {{"kind", 0, FIELD_OF(UPGRADE), REQUIRED}};
static const struct field point_fields[] = {{"at", 0, .type = FIELD_POINT}};
static const struct field cell_fields[] = {{"at", 0, .type = FIELD_CELL}};

const struct record game_record = RECORD("game", game_fields);
const struct record player_record = RECORD("player", player_fields);
const struct record floor_record = RECORD("floor", floor_fields);
const struct record room_record = RECORD("room", room_fields);
const struct record monster_record = RECORD("monster", monster_fields);

#define LIST_OF(word, fields, member)                                                              \
    RECORD(word, fields), MEMBER(game, member), sizeof(__typeof__(*((struct game *)0)->member.at))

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
