/* Closing and jamming doors. */
#include "rules/doors.h"

#include "rules/movement.h"
#include "rules/vision.h"

static bool can_shut(const struct game *game, gr_point cell, enum terrain_change how)
{
    return terrain_changes(floor_terrain(game->floor, cell), how) && game_is_vacant(game, cell) &&
           player_sees(game, cell) && !game_pile_at(game, cell);
}

bool has_door_to_shut(const struct game *game, enum terrain_change how)
{
    DIRECTIONS_EACH (side)
        if (can_shut(game, gr_neighbour(game->player.at, side), how))
            return true;
    return false;
}

void shut_doors(struct game *game, enum terrain_change how)
{
    DIRECTIONS_EACH (side) {
        const gr_point cell = gr_neighbour(game->player.at, side);
        if (!can_shut(game, cell, how))
            continue;
        const struct terrain_kind *door = floor_terrain(game->floor, cell);
        change_terrain(game, cell, door->becomes[how]);
        emit_notice(game, (struct notice){how == WHEN_CLOSED ? NOTICE_CLOSED : NOTICE_SPIKED,
                                          .what = &door->info, .at = cell});
    }
}
