/* Lists the facts of a position. They are summed, so the order in which they came about is lost. */
#include "solver/facts.h"

#include "rules/aside.h"
#include "rules/conditions.h"

enum fact_type {
    FACT_PLAYER,
    FACT_HEALTH,
    FACT_ITEM,
    FACT_UPGRADE,
    FACT_OFFER,
    FACT_HAPPENED,
    FACT_FLOOR,
    FACT_TERRAIN,
    FACT_PILE,
    FACT_OBJECT,
    FACT_MONSTER,
    FACT_FIRED,
    FACT_RAISED,
    FACT_DEADLINE,
    FACT_COUNTDOWN
};

struct gathering {
    struct facts *facts;
    const struct relevance *relevance;
    const struct game *game;
};

void facts_free(struct facts *facts)
{
    free(facts->list.at);
    free(facts->deadlines.at);
}

static uint64_t pair(int32_t high, int32_t low)
{
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

static uint64_t at_cell(const void *thing, gr_point cell)
{
    return gr_hash_step(gr_hash_step(0, (uintptr_t)thing), pair(cell.x, cell.y));
}

static uint64_t fact_hash(enum fact_type type, uint64_t subject, uint64_t detail)
{
    return gr_hash_step(gr_hash_step(gr_hash_step(1, type), subject), detail);
}

static void add_fact(struct facts *facts, enum fact_type type, uint64_t subject, uint64_t detail)
{
    facts->hash += GR_LIST_ADD(facts->list, fact_hash(type, subject, detail));
}

bool has_sleeper(const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (monster->hp > 0 && monster->state == STATE_ASLEEP)
            return true;
    return false;
}

static bool has_bearing(const struct relevance *relevance, const struct game *game, size_t event)
{
    const enum bearing bearing = bearing_of(relevance, game->level_number, event);
    return bearing == BEARING_WAKES ? has_sleeper(game) : bearing != BEARING_NONE;
}

static bool is_ruled_out(const struct game *game, const struct event *event)
{
    GR_LIST_EACH (condition, event->conditions)
        if (condition->type == CONDITION_HAPPENED && condition->negated &&
            find_happening(game, condition->subject))
            return true;
    return false;
}

bool event_is_live(const struct relevance *relevance, const struct game *game, size_t event)
{
    const struct event *defined = &game_level(game)->events.at[event];

    return has_bearing(relevance, game, event) &&
           (defined->repeats || !game->events.fired[event]) && !is_ruled_out(game, defined);
}

/* ---- The player, and the floor --------------------------------------------------------------- */

static void add_player(struct gathering from)
{
    const struct actor *player = &from.game->player;

    add_fact(from.facts, FACT_PLAYER, pair(player->max_hp, player->damage),
             from.relevance->has_timers ? (uint64_t)player->haste : 0);
    if (from.relevance->wounds_may_help)
        add_fact(from.facts, FACT_HEALTH, (uint64_t)player->hp, 0);
    GR_LIST_EACH (stack, player->inventory)
        add_fact(from.facts, FACT_ITEM, (uintptr_t)stack->kind, (uint64_t)stack->count);
    GR_LIST_EACH (upgrade, player->upgrades)
        add_fact(from.facts, FACT_UPGRADE, (uintptr_t)*upgrade, 0);
    GR_LIST_EACH (offer, from.game->offers)
        add_fact(from.facts, FACT_OFFER, (uintptr_t)*offer, 0);
    GR_LIST_EACH (happening, from.game->happenings) {
        if (!set_has_id(&from.relevance->events_named, happening->id))
            continue;
        add_fact(from.facts, FACT_HAPPENED, gr_hash_text(happening->id), 0);
        from.facts->achievements++;
    }
}

static void add_things(struct gathering from)
{
    const struct game *game = from.game;

    GR_LIST_EACH (cell, game->changed_cells)
        add_fact(from.facts, FACT_TERRAIN, at_cell(floor_terrain(game->floor, cell->at), cell->at),
                 0);
    for (size_t i = 0; i < game->piles.count; i++) {
        const struct pile *pile = &game->piles.at[i];
        const bool placed = i < game->floor->items.count;
        if (placed == (pile->stack.count == 0))
            add_fact(from.facts, FACT_PILE, at_cell(pile->stack.kind, pile->at),
                     (uint64_t)pile->stack.count);
        from.facts->achievements += placed && pile->stack.count == 0;
    }
    GR_LIST_EACH (object, game->objects)
        add_fact(from.facts, FACT_OBJECT, at_cell(object->kind, object->at), 0);
    MONSTERS_EACH (monster, game) {
        const int32_t state =
            keeps_watch(game, monster) ? (int32_t)monster->state : monster->state != STATE_ASLEEP;
        if (monster->hp > 0)
            add_fact(from.facts, FACT_MONSTER, at_cell(monster->kind, monster->at),
                     pair(monster->hp, 2 * state + (monster->kind->follows && monster->met)));
    }
}

static void add_events(struct gathering from)
{
    const struct game *game = from.game;
    const struct level *level = game_level(game);

    for (size_t i = 0; i < level->events.count; i++) {
        const struct event *event = &level->events.at[i];
        if (game->events.fired[i] && !event->repeats && has_bearing(from.relevance, game, i)) {
            add_fact(from.facts, FACT_FIRED, (uintptr_t)event, 0);
            from.facts->achievements++;
        }
        if (game->events.raised[i] && has_bearing(from.relevance, game, i)) {
            add_fact(from.facts, FACT_RAISED, at_cell(event, game->events.where[i]), 0);
            from.facts->urgency.counts_turns = true;
        }
    }
}

static void begin_floor(struct gathering from)
{
    const struct game *game = from.game;

    from.facts->list.count = from.facts->deadlines.count = 0;
    from.facts->hash = 0;
    from.facts->achievements = 0;
    from.facts->urgency = (struct urgency){false, NO_DEADLINE, NO_DEADLINE};
    add_fact(from.facts, FACT_FLOOR, (uint64_t)game->level_number,
             game->roused && (from.relevance->asks_if_roused || game->monsters.count > 0));
    add_things(from);
    add_events(from);
}

/* ---- Time ------------------------------------------------------------------------------------ */

static void add_countdown(struct facts *facts, uint64_t subject, int32_t left)
{
    facts->hash += fact_hash(FACT_COUNTDOWN, subject, (uint64_t)GR_MAX(left, 0));
    facts->urgency.counts_turns |= left > 0;
}

/* Adds a timer of any level, as a deadline or as a countdown. `timer.due` is a turn of the game. */
static void add_timer(struct gathering from, int32_t level_number, struct timer timer)
{
    const struct game *game = from.game;
    const size_t index = (size_t)timer.event;
    const struct event *event = &adventure_level(game->adventure, level_number)->events.at[index];
    const enum bearing bearing = bearing_of(from.relevance, level_number, index);
    const bool is_here = level_number == game->level_number;
    const int32_t left = timer.due - game->turn;
    struct urgency *urgency = &from.facts->urgency;

    if (is_here ? !event_is_live(from.relevance, game, index)
                : bearing == BEARING_NONE || is_ruled_out(game, event))
        return;
    if (bearing != BEARING_DEADLINE || (left <= 0 && !is_here)) {
        add_countdown(from.facts, at_cell(event, timer.at), left);
        return;
    }
    GR_LIST_ADD(from.facts->deadlines, (struct deadline){left, (uintptr_t)event});
    urgency->slack = GR_MIN(urgency->slack, left);
    if (is_here)
        urgency->slack_here = GR_MIN(urgency->slack_here, left);
}

/* The `turn N` triggers that have yet to be raised. */
static struct listener_range turn_triggers_left(const struct game *game)
{
    const struct listener_range all =
        listeners_find(&game_level(game)->listeners, TRIGGER_TURN, "", "");
    const size_t raised = (size_t)game->events.turn_triggers;

    return raised < all.count ? (struct listener_range){all.at + raised, all.count - raised}
                              : (struct listener_range){0};
}

static void add_time_here(struct gathering from)
{
    const struct game *game = from.game;
    const struct listener_range turns = turn_triggers_left(game);

    GR_LIST_EACH (timer, game->events.timers)
        add_timer(from, game->level_number, *timer);
    GR_LIST_EACH (listener, turns)
        add_timer(from, game->level_number,
                  (struct timer){game->events.clock_start + listener->turns,
                                 .event = (int32_t)listener->event});
    GR_LIST_EACH (cloud, game->clouds)
        add_countdown(from.facts, at_cell(cloud->kind, cloud->at), cloud->until - game->turn);
    MONSTERS_EACH (monster, game)
        if (monster->hp > 0 && monster->oblivious > 0)
            add_countdown(from.facts, at_cell(NULL, monster->at), monster->oblivious);
    from.facts->urgency.counts_turns |= from.relevance->has_timers && game->player.haste > 0;
}

static void add_time_elsewhere(struct gathering from, const struct part_store *store,
                               struct kept_floors kept)
{
    GR_LIST_EACH (other, kept) {
        const struct part part = part_at(store, other->floor.parts[PART_TIMERS]);
        for (size_t i = 0; i < part.size / sizeof(struct timer); i++)
            add_timer(from, other->floor.level_number, ((const struct timer *)part.at)[i]);
    }
    GR_LIST_EACH (timer, from.relevance->distant_timers) {
        const struct happening *cause = find_happening(from.game, timer->trigger->subject);
        const struct kept_floor *left = cause ? find_kept_floor(kept, timer->level_number) : NULL;
        if (cause && timer->level_number != from.game->level_number &&
            (!left || cause->turn >= left->floor.turn))
            add_timer(from, timer->level_number,
                      (struct timer){cause->turn + timer->trigger->turns,
                                     .event = (int32_t)timer->event});
    }
}

/* ---- All of it ------------------------------------------------------------------------------- */

void facts_gather(struct facts *facts, const struct relevance *relevance, const struct game *game,
                  const struct part_store *store, part_id kept)
{
    const struct gathering from = {facts, relevance, game};
    const struct kept_floors others = kept_floors_at(store, kept);

    begin_floor(from);
    add_player(from);
    add_time_here(from);
    add_time_elsewhere(from, store, others);
    GR_LIST_EACH (other, others)
        facts->hash += other->hash;
    /* Deadlines count from the first, so positions that differ only in slack have one hash. */
    GR_LIST_EACH (deadline, facts->deadlines)
        facts->hash += fact_hash(FACT_DEADLINE, deadline->event,
                                 (uint64_t)(deadline->left - facts->urgency.slack));
}

/* A floor's own clock stands still while it is kept. */
uint64_t hash_kept_floor(struct facts *facts, const struct relevance *relevance,
                         const struct game *kept)
{
    const struct listener_range turns = turn_triggers_left(kept);

    begin_floor((struct gathering){facts, relevance, kept});
    GR_LIST_EACH (listener, turns)
        if (has_bearing(relevance, kept, listener->event))
            add_countdown(facts, listener->event,
                          kept->events.clock_start + listener->turns - kept->turn);
    GR_LIST_EACH (cloud, kept->clouds)
        add_countdown(facts, at_cell(cloud->kind, cloud->at), 0);
    return gr_hash_step(facts->hash, FACT_FLOOR);
}
