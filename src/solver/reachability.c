/* Looks at one floor after another, over and over, until nothing more is found possible. */
#include "solver/reachability.h"

#include <strings.h>

#include "solver/reachable_cells.h"
#include "solver/relevance.h"

/* One look at one floor. */
struct look {
    struct reachability *reachability;
    struct floor_reachability *here;
    const struct level *level;
};

static void learn(struct reachability *reachability, gr_table *ids, const char *id)
{
    uint32_t *known = gr_table_entry(ids, gr_text_key(id));

    reachability->findings += !*known;
    *known = true;
}

static void learn_item(struct reachability *reachability, const struct item_kind *kind)
{
    learn(reachability, &reachability->items, kind->info.id);
    reachability->findings += !may_have_effect(reachability, kind->effect);
    reachability->effects |= 1U << kind->effect;
}

/* Levels may give one id to different kinds, so a kind is known by its address as well. */
static void learn_monster(struct reachability *reachability, const struct monster_kind *kind)
{
    learn(reachability, &reachability->monsters, kind->info.id);
    reachability->has_mover |= kind->speed > 0;
    if ((*gr_table_entry(&reachability->kinds_met,
                         gr_hash_key(gr_hash_step(0, (uintptr_t)kind))))++ > 0)
        return;
    GR_LIST_EACH (listed, kind->drops)
        learn_item(reachability, &kind->info.level->items.at[listed->symbol.index]);
    GR_LIST_EACH (listed, kind->becomes)
        learn_monster(reachability, &kind->info.level->monsters.at[listed->symbol.index]);
}

const struct condition *impossible_condition(const struct reachability *reachability,
                                             condition_list conditions)
{
    GR_LIST_EACH (condition, conditions) {
        const gr_table *ids = condition->type == CONDITION_HAPPENED ? &reachability->events
                              : condition->type == CONDITION_HAS    ? &reachability->items
                              : condition->type == CONDITION_WITH   ? &reachability->monsters
                                                                    : NULL;
        if (ids && !condition->negated && !set_has_id(ids, condition->subject))
            return condition;
    }
    return NULL;
}

/* A monster out of reach may yet be struck through bars, talked to, or harmed by an event. */
static void gather_things(struct look *look)
{
    const struct floor *floor = look->here->floor;
    const bool harms_from_afar = may_have_effect(look->reachability, EFFECT_DART) ||
                                 may_have_effect(look->reachability, EFFECT_GUST) ||
                                 look->level->clouds.count > 0;
    const unsigned near_enough = CELL_REACHED | CELL_BESIDE | (harms_from_afar ? CELL_SIGHTED : 0);

    GR_LIST_EACH (placed, floor->items)
        if (may_reach_cell(look->here, placed->at))
            learn_item(look->reachability, placed->kind);
    GR_LIST_EACH (placed, floor->objects)
        learn(look->reachability, &look->reachability->objects, placed->kind->info.id);
    GR_LIST_EACH (placed, floor->monsters)
        if (look->reachability->with_monsters ||
            look->here->cells[floor_index(floor, placed->at)] & near_enough)
            learn_monster(look->reachability, placed->kind);
    if (look->reachability->with_monsters)
        GR_LIST_EACH (listed, look->level->nemesis)
            learn_monster(look->reachability, &look->level->monsters.at[listed->symbol.index]);
}

/* ---- Events ---------------------------------------------------------------------------------- */

static bool reaches_room(const struct floor_reachability *here, const char *id)
{
    GR_LIST_EACH (room, here->floor->rooms) {
        const gr_rect rect = room->rect;
        for (int32_t i = 0; strcasecmp(room->info.id, id) == 0 && i < rect.w * rect.h; i++)
            if (may_reach_cell(here, (gr_point){rect.x + i % rect.w, rect.y + i / rect.w}))
                return true;
    }
    return false;
}

static bool may_be_seen(const struct look *look)
{
    GR_LIST_EACH (placed, look->here->floor->monsters)
        if (look->here->cells[floor_index(look->here->floor, placed->at)] & CELL_SIGHTED)
            return true;
    return look->reachability->monsters.count > 0 || look->level->nemesis.count > 0;
}

