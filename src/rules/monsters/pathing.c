/*
 * Which steps take a monster where it wants to be, or away from it.
 *
 * The shared flood knows only terrain, and other monsters just decide among its equal steps. Two
 * sorts of hunter get a flood that knows more: one that is blocked, for which those that stand
 * still are costly, and a member of a pack, for which its mates' routes are costly too.
 */
#include "rules/monsters/pathing.h"

#include "rules/monsters/senses.h"
#include "rules/movement.h"

enum {
    LONGEST_WANDER = 40,  /* the longest way that a wanderer takes */
    LONGEST_SEARCH = 120, /* and any other that does not always know where the player is */
    BLOCKER_COST = 64,    /* so a way round is taken if it is at most this much longer */
    MATE_COST = 4,        /* added to each cell of a route that one of the pack has taken */
    MAX_DETOURS = 24,     /* of those that plan for themselves in one round, the nearest first */
    FLEE_RADIUS = 24      /* how far ahead a fugitive looks */
};

static int32_t longest_way(const struct game *game, const struct monster *monster)
{
    if (game->roused || (monster->kind->senses & SENSE_ALWAYS))
        return 0;
    const bool wanders =
        monster->state == STATE_WANDERING && monster->kind->behaviour != BEHAVIOUR_PATROL;
    return wanders ? LONGEST_WANDER : LONGEST_SEARCH + game_level(game)->sight;
}

static bool follow_wave(const struct game *game, gr_wave *wave, struct move_plan *move,
                        int32_t limit)
{
    const gr_point at = move->monster->at;
    if (check_memory(gr_wave_reach(wave, move->waypoint, at, limit)) != GR_OK)
        return false;
    move->count = gr_wave_steps(wave, at, monster_index(game, move->monster), move->steps);
    return true;
}

/* With no route, it gets as near as it can: an eel to the bank, or a hound to the door. */
static void edge_nearer(struct terrain_grids *grids, struct move_plan *move)
{
    const struct monster *monster = move->monster;
    int32_t least = squared_distance(monster->at, move->waypoint);
    for (gr_direction direction = 0; direction <= GR_NORTH_EAST; direction++) {
        const gr_point next = gr_neighbour(monster->at, direction);
        if (squared_distance(next, move->waypoint) < least &&
            ground_step(grids, monster_layer(monster), monster->at, direction) == PASSAGE_OPEN) {
            least = squared_distance(next, move->waypoint);
            move->steps[0] = next;
            move->count = 1;
        }
    }
}

struct move_plan plan_move(const struct game *game, struct monster *monster, gr_point waypoint)
{
    struct move_plan move = {monster, monster->at, waypoint, .distance = GR_UNREACHED};
    const enum wave_use purpose =
        gr_point_equal(waypoint, game->player.at) ? WAVE_FROM_PLAYER : WAVE_SCRATCH;
    gr_wave *wave = layer_wave(game->grids, monster_layer(monster), purpose);
    if (follow_wave(game, wave, &move, longest_way(game, monster)))
        move.distance = gr_wave_distance(wave, monster->at);
    else
        edge_nearer(game->grids, &move);
    return move;
}

/* A monster that is not after the player makes way for one that is. */
static bool makes_way(const struct game *game, const struct monster *blocker,
                      const struct monster *monster)
{
    const gr_grid *grid = layer_grid(game->grids, monster_layer(blocker));
    return blocker->state < STATE_SEARCHING && monster->state >= STATE_SEARCHING &&
           blocker->oblivious == 0 && blocker->kind->speed > 0 &&
           gr_grid_cost(grid, monster->at) > 0;
}

static bool holds_its_place(const struct game *game, const struct monster *monster)
{
    return monster->stood || monster->state == STATE_ASLEEP || monster->kind->speed == 0 ||
           ground_touches(game->grids, monster->at, game->player.at);
}

static bool is_blocked(const struct game *game, const struct move_plan *move)
{
    for (size_t i = 0; i < move->count; i++) {
        const struct monster *blocker = game_monster_at(game, move->steps[i]);
        if (!blocker || !holds_its_place(game, blocker) || makes_way(game, blocker, move->monster))
            return false;
    }
    return move->count > 0;
}

static bool has_room_to_move(const struct game *game, const struct monster *monster)
{
    for (gr_direction direction = 0; direction <= GR_NORTH_EAST; direction++)
        if (monster_can_step(game, monster, direction))
            return true;
    return false;
}

static bool runs_in_pack(const struct move_plan *move)
{
    return move->monster->kind->behaviour == BEHAVIOUR_PACK && move->distance <= PACK_REACH;
}

static bool plans_for_itself(const struct game *game, const struct move_plan *move)
{
    const struct monster *monster = move->monster;
    return monster->state >= STATE_SEARCHING && move->distance != GR_UNREACHED &&
           (monster->detouring || runs_in_pack(move)) &&
           !ground_touches(game->grids, monster->at, move->waypoint) &&
           has_room_to_move(game, monster);
}

static void weigh_blockers(struct game *game, enum layer layer)
{
    const gr_grid *grid = layer_grid(game->grids, layer);
    LIST_EACH (index, game->active) {
        const struct monster *monster = &game->monsters.at[*index];
        if (monster->hp > 0 && monster->state != STATE_WANDERING &&
            holds_its_place(game, monster) && gr_grid_cost(grid, monster->at) > 0)
            layer_set_cost(game->grids, layer, monster->at, BLOCKER_COST);
    }
}

