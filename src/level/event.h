/*
 * An [event] as its file describes it: when it fires, and what it then does.
 *
 * Items and monsters are carried from level to level, so triggers and conditions name them by id.
 */
#ifndef LEVEL_EVENT_H
#define LEVEL_EVENT_H

#include "level/kind_info.h"
#include "level/symbol.h"

/* The parts of one key's value, and the text that they were read from. The level owns both. */
#define CLAUSES(type)                                                                              \
    struct {                                                                                       \
        const char *text;                                                                          \
        __typeof__(type) *at;                                                                      \
        size_t count;                                                                              \
    }

enum trigger_type {
#define TRIGGER(name, keyword, subjects, forms) name,
#include "level/trigger_list.h"
#undef TRIGGER
    TRIGGER_AFTER, /* `N after EVENT` starts with no keyword */
    TRIGGER_TYPE_COUNT
};

struct trigger {
    enum trigger_type type;
    const char *subject; /* the id of a room, terrain, monster, item or event; or empty */
    const char *object;  /* the id of what must do the covering, or empty */
    int32_t turns;
};

/* Whether the trigger's subject is terrain that something must come to cover, or cease to. */
static inline bool waits_on_plate(const struct trigger *trigger)
{
    return trigger->type == TRIGGER_COVER || trigger->type == TRIGGER_UNCOVER;
}

enum condition_type {
    CONDITION_HAPPENED, /* that event has fired */
    CONDITION_HAS,      /* the player carries that item */
    CONDITION_WITH,     /* a monster of that kind is at hand */
    CONDITION_KNOWS,    /* the player has that upgrade */
    CONDITION_ON,       /* the player stands on that terrain */
    CONDITION_IN,       /* the player is in that room */
    CONDITION_UNLIT,    /* the player is in the dark */
    CONDITION_ROUSED,   /* everything on the floor hunts the player */
    CONDITION_TYPE_COUNT
};

struct condition {
    enum condition_type type;
    bool negated;
    const char *subject;
    int32_t count; /* of an item */
};

typedef CLAUSES(struct condition) condition_list;

/* Where on a floor something is done. */
struct area {
    enum area_type {
        AREA_FLOOR,
        AREA_ROOM,
        AREA_HERE,   /* where the trigger came */
        AREA_BEHIND, /* some way from the player, on the side away from the exits */
        AREA_AHEAD   /* beyond the player's sight, on the side of the nearest exit */
    } type;
    const char *room;
};

/*
 * Whether an area is behind or ahead of the player. Only monsters come in there, already hunting.
 */
static inline bool is_entrance(struct area area)
{
    return area.type == AREA_BEHIND || area.type == AREA_AHEAD;
}

/* An event's turning of one thing into another. Both are terrain, or both are monsters. */
struct change {
    struct symbol from, to;
    bool removes; /* the monsters become nothing */
    struct area area;
};

/* So many of a monster, an item or an object, or cells of a cloud, to be put somewhere. */
struct spawn {
    struct symbol what;
    int32_t count;
    struct area area;
};

typedef CLAUSES(struct spawn) spawn_list;

struct item_amount {
    const char *id;
    int32_t count;
};

enum ending { ENDING_NONE, ENDING_WON, ENDING_LOST };

struct event {
    struct kind_info info;
    CLAUSES(struct trigger) when; /* any one of them */
    condition_list conditions;    /* all of them */
    bool repeats;

    /* What it does, in this order. */
    const char *say;
    CLAUSES(struct item_amount) take, give;
    CLAUSES(struct change) changes;
    spawn_list spawns;
    int32_t heal, breath, lead; /* the player gains these */
    int32_t harm, daze;         /* these are done to the foes round where the trigger came */
    int32_t noise;
    bool rouses;
    enum ending ending;
};

/* An id that may be defined in another level, and so is checked once all are loaded. */
struct reference {
    unsigned sections; /* a bit for each section type that would do */
    const char *id;
    gr_location at;
};

#endif
