/* What a monster does with an action. Behaviours differ in how they hunt. */
#include "rules/monsters/behaviours.h"

#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/monsters/pathing.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/wander_search.h"
#include "rules/movement.h"
#include "rules/player_map.h"

enum {
    ARCHER_DISTANCE = 3, /* nearer than this, an archer backs away between shots */
    CRIER_DISTANCE = 5,
    CRIER_BREATH = 8, /* actions between cries */
    CRASH_STUN = 2,   /* turns */
    THIEF_NERVES = 10 /* actions for which a thief runs on once it is out of sight */
};

static bool can_strike(const struct game *game, const struct monster *monster)
{
    return ground_touches(game->grids, monster->at, game->player.at);
}

static void chase(struct game *game, const struct move_plan *move)
{
    const struct monster *monster = move->monster;
    if (can_strike(game, monster))
        monster_attacks(game, monster, EVENT_STRUCK, monster->kind->damage);
    else
        take_step(game, move);
}

/* numerator / denominator, to the nearest whole number and alike for either sign. */
static int32_t rounded(int32_t numerator, int32_t denominator)
{
    return (2 * numerator + (numerator < 0 ? -denominator : denominator)) / (2 * denominator);
}

struct lane monster_lane(struct terrain_grids *grids, const struct monster *monster, gr_point aim)
{
    struct lane lane = {.length = 0};
    const gr_point from = monster->at;
    const int32_t to_aim = steps_between(from, aim);
    gr_point last = from;
    for (int32_t n = 1; to_aim > 0 && n <= monster->kind->range; n++) {
        const gr_point cell = {from.x + rounded(n * (aim.x - from.x), to_aim),
                               from.y + rounded(n * (aim.y - from.y), to_aim)};
        gr_direction direction = GR_EAST;
        gr_direction_between(last, cell, &direction);
        /* As far as its aim, an arrow needs only the line of sight that the archer had. */
        const bool passes =
            monster->kind->behaviour == BEHAVIOUR_CHARGE
                ? ground_step(grids, monster_layer(monster), last, direction) == PASSAGE_OPEN
                : n <= to_aim || gr_grid_transparent(layer_grid(grids, LAYER_WALK), cell);
        if (!passes)
            break;
        lane.cells[lane.length++] = last = cell;
    }
    return lane;
}

static size_t free_length(const struct game *game, const struct lane *lane)
{
    size_t length = 0;
    while (length < lane->length && game_is_vacant(game, lane->cells[length]))
        length++;
    return length;
}

static bool has_clear_lane(const struct game *game, const struct monster *monster)
{
    const int32_t range = monster->kind->range;
    if (!monster_sees_player(game, monster) ||
        squared_distance(monster->at, game->player.at) > range * range)
        return false;
    const struct lane lane = monster_lane(game->grids, monster, game->player.at);
    const size_t length = free_length(game, &lane);
    return length < lane.length && gr_point_equal(lane.cells[length], game->player.at);
}

/* Whatever its speed, its next action comes on the next turn, and not before. */
static void take_aim(struct game *game, struct monster *monster, enum event_type signal)
{
    monster->aiming = true;
    monster->aim = game->player.at;
    monster->aimed_on = game->turn;
    monster->energy = TURN_ENERGY - monster->kind->speed;
    emit_if_seen(game, monster, (struct event){.type = signal});
}

/* Says whether there was anyone on the cell to hit. */
static bool hit_occupant(struct game *game, const struct monster *monster, gr_point cell,
                         enum event_type blow, int32_t damage)
{
    struct monster *other = game_monster_at(game, cell);
    if (other)
        wound_monster(game, other,
                      (struct event){EVENT_FRIENDLY_FIRE, .what = &monster->kind->info,
                                     .amount = damage, .from = monster->at});
    else if (gr_point_equal(cell, game->player.at))
        monster_attacks(game, monster, blow, damage);
    return other || gr_point_equal(cell, game->player.at);
}

static void loose_arrow(struct game *game, struct monster *archer)
{
    if (!monster_sees_player(game, archer))
        return;
    const struct lane lane = monster_lane(game->grids, archer, archer->aim);
    for (size_t i = 0; i < lane.length; i++)
        if (hit_occupant(game, archer, lane.cells[i], EVENT_SHOT, archer->kind->damage))
            return;
    emit_event(game, (struct event){EVENT_MISSED, &archer->kind->info, .from = archer->at,
                                    .at = archer->aim});
}

static void shoot(struct game *game, const struct move_plan *move)
{
    struct monster *archer = move->monster;
    const bool crowded = monster_has_found_player(game, archer) &&
                         steps_between(archer->at, archer->goal) < ARCHER_DISTANCE;
    if (crowded && archer->cooldown == 0 && take_flight(game, archer))
        archer->cooldown = 2;
    else if (has_clear_lane(game, archer))
        take_aim(game, archer, EVENT_AIMED);
    else
        chase(game, move);
}

