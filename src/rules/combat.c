/* Blows, wounds, healing and death. */
#include "rules/combat.h"

#include "gridrogue/kit.h"
#include "rules/clouds.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/status.h"
#include "rules/noise.h"
#include "rules/piles.h"
#include "rules/triggers.h"
#include "rules/vision.h"

enum { AMBUSH_FACTOR = 3, FIGHT_NOISE = 6 };

/* Armour never stops the whole of a blow. */
static int32_t after_armour(const struct actor *victim, int32_t damage)
{
    return GR_MAX(damage - actor_talent(victim, TALENT_ARMOUR), damage > 0);
}

bool is_ambush(const struct actor *attacker, const struct actor *victim)
{
    if (!is_player(attacker))
        return false;
    if (victim->state == STATE_ASLEEP || sees_in_a_cone(victim))
        return true;
    return actor_talent(attacker, TALENT_SURPRISE) > 0 &&
           (victim->state != STATE_HUNTING || is_dazed(victim));
}

int32_t damage_dealt(const struct actor *attacker, const struct actor *victim, int32_t damage)
{
    if (!is_ambush(attacker, victim))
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

static bool has_another_life(const struct actor *monster)
{
    return monster->kind->becomes.count > 0 || monster->kind->recovers > 0;
}

/* The player is shown the count of kills, so it leaves out the unseen. */
static void kill_monster(struct game *game, struct actor *monster)
{
    const struct monster_kind *kind = monster->kind;

    if (kind->recovers > 0) {
        fell_monster(game, monster);
        return;
    }
    raise_trigger_at(game, TRIGGER_KILL, kind->info.id, monster->at);
    raise_trigger_at(game, TRIGGER_KILL, "", monster->at);
    game->kills += is_watched(game, monster) && !has_another_life(monster);
    if (has_another_life(monster))
        transform_monster(game, monster,
                          &kind->info.level->monsters.at[kind->becomes.at->symbol.index]);
    else
        remove_monster(game, monster);

    clouds_release_from(game, monster->at, &kind->info);
    if (monster->loot.count > 0 && drop_pile(game, monster->at, monster->loot))
        monster->loot = (struct item_stack){0};
    GR_LIST_EACH (listed, kind->drops)
        drop_pile(
            game, monster->at,
            (struct item_stack){&kind->info.level->items.at[listed->symbol.index], listed->amount});
}

void player_attacks(struct game *game, struct actor *monster, int32_t damage)
{
    if (is_felled(monster)) {
        emit_if_seen(game, monster,
                     (struct notice){NOTICE_FELLED, .amount = monster->oblivious - 1});
        return;
    }

    const bool ambush = is_ambush(&game->player, monster);
    const int32_t dealt = damage_dealt(&game->player, monster, damage);
    const bool killed = actor_lose_health(monster, dealt);
    const enum notice_type type = killed && !has_another_life(monster) ? NOTICE_KILLED
                                  : !ambush                            ? NOTICE_HIT
                                  : monster->state == STATE_ASLEEP     ? NOTICE_AMBUSHED
                                                                       : NOTICE_SURPRISED;

    emit_notice(game,
                (struct notice){type, &monster->kind->info, .amount = dealt, .at = monster->at});
    raise_trigger_at(game, TRIGGER_HIT, "", monster->at);
    if (ambush)
        raise_trigger_at(game, TRIGGER_AMBUSH, "", monster->at);
    if (killed)
        kill_monster(game, monster);
    else
        monster_hunt(game, monster, game->player.at);
    if (!killed || !ambush)
        player_makes_noise(game, FIGHT_NOISE);
}

void monster_attacks(struct game *game, const struct actor *monster, struct actor *victim,
                     enum notice_type blow, int32_t damage)
{
    const struct kind_info *attacker = &monster->kind->info;
    const int32_t dealt = damage_dealt(monster, victim, damage);

    if (is_player(victim))
        wound(game, victim, (struct notice){blow, attacker, .amount = dealt, .from = monster->at});
    else
        wound(game, victim,
              (struct notice){NOTICE_FRIENDLY_FIRE, .what = attacker, .amount = dealt,
                              .from = monster->at});
}

static void wound_player(struct game *game, struct notice notice)
{
    notice.at = game->player.at;
    emit_notice(game, notice);
    raise_trigger(game, TRIGGER_HURT, "");
    if (!actor_lose_health(&game->player, notice.amount))
        return;
    game->fate = FATE_DEAD;
    game->killer = notice.who ? notice.who : notice.what;
    emit_notice(game, (struct notice){NOTICE_DIED, .what = game->killer, .at = notice.at});
}

static void wound_monster(struct game *game, struct actor *monster, struct notice notice)
{
    emit_if_seen(game, monster, notice);
    if (actor_lose_health(monster, notice.amount)) {
        kill_monster(game, monster);
        if (monster->hp == 0)
            emit_if_seen(game, monster, (struct notice){.type = NOTICE_PERISHED});
    } else if (monster->state == STATE_ASLEEP) {
        monster_alert(game, monster, monster->at);
    }
}

void wound(struct game *game, struct actor *victim, struct notice notice)
{
    if (is_player(victim))
        wound_player(game, notice);
    else if (!is_felled(victim))
        wound_monster(game, victim, notice);
}

void heal_player(struct game *game, int32_t amount)
{
    const int32_t gain = actor_heal(&game->player, amount);

    if (gain > 0)
        emit_notice(game, (struct notice){NOTICE_HEALED, .amount = gain, .at = game->player.at});
}
