/* What the monsters in view can do next, as far as the player could work it out. */
#ifndef ASSIST_THREATS_H
#define ASSIST_THREATS_H

#include "assist/navigator.h"

/* Whether a monster in view could come and do the player harm. */
bool is_threat(struct navigator *navigator, const struct actor *monster);

/* The nearest such monster, or NULL. */
const struct actor *nearest_threat(struct navigator *navigator);

/* How many actions it has on the next turn. */
int32_t actions_next_turn(const struct actor *monster);

typedef void forecast_visitor(void *context, const struct actor *monster, gr_point cell);

/* Visits each cell that a monster in view can strike next turn, perhaps more than once. */
void forecast_strikes(struct navigator *navigator, const struct actor *monster,
                      forecast_visitor *visit, void *context);

/* For each cell round the player, by row and column: a plain blow from each that can strike it. */
struct danger {
    int32_t at[3][3];
};

struct danger forecast_danger(struct navigator *navigator);

static inline int32_t danger_here(const struct danger *danger)
{
    return danger->at[1][1];
}

/* Whether a step leads, with care, to a free cell that nothing in view can strike next turn. */
bool is_safe_step(struct navigator *navigator, const struct danger *danger, gr_direction side);

/* Visits the cells of the routes by which the hunters in view would come to the player. */
void forecast_routes(struct navigator *navigator, forecast_visitor *visit, void *context);

#endif
