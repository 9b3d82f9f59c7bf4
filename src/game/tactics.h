/* How the careful bot fights. */
#ifndef GAME_TACTICS_H
#define GAME_TACTICS_H

#include "game/bot.h"

/* Chooses a command that the game will accept. False if nothing in view calls for one. */
bool choose_tactic(struct bot *bot, const struct game *game, struct command *command);

#endif