static bool may_be_raised(const struct look *look, const struct trigger *trigger)
{
    const struct reachability *reachability = look->reachability;
    const struct terrain_kind *terrain = level_terrain(look->level, trigger->subject);
    const uint8_t cells = terrain ? look->here->terrains[terrain - look->level->terrains.at] : 0;

    switch (trigger->type) {
    case TRIGGER_ENTER:
        return reaches_room(look->here, trigger->subject);
    case TRIGGER_STEP:
        return cells & CELL_REACHED;
    case TRIGGER_BUMP:
        return (terrain && terrain->cost == 0 && cells & CELL_BESIDE) ||
               set_has_id(&reachability->monsters, trigger->subject);
    case TRIGGER_TAKE:
    case TRIGGER_USE:
        return set_has_id(&reachability->items, trigger->subject);
    case TRIGGER_KILL:
        return !*trigger->subject || set_has_id(&reachability->monsters, trigger->subject);
    case TRIGGER_SEEN:
        return may_be_seen(look);
    case TRIGGER_COVER:
    case TRIGGER_UNCOVER:
        return cells && (!*trigger->object || set_has_id(&reachability->objects, trigger->object));
    case TRIGGER_AFTER:
        return set_has_id(&reachability->events, trigger->subject);
    default:
        return true;
    }
}

static void allow_change_in(struct look *look, const struct change *change, gr_rect area)
{
    const bool *from = look->here->may_be[change->from.index];

    for (int32_t i = 0; from && i < area.w * area.h; i++) {
        const size_t cell =
            floor_index(look->here->floor, (gr_point){area.x + i % area.w, area.y + i / area.w});
        if (from[cell])
            allow_terrain(look->here, change->to.index, cell);
    }
}

static void allow_change(struct look *look, const struct change *change)
{
    if (change->from.type == SYMBOL_MONSTER) {
        if (!change->removes)
            learn_monster(look->reachability, &look->level->monsters.at[change->to.index]);
    } else if (change->area.type != AREA_ROOM) {
        allow_change_in(look, change, floor_bounds(look->here->floor));
    } else {
        GR_LIST_EACH (room, look->here->floor->rooms)
            if (strcasecmp(room->info.id, change->area.room) == 0)
                allow_change_in(look, change, room->rect);
    }
}

/* What is spawned counts as within reach, wherever it comes. */
static void allow_effects(struct look *look, const struct event *event)
{
    struct reachability *reachability = look->reachability;

    learn(reachability, &reachability->events, event->info.id);
    reachability->may_win |= event->ending == ENDING_WON;
    GR_LIST_EACH (amount, event->give)
        if (adventure_item(reachability->adventure, look->level, amount->id))
            learn_item(reachability,
                       adventure_item(reachability->adventure, look->level, amount->id));
    GR_LIST_EACH (change, event->changes)
        allow_change(look, change);
    GR_LIST_EACH (spawn, event->spawns) {
        if (spawn->what.type == SYMBOL_ITEM)
            learn_item(reachability, &look->level->items.at[spawn->what.index]);
        if (spawn->what.type == SYMBOL_MONSTER)
            learn_monster(reachability, &look->level->monsters.at[spawn->what.index]);
        if (spawn->what.type == SYMBOL_OBJECT)
            learn(reachability, &reachability->objects,
                  look->level->objects.at[spawn->what.index].info.id);
    }
    for (size_t i = 0; event->harm > 0 && i < look->here->floor->monsters.count; i++)
        learn_monster(reachability, look->here->floor->monsters.at[i].kind);
}

static void fire_what_may(struct look *look)
{
    for (size_t i = 0; i < look->level->events.count; i++) {
        const struct event *event = &look->level->events.at[i];
        bool *may_fire = &look->here->may_fire[i];
        GR_LIST_EACH (trigger, event->when)
            *may_fire = *may_fire || (may_be_raised(look, trigger) &&
                                      !impossible_condition(look->reachability, event->conditions));
        if (*may_fire)
            allow_effects(look, event);
    }
}

/* ---- From level to level --------------------------------------------------------------------- */

static void open_floor(const struct reachability *reachability, struct floor_reachability *here,
                       int32_t number)
{
    const struct level *level = adventure_level(reachability->adventure, number);

    here->floor =
        floor_build(level, reachability->seed, adventure_depth(reachability->adventure, number));
    here->cells = gr_allocate(floor_area(here->floor), 1);
    here->may_fire = gr_allocate(level->events.count, sizeof(bool));
    for (size_t cell = 0; cell < floor_area(here->floor); cell++)
        allow_terrain(here, here->floor->terrain[cell], cell);
}

/* Marks the open cells of an area as entries, and says whether it has any. */
static bool enter_at(struct reachability *reachability, struct floor_reachability *there,
                     gr_rect area)
{
    bool has_footing = false;

    for (int32_t i = 0; i < area.w * area.h; i++) {
        const gr_point cell = {area.x + i % area.w, area.y + i / area.w};
        uint8_t *marks = &there->cells[floor_index(there->floor, cell)];
        if (!terrain_is_open(floor_terrain(there->floor, cell)))
            continue;
        has_footing = true;
        reachability->findings += !(*marks & CELL_ENTRY);
        *marks |= CELL_ENTRY;
    }
    return has_footing;
}

