/* What the monsters in view can do next, as far as the player could work it out. */
#ifndef GAME_FORECAST_H
#define GAME_FORECAST_H

#include "game/game.h"

/* Whether a monster in view could come and do the player harm. */
bool is_threat(const struct game *game, const struct monster *monster);

/* The nearest such monster, or NULL. */
const struct monster *nearest_threat(const struct game *game);

/* How many actions it has on the next turn. */
int32_t actions_next_turn(const struct monster *monster);

typedef void forecast_visitor(void *context, const struct monster *monster, gr_point cell);

/* Visits each cell that a monster in view can strike next turn, perhaps more than once. */
void forecast_strikes(const struct game *game, const struct monster *monster,
                      forecast_visitor *visit, void *context);

/* Visits the cells of the routes by which the hunters in view would come to the player. */
void forecast_routes(const struct game *game, forecast_visitor *visit, void *context);

#endif
