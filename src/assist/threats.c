/* Where the monsters in view can go and strike, on the player's map and not the true floor. */
#include "assist/threats.h"

#include "rules/monsters/behaviours.h"
#include "rules/monsters/pathing.h"
#include "rules/player_map.h"
#include "rules/turn.h"

/* A monster whose way is this much longer than the player's sight is no threat yet. */
enum { LONG_WAY_ROUND = 40 };

bool is_coming(const struct game *game, const struct actor *monster)
{
    return actor_can_act(monster) && monster->loot.count == 0 && !monster_is_frozen(game, monster);
}

/* The flood from the player that covers the monster, or NULL if it has no known way. */
static const gr_wave *way_to_player(struct navigator *navigator, const struct actor *monster)
{
    const struct game *game = navigator->game;
    gr_wave *wave = layer_wave(known_grids(navigator), monster_layer(monster), WAVE_FROM_PLAYER);
    const int32_t limit = game_level(game)->sight + LONG_WAY_ROUND;
    return gr_check_memory(gr_wave_reach(wave, game->player.at, monster->at, limit)) == GR_OK
               ? wave
               : NULL;
}

bool is_threat(struct navigator *navigator, const struct actor *monster)
{
    const struct game *game = navigator->game;
    /* Even a thief that flees will bite when it is cornered. */
    const bool beside = can_touch(known_grids(navigator), game->player.at, monster->at);
    if (!is_coming(game, monster))
        return beside && actor_can_act(monster);

    const bool in_range =
        monster->kind->behaviour == BEHAVIOUR_SHOOT && is_in_range(game, monster, game->player.at);
    return beside || in_range || monster->aiming || way_to_player(navigator, monster);
}

const struct actor *nearest_threat(struct navigator *navigator)
{
    const struct game *game = navigator->game;
    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (is_threat(navigator, visible_monster(game, rank)))
            return visible_monster(game, rank);
    return NULL;
}

struct strike {
    struct navigator *navigator;
    const struct actor *monster;
    threat_visitor *visit;
    void *context;
};

static bool strike_from(void *context, gr_point cell, int32_t distance)
{
    (void)distance;
    const struct strike *strike = context;
    DIRECTIONS_EACH (side)
        if (layer_can_step(known_grids(strike->navigator), LAYER_WALK, cell, side))
            strike->visit(strike->context, strike->monster, gr_neighbour(cell, side));
    return true;
}

void visit_reach(struct navigator *navigator, const struct actor *monster, threat_visitor *visit,
                 void *context)
{
    const int32_t actions = monster_reach(monster, 1);
    if (actions == 0)
        return;
    if (monster->aiming) {
        const struct lane lane = monster_lane(known_grids(navigator), monster, monster->aim);
        for (size_t i = 0; i < lane.length; i++)
            if (player_has_seen(navigator->game, lane.cells[i]))
                visit(context, monster, lane.cells[i]);
        return;
    }
    /* An archer aims first even at a neighbour, unless a diagonal one is beyond its range. */
    if (monster->kind->behaviour == BEHAVIOUR_SHOOT && monster->kind->range > 1)
        return;

    struct strike strike = {navigator, monster, visit, context};
    strike_from(&strike, monster->at, 0);
    if (actions > 1 && monster->kind->behaviour != BEHAVIOUR_STALK) {
        gr_wave *wave = layer_wave(known_grids(navigator), monster_layer(monster), WAVE_SCRATCH);
        gr_check_memory(gr_wave_flood(wave, &monster->at, 1, actions - 1));
        gr_wave_visit(wave, strike_from, &strike);
    }
}

void visit_routes(struct navigator *navigator, threat_visitor *visit, void *context)
{
    const struct game *game = navigator->game;
    int32_t split = 0;
    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *monster = visible_monster(game, rank);
        if (monster->state != STATE_HUNTING || monster->aiming || !is_coming(game, monster))
            continue;
        const gr_wave *wave = way_to_player(navigator, monster);
        if (!wave)
            continue;
        const struct route route = trace_route(wave, monster);
        for (size_t i = 1; i < route.length; i++)
            visit(context, monster, route.cells[i]);
        if (monster->kind->behaviour == BEHAVIOUR_PACK && split++ < MAX_PACK)
            leave_route_to(known_grids(navigator), monster, route);
    }
    layers_restore_costs(known_grids(navigator));
}
