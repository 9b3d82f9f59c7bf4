/* The state of one floor, packed into parts so that positions share whatever has not changed. */
#ifndef SOLVER_PACKED_FLOOR_H
#define SOLVER_PACKED_FLOOR_H

#include "solver/part_store.h"
#include "solver/stage.h"

enum floor_part {
    PART_TERRAIN,
    PART_PILES,
    PART_OBJECTS,
    PART_MONSTERS,
    PART_CLOUDS,
    PART_EVENTS,
    PART_TIMERS,
    FLOOR_PART_COUNT
};

struct packed_floor {
    int32_t level_number;
    int32_t turn; /* of the game: now, or when the floor was left */
    part_id parts[FLOOR_PART_COUNT];
};

/* Packs a game that stage_compare or stage_tidy has prepared, sharing what it can with `before`. */
struct packed_floor floor_pack(struct part_store *store, const struct game *game,
                               const struct packed_floor *before);

void floor_restore(const struct part_store *store, struct stage *stage,
                   const struct packed_floor *floor);

#endif
