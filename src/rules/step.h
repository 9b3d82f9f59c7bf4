/* The step command, which walks, strikes, pushes or bumps, by what is in the way. */
#ifndef RULES_STEP_H
#define RULES_STEP_H

#include "rules/command.h"

enum refusal step_check(const struct game *game, struct command command);

/* Gives the turns that it took. */
int32_t step_apply(struct game *game, struct command command);

#endif
