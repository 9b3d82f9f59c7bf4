/* An actor's health, talents and way of moving. */
#include "rules/actor.h"

#include "gridrogue/kit.h"
#include "rules/inventory.h"

static const struct monster_kind player_kind = {
    .info = {.id = "player", .name = "you", .description = "", .shown = '@'},
    .speed = TURN_ENERGY,
    .gait = GAIT_WALK,
};

struct actor player_blank(void)
{
    return (struct actor){.kind = &player_kind, .side = SIDE_FRIEND, .state = STATE_WANDERING};
}

struct actor player_new(const struct level *level)
{
    struct actor player = player_blank();

    player.hp = player.max_hp = level->player.hp;
    player.damage = level->player.damage;
    player.breath = player.max_breath = level->player.breath;
    player.hearing = level->player.hearing;
    GR_LIST_EACH (listed, level->player.items)
        inventory_add(&player,
                      (struct item_stack){&level->items.at[listed->symbol.index], listed->amount});
    return player;
}

struct actor monster_new(const struct monster_kind *kind, gr_point at, enum monster_state state)
{
    return (struct actor){.kind = kind, .at = at, .hp = kind->hp, .state = state, .goal = at};
}

struct actor actor_copy(const struct actor *actor)
{
    struct actor copy = *actor;

    copy.slots = (gr_table){0};
    GR_LIST_UNSHARE(copy.inventory);
    GR_LIST_UNSHARE(copy.upgrades);
    return copy;
}

void actor_free(struct actor *actor)
{
    gr_table_free(&actor->slots);
    free(actor->inventory.at);
    free(actor->upgrades.at);
}

static bool upgrade_works(const struct actor *actor, size_t index)
{
    return index < MOST_CONDITIONAL_UPGRADES ? !(actor->idle_upgrades >> index & 1)
                                             : actor->upgrades.at[index]->conditions.count == 0;
}

int32_t actor_talent(const struct actor *actor, enum talent talent)
{
    int32_t power = 0;

    for (size_t i = 0; i < actor->upgrades.count; i++)
        if (actor->upgrades.at[i]->talent == talent && upgrade_works(actor, i))
            power += actor->upgrades.at[i]->power;
    return power;
}

struct mover actor_mover(const struct actor *actor)
{
    return (struct mover){.gait = actor->kind->gait,
                          .opens_locks = is_player(actor),
                          .light_feet = actor_talent(actor, TALENT_LIGHT_FEET) > 0,
                          .wading = actor_talent(actor, TALENT_WADING)};
}

int32_t actor_heal(struct actor *actor, int32_t amount)
{
    const int32_t gain = GR_MIN(amount, actor->max_hp - actor->hp);

    actor->hp += gain;
    return gain;
}

bool actor_lose_health(struct actor *actor, int32_t amount)
{
    actor->hp = GR_MAX(actor->hp - amount, 0);
    return actor->hp == 0;
}

int compare_handles(const void *left, const void *right)
{
    const actor_id a = *(const actor_id *)left, b = *(const actor_id *)right;
    return (a > b) - (a < b);
}
