/* Questions about the last command's notices. */
#ifndef ASSIST_NEWS_H
#define ASSIST_NEWS_H

#include "rules/game.h"

/* Whether the last command had an event say or change something that the player noticed. */
bool was_eventful(const struct game *game);

/* The last command's notice that the nemesis is near, has come or is newly heard, or NULL. */
const struct notice *news_of_nemesis(const struct game *game);

/* Whether the last command put upgrades on offer. */
bool was_offered_upgrades(const struct game *game);

/* Whether the player was attacked, or harmed by the ground or a cloud. */
bool was_hurt(const struct game *game);

/* Whether it showed nothing new but foes, and did no harm. */
bool met_only_foes(const struct game *game);

#endif
