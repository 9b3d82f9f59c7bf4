/* What the monsters in view can do next. It is worked out on the player's map, not on the true
 * floor. */
#include "assist/threats.h"

#include "rules/monsters/behaviours.h"
#include "rules/monsters/pathing.h"
#include "rules/player_map.h"

/* A monster whose way is this much longer than the player's sight is no threat yet. */
enum { LONG_WAY_ROUND = 40 };

static bool is_coming(const struct game *game, const struct monster *monster)
{
    return monster->state != STATE_ASLEEP && monster->kind->speed > 0 && monster->loot.count == 0 &&
           !monster_is_frozen(game, monster);
}

/* The flood from the player that covers the monster, or NULL if it has no known way. */
static const gr_wave *way_to_player(const struct game *game, const struct monster *monster)
{
    gr_wave *wave = layer_wave(game->map.grids, monster_layer(monster), WAVE_FROM_PLAYER);
    const int32_t limit = game_level(game)->sight + LONG_WAY_ROUND;
    return check_memory(gr_wave_reach(wave, game->player.at, monster->at, limit)) == GR_OK ? wave
                                                                                           : NULL;
}

bool is_threat(const struct game *game, const struct monster *monster)
{
    /* Even a thief that flees will bite when it is cornered. */
    const bool beside = ground_touches(game->map.grids, game->player.at, monster->at);
    if (!is_coming(game, monster))
        return beside && monster->state != STATE_ASLEEP && monster->kind->speed > 0;
    const int32_t range = monster->kind->range;
    const bool in_range = monster->kind->behaviour == BEHAVIOUR_SHOOT &&
                          squared_distance(monster->at, game->player.at) <= range * range;
    return beside || in_range || monster->aiming || way_to_player(game, monster);
}

const struct monster *nearest_threat(const struct game *game)
{
    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (is_threat(game, visible_monster(game, rank)))
            return visible_monster(game, rank);
    return NULL;
}

int32_t actions_next_turn(const struct monster *monster)
{
    const int32_t energy = monster->energy + monster->kind->speed;
    return monster->state != STATE_ASLEEP && energy > 0 ? energy / TURN_ENERGY : 0;
}

struct strike {
    const struct game *game;
    const struct monster *monster;
    forecast_visitor *visit;
    void *context;
};

static bool strike_from(void *context, gr_point cell, int32_t distance)
{
    (void)distance;
    const struct strike *strike = context;
    for (gr_direction side = 0; side <= GR_NORTH_EAST; side++)
        if (ground_step(strike->game->map.grids, LAYER_WALK, cell, side) == PASSAGE_OPEN)
            strike->visit(strike->context, strike->monster, gr_neighbour(cell, side));
    return true;
}

void forecast_strikes(const struct game *game, const struct monster *monster,
                      forecast_visitor *visit, void *context)
{
    const int32_t actions = actions_next_turn(monster);
    if (actions == 0)
        return;
    if (monster->aiming) {
        const struct lane lane = monster_lane(game->map.grids, monster, monster->aim);
        for (size_t i = 0; i < lane.length; i++)
            if (player_has_seen(game, lane.cells[i]))
                visit(context, monster, lane.cells[i]);
        return;
    }
    /* An archer aims first even at a neighbour, unless a diagonal one is beyond its range. */
    if (monster->kind->behaviour == BEHAVIOUR_SHOOT && monster->kind->range > 1)
        return;

    struct strike strike = {game, monster, visit, context};
    strike_from(&strike, monster->at, 0);
    if (actions > 1 && monster->kind->behaviour != BEHAVIOUR_STALK) {
        gr_wave *wave = layer_wave(game->map.grids, monster_layer(monster), WAVE_SCRATCH);
        check_memory(gr_wave_flood(wave, &monster->at, 1, actions - 1));
        gr_wave_visit(wave, strike_from, &strike);
    }
}

struct reach {
    gr_point centre;
    struct danger danger;
};

static void note_strike(void *context, const struct monster *monster, gr_point cell)
{
    struct reach *reach = context;
    if (steps_between(cell, reach->centre) <= 1)
        reach->danger.at[cell.y - reach->centre.y + 1][cell.x - reach->centre.x + 1] =
            monster->kind->damage;
}

struct danger forecast_danger(const struct game *game)
{
    struct danger sum = {0};
    for (size_t rank = 0; rank < game->visible.count; rank++) {
        struct reach reach = {.centre = game->player.at};
        forecast_strikes(game, visible_monster(game, rank), note_strike, &reach);
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 3; column++)
                sum.at[row][column] += reach.danger.at[row][column];
    }
    return sum;
}

bool is_safe_step(const struct game *game, const struct danger *danger, gr_direction side)
{
    const gr_point place = gr_neighbour((gr_point){1, 1}, side);
    return danger->at[place.y][place.x] == 0 &&
           !visible_monster_at(game, gr_neighbour(game->player.at, side)) &&
           ground_step(game->map.grids, LAYER_CAREFUL, game->player.at, side) == PASSAGE_OPEN;
}

void forecast_routes(const struct game *game, forecast_visitor *visit, void *context)
{
    int32_t split = 0;
    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct monster *monster = visible_monster(game, rank);
        if (monster->state != STATE_HUNTING || monster->aiming || !is_coming(game, monster))
            continue;
        const gr_wave *wave = way_to_player(game, monster);
        if (!wave)
            continue;
        const struct route route = trace_route(game, wave, monster);
        for (size_t i = 1; i < route.length; i++)
            visit(context, monster, route.cells[i]);
        if (monster->kind->behaviour == BEHAVIOUR_PACK && split++ < MAX_PACK)
            leave_route_to(game->map.grids, monster, route);
    }
    layers_restore_costs(game->map.grids);
}
