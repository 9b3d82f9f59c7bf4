/* How friends and neutral monsters follow, fight and pass the time. */
#include "rules/monsters/characters.h"

#include "rules/aside.h"
#include "rules/combat.h"
#include "rules/monsters/pathing.h"
#include "rules/monsters/wander_search.h"
#include "rules/movement.h"
#include "rules/placement.h"
#include "rules/vision.h"

enum {
    AT_HAND = 3,    /* steps */
    FIGHT_REACH = 4 /* how far a friend goes out of its way for a foe that the player can see */
};

static bool fights(const struct actor *character)
{
    return character->side == SIDE_FRIEND && character->damage > 0;
}

static bool is_following(const struct actor *character)
{
    return character->kind->follows && character->met;
}

struct actor *monster_in_reach(const struct game *game, const struct actor *striker, enum side side)
{
    DIRECTIONS_EACH (direction) {
        struct actor *other = game_monster_at(game, gr_neighbour(striker->at, direction));
        if (other && other->side == side && other->state != STATE_ASLEEP &&
            can_touch(&game->grids, striker->at, other->at))
            return other;
    }
    return NULL;
}

static const struct actor *foe_to_go_for(const struct game *game, const struct actor *friend)
{
    GR_LIST_EACH (id, game->active) {
        const struct actor *foe = game_actor(game, *id);
        if (foe->hp > 0 && is_foe(foe) && foe->state == STATE_HUNTING &&
            steps_between(game->floor, friend->at, foe->at) <= FIGHT_REACH &&
            monster_in_view(game, foe))
            return foe;
    }
    return NULL;
}

void character_perceive(struct game *game, struct actor *character)
{
    const struct actor *foe = fights(character) && monster_in_view(game, character)
                                  ? foe_to_go_for(game, character)
                                  : NULL;

    character->target = foe ? foe->id : PLAYER_ID;
    if (foe || is_following(character))
        character->goal = target_of(game, character)->at;
}

void character_act(struct game *game, struct actor *character, const struct move_plan *move)
{
    struct actor *foe = fights(character) ? monster_in_reach(game, character, SIDE_FOE) : NULL;

    if (foe)
        monster_attacks(game, character, foe, NOTICE_STRUCK, character->damage);
    else if (character->target == PLAYER_ID && !is_following(character))
        monster_wander(game, character, move);
    else if (!can_touch(&game->grids, character->at, character->goal))
        take_step(game, character, move);
}

static bool walks_to_player(const struct game *game, const struct actor *monster, gr_point from,
                            int32_t steps)
{
    if (steps_between(game->floor, from, game->player.at) > steps)
        return false;
    if (can_touch(&game->grids, from, game->player.at))
        return true;
    DIRECTIONS_EACH (direction) {
        const gr_point next = gr_neighbour(from, direction);
        if (can_touch(&game->grids, from, next) && entry_for(game, monster, next).turns > 0 &&
            !game_object_at(game, next) && walks_to_player(game, monster, next, steps - 1))
            return true;
    }
    return false;
}

bool is_at_hand(const struct game *game, const struct actor *monster)
{
    if (monster->hp == 0 || monster->state == STATE_ASLEEP)
        return false;
    return walks_to_player(game, monster, monster->at, AT_HAND) ||
           (game->monsters_aside && monster->kind->follows && monster->kind->speed > 0 &&
            could_have_followed(game, monster));
}

bool would_come_along(const struct game *game, const struct actor *monster)
{
    if (!monster->kind->follows || !is_at_hand(game, monster))
        return false;
    return !is_foe(monster) ||
           (!game->monsters_aside && monster->state == STATE_HUNTING && !is_dazed(monster) &&
            can_touch(&game->grids, monster->at, game->player.at));
}

void bring_follower(struct game *game, struct actor follower)
{
    gr_point cell;

    if (game->monsters.count == MAX_MONSTERS || !find_room_near_player(game, follower.kind, &cell))
        return;

    struct actor *brought =
        game_actor(game, spawn_monster(game, follower.kind, cell,
                                       is_foe(&follower) ? STATE_HUNTING : STATE_WANDERING));
    brought->hp = follower.hp;
    brought->loot = follower.loot;
    brought->met = true;
    brought->energy = is_foe(brought) ? -brought->kind->speed : 0;
    emit_notice(game, (struct notice){is_foe(&follower) ? NOTICE_PURSUED : NOTICE_FOLLOWED,
                                      &follower.kind->info, .at = cell});
}
