/* Each sort of trigger, and the look-up of the events that wait for it. */
#include "rules/triggers.h"

#include "level/definitions.h"
#include "rules/aside.h"
#include "rules/conditions.h"

static struct listener_range listeners_for(const struct game *game, enum trigger_type type,
                                           const char *subject, const char *object)
{
    static const struct listeners none;

    return listeners_find(is_sandbox(game) ? &none : &game_level(game)->listeners, type, subject,
                          object);
}

static void raise_event(struct game *game, uint32_t event, gr_point at)
{
    if (!is_event_spent(game, event))
        event_state_raise(&game->events, event, at);
}

static void raise_all(struct game *game, struct listener_range listeners, gr_point at)
{
    GR_LIST_EACH (listener, listeners)
        raise_event(game, listener->event, at);
}

void raise_trigger_at(struct game *game, enum trigger_type type, const char *subject, gr_point at)
{
    raise_all(game, listeners_for(game, type, subject, ""), at);
}

static bool any_is_live(const struct game *game, struct listener_range listeners)
{
    GR_LIST_EACH (listener, listeners)
        if (!is_event_spent(game, listener->event))
            return true;
    return false;
}

bool has_live_listener(const struct game *game, enum trigger_type type, const char *subject)
{
    return any_is_live(game, listeners_for(game, type, subject, ""));
}

bool trigger_would_fire(const struct game *game, enum trigger_type type, const char *subject)
{
    const struct listener_range listeners = listeners_for(game, type, subject, "");

    GR_LIST_EACH (listener, listeners)
        if (!is_event_spent(game, listener->event) &&
            conditions_hold(game, game_level(game)->events.at[listener->event].conditions))
            return true;
    return false;
}

/* ---- Rooms ----------------------------------------------------------------------------------- */

struct room_visit {
    const struct game *game;
    struct game *raising; /* the same game, or NULL only to ask */
    gr_point from;
    bool awaited;
};

static bool visit_room(void *context, uint32_t index, gr_rect rect)
{
    struct room_visit *visit = context;

    if (gr_rect_contains(rect, visit->from))
        return true;

    const struct listener_range listeners =
        listeners_for(visit->game, TRIGGER_ENTER, visit->game->floor->rooms.at[index].info.id, "");
    visit->awaited |= any_is_live(visit->game, listeners);
    if (visit->raising)
        raise_all(visit->raising, listeners, visit->game->player.at);
    return true;
}

static bool visit_rooms_entered(struct room_visit visit, gr_point to)
{
    if (is_awaited(visit.game, TRIGGER_ENTER))
        gr_quadtree_all_at(visit.game->rooms, to, visit_room, &visit);
    return visit.awaited;
}

void raise_room_triggers(struct game *game, gr_point from)
{
    visit_rooms_entered((struct room_visit){game, game, .from = from}, game->player.at);
}

bool enters_awaited_room(const struct game *game, gr_point to)
{
    return visit_rooms_entered((struct room_visit){game, .from = game->player.at}, to);
}

/* ---- Time ------------------------------------------------------------------------------------ */

void start_timers(struct game *game, const char *id, int32_t fired_on, gr_point at)
{
    const struct listener_range listeners = listeners_for(game, TRIGGER_AFTER, id, "");

    /* The longest go first, so that each finds its place at the end of the list. */
    for (size_t i = listeners.count; i-- > 0;)
        if (!is_event_spent(game, listeners.at[i].event))
            event_state_add_timer(&game->events,
                                  (struct timer){fired_on + listeners.at[i].turns,
                                                 (int32_t)listeners.at[i].event, at});
}

static bool timer_is_due(const struct event_state *state, int32_t now)
{
    return state->timers.count > 0 && state->timers.at[state->timers.count - 1].due <= now;
}

/* The next `turn N` trigger, if it is due. They are in order of N. */
static const struct listener *due_turn_trigger(const struct game *game, int32_t now)
{
    const struct listener_range listeners = listeners_for(game, TRIGGER_TURN, "", "");
    const size_t next = (size_t)game->events.turn_triggers;

    return next < listeners.count && listeners.at[next].turns <= now - game->events.clock_start
               ? &listeners.at[next]
               : NULL;
}

bool timed_trigger_is_due(const struct game *game, int32_t now)
{
    return timer_is_due(&game->events, now) || due_turn_trigger(game, now);
}

void raise_timed_triggers(struct game *game, int32_t now)
{
    struct event_state *state = &game->events;

    while (timer_is_due(state, now)) {
        const struct timer timer = state->timers.at[--state->timers.count];
        raise_event(game, (uint32_t)timer.event, timer.at);
    }
    for (const struct listener *due; (due = due_turn_trigger(game, now)); state->turn_triggers++)
        raise_event(game, due->event, game->player.at);
}

/* ---- Plates ---------------------------------------------------------------------------------- */

static bool is_covered(const struct game *game, const struct plate *plate, gr_point cell)
{
    const struct object *object = game_object_at(game, cell);
    return plate->object ? object && object->kind == plate->object
                         : !game_is_vacant(game, cell) &&
                               !would_wander_off(game, game_monster_at(game, cell));
}

static enum coverage coverage_of(const struct game *game, const struct plate *plate)
{
    const struct floor *floor = game->floor;
    const uint8_t *end = floor->terrain + floor_area(floor);
    enum coverage coverage = COVERAGE_NO_CELL;

    for (const uint8_t *at = floor->terrain;
         (at = memchr(at, (int)plate->terrain, (size_t)(end - at))); at++) {
        const int32_t index = (int32_t)(at - floor->terrain);
        if (!is_covered(game, plate, (gr_point){index % floor->width, index / floor->width}))
            return COVERAGE_PARTLY;
        coverage = COVERAGE_WHOLLY;
    }
    return coverage;
}

static void look_at_plates(struct game *game, bool raises)
{
    const struct listeners *listeners = &game_level(game)->listeners;

    for (size_t i = 0; i < listeners->plates.count; i++) {
        const struct plate *plate = &listeners->plates.at[i];
        const enum coverage was = game->events.coverage[i], now = coverage_of(game, plate);
        game->events.coverage[i] = (uint8_t)now;
        if (raises && was != COVERAGE_WHOLLY && now == COVERAGE_WHOLLY)
            raise_all(game, listeners_for(game, TRIGGER_COVER, plate->terrain_id, plate->object_id),
                      game->player.at);
        if (raises && was == COVERAGE_WHOLLY && now == COVERAGE_PARTLY)
            raise_all(game,
                      listeners_for(game, TRIGGER_UNCOVER, plate->terrain_id, plate->object_id),
                      game->player.at);
    }
    game->events.plates_touched = false;
}

void raise_plate_triggers(struct game *game)
{
    if (game->events.plates_touched)
        look_at_plates(game, true);
}

/* ---- Arriving -------------------------------------------------------------------------------- */

/* `N after` means this level's event if it has one of that id, and otherwise any level's. */
void raise_arrival_triggers(struct game *game, int32_t left_on)
{
    game->events.clock_start += game->turn - GR_MAX(left_on, 0);

    GR_LIST_EACH (happening, game->happenings)
        if (happening->turn >= left_on && is_awaited(game, TRIGGER_AFTER) &&
            !definition_find(game_level(game), SECTION_EVENT, happening->id))
            start_timers(game, happening->id, happening->turn, game->player.at);

    look_at_plates(game, false);
    raise_trigger(game, TRIGGER_ARRIVE, "");
    raise_room_triggers(game, NOWHERE);
}
