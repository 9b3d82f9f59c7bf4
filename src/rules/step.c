/* What the player's step meets, and what comes of that. */
#include "rules/step.h"

#include "rules/combat.h"
#include "rules/doors.h"
#include "rules/inventory.h"
#include "rules/monsters/senses.h"
#include "rules/movement.h"
#include "rules/objects.h"
#include "rules/player_map.h"
#include "rules/triggers.h"

/* Whether the terrain lets the player in, whatever is on it. */
static enum refusal check_terrain(const struct game *game, gr_direction direction)
{
    const gr_point to = gr_neighbour(game->player.at, direction);
    const enum passage passage = passage_from(&game->grids, game->player.at, direction);

    /* An unseen wall is refused as a corner, since a corner is all that the player can see. */
    if (passage == PASSAGE_SOLID &&
        (crosses_side(game->floor, direction) || player_has_seen(game, to)))
        return REFUSED_SOLID;
    if (passage == PASSAGE_SOLID || passage == PASSAGE_OUT_OF_REACH)
        return REFUSED_CORNER;

    const struct item_kind *key = entry_for(game, &game->player, to).key;
    return key && inventory_count(&game->player, key) == 0 ? REFUSED_LOCKED : ACCEPTED;
}

bool answers_a_bump(const struct game *game, const struct kind_info *bumped)
{
    return (bumped->says && *bumped->says) || trigger_would_fire(game, TRIGGER_BUMP, bumped->id);
}

bool lets_player_past(const struct game *game, const struct actor *monster)
{
    return (!is_foe(monster) || is_felled(monster)) && monster->kind->speed > 0 &&
           entry_for(game, monster, game->player.at).turns > 0;
}

enum refusal step_check(const struct game *game, struct command command)
{
    const gr_direction direction = command.direction;

    if ((unsigned)direction >= GR_DIRECTIONS)
        return REFUSED_NO_COMMAND;
    if (is_diagonal(direction) && game_level(game)->moves == GR_MOVES_4)
        return REFUSED_NO_DIAGONALS;
    if (!has_neighbour(game->floor, direction))
        return REFUSED_NO_SUCH_SIDE;

    const gr_point to = gr_neighbour(game->player.at, direction);
    const struct terrain_kind *terrain = floor_terrain(game->floor, to);
    const struct actor *monster = game_monster_at(game, to);
    const enum refusal refusal = check_terrain(game, direction);

    if (refusal != ACCEPTED) {
        const bool answers = terrain_is_secret(terrain) || answers_a_bump(game, &terrain->info);
        const bool touches =
            floor_contains(game->floor, to) && can_touch(&game->grids, game->player.at, to);
        return answers && touches ? ACCEPTED : refusal;
    }
    if (game_object_at(game, to) && !crosses_side(game->floor, direction))
        return REFUSED_PUSH_DIAGONAL;
    if (game_object_at(game, to) && !has_room_for_object(game, gr_neighbour(to, direction)))
        return REFUSED_PUSH_BLOCKED;
    if (monster && !is_foe(monster) && !lets_player_past(game, monster) &&
        !answers_a_bump(game, &monster->kind->info))
        return REFUSED_IN_THE_WAY;
    return ACCEPTED;
}

/* The bump comes where the character ends up, so that an event can change just that one. */
static int32_t meet_character(struct game *game, struct actor *character)
{
    const bool passes = lets_player_past(game, character);
    const int32_t turns = passes ? entry_for(game, &game->player, character->at).turns : 1;

    character->met |= game->monsters_aside;
    if (character->state == STATE_ASLEEP)
        monster_alert(game, character, character->at);
    emit_text(game, &character->kind->info, character->kind->info.says);
    if (passes) {
        emit_notice(game,
                    (struct notice){NOTICE_PASSED, &character->kind->info, .at = character->at});
        swap_actors(game, character, &game->player);
    }
    raise_trigger_at(game, TRIGGER_BUMP, character->kind->info.id, character->at);
    return turns;
}

static void push(struct game *game, struct object *object, gr_direction direction)
{
    const gr_point from = object->at;

    object_move(game, object, gr_neighbour(from, direction));
    emit_notice(game, (struct notice){NOTICE_MOVED_OBJECT, .what = &object->kind->info,
                                      .from = from, .at = object->at});
    move_actor(game, &game->player, from);
}

int32_t step_apply(struct game *game, struct command command)
{
    const gr_point to = gr_neighbour(game->player.at, command.direction);
    const struct terrain_kind *terrain = floor_terrain(game->floor, to);
    struct actor *monster = game_monster_at(game, to);
    int32_t turns = 1;

    if (terrain->cost == 0)
        raise_trigger_at(game, TRIGGER_BUMP, terrain->info.id, to);
    if (terrain->cost == 0 && check_terrain(game, command.direction) != ACCEPTED) {
        emit_text(game, &terrain->info, terrain->info.says);
        reveal_secret(game, to);
    } else if (monster && is_felled(monster) && lets_player_past(game, monster)) {
        turns = entry_for(game, &game->player, to).turns;
        emit_notice(game, (struct notice){NOTICE_PASSED, &monster->kind->info, .at = to});
        swap_actors(game, monster, &game->player);
    } else if (monster && is_foe(monster)) {
        raise_trigger_at(game, TRIGGER_BUMP, monster->kind->info.id, to);
        player_attacks(game, monster, game->player.damage);
    } else if (monster) {
        turns = meet_character(game, monster);
    } else if (game_object_at(game, to)) {
        push(game, game_object_at(game, to), command.direction);
    } else {
        turns = entry_for(game, &game->player, to).turns;
        move_actor(game, &game->player, to);
    }
    return turns;
}
