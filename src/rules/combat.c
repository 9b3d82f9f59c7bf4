/* Blows, wounds, healing and death. */
#include "rules/combat.h"

#include "rules/monsters/senses.h"
#include "rules/player_map.h"

enum { AMBUSH_FACTOR = 3, FIGHT_NOISE = 6 };

static int32_t damage_to_monster(const struct game *game, const struct monster *monster,
                                 int32_t damage)
{
    if (monster->state != STATE_ASLEEP)
        return damage;
    const int64_t ambush = (int64_t)damage * (AMBUSH_FACTOR + game_talent(game, TALENT_AMBUSH));
    return ambush < MAX_HP ? (int32_t)ambush : MAX_HP;
}

int32_t damage_to_player(const struct game *game, int32_t damage)
{
    const int32_t softened = damage - game_talent(game, TALENT_ARMOUR);
    return softened > 0 ? softened : damage > 0;
}

static int32_t hits_to_take(int32_t hp, int32_t damage)
{
    return hp > 0 && damage > 0 ? (hp + damage - 1) / damage : 0;
}

int32_t hits_to_kill(const struct game *game, const struct monster *monster)
{
    const int32_t damage = game->player.damage;
    const int32_t left = monster->hp - damage_to_monster(game, monster, damage);
    return damage > 0 ? 1 + hits_to_take(left, damage) : 0;
}

int32_t hits_to_die(const struct game *game, const struct monster *monster)
{
    return hits_to_take(game->player.hp, damage_to_player(game, monster->kind->damage));
}

static bool has_room_for_loot(const struct game *game, gr_point cell)
{
    return !game_pile_at(game, cell) && !gr_point_equal(cell, game->player.at);
}

/* Loot falls where its thief dies or, if that is taken, on the first free cell beside it. */
static void drop_loot(struct game *game, struct monster *thief)
{
    gr_point cell = thief->at;
    for (gr_direction side = 0; !has_room_for_loot(game, cell) && side <= GR_NORTH_EAST; side++)
        if (ground_step(game->grids, LAYER_WALK, thief->at, side) == PASSAGE_OPEN)
            cell = gr_neighbour(thief->at, side);
    if (!has_room_for_loot(game, cell))
        return;
    LIST_ADD(game->piles, (struct pile){cell, thief->loot, false});
    cell_index_set(&game->pile_cells, floor_index(game->floor, cell), (uint32_t)game->piles.count);
    thief->loot = (struct item_stack){0};
}

/* Says whether it died. The player is shown the count of kills, so it leaves out the unseen. */
static bool take_damage(struct game *game, struct monster *monster, int32_t damage)
{
    monster->hp = monster->hp > damage ? monster->hp - damage : 0;
    if (monster->hp > 0)
        return false;
    cell_index_set(&game->monster_cells, floor_index(game->floor, monster->at), 0);
    game->kills += monster_in_view(game, monster);
    if (monster->loot.count > 0)
        drop_loot(game, monster);
    return true;
}

void player_attacks(struct game *game, struct monster *monster, int32_t damage)
{
    const bool ambush = monster->state == STATE_ASLEEP;
    const int32_t dealt = damage_to_monster(game, monster, damage);
    const bool killed = take_damage(game, monster, dealt);
    const enum event_type told = killed ? EVENT_KILLED : ambush ? EVENT_AMBUSHED : EVENT_HIT;
    emit_event(game,
               (struct event){told, &monster->kind->info, .amount = dealt, .at = monster->at});
    if (!killed)
        monster_hunt(game, monster, game->player.at);
    if (!killed || !ambush)
        player_makes_noise(game, FIGHT_NOISE);
}

void monster_attacks(struct game *game, const struct monster *monster, enum event_type blow,
                     int32_t damage)
{
    wound_player(game,
                 (struct event){blow, &monster->kind->info,
                                .amount = damage_to_player(game, damage), .from = monster->at});
}

void wound_player(struct game *game, struct event event)
{
    struct player *player = &game->player;
    event.at = player->at;
    emit_event(game, event);
    player->hp = player->hp > event.amount ? player->hp - event.amount : 0;
    if (player->hp > 0)
        return;
    game->fate = FATE_DEAD;
    game->killer = event.who ? event.who : event.what;
    emit_event(game, (struct event){EVENT_DIED, .what = game->killer, .at = player->at});
}

void wound_monster(struct game *game, struct monster *monster, struct event event)
{
    emit_if_seen(game, monster, event);
    if (take_damage(game, monster, event.amount))
        emit_if_seen(game, monster, (struct event){.type = EVENT_PERISHED});
    else if (monster->state == STATE_ASLEEP)
        monster_alert(game, monster, monster->at);
}

void heal_player(struct game *game, int32_t amount)
{
    struct player *player = &game->player;
    if (amount > player->max_hp - player->hp)
        amount = player->max_hp - player->hp;
    player->hp += amount;
    if (amount > 0)
        emit_event(game, (struct event){EVENT_HEALED, .amount = amount, .at = player->at});
}
