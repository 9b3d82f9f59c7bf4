/* What a monster does with an action. Behaviours differ in how they hunt. */
#include "rules/monsters/behaviours.h"

#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/monsters/characters.h"
#include "rules/monsters/pathing.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/status.h"
#include "rules/monsters/wander_search.h"
#include "rules/movement.h"
#include "rules/noise.h"
#include "rules/vision.h"

enum {
    ARCHER_DISTANCE = 3, /* nearer than this, an archer backs away between shots */
    CRIER_DISTANCE = 5,
    CRY_INTERVAL = 8, /* actions between cries */
    CRASH_STUN = 2,   /* turns */
    THIEF_RUN = 10    /* actions for which a thief runs on once it is out of sight */
};

static void chase(struct game *game, struct actor *monster, const struct move_plan *move)
{
    if (can_strike_target(game, monster))
        monster_attacks(game, monster, target_of(game, monster), NOTICE_STRUCK, monster->damage);
    else
        take_step(game, monster, move);
}

struct lane monster_lane(struct terrain_grids *grids, const struct actor *monster, gr_point aim)
{
    struct lane lane = {.length = 0};
    const gr_point from = monster->at;
    const int32_t to_aim = steps_between(grids->floor, from, aim);
    gr_point last = from;
    for (int32_t n = 1; to_aim > 0 && n <= monster->kind->range; n++) {
        const gr_point cell = line_cell(grids->floor, from, aim, n);
        gr_direction direction = GR_EAST;
        gr_direction_between(last, cell, &direction);
        /* As far as its aim, an arrow needs only the line of sight that the archer had. */
        const bool passes = monster->kind->behaviour == BEHAVIOUR_CHARGE
                                ? layer_can_step(grids, monster_layer(monster), last, direction)
                                : n <= to_aim || gr_grid_transparent(walking_grid(grids), cell);
        if (!passes)
            break;
        lane.cells[lane.length++] = last = cell;
    }
    return lane;
}

static size_t free_length(const struct game *game, const struct lane *lane)
{
    size_t length = 0;
    while (length < lane->length && !game_actor_at(game, lane->cells[length]))
        length++;
    return length;
}

static bool has_clear_lane(struct game *game, const struct actor *monster)
{
    const gr_point target = target_of(game, monster)->at;
    if (!sees_target(game, monster) || !is_in_range(game, monster, target))
        return false;
    const struct lane lane = monster_lane(&game->grids, monster, target);
    const size_t length = free_length(game, &lane);
    return length < lane.length && gr_point_equal(lane.cells[length], target);
}

/* Signals a shot or a charge. Its energy is set so that it acts exactly once on the next turn. */
static void take_aim(struct game *game, struct actor *monster, enum notice_type signal)
{
    monster->aiming = true;
    monster->aim = target_of(game, monster)->at;
    monster->aimed_on = game->turn;
    monster->energy = TURN_ENERGY - monster->kind->speed;
    emit_if_seen(game, monster, (struct notice){.type = signal});
}

/* Says whether there was anyone on the cell to hit. */
static bool hit_occupant(struct game *game, const struct actor *monster, gr_point cell,
                         enum notice_type blow, int32_t damage)
{
    struct actor *victim = game_actor_at(game, cell);
    if (victim)
        monster_attacks(game, monster, victim, blow, damage);
    return victim != NULL;
}

static void loose_arrow(struct game *game, struct actor *archer)
{
    if (!sees_target(game, archer))
        return;
    const struct lane lane = monster_lane(&game->grids, archer, archer->aim);
    for (size_t i = 0; i < lane.length; i++)
        if (hit_occupant(game, archer, lane.cells[i], NOTICE_SHOT, archer->damage))
            return;
    emit_notice(game, (struct notice){NOTICE_MISSED, &archer->kind->info, .from = archer->at,
                                      .at = archer->aim});
}

/* Whether its target is nearer than it likes. A scent underfoot is no reason to back away. */
static bool is_crowded(const struct game *game, const struct actor *monster, int32_t distance)
{
    return monster_has_found_target(game, monster) &&
           steps_between(game->floor, monster->at, monster->goal) < distance;
}

static void shoot(struct game *game, struct actor *archer, const struct move_plan *move)
{
    if (is_crowded(game, archer, ARCHER_DISTANCE) && archer->cooldown == 0 &&
        flee_one_step(game, archer))
        archer->cooldown = 2;
    else if (has_clear_lane(game, archer))
        take_aim(game, archer, NOTICE_AIMED);
    else
        chase(game, archer, move);
}

static void rush(struct game *game, struct actor *brute)
{
    const struct monster_kind *kind = brute->kind;
    const int32_t damage = brute->damage;
    const struct lane lane = monster_lane(&game->grids, brute, brute->aim);
    for (size_t i = 0; i < lane.length && brute->hp > 0 && brute->kind == kind; i++) {
        if (hit_occupant(game, brute, lane.cells[i], NOTICE_CHARGED, charge_damage(brute)))
            return;
        brute->stood = false;
        move_actor(game, brute, lane.cells[i]);
    }
    if (brute->hp > 0 && lane.length < (size_t)brute->kind->range) {
        brute->energy -= CRASH_STUN * brute->kind->speed;
        wound(game, brute, (struct notice){NOTICE_CRASHED, .amount = damage});
    }
}

static void charge(struct game *game, struct actor *brute, const struct move_plan *move)
{
    if (in_line(game->floor, brute->at, target_of(game, brute)->at) &&
        !can_strike_target(game, brute) && has_clear_lane(game, brute))
        take_aim(game, brute, NOTICE_BRACED);
    else
        chase(game, brute, move);
}

