/*
 * A position is all that can differ between two moments of a game with monsters aside. A search
 * keeps millions of them, and has one game for each level, a stage, that it restores them into.
 *
 * A position is packed in parts, and shares with the one before it those that have not changed.
 */
#ifndef SOLVER_POSITION_H
#define SOLVER_POSITION_H

#include "rules/game.h"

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

/* Where a part starts in the store. The part at 0 is empty. */
typedef uint32_t part_id;

struct packed_floor {
    int32_t level_number;
    int32_t turn; /* of the game: now, or when the floor was left */
    part_id parts[FLOOR_PART_COUNT];
};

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

/* Each part is its size in bytes, and then those bytes, in whole words. */
struct part_store {
    GR_LIST(uint64_t) words;
};

struct part {
    const void *at;
    size_t size;
};

/* A game that positions are restored into, and the terrain that they are packed against. */
struct stage {
    struct game *game;
    uint8_t *first_terrain;
};

struct part_store part_store_new(void);

/* It lasts until the next part is added. */
struct part part_at(const struct part_store *store, part_id id);
part_id part_add(struct part_store *store, struct part part);

/* Takes over a game that has just arrived on its level. */
struct stage stage_new(struct game *game);
void stage_free(struct stage *stage);

/* Lists in `changed_cells` how any game on the stage's level differs from its first terrain. */
void stage_compare(const struct stage *stage, struct game *game);

/* Makes `changed_cells` hold just the cells that differ from the first terrain, each once. */
void stage_tidy(const struct stage *stage);

/*
 * These pack a game whose `changed_cells` one of those two has just set, and share what they can
 * with `before`. The kept floors are those of `before`.
 */
struct packed_floor floor_pack(struct part_store *store, const struct game *game,
                               const struct packed_floor *before);
struct position position_pack(struct part_store *store, const struct game *game,
                              const struct position *before);

/* These make the stage's game the one that was packed, without its kept floors. */
void floor_restore(const struct part_store *store, struct stage *stage,
                   const struct packed_floor *floor);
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
