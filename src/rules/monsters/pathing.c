/*
 * Which steps take a monster where it wants to be, or away from it.
 *
 * The shared flood knows only terrain, and other monsters just decide among its equal steps. Two
 * sorts of hunter get a flood that knows more: one that is blocked, for which those that stand
 * still are costly, and a member of a pack, for which its mates' routes are costly too.
 */
#include "rules/monsters/pathing.h"

#include "gridrogue/kit.h"
#include "rules/clouds.h"
#include "rules/combat.h"
#include "rules/monsters/senses.h"
#include "rules/movement.h"

enum {
    LONGEST_WANDER = 40,  /* the longest way that a wanderer takes */
    LONGEST_SEARCH = 120, /* and any other that does not always know where the player is */
    BLOCKER_COST = 64,    /* so a way round is taken if it is at most this much longer */
    DETOUR_REACH = 120,   /* from its goal; further off, a second flood would cost too much */
    MATE_COST = 4,        /* added to each cell of a route that one of the pack has taken */
    MAX_DETOURS = 24,     /* of those that plan for themselves in one round, the nearest first */
    FLEE_RADIUS = 24      /* how far ahead a fugitive looks */
};

static int32_t longest_way(const struct game *game, const struct actor *monster)
{
    if (game->roused || (monster->kind->senses & (SENSE_ALWAYS | SENSE_TRAIL)))
        return 0;
    const bool wanders =
        monster->state == STATE_WANDERING && monster->kind->behaviour != BEHAVIOUR_PATROL;
    return wanders ? LONGEST_WANDER : LONGEST_SEARCH + game_level(game)->sight;
}

static bool follow_wave(gr_wave *wave, const struct actor *monster, struct move_plan *move,
                        int32_t limit)
{
    if (gr_check_memory(gr_wave_reach(wave, move->waypoint, move->from, limit)) != GR_OK)
        return false;
    move->count = gr_wave_steps(wave, move->from, monster->tie_break, move->steps);
    return true;
}

/* With no route, it gets as near as it can: an eel to the bank, or a hound to the door. */
static void edge_nearer(struct terrain_grids *grids, const struct actor *monster,
                        struct move_plan *move)
{
    int32_t least = squared_distance(grids->floor, monster->at, move->waypoint);
    DIRECTIONS_EACH (direction) {
        const gr_point next = gr_neighbour(monster->at, direction);
        if (squared_distance(grids->floor, next, move->waypoint) < least &&
            layer_can_step(grids, monster_layer(monster), monster->at, direction)) {
            least = squared_distance(grids->floor, next, move->waypoint);
            move->steps[0] = next;
            move->count = 1;
        }
    }
}

struct move_plan plan_move(struct game *game, struct actor *monster, gr_point waypoint)
{
    struct move_plan move = {monster->id, monster->at, waypoint, .distance = GR_UNREACHED};
    const enum wave_use use =
        gr_point_equal(waypoint, game->player.at) ? WAVE_FROM_PLAYER : WAVE_SCRATCH;
    gr_wave *wave = layer_wave(&game->grids, monster_layer(monster), use);
    if (follow_wave(wave, monster, &move, longest_way(game, monster)))
        move.distance = gr_wave_distance(wave, monster->at);
    else
        edge_nearer(&game->grids, monster, &move);
    return move;
}

static bool is_tracker(const struct actor *monster)
{
    return monster->kind->senses & SENSE_TRAIL;
}

/* A monster that is not after the player makes way for one that is, and any for a tracker. */
static bool makes_way(struct game *game, const struct actor *blocker, const struct actor *monster)
{
    const gr_grid *grid = layer_grid(&game->grids, monster_layer(blocker));
    const bool yields = (blocker->state < STATE_SEARCHING && blocker->oblivious == 0) ||
                        (is_tracker(monster) && !is_tracker(blocker));

    return yields && monster->state >= STATE_SEARCHING && blocker->side != SIDE_FRIEND &&
           blocker->kind->speed > 0 && gr_grid_cost(grid, monster->at) > 0;
}

static bool holds_its_place(const struct game *game, const struct actor *monster)
{
    return monster->stood || !actor_can_act(monster) || can_strike_target(game, monster);
}

