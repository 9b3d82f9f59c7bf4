/* The running bot's tactics: the first of a list that applies. */
#include "assist/bot/running_fight.h"

#include "assist/bot/order.h"
#include "rules/breath.h"
#include "rules/clouds.h"
#include "rules/combat.h"
#include "rules/conditions.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/monsters/behaviours.h"
#include "rules/nemesis.h"
#include "rules/player_map.h"
#include "rules/triggers.h"
#include "rules/turn.h"
#include "rules/vision.h"

enum {
    HOPELESS = 30,   /* the cost of fighting what will not die */
    CHEAP_FIGHT = 4, /* it would rather pay this than run */
    LONGEST_WAIT = 12,
    NEAR = 4 /* steps */
};

/* The chase as the player sees it. */
struct chase {
    struct navigator *navigator;
    const struct game *game;
    gr_point here;
    struct known_path way;
    int32_t waited;
    const struct actor *beside; /* the awake foe there that is cheapest to kill, or NULL */
    const struct actor *worst;  /* the costliest of the hunters that are near, or NULL */
    int32_t peril;              /* the cost of fighting all of those */
    struct order order;
};

int32_t cost_of_fight(const struct game *game, const struct actor *foe)
{
    /* One that is looking the player's way will have noticed by the time of the first blow. */
    struct actor alert = *foe;
    if (sees_in_a_cone(foe) && !has_back_turned(game, foe))
        alert.state = STATE_HUNTING;

    const int32_t hits = hits_to_kill(&game->player, &alert);
    if (is_felled(foe))
        return 0;
    if (hits == 0 || foe->kind->recovers > 0)
        return HOPELESS;
    return (hits - 1) * damage_dealt(foe, &game->player, foe->damage) *
           GR_MAX(foe->kind->speed, TURN_ENERGY) / TURN_ENERGY;
}

static int32_t steps_to(const struct chase *chase, const struct actor *foe)
{
    return steps_between(chase->game->floor, chase->here, foe->at);
}

static void size_up(struct chase *chase, const struct actor *foe)
{
    const struct game *game = chase->game;

    if (!actor_can_act(foe))
        return;
    if (can_touch(known_grids(chase->navigator), chase->here, foe->at) &&
        (!chase->beside || cost_of_fight(game, foe) < cost_of_fight(game, chase->beside)))
        chase->beside = foe;
    if (foe->state != STATE_HUNTING || steps_to(chase, foe) > NEAR || foe->kind->gait == GAIT_SWIM)
        return;
    chase->peril += cost_of_fight(game, foe) + 1;
    if (!chase->worst || cost_of_fight(game, foe) > cost_of_fight(game, chase->worst))
        chase->worst = foe;
}

/* A quick estimate of what one turn on a cell would cost. */
static int32_t danger_at(const struct chase *chase, gr_point cell)
{
    const struct game *game = chase->game;
    int32_t danger = cloud_harm(game, &game->player, cell);

    GR_LIST_EACH (id, game->visible) {
        const struct actor *foe = game_actor(game, *id);
        const struct lane lane = foe->aiming
                                     ? monster_lane(known_grids(chase->navigator), foe, foe->aim)
                                     : (struct lane){.length = 0};
        const int32_t blow =
            foe->kind->behaviour == BEHAVIOUR_CHARGE ? charge_damage(foe) : foe->damage;
        for (size_t i = 0; i < lane.length; i++)
            danger +=
                gr_point_equal(lane.cells[i], cell) ? damage_dealt(foe, &game->player, blow) : 0;
        if (!foe->aiming && foe->state == STATE_HUNTING &&
            foe->kind->behaviour != BEHAVIOUR_SHOOT && !monster_is_fugitive(foe) &&
            steps_between(game->floor, foe->at, cell) <=
                monster_reach(foe, GR_MAX(known_terrain(game, cell)->cost, 1)))
            danger += foe->damage;
    }
    return danger;
}

