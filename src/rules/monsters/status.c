/* Puts monsters to sleep, holds them up, changes them and removes them. */
#include "rules/monsters/status.h"

#include "rules/monsters/active_set.h"
#include "rules/vision.h"

enum { LONGEST_DELAY = 200 };

void remove_monster(struct game *game, struct actor *monster)
{
    active_set_add(game, monster);
    monster->hp = 0;
    cell_index_set(&game->monster_cells, monster->at, 0);
    touch_cell(game, monster->at);
}

void transform_monster(struct game *game, struct actor *monster, const struct monster_kind *kind)
{
    const bool stays_hunting =
        is_foe(monster) && kind->side == SIDE_FOE && monster->state == STATE_HUNTING;

    emit_if_seen(game, monster, (struct notice){NOTICE_BECAME, .what = &kind->info});
    active_set_add(game, monster);
    monster->kind = kind;
    monster->side = kind->side;
    monster->target = PLAYER_ID;
    monster->hp = monster->max_hp = kind->hp;
    monster->damage = kind->damage;
    monster->state = stays_hunting ? STATE_HUNTING : starting_state(kind, kind->state);
    monster->energy = -kind->speed;
    monster->oblivious = monster->cooldown = monster->steps_at_heels = 0;
    monster->aiming = monster->felled = false;
    game->has_friends |= kind->side == SIDE_FRIEND;
}

int32_t turns_out_of_action(const struct actor *monster)
{
    if (monster->state == STATE_ASLEEP)
        return monster->oblivious;
    return monster->energy < 0 && monster->kind->speed > 0 ? -monster->energy / monster->kind->speed
                                                           : 0;
}

/* Waking ends any delay, so the sleep lasts as long as that would have. */
static void put_to_sleep(struct game *game, struct actor *monster, int32_t turns)
{
    active_set_add(game, monster);
    monster->oblivious = GR_MAX(turns + 1, is_dazed(monster) ? turns_out_of_action(monster) : 0);
    monster->state = STATE_ASLEEP;
    monster->aiming = false;
    monster->steps_at_heels = 0;
}

void lull_monster(struct game *game, struct actor *monster, int32_t turns)
{
    emit_if_seen(game, monster, (struct notice){.type = NOTICE_LULLED});
    put_to_sleep(game, monster, turns);
}

void fell_monster(struct game *game, struct actor *monster)
{
    const bool is_seen = is_watched(game, monster); /* once it is down, the dark may hide it */

    monster->hp = monster->max_hp;
    put_to_sleep(game, monster, monster->kind->recovers);
    if (is_seen)
        emit_notice(game, (struct notice){NOTICE_FELLED, &monster->kind->info,
                                          .amount = monster->oblivious - 1, .at = monster->at});
    monster->felled = true;
    monster->energy = GR_MIN(monster->energy, 0); /* it may be felled between two of its actions */
}

/* It keeps the longer of two delays, so that they cannot be piled up. */
void delay_monster(struct game *game, struct actor *monster, int32_t turns)
{
    active_set_add(game, monster);
    monster->energy = GR_MIN(monster->energy, -GR_MIN(turns, LONGEST_DELAY) * monster->kind->speed);
    monster->aiming = false;
    monster->steps_at_heels = 0;
}

void prolong_delay(struct game *game, struct actor *monster, int32_t turns)
{
    const int32_t total = turns_out_of_action(monster) + turns;

    if (monster->state == STATE_ASLEEP)
        monster->oblivious = GR_MAX(monster->oblivious, GR_MIN(total, LONGEST_DELAY));
    else
        delay_monster(game, monster, total);
}

void daze_monster(struct game *game, struct actor *monster, int32_t turns)
{
    if (monster->state == STATE_ASLEEP || monster->kind->speed == 0)
        return;
    delay_monster(game, monster, turns);
    emit_if_seen(game, monster, (struct notice){NOTICE_DAZED, .amount = turns});
}