static bool is_blocked(struct game *game, const struct actor *monster, const struct move_plan *move)
{
    for (size_t i = 0; i < move->count; i++) {
        const struct actor *blocker = game_monster_at(game, move->steps[i]);
        if (!blocker || !holds_its_place(game, blocker) || makes_way(game, blocker, monster))
            return false;
    }
    return move->count > 0;
}

static bool has_room_to_move(struct game *game, const struct actor *monster)
{
    DIRECTIONS_EACH (direction)
        if (monster_can_step(game, monster, direction))
            return true;
    return false;
}

static bool runs_in_pack(const struct game *game, const struct move_plan *move)
{
    return game_actor(game, move->monster)->kind->behaviour == BEHAVIOUR_PACK &&
           move->distance <= PACK_REACH;
}

static bool plans_for_itself(struct game *game, const struct move_plan *move)
{
    const struct actor *monster = game_actor(game, move->monster);
    return monster->state >= STATE_SEARCHING && move->distance <= DETOUR_REACH &&
           (monster->detouring || runs_in_pack(game, move)) &&
           !can_touch(&game->grids, monster->at, move->waypoint) && has_room_to_move(game, monster);
}

static void weigh_blockers(struct game *game, enum layer layer)
{
    const gr_grid *grid = layer_grid(&game->grids, layer);
    GR_LIST_EACH (id, game->active) {
        const struct actor *monster = game_actor(game, *id);
        if (monster->hp > 0 && monster->state != STATE_WANDERING &&
            holds_its_place(game, monster) && gr_grid_cost(grid, monster->at) > 0)
            layer_set_cost(&game->grids, layer, monster->at, BLOCKER_COST);
    }
}

struct route trace_route(const gr_wave *wave, const struct actor *monster)
{
    struct route route = {.length = 0};
    for (gr_point cell = monster->at;
         route.length < PACK_REACH && gr_wave_distance(wave, cell) > 0;) {
        route.cells[route.length++] = cell;
        if (gr_wave_step(wave, cell, monster->tie_break, &cell) != GR_OK)
            break;
    }
    return route;
}

void leave_route_to(struct terrain_grids *grids, const struct actor *mate, struct route route)
{
    const enum layer layer = monster_layer(mate);
    for (size_t i = 0; i < route.length; i++) {
        const int cost = gr_grid_cost(layer_grid(grids, layer), route.cells[i]) + MATE_COST;
        layer_set_cost(grids, layer, route.cells[i], (uint8_t)GR_MIN(cost, UINT8_MAX));
    }
}

/* A member of a pack counts as a blocker to its mates, until it has chosen its own route. */
static void weigh_mate(struct game *game, const struct move_plan *move, bool chosen)
{
    const enum layer layer = monster_layer(game_actor(game, move->monster));
    const uint8_t cost = layer_cost(&game->grids, layer, floor_terrain(game->floor, move->from));
    if (runs_in_pack(game, move) && cost > 0)
        layer_set_cost(&game->grids, layer, move->from, chosen ? cost : BLOCKER_COST);
}

static void plan_detours(struct game *game, enum layer layer)
{
    struct move_plan *planners[MAX_DETOURS];
    size_t count = 0;
    GR_LIST_EACH (move, game->plans)
        if (count < MAX_DETOURS && monster_layer(game_actor(game, move->monster)) == layer &&
            plans_for_itself(game, move))
            planners[count++] = move;
    if (count == 0)
        return;

    weigh_blockers(game, layer);
    for (size_t i = 0; i < count; i++)
        weigh_mate(game, planners[i], false);
    gr_wave *wave = layer_wave(&game->grids, layer, WAVE_SCRATCH);
    for (size_t i = 0; i < count; i++) {
        struct move_plan *move = planners[i];
        const struct actor *monster = game_actor(game, move->monster);
        const bool splits = runs_in_pack(game, move) && i < MAX_PACK;
        if (splits)
            weigh_mate(game, move, true);
        /* The limit allows for the monster's own cell, and for one way round. */
        const int32_t limit = move->distance * (splits ? MATE_COST : 1) + 2 * BLOCKER_COST;
        if (follow_wave(wave, monster, move, limit) && splits)
            leave_route_to(&game->grids, monster, trace_route(wave, monster));
    }
    layers_restore_costs(&game->grids);
}