/* Throws an item whose cloud lulls, or else one whose cloud burns. */
static bool throw_cloud(struct chase *chase, bool lulls, gr_point target)
{
    GR_LIST_EACH (stack, chase->game->player.inventory) {
        const struct kind_info *item = &stack->kind->info;
        const struct cloud_kind *cloud =
            item->releases.count ? &item->level->clouds.at[item->releases.at->symbol.index] : NULL;
        if (cloud && (lulls ? cloud->sleep > 0 : cloud->burns) &&
            order_use_stack(&chase->order, stack, target))
            return true;
    }
    return false;
}

/* ---- Tactics --------------------------------------------------------------------------------- */

static bool drink(struct chase *chase)
{
    const struct actor *player = &chase->game->player;
    const struct item_stack *potion = inventory_find_effect(player, EFFECT_HEAL);
    const int32_t danger = potion ? danger_at(chase, chase->here) : 0;

    return potion && player->max_hp - player->hp >= potion->kind->power &&
           (danger == 0 || (player->hp <= danger + 3 && danger < potion->kind->power)) &&
           order_use_stack(&chase->order, potion, chase->here);
}

static bool read_chart(struct chase *chase)
{
    return chase->peril == 0 &&
           !player_has_seen(chase->game, chase->way.cells[chase->way.length - 1]) &&
           order_use(&chase->order, EFFECT_MAP, chase->here);
}

static bool sidestep(struct chase *chase)
{
    const struct game *game = chase->game;
    const gr_point ahead = chase->way.cells[GR_MIN(chase->way.length - 1, 3)];
    int32_t least = INT32_MAX;
    gr_point best = chase->here;

    DIRECTIONS_EACH (side) {
        const gr_point cell = gr_neighbour(chase->here, side);
        const int32_t rank = squared_distance(game->floor, cell, ahead);
        if (rank < least &&
            layer_can_step(known_grids(chase->navigator), LAYER_CAREFUL, chase->here, side) &&
            !visible_monster_at(game, cell) && danger_at(chase, cell) == 0) {
            least = rank;
            best = cell;
        }
    }
    return least != INT32_MAX && order_move(&chase->order, COMMAND_STEP, best);
}

static bool leave_lane(struct chase *chase)
{
    bool aimed_at = false;

    GR_LIST_EACH (id, chase->game->visible)
        aimed_at |= game_actor(chase->game, *id)->aiming;
    return aimed_at && danger_at(chase, chase->here) > 0 && sidestep(chase);
}

static bool strike_cheaply(struct chase *chase)
{
    const struct actor *foe = chase->beside;

    if (!foe || (foe->kind->gait == GAIT_SWIM && danger_at(chase, chase->way.cells[1]) == 0))
        return false;
    const int32_t others = danger_at(chase, chase->here) - foe->damage;
    const bool is_cheap =
        chase->peril <= CHEAP_FIGHT + 2 ||
        (cost_of_fight(chase->game, foe) <= CHEAP_FIGHT && chase->peril < HOPELESS);
    return (is_cheap || (cost_of_fight(chase->game, foe) == 0 && others <= 2)) &&
           cost_of_fight(chase->game, foe) < HOPELESS &&
           order_move(&chase->order, COMMAND_STEP, foe->at);
}

/* A guard whose back is turned is better felled now than met later. */
static bool stalk(struct chase *chase)
{
    const struct game *game = chase->game;

    for (size_t rank = 0; rank < game->visible.count && chase->peril == 0; rank++) {
        const struct actor *foe = visible_monster(game, rank);
        if (steps_to(chase, foe) > 2 || !is_ambush(&game->player, foe) || is_felled(foe) ||
            cost_of_fight(game, foe) > 0 || foe->kind->info.releases.count > 0)
            continue;
        const gr_point next = line_cell(game->floor, chase->here, foe->at, 1);
        if (gr_point_equal(next, foe->at)
                ? order_move(&chase->order, COMMAND_STEP, next)
                : sees_in_a_cone(foe) && known_terrain(game, next)->harm == 0 &&
                      order_move(&chase->order, COMMAND_SPRINT, next))
            return true;
    }
    return false;
}

