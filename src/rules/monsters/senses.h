/* How monsters learn where their target is: by sight, scent and noise. They know nothing else. */
#ifndef RULES_MONSTERS_SENSES_H
#define RULES_MONSTERS_SENSES_H

#include "rules/game.h"

/* Updates a monster's state and goal from what it senses now. */
void monster_perceive(struct game *game, struct actor *monster);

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

struct noise {
    gr_point at;
    int32_t loudness; /* how far it spreads */
    gr_point goal;    /* where those that hear it go */
    int32_t lure;     /* for this many turns, even hunters heed nothing else */
};

void make_noise(struct game *game, struct noise noise);

/* How far a noise of the player's own is heard, once upgrades have softened it. */
static inline int32_t loudness_of(const struct actor *player, int32_t noise)
{
    return noise - actor_talent(player, TALENT_QUIET);
}

void player_makes_noise(struct game *game, int32_t noise);

/* Whether a noise that is made on a cell carries twice as far. */
bool echoes_at(const struct game *game, gr_point cell);

static inline size_t scent_kept(const struct game *game)
{
    return game_level(game)->nemesis.count > 0 ? TRAIL_STEPS : SCENT_STEPS;
}

void wipe_scent(struct game *game, gr_point cell);

/* Leaves the player's scent where the player stands. */
void leave_scent(struct game *game);

#endif