/*
 * Marks where the player could arrive on a level. On coming back, an object may be on the start,
 * and the player is then put beside it.
 */
static void enter(struct reachability *reachability, int32_t number, const char *room_id)
{
    struct floor_reachability *there = &reachability->floors[number - 1];
    bool has_footing = false;

    if (!there->floor)
        open_floor(reachability, there, number);

    const struct floor *floor = there->floor;
    GR_LIST_EACH (room, floor->rooms)
        if (room_id && strcasecmp(room->info.id, room_id) == 0)
            has_footing |= enter_at(reachability, there, room->rect);
    if (!has_footing)
        enter_at(reachability, there,
                 square_around(floor->start,
                               floor->level->can_return && floor->level->objects.count > 0,
                               floor_bounds(floor)));
}

const struct item_placement *impossible_prize(const struct floor_reachability *floor)
{
    GR_LIST_EACH (placed, floor->floor->items)
        if (placed->kind->effect == EFFECT_PRIZE && !may_reach_cell(floor, placed->at))
            return placed;
    return NULL;
}

static void take_exits(struct look *look)
{
    GR_LIST_EACH (exit, look->level->terrains) {
        if (!terrain_is_exit(exit) ||
            !(look->here->terrains[exit - look->level->terrains.at] & CELL_REACHED) ||
            impossible_prize(look->here) ||
            impossible_condition(look->reachability, exit->conditions))
            continue;
        const int32_t to = exit_destination(look->level, exit, look->reachability->seed);
        look->reachability->may_win |= to == 0;
        if (to != 0 && !look->reachability->stays)
            enter(look->reachability, to, exit->arrive);
    }
}

static void look_at(struct reachability *reachability, struct floor_reachability *here)
{
    struct look look = {reachability, here, here->floor->level};

    do {
        here->has_changed = false;
        here->looked_at = reachability->findings;
        find_reachable_cells(reachability, here);
        gather_things(&look);
        fire_what_may(&look);
        take_exits(&look);
    } while (here->has_changed);
}

/* Returns a new reachability with the given settings, once nothing more is found possible. */
static struct reachability *find_all(struct reachability settings, int32_t only_level)
{
    const struct adventure *adventure = settings.adventure;
    const struct level *first = adventure->levels.at[0];
    struct reachability *reachability = gr_copy_array(&settings, 1, sizeof settings);

    reachability->floors = gr_allocate(adventure->levels.count, sizeof *reachability->floors);
    GR_LIST_EACH (listed, first->player.items)
        learn_item(reachability, &first->items.at[listed->symbol.index]);
    enter(reachability, GR_MAX(only_level, 1), NULL);
    if (adventure->tutorial && !only_level)
        enter(reachability, adventure->tutorial, NULL);
    for (uint32_t known = 0; known != reachability->findings;) {
        known = reachability->findings;
        for (struct floor_reachability *here = reachability->floors;
             here < reachability->floors + adventure->levels.count; here++)
            if (here->floor && here->looked_at != reachability->findings)
                look_at(reachability, here);
    }
    return reachability;
}

struct reachability *reachability_new(const struct adventure *adventure, uint64_t seed,
                                      int32_t only_level)
{
    return find_all((struct reachability){adventure, seed, .stays = only_level > 0}, only_level);
}

bool monsters_may_open_a_win(const struct adventure *adventure, uint64_t seed)
{
    struct reachability *reachability =
        find_all((struct reachability){adventure, seed, .with_monsters = true}, 0);
    const bool may = reachability->has_mover && reachability->may_win;

    reachability_free(reachability);
    return may;
}

void reachability_free(struct reachability *reachability)
{
    if (!reachability)
        return;
    for (struct floor_reachability *here = reachability->floors;
         here < reachability->floors + reachability->adventure->levels.count; here++) {
        for (size_t i = 0; i < MAX_TERRAINS; i++)
            free(here->may_be[i]);
        floor_free(here->floor);
        free(here->cells);
        free(here->may_fire);
    }
    gr_table_free(&reachability->items);
    gr_table_free(&reachability->events);
    gr_table_free(&reachability->monsters);
    gr_table_free(&reachability->kinds_met);
    gr_table_free(&reachability->objects);
    free(reachability->floors);
    free(reachability);
}

int32_t deepest_reachable_level(const struct reachability *reachability)
{
    int32_t number = (int32_t)reachability->adventure->levels.count;

    while (number > 1 &&
           (!reachability->floors[number - 1].floor || number == reachability->adventure->tutorial))
        number--;
    return number;
}
