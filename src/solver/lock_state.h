/* One position in the search over locks: what is open, what that reaches, and the keys in hand. */
#ifndef SOLVER_LOCK_STATE_H
#define SOLVER_LOCK_STATE_H

#include "gridrogue/kit.h"
#include "rules/inventory.h"
#include "solver/region_graph.h"

enum node_reach {
    NODE_UNREACHED,
    NODE_FRONTIER, /* a shut lock beside what is reached */
    NODE_REACHED
};

/* What lock_state_undo needs in order to shut a lock again. */
struct opened_lock {
    uint32_t lock;
    size_t index; /* the lock's index in `frontier` */
    size_t reached, frontier;
};

/* No key is ever worth leaving on the floor, so the set of open locks decides all the rest. */
struct lock_state {
    const struct region_graph *graph;
    uint8_t *node_reach;       /* for each node */
    GR_LIST(uint32_t) reached; /* the nodes, in the order in which they were reached */
    GR_LIST(uint32_t) frontier;
    GR_LIST(struct opened_lock) opened_locks;
    int64_t *keys;         /* for each of the level's items, how many are in hand */
    int32_t prizes, exits; /* how many have been reached */
    uint64_t fingerprint;  /* of the open locks */
    int64_t steps;         /* the work done so far */
};

/* Returns the state in which every lock is shut. */
struct lock_state lock_state_new(const struct region_graph *graph, const struct actor *player);
void lock_state_free(struct lock_state *state);

/* Which of the level's items opens a lock. */
size_t lock_state_key(const struct lock_state *state, uint32_t lock);

/* Spends a key on the lock at an index of `frontier`, and reaches all that lay behind it. */
void lock_state_open(struct lock_state *state, size_t index);

/* Undoes the last opening exactly, down to the order of `frontier`. */
void lock_state_undo(struct lock_state *state);

bool lock_state_is_won(const struct lock_state *state);

#endif
