/* Warns of events that can never fire, and of levels that can never be come to, with any seed. */
#ifndef CHECK_IDLE_EVENTS_H
#define CHECK_IDLE_EVENTS_H

#include "solver/reachability.h"

/*
 * The events and levels that have been found possible. A new tally is zero but for its adventure.
 */
struct event_tally {
    const struct adventure *adventure;
    gr_table possible; /* an event is keyed by its id and file, so a shared one counts once */
    struct reachability *first;
};

/* Takes over the reachability of one seed. */
void event_tally_add(struct event_tally *tally, struct reachability *reachability);
void event_tally_free(struct event_tally *tally);

/* Whether no other seed could take a warning away. */
bool event_tally_is_full(const struct event_tally *tally);

void warn_of_idle_events(struct event_tally *tally, gr_diagnostics *diagnostics);

#endif
