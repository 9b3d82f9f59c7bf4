/*
 * The moves that cost a breath, each in a direction:
 *
 *     sprint   a step that takes one turn less, and so usually none, but is heard
 *     vault    over a monster or a hazard, to the cell beyond
 *     shove    hurls a foe back, and dazes it; the more so against something solid
 *     slam     a step out of a doorway, shutting the door on whoever is behind
 */
#ifndef RULES_BREATH_H
#define RULES_BREATH_H

#include "rules/command.h"

/* A breath comes back for every so many turns in which no foe sees the player. */
enum { TURNS_A_BREATH = 6, SPRINT_NOISE = 4, SLAM_NOISE = 7 };

enum refusal breath_move_check(const struct game *game, struct command command);

/* Gives the turns that it took. */
int32_t breath_move_apply(struct game *game, struct command command);

/* Where an accepted move leaves the player. */
gr_point breath_move_end(const struct game *game, struct command command);

/* To be called at the end of each turn, once the monsters have looked. */
void breath_pass_turn(struct game *game);

/* Gives breath back, or takes it, within the player's limits. */
void change_breath(struct game *game, int32_t amount);

#endif
