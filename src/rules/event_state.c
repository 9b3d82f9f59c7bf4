/* Makes, copies and frees the state of a floor's events. */
#include "rules/event_state.h"

struct event_state event_state_new(const struct level *level)
{
    return (struct event_state){
        .fired = gr_allocate(level->events.count, sizeof(bool)),
        .raised = gr_allocate(level->events.count, sizeof(bool)),
        .where = gr_allocate(level->events.count, sizeof(gr_point)),
        .coverage = gr_allocate(level->listeners.plates.count, sizeof(uint8_t)),
        .plates_touched = level->listeners.plates.count > 0,
    };
}

struct event_state event_state_copy(const struct event_state *state, const struct level *level)
{
    struct event_state copy = *state;

    copy.fired = gr_copy_array(state->fired, level->events.count, sizeof(bool));
    copy.raised = gr_copy_array(state->raised, level->events.count, sizeof(bool));
    copy.where = gr_copy_array(state->where, level->events.count, sizeof(gr_point));
    copy.coverage = gr_copy_array(state->coverage, level->listeners.plates.count, sizeof(uint8_t));
    GR_LIST_UNSHARE(copy.timers);
    return copy;
}

void event_state_free(struct event_state *state)
{
    free(state->fired);
    free(state->raised);
    free(state->where);
    free(state->timers.at);
    free(state->coverage);
    *state = (struct event_state){0};
}

void event_state_add_timer(struct event_state *state, struct timer timer)
{
    size_t place = state->timers.count;

    GR_LIST_ADD(state->timers, timer);
    for (; place > 0 && state->timers.at[place - 1].due < timer.due; place--)
        state->timers.at[place] = state->timers.at[place - 1];
    state->timers.at[place] = timer;
}
