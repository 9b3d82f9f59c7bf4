/*
 * A position is all that can differ between two moments of a game with monsters aside. A search
 * keeps millions of them, so each is packed in parts, and shares those that have not changed with
 * the position before it.
 */
#ifndef SOLVER_POSITION_H
#define SOLVER_POSITION_H

#include "solver/packed_floor.h"

/* A floor that the player may come back to. */
struct kept_floor {
    struct packed_floor floor;
    uint64_t hash;
};

struct position {
    struct packed_floor floor;
    gr_point at;
    part_id player, happenings, kept;
};

/* Packs a game as floor_pack does. The position's kept floors are those of `before`. */
struct position position_pack(struct part_store *store, const struct game *game,
                              const struct position *before);

/* Makes the stage's game the one that was packed, but without its kept floors. */
void position_restore(const struct part_store *store, struct stage *stage,
                      const struct position *position);

struct kept_floors {
    const struct kept_floor *at;
    size_t count;
};

struct kept_floors kept_floors_at(const struct part_store *store, part_id kept);

/* NULL if that level's floor is not among them. */
const struct kept_floor *find_kept_floor(struct kept_floors kept, int32_t level_number);

#endif
