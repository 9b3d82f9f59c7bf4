/* How hard a bot was hunted in the games that it won. */
#ifndef CLI_HUNT_TALLY_H
#define CLI_HUNT_TALLY_H

#include "rules/game.h"

struct visited_floor {
    int32_t level_number;
    bool had_chase;
};

/* What one game has come to. It starts as all zero. */
struct hunt_record {
    int32_t turn, hunted_turns;
    GR_LIST(struct visited_floor) floors; /* each once, however often the game comes back to it */
};

/* All zero is an empty one. */
struct hunt_tally {
    int64_t wins, turns, hunted_turns, floors, chases;
    int64_t shared;  /* floors, summed over every pair of wins */
    gr_table visits; /* to each level, by its number */
};

/* To be called at the start, and after each command. */
void hunt_record_note(struct hunt_record *record, const struct game *game);

/* Frees the record, after counting it if the game was won. */
void hunt_tally_add(struct hunt_tally *tally, struct hunt_record *record, const struct game *game);

/* Prints nothing unless a game was won that had a nemesis. It frees the tally. */
void hunt_tally_print(struct hunt_tally *tally);

#endif