static bool slam_door(struct chase *chase)
{
    return chase->worst && steps_to(chase, chase->worst) <= 2 && chase->peril > 2 &&
           !can_touch(known_grids(chase->navigator), chase->way.cells[1], chase->worst->at) &&
           order_move(&chase->order, COMMAND_SLAM, chase->way.cells[1]);
}

static bool use_odd_item(struct chase *chase)
{
    GR_LIST_EACH (stack, chase->game->player.inventory)
        if (!item_is_used_up(stack->kind) && order_use_stack(&chase->order, stack, chase->here))
            return true;
    return false;
}

static bool throw_decoy(struct chase *chase)
{
    const gr_point foe = chase->worst->at;

    for (int32_t steps = 8; steps > steps_to(chase, chase->worst) + 1; steps--)
        if (order_use(&chase->order, EFFECT_DECOY,
                      line_cell(chase->game->floor, chase->here, foe, steps)))
            return true;
    return false;
}

/* Items go on the turn before a blow could land, while there is one to spare. */
static bool use_item(struct chase *chase)
{
    const struct actor *foe = chase->worst;

    if (!foe || chase->peril < 2 * CHEAP_FIGHT || steps_to(chase, foe) > 2 || is_dazed(foe) ||
        chase->way.length < 5)
        return false;
    const bool is_beside = steps_to(chase, foe) == 1;
    return (!foe->kind->immune && steps_to(chase, foe) == 2 && throw_cloud(chase, true, foe->at)) ||
           (foe->id == chase->game->nemesis && use_odd_item(chase)) ||
           (is_beside && chase->game->player.breath == 0 &&
            order_blink(&chase->order, chase->way)) ||
           (chase->game->player.haste == 0 &&
            order_use(&chase->order, EFFECT_HASTE, chase->here)) ||
           (!is_beside && throw_decoy(chase));
}

static bool is_worth_a_shove(const struct chase *chase, const struct actor *foe)
{
    gr_direction direction = GR_EAST;

    gr_direction_between(chase->here, foe->at, &direction);
    const gr_point behind = gr_neighbour(foe->at, direction);
    return known_terrain(chase->game, behind)->harm > 0 ||
           known_terrain(chase->game, behind)->cost == 0;
}

static bool get_past(struct chase *chase)
{
    const struct actor *foe = visible_monster_at(chase->game, chase->way.cells[1]);

    if (!foe || !is_foe(foe))
        return false;
    if (cost_of_fight(chase->game, foe) > CHEAP_FIGHT &&
        order_move(&chase->order, COMMAND_VAULT, foe->at) &&
        known_terrain(chase->game, breath_move_end(chase->game, chase->order.command))->harm == 0)
        return true;
    if (cost_of_fight(chase->game, foe) > CHEAP_FIGHT &&
        (order_blink(&chase->order, chase->way) ||
         (actor_can_act(foe) && order_move(&chase->order, COMMAND_SHOVE, foe->at))))
        return true;
    return order_move(&chase->order, COMMAND_STEP, foe->at);
}

static bool spend_breath(struct chase *chase)
{
    const struct known_path way = chase->way;
    const int32_t danger = danger_at(chase, way.cells[1]);

    if (danger < 2 || visible_monster_at(chase->game, way.cells[1]))
        return false;
    if (chase->beside && is_worth_a_shove(chase, chase->beside) &&
        danger_at(chase, chase->here) == chase->beside->damage &&
        order_move(&chase->order, COMMAND_SHOVE, chase->beside->at))
        return true;
    return way.length > 2 && danger_at(chase, way.cells[2]) < danger &&
           known_terrain(chase->game, way.cells[1])->cost == 1 &&
           order_move(&chase->order, COMMAND_SPRINT, way.cells[1]);
}

static bool throw_dart(struct chase *chase)
{
    const struct game *game = chase->game;
    const struct item_stack *darts = inventory_find_effect(&game->player, EFFECT_DART);

    for (size_t rank = 0; darts && rank < game->visible.count && danger_at(chase, chase->here) == 0;
         rank++) {
        const struct actor *foe = visible_monster(game, rank);
        const bool kills = damage_dealt(&game->player, foe, darts->kind->power) >= foe->hp;
        const bool is_trouble =
            foe->state == STATE_HUNTING &&
            (cost_of_fight(game, foe) >= 2 || foe->kind->behaviour == BEHAVIOUR_SHOOT ||
             monster_is_fugitive(foe));
        if (foe->kind->recovers == 0 && is_trouble &&
            (kills || foe->hp <= darts->kind->power + game->player.damage) &&
            order_use_stack(&chase->order, darts, foe->at))
            return true;
    }
    return false;
}

