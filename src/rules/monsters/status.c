/* Puts monsters to sleep, holds them up, changes them and removes them. */
#include "rules/monsters/status.h"

#include "rules/monsters/active_set.h"
#include "rules/vision.h"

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

static void put_to_sleep(struct game *game, struct actor *monster, int32_t turns)
{
    active_set_add(game, monster);
    monster->state = STATE_ASLEEP;
    monster->oblivious = turns + 1;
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
    monster->hp = monster->max_hp;
    emit_if_seen(game, monster, (struct notice){NOTICE_FELLED, .amount = monster->kind->recovers});
    put_to_sleep(game, monster, monster->kind->recovers);
    monster->felled = true;
    monster->energy = GR_MIN(monster->energy, 0); /* it may be felled between two of its actions */
}

/* It keeps the longer of two delays, so that they cannot be piled up. */
void delay_monster(struct game *game, struct actor *monster, int32_t turns)
{
    enum { LONGEST_DELAY = 200 };

    active_set_add(game, monster);
    monster->energy = GR_MIN(monster->energy, -GR_MIN(turns, LONGEST_DELAY) * monster->kind->speed);
    monster->aiming = false;
    monster->steps_at_heels = 0;
}

void daze_monster(struct game *game, struct actor *monster, int32_t turns)
{
    if (monster->state == STATE_ASLEEP || monster->kind->speed == 0)
        return;
    delay_monster(game, monster, turns);
    emit_if_seen(game, monster, (struct notice){NOTICE_DAZED, .amount = turns});
}
