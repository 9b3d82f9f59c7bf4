/* Where the monsters in view can go and strike. What one step would cost is in forecast.h. */
#ifndef ASSIST_THREATS_H
#define ASSIST_THREATS_H

#include "assist/navigator.h"

/* Whether it would make for the player, given a way. */
bool is_coming(const struct game *game, const struct actor *monster);

/* Whether a monster in view could come and do the player harm. */
bool is_threat(struct navigator *navigator, const struct actor *monster);

/* The nearest such monster, or NULL. */
const struct actor *nearest_threat(struct navigator *navigator);

typedef void threat_visitor(void *context, const struct actor *monster, gr_point cell);

/* Visits each cell that a monster in view can strike next turn, perhaps more than once. */
void visit_reach(struct navigator *navigator, const struct actor *monster, threat_visitor *visit,
                 void *context);

/* Visits the cells of the routes by which the hunters in view would come to the player. */
void visit_routes(struct navigator *navigator, threat_visitor *visit, void *context);

#endif
