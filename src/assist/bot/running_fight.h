/* What a bot that runs from a nemesis does about the foes on its way. */
#ifndef ASSIST_BOT_RUNNING_FIGHT_H
#define ASSIST_BOT_RUNNING_FIGHT_H

#include "assist/known_paths.h"
#include "rules/command.h"

/* The health that killing a foe would cost, if the player struck first. */
int32_t cost_of_fight(const struct game *game, const struct actor *foe);

/* Chooses the next command, for a bot that has waited so long. False if it cannot go on. */
bool fight_on_the_run(struct navigator *navigator, struct known_path way, int32_t waited,
                      struct command *command);

#endif
