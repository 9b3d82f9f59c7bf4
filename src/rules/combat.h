/* Blows, wounds, healing and death. */
#ifndef RULES_COMBAT_H
#define RULES_COMBAT_H

#include "rules/game.h"

/* What an attack of so much damage takes from its victim, after ambush and armour. */
int32_t damage_dealt(const struct actor *attacker, const struct actor *victim, int32_t damage);

/* How many plain blows one actor needs to kill another. 0 is never. */
int32_t hits_to_kill(const struct actor *attacker, const struct actor *victim);

void player_attacks(struct game *game, struct actor *monster, int32_t damage);

/* `blow` says how the player is told of being hit: struck, shot or charged. */
void monster_attacks(struct game *game, const struct actor *monster, struct actor *victim,
                     enum notice_type blow, int32_t damage);

/* Takes the notice's amount from an actor's health. It emits the notice, and then any death. */
void wound(struct game *game, struct actor *victim, struct notice notice);

/* Whether the blow of one takes the other unawares, and so does more damage. */
bool is_ambush(const struct actor *attacker, const struct actor *victim);

void heal_player(struct game *game, int32_t amount);

#endif