static int nearest_first(const void *left, const void *right)
{
    const struct move_plan *a = left;
    const struct move_plan *b = right;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return (a->monster > b->monster) - (a->monster < b->monster);
}

void plan_together(struct game *game)
{
    qsort(game->plans.at, game->plans.count, sizeof(struct move_plan), nearest_first);

    bool planning[GAIT_COUNT] = {false};
    GR_LIST_EACH (move, game->plans) {
        struct actor *monster = game_actor(game, move->monster);
        if (monster->state < STATE_SEARCHING || move->distance <= 1)
            monster->detouring = false;
        else if (is_blocked(game, monster, move))
            monster->detouring = true;
        planning[monster->kind->gait] |= monster->detouring || runs_in_pack(game, move);
    }
    for (enum gait gait = 0; gait < GAIT_COUNT; gait++)
        if (planning[gait])
            plan_detours(game, (enum layer)gait);
}

/* Charges for the turns beyond the first, which every action has paid for already. */
static void pay_for_step(struct game *game, struct actor *monster, gr_point to)
{
    monster->energy -= (entry_for(game, monster, to).turns - 1) * TURN_ENERGY;
    monster->stood = false;
}

/* None walks into fire or gas. A wanderer keeps off all harm. Any other falls into traps, and
 * crosses what it can survive. */
static bool dares_enter(const struct game *game, const struct actor *monster, gr_point cell)
{
    const struct cell_entry entry = entry_for(game, monster, cell);

    if (cloud_harm(game, monster, cell) > cloud_harm(game, monster, monster->at))
        return false;
    if (monster->state == STATE_WANDERING)
        return entry.harm == 0;
    return !harm_lasts(entry) || entry.harm < monster->hp;
}

/* A searcher passes on only the patience that it has left, or two could keep each other at it. */
static void join_search(struct game *game, struct actor *jostled, const struct actor *searcher)
{
    if (searcher->patience <= 1)
        return;
    monster_alert(game, jostled, searcher->goal);
    jostled->patience = searcher->patience - (searcher->state == STATE_SEARCHING);
}

bool take_step(struct game *game, struct actor *monster, const struct move_plan *move)
{
    for (size_t i = 0; i < move->count; i++) {
        const gr_point to = move->steps[i];
        if (game_is_vacant(game, to) && dares_enter(game, monster, to)) {
            pay_for_step(game, monster, to);
            move_actor(game, monster, to);
            return true;
        }
    }
    for (size_t i = 0; i < move->count; i++) {
        struct actor *blocker = game_monster_at(game, move->steps[i]);
        if (blocker && makes_way(game, blocker, monster) &&
            dares_enter(game, monster, blocker->at)) {
            pay_for_step(game, monster, blocker->at);
            if (blocker->state < STATE_SEARCHING && blocker->oblivious == 0)
                join_search(game, blocker, monster);
            swap_actors(game, monster, blocker);
            return true;
        }
    }

    /* A tracker strikes a fellow that cannot make way. */
    struct actor *blocker =
        move->count > 0 && is_tracker(monster) ? game_monster_at(game, move->steps[0]) : NULL;
    if (blocker && is_foe(blocker))
        monster_attacks(game, monster, blocker, NOTICE_STRUCK, monster->damage);
    return false;
}

bool flee_one_step(struct game *game, struct actor *monster)
{
    const enum layer layer = monster_layer(monster);
    gr_wave *threat = layer_wave(&game->grids, layer, WAVE_SCRATCH);
    gr_wave *flight = layer_wave(&game->grids, layer, WAVE_FROM_PLAYER);
    if (gr_check_memory(gr_wave_flood(threat, &monster->goal, 1, FLEE_RADIUS)) != GR_OK ||
        gr_check_memory(gr_wave_flee(flight, threat)) != GR_OK)
        return false;

    struct move_plan move = {.monster = monster->id};
    move.count = gr_wave_steps(flight, monster->at, monster->tie_break, move.steps);
    return take_step(game, monster, &move);
}
