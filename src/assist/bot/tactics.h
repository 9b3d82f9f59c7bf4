/* How the careful bot fights. */
#ifndef ASSIST_BOT_TACTICS_H
#define ASSIST_BOT_TACTICS_H

#include "assist/bot/bot.h"

/* Chooses a command that the game will accept. False if nothing in view calls for one. */
bool choose_tactic(struct bot *bot, struct navigator *navigator, struct command *command);

#endif
