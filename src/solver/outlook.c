/* Looks at one floor after another, over and over, until nothing more is found possible. */
#include "solver/outlook.h"

#include <strings.h>

#include "solver/relevance.h"

/* One look at one floor. */
struct look {
    struct outlook *outlook;
    struct floor_outlook *here;
    const struct level *level;
    bool has_changed; /* some cell could be another terrain than was known */
};

static bool has_effect(const struct outlook *outlook, enum effect effect)
{
    return outlook->effects >> effect & 1;
}

static void learn(struct outlook *outlook, gr_table *ids, const char *id)
{
    uint32_t *known = gr_table_entry(ids, gr_text_key(id));

    outlook->findings += !*known;
    *known = true;
}

static void learn_item(struct outlook *outlook, const struct item_kind *kind)
{
    learn(outlook, &outlook->items, kind->info.id);
    outlook->findings += !has_effect(outlook, kind->effect);
    outlook->effects |= 1U << kind->effect;
}

/* Levels may give one id to different kinds, so a kind is known by its address as well. */
static void learn_monster(struct outlook *outlook, const struct monster_kind *kind)
{
    learn(outlook, &outlook->monsters, kind->info.id);
    if ((*gr_table_entry(&outlook->kinds_met, gr_hash_key(gr_hash_step(0, (uintptr_t)kind))))++ > 0)
        return;
    GR_LIST_EACH (listed, kind->drops)
        learn_item(outlook, &kind->info.level->items.at[listed->symbol.index]);
    GR_LIST_EACH (listed, kind->becomes)
        learn_monster(outlook, &kind->info.level->monsters.at[listed->symbol.index]);
}

const struct condition *impossible_condition(const struct outlook *outlook,
                                             condition_list conditions)
{
    GR_LIST_EACH (condition, conditions) {
        const gr_table *ids = condition->type == CONDITION_HAPPENED ? &outlook->events
                              : condition->type == CONDITION_HAS    ? &outlook->items
                              : condition->type == CONDITION_WITH   ? &outlook->monsters
                                                                    : NULL;
        if (ids && !condition->negated && !is_named(ids, condition->subject))
            return condition;
    }
    return NULL;
}

/* ---- Terrain --------------------------------------------------------------------------------- */

static void allow_terrain(struct look *look, size_t terrain, size_t cell)
{
    bool **cells = &look->here->may_be[terrain];

    if (!*cells)
        *cells = gr_allocate(floor_area(look->here->floor), sizeof(bool));
    look->has_changed |= !(*cells)[cell];
    (*cells)[cell] = true;
}

static bool may_open(const struct outlook *outlook, const struct terrain_kind *terrain)
{
    return !terrain->key || is_named(&outlook->items, terrain->key->info.id);
}

/* Only a monster breaks a door, so that is left aside with them. */
static bool may_change(const struct look *look, const struct terrain_kind *terrain,
                       enum terrain_change change)
{
    if (change == WHEN_FLOODED || change == WHEN_JAMMED)
        return has_effect(look->outlook, change == WHEN_FLOODED ? EFFECT_FLOOD : EFFECT_SPIKE);
    if (change == WHEN_BURNT)
        return look->level->clouds.count > 0 || has_effect(look->outlook, EFFECT_CLOUD);
    return change != WHEN_BROKEN && (change != WHEN_OPENED || may_open(look->outlook, terrain));
}

static void allow_all(struct look *look, size_t from, size_t to)
{
    for (size_t cell = 0; cell < floor_area(look->here->floor); cell++)
        if (look->here->may_be[from][cell])
            allow_terrain(look, to, cell);
}

static void allow_changes_of_terrain(struct look *look)
{
    for (size_t i = 0; i < look->level->terrains.count; i++) {
        const struct terrain_kind *terrain = &look->level->terrains.at[i];
        if (!look->here->may_be[i])
            continue;
        for (enum terrain_change change = 0; change < TERRAIN_CHANGE_COUNT; change++)
            if (terrain_changes(terrain, change) && may_change(look, terrain, change))
                allow_all(look, i, (size_t)terrain->becomes[change]);
        if (terrain_is_bare(terrain) && has_effect(look->outlook, EFFECT_TRAP))
            allow_all(look, i, TERRAIN_TRAP);
    }
}

/* ---- Reach ----------------------------------------------------------------------------------- */

enum { IS_OPEN = 1, IS_CLEAR = 2 };

