/* A level, and all that its exits lead to. */
#ifndef LEVEL_ADVENTURE_H
#define LEVEL_ADVENTURE_H

#include "level/level.h"

/*
 * Levels are numbered from 1, in the order in which a breadth-first search from the start meets
 * them.
 */
struct adventure {
    GR_LIST(struct level *) levels; /* at least one; each has a start, or generates one */
    int32_t skipped;                /* how many levels come before the one on which a run begins */
    int32_t tutorial;               /* the tutorial's number, or 0 */
    int32_t skipped_depths;         /* how many depths do not count, as they were skipped */
};

/*
 * Loads it from a file of any format, or from a game's folder. A level of a game brings the whole
 * game with it, and a run then begins on that level. Returns NULL after reporting why it cannot.
 */
struct adventure *adventure_load(const char *path, gr_diagnostics *diagnostics);

/*
 * Loads it as adventure_load does, but the named file need only meet `needs`, of enum needs, and so
 * may have no floor. `walls` is for that file, as in level_load_with_walls.
 */
struct adventure *adventure_load_needing(const char *path, const char *walls, unsigned needs,
                                         gr_diagnostics *diagnostics);

/*
 * Joins up levels that were loaded one by one, in their order, as from a save. False if they do not
 * fit.
 */
bool adventure_join(struct adventure *adventure);

void adventure_free(struct adventure *adventure);

static inline const struct level *adventure_level(const struct adventure *adventure, int32_t number)
{
    return adventure->levels.at[number - 1];
}

/* The number of the level on which a run begins. */
static inline int32_t adventure_first(const struct adventure *adventure)
{
    return adventure->skipped + 1;
}

static inline int32_t adventure_depth(const struct adventure *adventure, int32_t number)
{
    return GR_MAX(adventure_level(adventure, number)->depth - adventure->skipped_depths, 1);
}

/* The greatest depth of any of its levels. */
int32_t adventure_deepest(const struct adventure *adventure);

/*
 * The same levels, with a run that begins on another. Outside a game, that level then has depth 1,
 * as it would if it were loaded alone. It borrows the levels, and is not to be freed.
 */
struct adventure adventure_from(const struct adventure *adventure, int32_t number);

/* What the game is called. */
const char *adventure_title(const struct adventure *adventure);

/* Whether the seed decides where an exit leads, among its level's ways. */
static inline bool exit_takes_a_way(const struct level *level, const struct terrain_kind *exit)
{
    return !exit->to && exit->way && level->ways.count > 0;
}

/* The number of the level that one of a level's exits leads to, or 0 if it wins the game. */
int32_t exit_destination(const struct level *level, const struct terrain_kind *exit, uint64_t seed);

/* An item by its id: that of `level` if it has one, or else the first in the adventure, or NULL. */
const struct item_kind *adventure_item(const struct adventure *adventure, const struct level *level,
                                       const char *id);

#endif
