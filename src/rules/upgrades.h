/* The upgrades that a floor offers, and what taking one does. */
#ifndef RULES_UPGRADES_H
#define RULES_UPGRADES_H

#include "rules/game.h"

/* Draws offers until there are so many. Each is of another talent, and one that the player lacks.
 */
void draw_offers(struct game *game, int32_t count);

/* Turns an item that gives an upgrade into offers. While others are open, it waits in the pack. */
void redeem_upgrade_item(struct game *game);

/* Finds which of the player's upgrades work just now, by their conditions. */
void upgrades_update(struct game *game);

bool has_upgrade(const struct actor *player, const char *id);

/* Takes one of the offers, and withdraws the rest. */
void take_offer(struct game *game, size_t slot);

#endif
