/* How far a floor's events have got. Events are known by their indexes in the level. */
#ifndef RULES_EVENT_STATE_H
#define RULES_EVENT_STATE_H

#include "level/level.h"

/* An event that is to be raised on a turn of the game. */
struct timer {
    int32_t due;
    int32_t event;
    gr_point at; /* where the event that it follows came */
};

enum coverage { COVERAGE_NO_CELL, COVERAGE_PARTLY, COVERAGE_WHOLLY };

/* All zero is that of a game in which no event ever fires, such as a sandbox. */
struct event_state {
    bool *fired;
    bool *raised;    /* its trigger has come, and it waits for the time to fire */
    gr_point *where; /* it was raised */
    size_t raised_count;
    GR_LIST(struct timer) timers; /* the soonest last */
    int32_t clock_start;          /* the game's turn, less the turns spent on this floor */
    int32_t turn_triggers;        /* how many of the `turn N` triggers have been raised */
    uint8_t *coverage;            /* of each of the level's plates, when it was last looked at */

    /* Derived. */
    bool plates_touched; /* since then */
};

struct event_state event_state_new(const struct level *level);
struct event_state event_state_copy(const struct event_state *state, const struct level *level);
void event_state_free(struct event_state *state);

/* Adds a timer, in its place. */
void event_state_add_timer(struct event_state *state, struct timer timer);

static inline void event_state_raise(struct event_state *state, size_t event, gr_point at)
{
    state->where[event] = at;
    state->raised_count += !state->raised[event];
    state->raised[event] = true;
}

#endif
