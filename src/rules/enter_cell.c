/* The one rule for what entering a cell does. */
#include "rules/enter_cell.h"

#include "gridrogue/kit.h"

enum { BREAKING_TURNS = 3 };

static int32_t turns_to_enter(const struct terrain_kind *terrain, struct mover mover)
{
    if (terrain->traits & TRAIT_NARROW && !mover.opens_locks && mover.gait != GAIT_FLY)
        return 0;
    if (mover.gait == GAIT_SWIM)
        return terrain_is_open(terrain) && terrain_is_liquid(terrain);
    if (mover.gait == GAIT_FLY)
        return terrain_is_open(terrain);
    if (mover.gait == GAIT_PAWS && terrain_is_shut(terrain))
        return 0;
    if (terrain->cost > 0)
        return GR_MAX(terrain->cost - (terrain_is_liquid(terrain) ? mover.wading : 0), 1);
    if (mover.gait == GAIT_SMASH && terrain_changes(terrain, WHEN_BROKEN))
        return BREAKING_TURNS;
    return mover.opens_locks && terrain_is_shut(terrain);
}

static bool escapes_harm(const struct terrain_kind *terrain, struct mover mover)
{
    return mover.gait == GAIT_FLY || (mover.gait == GAIT_SWIM && terrain_is_liquid(terrain)) ||
           (mover.light_feet && terrain_changes(terrain, WHEN_SPRUNG));
}

struct cell_entry enter_cell(const struct terrain_kind *terrain, struct mover mover)
{
    struct cell_entry entry = {
        .turns = turns_to_enter(terrain, mover),
        .key = terrain->key,
        .harm = escapes_harm(terrain, mover) ? 0 : terrain->harm,
    };

    if (mover.gait == GAIT_SMASH && terrain_changes(terrain, WHEN_BROKEN))
        entry.change = WHEN_BROKEN;
    else if (entry.harm > 0 && !terrain_is_shut(terrain))
        entry.change = WHEN_SPRUNG;
    else
        entry.change = WHEN_OPENED;
    entry.becomes = terrain->becomes[entry.change];
    return entry;
}
