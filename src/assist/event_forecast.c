/* Asks of each trigger that a command could raise whether an event is waiting for it. */
#include "assist/event_forecast.h"

#include "rules/conditions.h"
#include "rules/triggers.h"

static bool is_plate(const struct game *game, gr_point cell)
{
    const struct level *level = game_level(game);
    return level->listeners.is_plate[floor_terrain(game->floor, cell) - level->terrains.at];
}

static bool any_raised_would_fire(const struct game *game)
{
    const struct level *level = game_level(game);

    for (size_t i = 0; game->events.raised_count > 0 && i < level->events.count; i++)
        if (game->events.raised[i] && conditions_hold(game, level->events.at[i].conditions))
            return true;
    return false;
}

static bool command_is_awaited(const struct game *game, enum command_type command, bool moves)
{
    static const enum trigger_type triggers[COMMAND_TYPE_COUNT] = {[COMMAND_WAIT] = TRIGGER_WAIT,
                                                                   [COMMAND_SPRINT] =
                                                                       TRIGGER_SPRINT,
                                                                   [COMMAND_VAULT] = TRIGGER_VAULT,
                                                                   [COMMAND_SHOVE] = TRIGGER_SHOVE,
                                                                   [COMMAND_SLAM] = TRIGGER_SLAM};

    if (command == COMMAND_WAIT || command_costs_breath(command))
        return trigger_would_fire(game, triggers[command], "");
    return !moves && level_has_events(game_level(game));
}

bool events_may_follow(const struct game *game, enum command_type command, gr_point to,
                       int32_t turns)
{
    const gr_point from = game->player.at, beyond = {2 * to.x - from.x, 2 * to.y - from.y};
    const struct pile *pile = game_pile_at(game, to);

    if (command_is_awaited(game, command, !gr_point_equal(to, from)) ||
        any_raised_would_fire(game) || game->events.plates_touched ||
        timed_trigger_is_due(game, game->turn + turns))
        return true;
    return !gr_point_equal(to, from) &&
           (is_plate(game, from) || is_plate(game, to) ||
            (game_object_at(game, to) && is_plate(game, beyond)) ||
            trigger_would_fire(game, TRIGGER_STEP, floor_terrain(game->floor, to)->info.id) ||
            (pile && has_live_listener(game, TRIGGER_TAKE, pile->stack.kind->info.id)) ||
            (floor_terrain(game->floor, to)->key && is_awaited(game, TRIGGER_USE)) ||
            enters_awaited_room(game, to));
}
