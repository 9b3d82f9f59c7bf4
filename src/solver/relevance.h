/*
 * Finds which of an adventure's events bear on winning it, with monsters aside. The rest still
 * fire, but the search neither seeks them nor tells positions apart by them.
 */
#ifndef SOLVER_RELEVANCE_H
#define SOLVER_RELEVANCE_H

#include "rules/game.h"

enum bearing {
    BEARING_NONE,
    BEARING_WAKES,    /* all that it does is wake sleepers */
    BEARING_DEADLINE, /* it loses the game, and nothing is gained by its coming sooner */
    BEARING_FULL
};

/* An `N after` that follows an event of another level, and so runs while the player is away. */
struct distant_timer {
    int32_t level_number;
    uint32_t event;
    const struct trigger *trigger;
};

struct relevance {
    const struct adventure *adventure;
    enum bearing **bearings; /* for each level, of each of its events */

    /* The ids that exits, upgrades and the events that have a bearing ask about or wait for. */
    gr_table events_named, items_named;
    bool asks_if_roused, has_timers;
    bool wounds_may_help; /* a potion may have to be drunk, which only the wounded can do */
    GR_LIST(struct distant_timer) distant_timers;
};

struct relevance relevance_new(const struct adventure *adventure);
void relevance_free(struct relevance *relevance);

static inline enum bearing bearing_of(const struct relevance *relevance, int32_t level_number,
                                      size_t event)
{
    return relevance->bearings[level_number - 1][event];
}

static inline bool set_has_id(const gr_table *ids, const char *id)
{
    return ids->count > 0 && gr_table_find(ids, gr_text_key(id), &(uint32_t){0});
}

#endif
