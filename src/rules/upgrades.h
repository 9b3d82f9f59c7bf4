/* The upgrades that a floor offers, and what taking one does. */
#ifndef RULES_UPGRADES_H
#define RULES_UPGRADES_H

#include "rules/game.h"

/* Draws the floor's offers. Each is of another talent, and of an upgrade that the player lacks. */
void draw_offers(struct game *game);

/* Takes one of the offers, and withdraws the rest. */
void take_offer(struct game *game, size_t slot);

#endif
