/*
 * Ways to places that the player has only heard of. They are found on the player's map, with the
 * guess that whatever is unseen is open but slow, and are found afresh as more is seen.
 */
#ifndef ASSIST_GUESSED_MAP_H
#define ASSIST_GUESSED_MAP_H

#include "assist/navigator.h"

/* All zero is a fresh one. It catches up with the game whenever it is used. */
struct guessed_map {
    struct navigator *careful; /* if set, what has been seen costs as on its careful layer */

    uint64_t revision;
    size_t changes_read;
    gr_grid *grid;
    gr_path *path;
    gr_wave *wave;
};

void guessed_map_free(struct guessed_map *map);

/* Keeps ways off a cell, until the player learns something new of it. */
void guessed_map_avoid(struct guessed_map *map, const struct game *game, gr_point cell);

/* The guessed cost from the player to each cell. It lasts until the next call. */
const gr_wave *guessed_distances(struct guessed_map *map, const struct game *game);

/* Finds the unseen cell at which to look next for a rumour. False if none can be reached. */
bool find_rumoured_cell(const gr_wave *distances, const struct game *game,
                        const struct rumour *rumour, gr_point *cell);

/* A way from the player, with both ends, or no cells. It lasts until the next call. */
const gr_point *guessed_way(struct guessed_map *map, const struct game *game, gr_point goal,
                            gr_path_options options, size_t *length);

#endif
