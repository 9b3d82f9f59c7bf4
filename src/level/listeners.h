/* Finds the events that wait for a trigger, at no cost for the others. */
#ifndef LEVEL_LISTENERS_H
#define LEVEL_LISTENERS_H

#include "level/event.h"

struct listener {
    uint64_t key;   /* from trigger_key */
    int32_t turns;  /* of `turn N` or `N after` */
    uint32_t event; /* its index in the level */
};

/* Terrain that some event waits to see covered or uncovered. */
struct plate {
    const char *terrain_id, *object_id; /* as in the trigger */
    uint32_t terrain;
    const struct object_kind *object; /* or NULL, for any object or creature */
};

struct listeners {
    GR_LIST(struct listener) list; /* by key, and then by turns */
    unsigned types;                /* a bit for each type of trigger among them */
    GR_LIST(struct plate) plates;
    bool is_plate[UINT8_MAX + 1]; /* for each terrain */
};

/* The listeners that wait for one trigger. */
struct listener_range {
    const struct listener *at;
    size_t count;
};

/* Indexes the level's events, once all have been read. */
void listeners_build(struct level *level);
void listeners_free(struct listeners *listeners);

/* `subject` and `object` are ids, or empty, as in struct trigger. */
struct listener_range listeners_find(const struct listeners *listeners, enum trigger_type type,
                                     const char *subject, const char *object);

#endif
