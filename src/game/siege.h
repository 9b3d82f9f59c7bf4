/* One position in the search over locks: what is open, what that reaches, and the keys in hand. */
#ifndef GAME_SIEGE_H
#define GAME_SIEGE_H

#include "game/atlas.h"
#include "game/traveller.h"

enum standing {
    STANDING_BEYOND,
    STANDING_FACING, /* a shut lock beside what is reached */
    STANDING_REACHED
};

/* What it takes to shut a lock again. */
struct breach {
    uint32_t lock;
    size_t slot; /* where it was in `facing` */
    size_t reached, facing;
};

/* Keys never need to be left lying, so the set of open locks decides all the rest. */
struct siege {
    const struct atlas *atlas;
    uint8_t *standing;      /* for each node */
    LIST(uint32_t) reached; /* in the order that they were */
    LIST(uint32_t) facing;
    LIST(struct breach) breaches;
    int64_t *keys;         /* for each of the level's items, how many are in hand */
    int32_t prizes, exits; /* reached */
    uint64_t fingerprint;  /* of the open locks */
    int64_t steps;         /* of work, so far */
};

/* With every lock shut. */
struct siege siege_new(const struct atlas *atlas, const struct traveller *traveller);
void siege_free(struct siege *siege);

/* Which of the level's items opens a lock. */
size_t siege_key(const struct siege *siege, uint32_t lock);

/* Spends a key on the lock in a slot of `facing`, and reaches all that lay behind it. */
void siege_open(struct siege *siege, size_t slot);

/* Undoes the last opening exactly, down to the order of `facing`. */
void siege_undo(struct siege *siege);

bool siege_is_won(const struct siege *siege);

#endif
