/* What a monster does with an action. */
#ifndef RULES_MONSTERS_BEHAVIOURS_H
#define RULES_MONSTERS_BEHAVIOURS_H

#include "rules/game.h"

void monster_act(struct game *game, struct actor *monster, const struct move_plan *move);

/* At the end of a turn, counts its steps at its target's heels, and signals a lunge if it is due.
 */
void count_towards_lunge(struct game *game, struct actor *monster);

/* Whether it runs from the player, and strikes at once only when it is cornered. */
static inline bool monster_is_fugitive(const struct actor *monster)
{
    return monster->loot.count > 0 || monster->kind->behaviour == BEHAVIOUR_ALARM ||
           (monster->kind->behaviour == BEHAVIOUR_SHOOT && monster->kind->range == 1);
}

static inline int32_t charge_damage(const struct actor *monster)
{
    return 2 * monster->damage;
}

/* Whether its shot or its charge carries as far as a cell. */
static inline bool is_in_range(const struct game *game, const struct actor *monster, gr_point cell)
{
    return within_radius(game->floor, monster->at, cell, monster->kind->range);
}

/* Whether it is held still by the player's gaze. */
bool monster_is_frozen(const struct game *game, const struct actor *monster);

/* The cells that a shot or a charge would pass through. */
struct lane {
    gr_point cells[MAX_RANGE];
    size_t length;
};

/* The lane from a monster through `aim`, on the true floor or on the player's map. */
struct lane monster_lane(struct terrain_grids *grids, const struct actor *monster, gr_point aim);

#endif
