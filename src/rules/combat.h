/* Blows, wounds, healing and death. */
#ifndef RULES_COMBAT_H
#define RULES_COMBAT_H

#include "rules/game.h"

/* What an attack of a monster's does to the player, through armour. */
int32_t damage_to_player(const struct game *game, int32_t damage);

/* How many blows the player needs to kill a monster, and it the player. 0 is never. */
int32_t hits_to_kill(const struct game *game, const struct monster *monster);
int32_t hits_to_die(const struct game *game, const struct monster *monster);

void player_attacks(struct game *game, struct monster *monster, int32_t damage);

/* `blow` says how it is told: struck, shot or charged. */
void monster_attacks(struct game *game, const struct monster *monster, enum event_type blow,
                     int32_t damage);

/* Wounds by other causes. Each tells `event`, which holds the damage, and then any death. */
void wound_player(struct game *game, struct event event);
void wound_monster(struct game *game, struct monster *monster, struct event event);

/* Heals no further than to full health. */
void heal_player(struct game *game, int32_t amount);

#endif
