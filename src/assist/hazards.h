/*
 * Hazards are cells that are harmless in themselves, but that explore and travel keep off: those
 * in the reach of a monster that cannot come for the player, such as an eel, and those whose noise
 * would wake a sleeper.
 *
 * Few of them ever lie on a way. So a way is planned without them and then checked, and planned
 * again without the hazards that were found on it.
 */
#ifndef ASSIST_HAZARDS_H
#define ASSIST_HAZARDS_H

#include "assist/known_paths.h"

enum hazard_type { HAZARD_REACH, HAZARD_NOISE };

struct hazard {
    enum hazard_type type;
    gr_point cell;
    const struct kind_info *monster;
    gr_point monster_at;
};

/* Those that have been found. All zero is none. */
struct hazards {
    GR_LIST(struct hazard) found;
    const struct hazard
        *barrier; /* the first on the only way, if the last search failed for that */
};

void hazards_free(struct hazards *hazards);

/* Says whether a cell is a hazard, and if so keeps it. */
bool note_hazard(struct hazards *hazards, struct navigator *navigator, gr_point cell);

/* Finds a foe that is heard, and that may be within so many steps of a cell. */
bool find_footsteps_near(struct navigator *navigator, gr_point cell, int32_t steps, gr_point *at);

/* Takes the hazards that were found off the careful layer, for the next search in known_paths.h. */
void avoid_hazards(const struct hazards *hazards, struct navigator *navigator);

/* The straightest of the shortest ways on the careful layer that pass no hazard. */
struct known_path find_safe_path(struct hazards *hazards, struct navigator *navigator,
                                 gr_point goal);

#endif