struct route trace_route(const struct game *game, const gr_wave *wave,
                         const struct monster *monster)
{
    struct route route = {.length = 0};
    for (gr_point cell = monster->at;
         route.length < PACK_REACH && gr_wave_distance(wave, cell) > 0;) {
        route.cells[route.length++] = cell;
        if (gr_wave_step(wave, cell, monster_index(game, monster), &cell) != GR_OK)
            break;
    }
    return route;
}

void leave_route_to(struct terrain_grids *grids, const struct monster *mate, struct route route)
{
    const enum layer layer = monster_layer(mate);
    for (size_t i = 0; i < route.length; i++) {
        const int cost = gr_grid_cost(layer_grid(grids, layer), route.cells[i]) + MATE_COST;
        layer_set_cost(grids, layer, route.cells[i],
                       (uint8_t)(cost < UINT8_MAX ? cost : UINT8_MAX));
    }
}

/* Until one of a pack has chosen its way, those before it must not count on passing it. */
static void weigh_mate(struct game *game, const struct move_plan *move, bool chosen)
{
    const enum layer layer = monster_layer(move->monster);
    const uint8_t cost = terrain_cost(floor_terrain(game->floor, move->from), layer);
    if (runs_in_pack(move) && cost > 0)
        layer_set_cost(game->grids, layer, move->from, chosen ? cost : BLOCKER_COST);
}

static void plan_detours(struct game *game, enum layer layer)
{
    struct move_plan *planners[MAX_DETOURS];
    size_t count = 0;
    LIST_EACH (move, game->moves)
        if (count < MAX_DETOURS && monster_layer(move->monster) == layer &&
            plans_for_itself(game, move))
            planners[count++] = move;
    if (count == 0)
        return;

    weigh_blockers(game, layer);
    for (size_t i = 0; i < count; i++)
        weigh_mate(game, planners[i], false);
    gr_wave *wave = layer_wave(game->grids, layer, WAVE_SCRATCH);
    for (size_t i = 0; i < count; i++) {
        struct move_plan *move = planners[i];
        const bool splits = runs_in_pack(move) && i < MAX_PACK;
        if (splits)
            weigh_mate(game, move, true);
        /* The limit allows for the monster's own cell, and for one way round. */
        const int32_t limit = move->distance * (splits ? MATE_COST : 1) + 2 * BLOCKER_COST;
        if (follow_wave(game, wave, move, limit) && splits)
            leave_route_to(game->grids, move->monster, trace_route(game, wave, move->monster));
    }
    layers_restore_costs(game->grids);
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
    qsort(game->moves.at, game->moves.count, sizeof(struct move_plan), nearest_first);

    bool planning[GAIT_COUNT] = {false};
    LIST_EACH (move, game->moves) {
        struct monster *monster = move->monster;
        if (monster->state < STATE_SEARCHING || move->distance <= 1)
            monster->detouring = false;
        else if (is_blocked(game, move))
            monster->detouring = true;
        planning[monster->kind->gait] |= monster->detouring || runs_in_pack(move);
    }
    for (enum gait gait = 0; gait < GAIT_COUNT; gait++)
        if (planning[gait])
            plan_detours(game, (enum layer)gait);
}

/* An action is paid for already; costly terrain takes more. */
static void pay_for_step(struct game *game, struct monster *monster, gr_point to)
{
    const int cost = terrain_cost(floor_terrain(game->floor, to), monster_layer(monster));
    monster->energy -= (cost - 1) * TURN_ENERGY;
    monster->stood = false;
}

static bool is_harmful(const struct game *game, const struct monster *monster, gr_point cell)
{
    return monster->kind->gait != GAIT_FLY && floor_terrain(game->floor, cell)->harm > 0;
}

bool take_step(struct game *game, const struct move_plan *move)
{
    struct monster *monster = move->monster;
    const bool wary = monster->state == STATE_WANDERING;
    for (size_t i = 0; i < move->count; i++) {
        const gr_point to = move->steps[i];
        if (game_is_vacant(game, to) && !(wary && is_harmful(game, monster, to))) {
            pay_for_step(game, monster, to);
            move_monster(game, monster, to);
            return true;
        }
    }
    for (size_t i = 0; i < move->count; i++) {
        struct monster *blocker = game_monster_at(game, move->steps[i]);
        if (blocker && makes_way(game, blocker, monster)) {
            pay_for_step(game, monster, blocker->at);
            monster_alert(game, blocker, monster->goal);
            swap_monsters(game, monster, blocker);
            return true;
        }
    }
    return false;
}

bool take_flight(struct game *game, struct monster *monster)
{
    const enum layer layer = monster_layer(monster);
    gr_wave *threat = layer_wave(game->grids, layer, WAVE_SCRATCH);
    gr_wave *flight = layer_wave(game->grids, layer, WAVE_FROM_PLAYER);
    if (check_memory(gr_wave_flood(threat, &monster->goal, 1, FLEE_RADIUS)) != GR_OK ||
        check_memory(gr_wave_flee(flight, threat)) != GR_OK)
        return false;

    struct move_plan move = {.monster = monster};
    int32_t least = gr_wave_distance(flight, monster->at);
    for (gr_direction direction = 0; direction <= GR_NORTH_EAST; direction++) {
        const gr_point next = gr_neighbour(monster->at, direction);
        if (gr_wave_distance(flight, next) < least && monster_can_step(game, monster, direction)) {
            least = gr_wave_distance(flight, next);
            move.steps[0] = next;
            move.count = 1;
        }
    }
    return take_step(game, &move);
}
