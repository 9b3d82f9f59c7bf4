/* Which upgrade a bot takes. */
#ifndef ASSIST_BOT_UPGRADE_CHOICE_H
#define ASSIST_BOT_UPGRADE_CHOICE_H

#include "assist/bot/style.h"
#include "rules/command.h"

/* With a family, it takes no upgrade of any other. False if it wants none of those on offer. */
bool pick_best_upgrade(const struct game *game, enum bot_style style, const char *family,
                       struct command *command);

#endif