static bool lay_snare(struct chase *chase)
{
    const struct actor *foe = chase->worst;
    const struct game *game = chase->game;

    if (!foe || steps_to(chase, foe) < 2 || danger_at(chase, chase->here) > 0 ||
        foe->kind->gait == GAIT_FLY || cost_of_fight(game, foe) < 2)
        return false;

    const struct known_path way = chase->way;
    const gr_point cell = line_cell(game->floor, foe->at, chase->here, 1);
    for (size_t i = 1; i < way.length && i < NEAR; i++)
        if (steps_between(game->floor, way.cells[i], cell) <= 1)
            return false;
    return order_use(&chase->order, EFFECT_TRAP, cell) ||
           (steps_to(chase, foe) > 2 && !foe->kind->immune && throw_cloud(chase, false, foe->at));
}

/* Only an upgrade that the player knows of can make it so. */
static bool wait_would_heal(const struct game *game)
{
    const struct level *level = game_level(game);
    const struct listener_range waits = listeners_find(&level->listeners, TRIGGER_WAIT, "", "");

    GR_LIST_EACH (listener, waits)
        if (level->events.at[listener->event].heal > 0 && !is_event_spent(game, listener->event) &&
            conditions_hold(game, level->events.at[listener->event].conditions))
            return true;
    return false;
}

/* It waits for a weak foe to come or a fire to die down, and rests if it has lead to spare. */
static bool hold_back(struct chase *chase)
{
    const struct game *game = chase->game;
    const struct actor *player = &game->player;
    const bool awaits = danger_at(chase, chase->way.cells[1]) > 0 && chase->peril < HOPELESS;
    const bool rests = player->breath < GR_MIN(player->max_breath, 2) && player->lead > 25 &&
                       game->visible.count == 0 && chase->way.length > 8;
    const bool mends = player->hp < player->max_hp && player->lead > 15 && chase->peril == 0 &&
                       wait_would_heal(game);

    return chase->waited < LONGEST_WAIT && danger_at(chase, chase->here) == 0 &&
           (awaits || rests || mends) &&
           order_give(&chase->order, (struct command){.type = COMMAND_WAIT});
}

static bool go_on(struct chase *chase)
{
    const gr_point next = chase->way.cells[1];
    const bool is_struck = danger_at(chase, next) > 0;

    if (is_struck && chase->waited == 0 && chase->peril >= HOPELESS && sidestep(chase) &&
        steps_between(chase->game->floor, gr_neighbour(chase->here, chase->order.command.direction),
                      next) == 1)
        return true;
    if (is_struck && chase->beside && cost_of_fight(chase->game, chase->beside) < HOPELESS &&
        chase->peril < HOPELESS)
        return order_move(&chase->order, COMMAND_STEP, chase->beside->at);
    return order_move(&chase->order, COMMAND_STEP, next);
}

bool fight_on_the_run(struct navigator *navigator, struct known_path way, int32_t waited,
                      struct command *command)
{
    static bool (*const tactics[])(struct chase *) = {
        drink,    read_chart,   leave_lane, strike_cheaply, stalk,     slam_door, use_item,
        get_past, spend_breath, throw_dart, lay_snare,      hold_back, go_on};
    const struct game *game = navigator->game;
    struct chase chase = {
        navigator, game, game->player.at, way, .waited = waited, .order = {.game = game}};
    bool acts = false;

    GR_LIST_EACH (id, game->visible)
        size_up(&chase, game_actor(game, *id));
    for (size_t i = 0; i < GR_COUNT_OF(tactics) && !acts; i++)
        acts = tactics[i](&chase);
    *command = chase.order.command;
    return acts;
}
