/* What the monsters in view can do next, as far as the player could work it out. */
#ifndef ASSIST_THREATS_H
#define ASSIST_THREATS_H

#include "rules/game.h"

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

/* For each cell round the player, by row and column: a plain blow from each that can strike it. */
struct danger {
    int32_t at[3][3];
};

struct danger forecast_danger(const struct game *game);

static inline int32_t danger_here(const struct danger *danger)
{
    return danger->at[1][1];
}

/* Whether a step leads, with care, to a free cell that nothing in view can strike next turn. */
bool is_safe_step(const struct game *game, const struct danger *danger, gr_direction side);

/* Visits the cells of the routes by which the hunters in view would come to the player. */
void forecast_routes(const struct game *game, forecast_visitor *visit, void *context);

#endif
