/* How a bot fights when it has nothing to run from. */
#ifndef ASSIST_BOT_STANDING_FIGHT_H
#define ASSIST_BOT_STANDING_FIGHT_H

#include "assist/bot/bot.h"

/* Chooses a command that the game will accept. False if nothing in view calls for one. */
bool stand_and_fight(struct bot *bot, struct navigator *navigator, struct command *command);

#endif
