/* The tactics of a bot that stands its ground: the first of a list that applies. */
#include "assist/bot/standing_fight.h"

#include "assist/bot/order.h"
#include "assist/forecast.h"
#include "assist/known_paths.h"
#include "assist/threats.h"
#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/piles.h"
#include "rules/player_map.h"
#include "rules/turn.h"

enum { FALLBACK_STEPS = 5 };

/* The fight as the player sees it. */
struct fight {
    struct bot *bot;
    struct navigator *navigator;
    const struct game *game;
    gr_point here;
    const struct actor *nearest, *weakest_beside, *strongest; /* of the threats, or NULL */
    int32_t threats, beside;
    int32_t expected_damage; /* the damage to expect from fighting them all, one at a time */
    struct order order;
};

static int32_t expected_damage_from(const struct game *game, const struct actor *monster)
{
    return damage_dealt(monster, &game->player, monster->damage) *
           hits_to_kill(&game->player, monster);
}

static void count_threat(struct fight *fight, const struct actor *monster)
{
    const struct game *game = fight->game;
    if (!is_threat(fight->navigator, monster))
        return;

    fight->threats++;
    fight->expected_damage += expected_damage_from(game, monster);
    if (!fight->nearest)
        fight->nearest = monster;
    if (!fight->strongest ||
        expected_damage_from(game, monster) > expected_damage_from(game, fight->strongest))
        fight->strongest = monster;
    if (can_touch(known_grids(fight->navigator), fight->here, monster->at)) {
        fight->beside++;
        if (!fight->weakest_beside || monster->hp < fight->weakest_beside->hp)
            fight->weakest_beside = monster;
    }
}

static bool step_to(struct fight *fight, gr_point goal)
{
    const struct known_path way = find_known_path(fight->navigator, LAYER_CAREFUL, goal);
    return way.length > 1 && order_move(&fight->order, COMMAND_STEP, way.cells[1]);
}

/* Steps to a cell that nothing can strike next turn: the nearest to a monster, or the furthest. */
static bool sidestep(struct fight *fight, const struct actor *monster, bool closing)
{
    const struct game *game = fight->game;
    int32_t best = INT32_MAX;
    DIRECTIONS_EACH (side) {
        const gr_point cell = gr_neighbour(fight->here, side);
        const int32_t rank = squared_distance(game->floor, cell, monster->at) * (closing ? 1 : -1);
        if (rank < best && known_terrain(game, cell)->cost == 1 &&
            !is_prize(known_pile_at(game, cell)) && !known_object_at(game, cell) &&
            is_safe_step(game, side)) {
            best = rank;
            fight->order.command = (struct command){COMMAND_STEP, .direction = side};
        }
    }
    return best != INT32_MAX;
}

static bool drink(struct fight *fight)
{
    const struct actor *player = &fight->game->player;
    const struct item_stack *potion = inventory_find_effect(player, EFFECT_HEAL);
    if (!potion || player->hp == player->max_hp)
        return false;
    const int32_t danger = forecast_wait(fight->game).damage;
    const bool unwasted = player->max_hp - player->hp >= potion->kind->power;
    const bool urgent = player->hp <= danger + 2 && danger < potion->kind->power;
    return (urgent || (unwasted && danger == 0)) &&
           order_use(&fight->order, EFFECT_HEAL, fight->here);
}

static bool dodge(struct fight *fight)
{
    for (size_t rank = 0; rank < fight->game->visible.count; rank++) {
        const struct actor *monster = visible_monster(fight->game, rank);
        const bool dies_now = steps_between(fight->game->floor, monster->at, fight->here) == 1 &&
                              hits_to_kill(&fight->game->player, monster) == 1;
        if (monster->aiming && !dies_now && forecast_wait(fight->game).attacker)
            return sidestep(fight, monster, true);
    }
    return false;
}

static bool blink_towards_exit(struct fight *fight)
{
    gr_point exit;
    if (!inventory_find_effect(&fight->game->player, EFFECT_BLINK) ||
        !find_exit(fight->navigator, &exit))
        return false;
    return order_blink(&fight->order, find_known_path(fight->navigator, LAYER_CAREFUL, exit));
}

static bool is_getting_away(const struct game *game)
{
    return game->roused && game->prizes == 0 && game->map.exits.count > 0;
}

/* With the prize it runs, and fights only what stands in its way. */
static bool clear_the_way_out(struct fight *fight)
{
    const struct game *game = fight->game;
    const bool pressed = forecast_wait(game).attacker;
    return fight->threats > 0 &&
           ((game->player.haste == 0 && order_use(&fight->order, EFFECT_HASTE, fight->here)) ||
            (pressed && (blink_towards_exit(fight) ||
                         order_use(&fight->order, EFFECT_SLEEP, fight->nearest->at) ||
                         order_use(&fight->order, EFFECT_GUST, fight->here))));
}

static bool use_item_in_danger(struct fight *fight)
{
    const struct game *game = fight->game;
    const bool grave =
        fight->expected_damage >= 12 || fight->expected_damage * 3 >= game->player.hp * 2;
    if (!fight->strongest || !grave ||
        steps_between(game->floor, fight->nearest->at, fight->here) > 2)
        return false;
    return order_use(&fight->order, EFFECT_SLEEP, fight->strongest->at) ||
           (game->player.haste == 0 && order_use(&fight->order, EFFECT_HASTE, fight->here)) ||
           (fight->beside > 1 && order_use(&fight->order, EFFECT_GUST, fight->here));
}