/* Keys, prizes and items for events are left alone, so that a level that can be won stays so. */
static const struct item_stack *choose_loot(struct game *game, const struct actor *victim)
{
    const struct item_stack *chosen = NULL;
    uint32_t choices = 0;
    GR_LIST_EACH (stack, victim->inventory)
        if (item_is_used_up(stack->kind) && gr_rng_below(&game->rng, ++choices) == 0)
            chosen = stack;
    return chosen;
}

static void steal(struct game *game, struct actor *thief, const struct move_plan *move)
{
    struct actor *victim = target_of(game, thief);
    const struct item_stack *wanted =
        can_strike_target(game, thief) ? choose_loot(game, victim) : NULL;
    if (!wanted) {
        chase(game, thief, move);
        return;
    }
    thief->loot = inventory_take(victim, wanted->kind, wanted->kind->count);
    emit_if_seen(game, thief,
                 (struct notice){NOTICE_STOLE, .what = &thief->loot.kind->info,
                                 .amount = thief->loot.count});
}

static void flee_or_fight(struct game *game, struct actor *monster, const struct move_plan *move)
{
    if (!flee_one_step(game, monster) && can_strike_target(game, monster))
        chase(game, monster, move);
}

static void flee_with_loot(struct game *game, struct actor *thief, const struct move_plan *move)
{
    flee_or_fight(game, thief, move);
    if (thief->patience > THIEF_RUN)
        thief->patience = THIEF_RUN;
    if (thief->state != STATE_HUNTING && --thief->patience <= 0) {
        thief->state = STATE_ASLEEP;
        thief->oblivious = 0;
    }
}

static void raise_alarm(struct game *game, struct actor *crier, const struct move_plan *move)
{
    if (crier->cooldown == 0) {
        crier->cooldown = CRY_INTERVAL;
        crier->energy -= TURN_ENERGY;
        emit_if_seen(game, crier, (struct notice){.type = NOTICE_CRIED});
        make_noise(game, (struct noise){crier->at, crier->kind->range, .goal = crier->goal});
    } else if (is_crowded(game, crier, CRIER_DISTANCE)) {
        flee_or_fight(game, crier, move);
    } else if (!sees_target(game, crier)) {
        take_step(game, crier, move);
    }
}

/*
 * How each behaviour hunts. Four of them simply chase, and differ elsewhere: a pack in its routes
 * (pathing.c) and in what it knows (turn.c), a guard in its round and its search (wander_search.c),
 * and a stalker in when it may move.
 */
static const struct {
    void (*hunt)(struct game *game, struct actor *monster, const struct move_plan *move);
    void (*release)(struct game *game, struct actor *monster); /* after taking aim */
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

bool monster_is_frozen(const struct game *game, const struct actor *monster)
{
    return monster->kind->behaviour == BEHAVIOUR_STALK && monster_in_view(game, monster) &&
           !can_strike_target(game, monster);
}

/* A step and a blow in one. If that falls short, it loses the next turn. */
static void lunge(struct game *game, struct actor *monster, const struct move_plan *move)
{
    monster->steps_at_heels = 0;
    if (!can_strike_target(game, monster))
        take_step(game, monster, move);
    if (monster->hp == 0 || monster->state == STATE_ASLEEP)
        return;

    monster->stood = true;
    if (can_strike_target(game, monster)) {
        monster_attacks(game, monster, target_of(game, monster), NOTICE_STRUCK, monster->damage);
    } else {
        emit_if_seen(game, monster, (struct notice){.type = NOTICE_STUMBLED});
        delay_monster(game, monster, 1);
    }
}

void count_towards_lunge(struct game *game, struct actor *monster)
{
    if (monster->kind->lunge == 0 || is_lunging(monster))
        return;

    const bool at_heels = monster->state == STATE_HUNTING && !monster->stood &&
                          monster->energy + monster->kind->speed > 0 &&
                          !monster_is_fugitive(monster) && can_strike_target(game, monster);
    monster->steps_at_heels = at_heels ? monster->steps_at_heels + 1 : 0;
    if (is_lunging(monster))
        emit_if_seen(game, monster, (struct notice){.type = NOTICE_LUNGE_SIGNALLED});
}

/* A foe that cannot strike the player strikes a friend of the player's instead. */
static bool strike_friend(struct game *game, struct actor *foe)
{
    const bool may =
        game->has_friends && !monster_is_fugitive(foe) && !can_strike_target(game, foe);
    struct actor *friend = may ? monster_in_reach(game, foe, SIDE_FRIEND) : NULL;

    if (friend)
        monster_attacks(game, foe, friend, NOTICE_STRUCK, foe->damage);
    return friend != NULL;
}

void monster_act(struct game *game, struct actor *monster, const struct move_plan *move)
{
    const bool aimed = monster->aiming;
    monster->energy -= TURN_ENERGY;
    monster->stood = true;
    monster->aiming = false;
    if (monster->cooldown > 0)
        monster->cooldown--;

    if (!is_foe(monster)) {
        character_act(game, monster, move);
        return;
    }
    if (is_lunging(monster)) {
        lunge(game, monster, move);
        return;
    }
    if (monster_is_frozen(game, monster) || (!aimed && strike_friend(game, monster)))
        return;

    if (aimed && behaviours[monster->kind->behaviour].release)
        behaviours[monster->kind->behaviour].release(game, monster);
    else if (monster->loot.count > 0)
        flee_with_loot(game, monster, move);
    else if (monster->state == STATE_WANDERING)
        monster_wander(game, monster, move);
    else if (monster->state == STATE_SEARCHING)
        monster_search(game, monster, move);
    else
        behaviours[monster->kind->behaviour].hunt(game, monster, move);
}