/* For each cell, whether it could be entered and whether it could be seen through. */
static uint8_t *find_ways(const struct look *look)
{
    const size_t area = floor_area(look->here->floor);
    uint8_t *ways = gr_allocate(area, 1);

    for (size_t i = 0; i < look->level->terrains.count; i++) {
        const struct terrain_kind *terrain = &look->level->terrains.at[i];
        const bool open = !terrain_is_wall(terrain) && may_open(look->outlook, terrain);
        const uint8_t way = (uint8_t)(open ? IS_OPEN | IS_CLEAR : terrain->opaque ? 0 : IS_CLEAR);
        for (size_t cell = 0; way && look->here->may_be[i] && cell < area; cell++)
            ways[cell] |= look->here->may_be[i][cell] ? way : 0;
    }
    return ways;
}

/*
 * Marks all that can be come to from the entries, on foot or by sight. A diagonal step needs both
 * cells beside it, so on foot it adds nothing.
 */
static void flood(struct look *look, const uint8_t *ways, enum cell_outlook mark)
{
    const struct floor *floor = look->here->floor;
    const uint8_t way = mark == CELL_SIGHTED ? IS_CLEAR : IS_OPEN;
    uint8_t *cells = look->here->cells;
    GR_LIST(gr_point) stack = {0};

    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            uint8_t *marks = &cells[floor_index(floor, cell)];
            *marks = (uint8_t)(*marks & CELL_ENTRY ? *marks | mark : *marks & ~mark);
            if (*marks & CELL_ENTRY)
                GR_LIST_ADD(stack, cell);
        }
    }
    while (stack.count > 0) {
        const gr_point cell = stack.at[--stack.count];
        DIRECTIONS_EACH (side) {
            const gr_point next = gr_neighbour(cell, side);
            if (!floor_contains(floor, next) ||
                !(mark == CELL_SIGHTED || crosses_side(floor, side)))
                continue;
            const size_t index = floor_index(floor, next);
            cells[index] |= mark == CELL_REACHED ? CELL_BESIDE : 0;
            if (cells[index] & mark || !(ways[index] & way))
                continue;
            cells[index] |= (uint8_t)mark;
            GR_LIST_ADD(stack, next);
        }
    }
    free(stack.at);
}

static void find_reach(struct look *look)
{
    struct floor_outlook *here = look->here;
    const size_t area = floor_area(here->floor);
    const bool leaps =
        has_effect(look->outlook, EFFECT_BLINK) || has_effect(look->outlook, EFFECT_SWAP);
    uint8_t *ways = find_ways(look);

    flood(look, ways, CELL_SIGHTED);
    for (size_t cell = 0; leaps && cell < area; cell++)
        here->cells[cell] |=
            here->cells[cell] & CELL_SIGHTED && ways[cell] & IS_OPEN ? CELL_ENTRY : 0;
    flood(look, ways, CELL_REACHED);
    free(ways);
    for (size_t i = 0; i < look->level->terrains.count; i++)
        for (size_t cell = 0; here->may_be[i] && cell < area; cell++)
            here->terrains[i] |= here->may_be[i][cell] ? here->cells[cell] | CELL_EXISTS : 0;
}

/* A monster out of reach may yet be struck through bars, talked to, or harmed by an event. */
static void gather_things(struct look *look)
{
    const struct floor *floor = look->here->floor;
    const bool harms_from_afar = has_effect(look->outlook, EFFECT_DART) ||
                                 has_effect(look->outlook, EFFECT_GUST) ||
                                 look->level->clouds.count > 0;

    GR_LIST_EACH (placed, floor->items)
        if (outlook_reaches(look->here, placed->at))
            learn_item(look->outlook, placed->kind);
    GR_LIST_EACH (placed, floor->objects)
        learn(look->outlook, &look->outlook->objects, placed->kind->info.id);
    GR_LIST_EACH (placed, floor->monsters)
        if (look->here->cells[floor_index(floor, placed->at)] &
            (CELL_REACHED | CELL_BESIDE | (harms_from_afar ? CELL_SIGHTED : 0)))
            learn_monster(look->outlook, placed->kind);
}

/* ---- Events ---------------------------------------------------------------------------------- */

static bool reaches_room(const struct floor_outlook *here, const char *id)
{
    GR_LIST_EACH (room, here->floor->rooms) {
        const gr_rect rect = room->rect;
        for (int32_t i = 0; strcasecmp(room->info.id, id) == 0 && i < rect.w * rect.h; i++)
            if (outlook_reaches(here, (gr_point){rect.x + i % rect.w, rect.y + i / rect.w}))
                return true;
    }
    return false;
}