static bool strike(struct fight *fight)
{
    const struct actor *foe = fight->weakest_beside;
    if (!foe)
        return false;
    const bool slow = foe->kind->speed < TURN_ENERGY || fight->game->player.haste % 2 == 1;
    if (slow && most_actions(foe, 1) > 0 && hits_to_kill(&fight->game->player, foe) > 1 &&
        sidestep(fight, foe, false))
        return true;
    return order_move(&fight->order, COMMAND_STEP, foe->at);
}

static bool close_door_on_foe(struct fight *fight)
{
    const struct actor *foe = fight->nearest;
    const bool handless = foe && (foe->kind->gait == GAIT_PAWS || foe->kind->gait == GAIT_FLY);
    if (!handless || fight->expected_damage * 2 < fight->game->player.hp ||
        fight->game->map.exits.count == 0)
        return false;
    const struct known_path way = find_known_path(fight->navigator, LAYER_WALK, foe->at);
    return way.length > 2 &&
           terrain_changes(known_terrain(fight->game, way.cells[1]), WHEN_CLOSED) &&
           order_give(&fight->order, (struct command){.type = COMMAND_CLOSE});
}

static bool attack_at_range(struct fight *fight)
{
    const struct actor *foe = fight->nearest;
    if (!foe || foe->state != STATE_HUNTING || foe->kind->speed < TURN_ENERGY ||
        expected_damage_from(fight->game, foe) < 4)
        return false;
    if (order_use(&fight->order, EFFECT_DART, foe->at))
        return true;
    const struct known_path way = find_known_path(fight->navigator, LAYER_WALK, foe->at);
    return way.length > 2 && way.length < 5 && foe->kind->behaviour != BEHAVIOUR_SHOOT &&
           foe->kind->gait != GAIT_FLY &&
           order_use(&fight->order, EFFECT_TRAP, way.cells[way.length - 2]);
}

static bool is_narrow(struct navigator *navigator, gr_point cell)
{
    int ways = 0;
    DIRECTIONS_EACH (side)
        ways += layer_can_step(known_grids(navigator), LAYER_WALK, cell, side);
    return ways <= 2 && !is_worth_a_visit(navigator, cell);
}

static bool is_refuge(struct navigator *navigator, gr_point cell)
{
    const int32_t mine = steps_between(navigator->game->floor, cell, navigator->game->player.at);
    return mine <= FALLBACK_STEPS && is_narrow(navigator, cell) &&
           mine < steps_between(navigator->game->floor, cell, nearest_threat(navigator)->at);
}

/* Against several it falls back on a corridor, where only one can reach it from each side. */
static bool fall_back(struct fight *fight)
{
    struct bot *bot = fight->bot;
    if (!bot->has_refuge && fight->threats > 1)
        bot->has_refuge = find_nearest(fight->navigator, LAYER_CAREFUL, is_refuge, &bot->refuge) &&
                          find_known_path(fight->navigator, LAYER_CAREFUL, bot->refuge).length <=
                              FALLBACK_STEPS + 1;
    bot->has_refuge = bot->has_refuge && step_to(fight, bot->refuge);
    return bot->has_refuge;
}

/* It lets a chaser come, to strike the first blow, but goes after an archer. */
static bool await(struct fight *fight)
{
    const struct actor *foe = fight->nearest;
    if (!foe)
        return false;
    const enum behaviour behaviour = foe->kind->behaviour;
    if (behaviour == BEHAVIOUR_ALARM)
        return order_use(&fight->order, EFFECT_DART, foe->at);
    if (behaviour == BEHAVIOUR_SHOOT)
        return step_to(fight, foe->at);
    return order_give(&fight->order, (struct command){.type = COMMAND_WAIT});
}

static bool ambush(struct fight *fight)
{
    const struct game *game = fight->game;
    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *monster = visible_monster(game, rank);
        const bool easy = hits_to_kill(&game->player, monster) == 1 || monster->oblivious > 0;
        if (monster->state == STATE_ASLEEP && !is_felled(monster) && easy &&
            step_to(fight, monster->at))
            return true;
    }
    return false;
}

bool stand_and_fight(struct bot *bot, struct navigator *navigator, struct command *command)
{
    const struct game *game = navigator->game;
    typedef bool tactic(struct fight * fight);
    static tactic *const standing[] = {drink,
                                       dodge,
                                       use_item_in_danger,
                                       strike,
                                       close_door_on_foe,
                                       attack_at_range,
                                       fall_back,
                                       await,
                                       ambush,
                                       NULL};
    static tactic *const running[] = {drink, clear_the_way_out, NULL};

    struct fight fight = {bot, navigator, game, .here = game->player.at, .order = {.game = game}};
    for (size_t rank = 0; rank < game->visible.count; rank++)
        count_threat(&fight, visible_monster(game, rank));
    tactic *const *tried = is_getting_away(game) ? running : standing;
    while (*tried && !(*tried)(&fight))
        tried++;
    *command = fight.order.command;
    return *tried != NULL;
}
