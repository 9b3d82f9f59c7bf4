/* Words for what the map draws of the hunt. They tell no more than the map does. */
#ifndef UI_WORDS_DESCRIBE_HUNT_H
#define UI_WORDS_DESCRIBE_HUNT_H

#include <stdio.h>

#include "assist/navigator.h"

/* "north-east". */
const char *direction_name(gr_direction direction);

/* The turns that a monster has yet to lose, to a daze or to slow ground, in a hunt. */
int32_t turns_held_up(const struct game *game, const struct actor *monster);

/*
 * Each writes sentences that start with a blank: what a monster is about to do or cannot do, and
 * how its kind lunges, sees, gains and recovers.
 */
void describe_stance(FILE *out, const struct game *game, const struct actor *monster);
void describe_abilities(FILE *out, const struct monster_kind *kind);

/* A guard in view that would see a cell as it now faces, or NULL. */
const struct actor *watcher_of(struct navigator *navigator, gr_point cell);

/* How far the player's step onto a known cell is heard, or 0. */
int32_t noise_of_step(const struct game *game, gr_point cell);

/* A line each for a cell's footsteps, marks, rumour, watcher, scent and noise. */
void describe_marks(FILE *out, struct navigator *navigator, gr_point cell);

/* An upgrade's name, with its family if it has one. The caller frees it. */
char *upgrade_title(const struct upgrade_kind *upgrade);

#endif