static bool may_be_seen(const struct look *look)
{
    GR_LIST_EACH (placed, look->here->floor->monsters)
        if (look->here->cells[floor_index(look->here->floor, placed->at)] & CELL_SIGHTED)
            return true;
    return look->outlook->monsters.count > 0 || look->level->nemesis.count > 0;
}

static bool may_be_raised(const struct look *look, const struct trigger *trigger)
{
    const struct outlook *outlook = look->outlook;
    const struct terrain_kind *terrain = level_terrain(look->level, trigger->subject);
    const uint8_t cells = terrain ? look->here->terrains[terrain - look->level->terrains.at] : 0;

    switch (trigger->type) {
    case TRIGGER_ENTER:
        return reaches_room(look->here, trigger->subject);
    case TRIGGER_STEP:
        return cells & CELL_REACHED;
    case TRIGGER_BUMP:
        return (terrain && terrain->cost == 0 && cells & CELL_BESIDE) ||
               is_named(&outlook->monsters, trigger->subject);
    case TRIGGER_TAKE:
    case TRIGGER_USE:
        return is_named(&outlook->items, trigger->subject);
    case TRIGGER_KILL:
        return !*trigger->subject || is_named(&outlook->monsters, trigger->subject);
    case TRIGGER_SEEN:
        return may_be_seen(look);
    case TRIGGER_COVER:
    case TRIGGER_UNCOVER:
        return cells && (!*trigger->object || is_named(&outlook->objects, trigger->object));
    case TRIGGER_AFTER:
        return is_named(&outlook->events, trigger->subject);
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
            allow_terrain(look, change->to.index, cell);
    }
}

