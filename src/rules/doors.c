/* Closing, jamming and finding doors. */
#include "rules/doors.h"

#include "rules/movement.h"
#include "rules/vision.h"

static bool can_shut(const struct game *game, gr_point cell, enum terrain_change how)
{
    return steps_between(game->floor, cell, game->player.at) == 1 &&
           terrain_changes(floor_terrain(game->floor, cell), how) && game_is_vacant(game, cell) &&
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

void reveal_secret(struct game *game, gr_point cell)
{
    const struct terrain_kind *secret = floor_terrain(game->floor, cell);

    if (!terrain_is_secret(secret))
        return;
    change_terrain(game, cell, secret->becomes[WHEN_FOUND]);
    emit_notice(game, (struct notice){NOTICE_REVEALED,
                                      .what = &floor_terrain(game->floor, cell)->info, .at = cell});
}
