/* Turns a direction on the screen into one on the floor. */
#include "ui/play/compass.h"

#include "rules/player_map.h"

/*
 * Each row of hexagons is drawn half a cell to the right of the one above:
 *
 *      N   NE
 *    W   @   E
 *      SW  S
 */
static const gr_direction sides[GR_DIRECTIONS][2] = {
    [GR_EAST] = {GR_EAST, GR_EAST},
    [GR_WEST] = {GR_WEST, GR_WEST},
    [GR_NORTH_WEST] = {GR_NORTH, GR_NORTH},
    [GR_NORTH_EAST] = {GR_NORTH_EAST, GR_NORTH_EAST},
    [GR_SOUTH_WEST] = {GR_SOUTH_WEST, GR_SOUTH_WEST},
    [GR_SOUTH_EAST] = {GR_SOUTH, GR_SOUTH},
    /* From even rows, and from odd ones. */
    [GR_NORTH] = {GR_NORTH_EAST, GR_NORTH},
    [GR_SOUTH] = {GR_SOUTH, GR_SOUTH_WEST},
};

static bool is_walled(const struct game *game, gr_point from, gr_direction direction)
{
    return terrain_is_wall(known_terrain(game, gr_neighbour(from, direction)));
}

gr_direction direction_on_floor(const struct game *game, gr_point from, gr_direction seen)
{
    if (!is_hexagonal(game->floor))
        return seen;

    const gr_direction usual = sides[seen][from.y % 2], other = sides[seen][1 - from.y % 2];
    return is_walled(game, from, usual) && !is_walled(game, from, other) ? other : usual;
}