static void rush(struct game *game, struct monster *brute)
{
    const int32_t damage = brute->kind->damage;
    const struct lane lane = monster_lane(game->grids, brute, brute->aim);
    for (size_t i = 0; i < lane.length && brute->hp > 0; i++) {
        if (hit_occupant(game, brute, lane.cells[i], EVENT_CHARGED, 2 * damage))
            return;
        brute->stood = false;
        move_monster(game, brute, lane.cells[i]);
    }
    if (brute->hp > 0 && lane.length < (size_t)brute->kind->range) {
        brute->energy -= CRASH_STUN * brute->kind->speed;
        wound_monster(game, brute, (struct event){EVENT_CRASHED, .amount = damage});
    }
}

static void charge(struct game *game, const struct move_plan *move)
{
    struct monster *brute = move->monster;
    const int32_t across = abs(brute->at.x - game->player.at.x);
    const int32_t down = abs(brute->at.y - game->player.at.y);
    const bool in_line = across == 0 || down == 0 || across == down;
    if (in_line && !can_strike(game, brute) && has_clear_lane(game, brute))
        take_aim(game, brute, EVENT_BRACED);
    else
        chase(game, move);
}

/* Keys and prizes are left alone, so that a level that can be won stays so. */
static const struct item_stack *choose_loot(struct game *game)
{
    const struct item_stack *chosen = NULL;
    uint32_t choices = 0;
    LIST_EACH (stack, game->player.inventory)
        if (stack->kind->effect != EFFECT_KEY && stack->kind->effect != EFFECT_PRIZE &&
            gr_rng_below(&game->rng, ++choices) == 0)
            chosen = stack;
    return chosen;
}

static void steal(struct game *game, const struct move_plan *move)
{
    struct monster *thief = move->monster;
    const struct item_stack *wanted = can_strike(game, thief) ? choose_loot(game) : NULL;
    if (!wanted) {
        chase(game, move);
        return;
    }
    thief->loot = inventory_take(&game->player, wanted, wanted->kind->count);
    emit_if_seen(
        game, thief,
        (struct event){EVENT_STOLE, .what = &thief->loot.kind->info, .amount = thief->loot.count});
}

static void flee_or_fight(struct game *game, const struct move_plan *move)
{
    if (!take_flight(game, move->monster) && can_strike(game, move->monster))
        chase(game, move);
}

static void abscond(struct game *game, const struct move_plan *move)
{
    struct monster *thief = move->monster;
    flee_or_fight(game, move);
    if (thief->patience > THIEF_NERVES)
        thief->patience = THIEF_NERVES;
    if (thief->state != STATE_HUNTING && --thief->patience <= 0) {
        thief->state = STATE_ASLEEP;
        thief->oblivious = 0;
    }
}

static void raise_alarm(struct game *game, const struct move_plan *move)
{
    struct monster *crier = move->monster;
    if (crier->cooldown == 0) {
        crier->cooldown = CRIER_BREATH;
        crier->energy -= TURN_ENERGY;
        emit_if_seen(game, crier, (struct event){.type = EVENT_CRIED});
        make_noise(game, (struct noise){crier->at, crier->kind->range, .goal = crier->goal});
    } else if (steps_between(crier->at, crier->goal) < CRIER_DISTANCE) {
        flee_or_fight(game, move);
    } else if (!monster_sees_player(game, crier)) {
        take_step(game, move);
    }
}

/*
 * Three chase like any other. A pack differs in its routes (routes.c) and in what it knows
 * (turn.c), a guard in its round and its search (roaming.c), and a stalker in when it moves. One
 * that strikes otherwise than a chaser does must also tell forecast.c, or the player is warned
 * wrongly.
 */
static const struct {
    void (*hunt)(struct game *game, const struct move_plan *move);
    void (*release)(struct game *game, struct monster *monster); /* after taking aim */
} behaviours[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_CHASE] = {.hunt = chase},
    [BEHAVIOUR_PACK] = {.hunt = chase},
    [BEHAVIOUR_PATROL] = {.hunt = chase},
    [BEHAVIOUR_SHOOT] = {.hunt = shoot, .release = loose_arrow},
    [BEHAVIOUR_STEAL] = {.hunt = steal},
    [BEHAVIOUR_CHARGE] = {.hunt = charge, .release = rush},
    [BEHAVIOUR_ALARM] = {.hunt = raise_alarm},
    [BEHAVIOUR_STALK] = {.hunt = chase},
};

bool monster_is_frozen(const struct game *game, const struct monster *monster)
{
    return monster->kind->behaviour == BEHAVIOUR_STALK && monster_in_view(game, monster) &&
           !can_strike(game, monster);
}

void monster_act(struct game *game, const struct move_plan *move)
{
    struct monster *monster = move->monster;
    const bool aimed = monster->aiming;
    monster->energy -= TURN_ENERGY;
    monster->stood = true;
    monster->aiming = false;
    if (monster->cooldown > 0)
        monster->cooldown--;

    if (monster_is_frozen(game, monster))
        return;
    if (aimed && behaviours[monster->kind->behaviour].release)
        behaviours[monster->kind->behaviour].release(game, monster);
    else if (monster->loot.count > 0)
        abscond(game, move);
    else if (monster->state == STATE_WANDERING)
        monster_wander(game, move);
    else if (monster->state == STATE_SEARCHING)
        monster_search(game, move);
    else
        behaviours[monster->kind->behaviour].hunt(game, move);
}
