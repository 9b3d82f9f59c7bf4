/* How monsters learn where their target is, by sight and scent. For hearing, see rules/noise.h. */
#ifndef RULES_MONSTERS_SENSES_H
#define RULES_MONSTERS_SENSES_H

#include "rules/game.h"

/* Updates a monster's state and goal from what it senses now. */
void monster_perceive(struct game *game, struct actor *monster);

/* A chaser is out of sight for a turn or two at every corner, which is no news. */
enum { TURNS_TO_LOSE_TRACK = 3 };

/* Once no foe has seen the player for that long, says so of the searcher that was last in view. */
void tell_of_lost_track(struct game *game);

/* Whether it hunts its target where that is, rather than along a trail. */
static inline bool monster_has_found_target(const struct game *game, const struct actor *monster)
{
    return monster->state == STATE_HUNTING &&
           gr_point_equal(monster->goal, target_of(game, monster)->at);
}

/* Then it knows of its target, whatever its senses and whatever has drawn it away. */
static inline bool can_strike_target(const struct game *game, const struct actor *monster)
{
    return can_touch(&game->grids, monster->at, target_of(game, monster)->at);
}

static inline bool monster_is_lured(const struct actor *monster)
{
    return monster->oblivious > 0 && monster->state != STATE_ASLEEP;
}

/* Sends it to hunt at `goal`. */
void monster_hunt(struct game *game, struct actor *monster, gr_point goal);

/* Sends it to search at `goal`. A sleeper wakes, and that takes its next turn. */
void monster_alert(struct game *game, struct actor *monster, gr_point goal);

#endif