static void allow_change(struct look *look, const struct change *change)
{
    if (change->from.type == SYMBOL_MONSTER) {
        if (!change->removes)
            learn_monster(look->outlook, &look->level->monsters.at[change->to.index]);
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
    struct outlook *outlook = look->outlook;

    learn(outlook, &outlook->events, event->info.id);
    outlook->may_win |= event->ending == ENDING_WON;
    look->here->may_leave |= event->ending == ENDING_WON;
    GR_LIST_EACH (amount, event->give)
        if (adventure_item(outlook->adventure, look->level, amount->id))
            learn_item(outlook, adventure_item(outlook->adventure, look->level, amount->id));
    GR_LIST_EACH (change, event->changes)
        allow_change(look, change);
    GR_LIST_EACH (spawn, event->spawns) {
        if (spawn->what.type == SYMBOL_ITEM)
            learn_item(outlook, &look->level->items.at[spawn->what.index]);
        if (spawn->what.type == SYMBOL_MONSTER)
            learn_monster(outlook, &look->level->monsters.at[spawn->what.index]);
        if (spawn->what.type == SYMBOL_OBJECT)
            learn(outlook, &outlook->objects, look->level->objects.at[spawn->what.index].info.id);
    }
    for (size_t i = 0; event->harm > 0 && i < look->here->floor->monsters.count; i++)
        learn_monster(outlook, look->here->floor->monsters.at[i].kind);
}

static void fire_what_may(struct look *look)
{
    for (size_t i = 0; i < look->level->events.count; i++) {
        const struct event *event = &look->level->events.at[i];
        bool *may_fire = &look->here->may_fire[i];
        GR_LIST_EACH (trigger, event->when)
            *may_fire = *may_fire || (may_be_raised(look, trigger) &&
                                      !impossible_condition(look->outlook, event->conditions));
        if (*may_fire)
            allow_effects(look, event);
    }
}

/* ---- From level to level --------------------------------------------------------------------- */

static void open_floor(struct outlook *outlook, int32_t number)
{
    struct look look = {outlook, &outlook->floors[number - 1],
                        .level = adventure_level(outlook->adventure, number)};
    struct floor *floor =
        floor_build(look.level, outlook->seed, adventure_depth(outlook->adventure, number));

    look.here->floor = floor;
    look.here->cells = gr_allocate(floor_area(floor), 1);
    look.here->may_fire = gr_allocate(look.level->events.count, sizeof(bool));
    for (size_t cell = 0; cell < floor_area(floor); cell++)
        allow_terrain(&look, floor->terrain[cell], cell);
}

/* Says whether any cell of the area is open as the floor is built. */
static bool enter_at(struct outlook *outlook, struct floor_outlook *there, gr_rect area)
{
    bool has_footing = false;

    for (int32_t i = 0; i < area.w * area.h; i++) {
        const gr_point cell = {area.x + i % area.w, area.y + i / area.w};
        uint8_t *marks = &there->cells[floor_index(there->floor, cell)];
        if (!terrain_is_open(floor_terrain(there->floor, cell)))
            continue;
        has_footing = true;
        outlook->findings += !(*marks & CELL_ENTRY);
        *marks |= CELL_ENTRY;
    }
    return has_footing;
}

/* On coming back, the player is put beside a start that has been blocked since. */
static void enter(struct outlook *outlook, int32_t number, const char *room_id)
{
    struct floor_outlook *there = &outlook->floors[number - 1];
    bool has_footing = false;

    if (!there->floor)
        open_floor(outlook, number);

    const struct floor *floor = there->floor;
    GR_LIST_EACH (room, floor->rooms)
        if (room_id && strcasecmp(room->info.id, room_id) == 0)
            has_footing |= enter_at(outlook, there, room->rect);
    if (!has_footing)
        enter_at(outlook, there,
                 square_around(floor->start,
                               floor->level->can_return && floor->level->objects.count > 0,
                               floor_bounds(floor)));
}

const struct item_placement *impossible_prize(const struct floor_outlook *floor)
{
    GR_LIST_EACH (placed, floor->floor->items)
        if (placed->kind->effect == EFFECT_PRIZE && !outlook_reaches(floor, placed->at))
            return placed;
    return NULL;
}

static void take_exits(struct look *look)
{
    GR_LIST_EACH (exit, look->level->terrains) {
        if (!terrain_is_exit(exit) ||
            !(look->here->terrains[exit - look->level->terrains.at] & CELL_REACHED) ||
            impossible_prize(look->here) || impossible_condition(look->outlook, exit->conditions))
            continue;
        const int32_t to = exit_destination(look->level, exit, look->outlook->seed);
        look->here->may_leave = true;
        look->outlook->may_win |= to == 0;
        if (to != 0 && !look->outlook->stays)
            enter(look->outlook, to, exit->arrive);
    }
}

static void look_at(struct outlook *outlook, struct floor_outlook *here)
{
    for (struct look look = {outlook, here, here->floor->level, true}; look.has_changed;) {
        look.has_changed = false;
        here->looked_at = outlook->findings;
        allow_changes_of_terrain(&look);
        find_reach(&look);
        gather_things(&look);
        fire_what_may(&look);
        take_exits(&look);
    }
}

struct outlook *outlook_new(const struct adventure *adventure, uint64_t seed, int32_t only_level)
{
    const struct level *first = adventure->levels.at[0];
    struct outlook *outlook = gr_allocate(1, sizeof *outlook);

    *outlook = (struct outlook){adventure, seed,
                                gr_allocate(adventure->levels.count, sizeof *outlook->floors),
                                .stays = only_level > 0};
    GR_LIST_EACH (listed, first->player.items)
        learn_item(outlook, &first->items.at[listed->symbol.index]);
    enter(outlook, GR_MAX(only_level, 1), NULL);
    if (adventure->tutorial && !only_level)
        enter(outlook, adventure->tutorial, NULL);
    for (uint32_t known = 0; known != outlook->findings;) {
        known = outlook->findings;
        for (struct floor_outlook *here = outlook->floors;
             here < outlook->floors + adventure->levels.count; here++)
            if (here->floor && here->looked_at != outlook->findings)
                look_at(outlook, here);
    }
    return outlook;
}

void outlook_free(struct outlook *outlook)
{
    if (!outlook)
        return;
    for (struct floor_outlook *here = outlook->floors;
         here < outlook->floors + outlook->adventure->levels.count; here++) {
        for (size_t i = 0; i < MAX_TERRAINS; i++)
            free(here->may_be[i]);
        floor_free(here->floor);
        free(here->cells);
        free(here->may_fire);
    }
    gr_table_free(&outlook->items);
    gr_table_free(&outlook->events);
    gr_table_free(&outlook->monsters);
    gr_table_free(&outlook->kinds_met);
    gr_table_free(&outlook->objects);
    free(outlook->floors);
    free(outlook);
}

int32_t outlook_deepest(const struct outlook *outlook)
{
    int32_t number = (int32_t)outlook->adventure->levels.count;

    while (number > 1 &&
           (!outlook->floors[number - 1].floor || number == outlook->adventure->tutorial))
        number--;
    return number;
}
