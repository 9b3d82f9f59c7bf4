/* No event fires in a sandbox, so a forecast must know when one might in the real game. */
#ifndef ASSIST_EVENT_FORECAST_H
#define ASSIST_EVENT_FORECAST_H

#include "rules/game.h"

/* Whether any event could fire after a command that ends on `to` and takes so many turns. */
bool events_may_follow(const struct game *game, enum command_type command, gr_point to,
                       int32_t turns);

#endif
