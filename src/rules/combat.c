/* Blows, wounds, healing and death. */
#include "rules/combat.h"

#include "gridrogue/kit.h"
#include "rules/monsters/senses.h"
#include "rules/piles.h"
#include "rules/vision.h"

enum { AMBUSH_FACTOR = 3, FIGHT_NOISE = 6 };

/* Armour never stops the whole of a blow. */
static int32_t after_armour(const struct actor *victim, int32_t damage)
{
    return GR_MAX(damage - actor_talent(victim, TALENT_ARMOUR), damage > 0);
}

int32_t damage_dealt(const struct actor *attacker, const struct actor *victim, int32_t damage)
{
    if (!is_player(attacker) || victim->state != STATE_ASLEEP)
        return after_armour(victim, damage);

    const int64_t factor = AMBUSH_FACTOR + actor_talent(attacker, TALENT_AMBUSH);
    return after_armour(victim, (int32_t)GR_MIN(damage * factor, MAX_HP));
}

/* Only the first blow can be an ambush. */
int32_t hits_to_kill(const struct actor *attacker, const struct actor *victim)
{
    const int32_t later = after_armour(victim, attacker->damage);
    const int32_t left = GR_MAX(victim->hp - damage_dealt(attacker, victim, attacker->damage), 0);

    return later > 0 ? 1 + (left + later - 1) / later : 0;
}

/* The player is shown the count of kills, so it leaves out the unseen. */
static void remove_dead_monster(struct game *game, struct actor *monster)
{
    cell_index_set(&game->monster_cells, monster->at, 0);
    game->kills += monster_in_view(game, monster);
    if (monster->loot.count > 0 && drop_pile(game, monster->at, monster->loot))
        monster->loot = (struct item_stack){0};
}

void player_attacks(struct game *game, struct actor *monster, int32_t damage)
{
    const bool ambush = monster->state == STATE_ASLEEP;
    const int32_t dealt = damage_dealt(&game->player, monster, damage);
    const bool killed = actor_lose_health(monster, dealt);
    const enum event_type type = killed ? EVENT_KILLED : ambush ? EVENT_AMBUSHED : EVENT_HIT;

    emit_event(game,
               (struct event){type, &monster->kind->info, .amount = dealt, .at = monster->at});
    if (killed)
        remove_dead_monster(game, monster);
    else
        monster_hunt(game, monster, game->player.at);
    if (!killed || !ambush)
        player_makes_noise(game, FIGHT_NOISE);
}

void monster_attacks(struct game *game, const struct actor *monster, struct actor *victim,
                     enum event_type blow, int32_t damage)
{
    const struct kind_info *attacker = &monster->kind->info;
    const int32_t dealt = damage_dealt(monster, victim, damage);

    if (is_player(victim))
        wound(game, victim, (struct event){blow, attacker, .amount = dealt, .from = monster->at});
    else
        wound(game, victim,
              (struct event){EVENT_FRIENDLY_FIRE, .what = attacker, .amount = dealt,
                             .from = monster->at});
}

static void wound_player(struct game *game, struct event event)
{
    event.at = game->player.at;
    emit_event(game, event);
    if (!actor_lose_health(&game->player, event.amount))
        return;
    game->fate = FATE_DEAD;
    game->killer = event.who ? event.who : event.what;
    emit_event(game, (struct event){EVENT_DIED, .what = game->killer, .at = event.at});
}

static void wound_monster(struct game *game, struct actor *monster, struct event event)
{
    emit_if_seen(game, monster, event);
    if (actor_lose_health(monster, event.amount)) {
        remove_dead_monster(game, monster);
        emit_if_seen(game, monster, (struct event){.type = EVENT_PERISHED});
    } else if (monster->state == STATE_ASLEEP) {
        monster_alert(game, monster, monster->at);
    }
}

void wound(struct game *game, struct actor *victim, struct event event)
{
    if (is_player(victim))
        wound_player(game, event);
    else
        wound_monster(game, victim, event);
}

void heal_player(struct game *game, int32_t amount)
{
    const int32_t gain = actor_heal(&game->player, amount);

    if (gain > 0)
        emit_event(game, (struct event){EVENT_HEALED, .amount = gain, .at = game->player.at});
}
