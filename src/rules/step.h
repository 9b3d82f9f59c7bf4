/* The step command, which walks, strikes, pushes or bumps, by what is in the way. */
#ifndef RULES_STEP_H
#define RULES_STEP_H

#include "rules/command.h"

/* Whether a step into a monster changes places with it. */
bool lets_player_past(const struct game *game, const struct actor *monster);

/* Whether it says something, or fires an event, when the player walks into it. */
bool answers_a_bump(const struct game *game, const struct kind_info *bumped);

enum refusal step_check(const struct game *game, struct command command);

/* Gives the turns that it took. */
int32_t step_apply(struct game *game, struct command command);

#endif
