/* The player's commands: when each is refused, and what it does. */
#include "rules/command.h"

#include <string.h>

#include "rules/combat.h"
#include "rules/doors.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/movement.h"
#include "rules/player_map.h"
#include "rules/turn.h"
#include "rules/upgrades.h"

static enum refusal check_step(const struct game *game, struct command command)
{
    if ((unsigned)command.direction >= GR_DIRECTIONS)
        return REFUSED_NO_COMMAND;
    if (is_diagonal(command.direction) && game_level(game)->moves == GR_MOVES_4)
        return REFUSED_NO_DIAGONALS;

    const gr_point to = gr_neighbour(game->player.at, command.direction);
    const enum passage passage = passage_from(&game->grids, game->player.at, command.direction);
    /* An unseen wall is refused as a corner, since a corner is all that the player can see. */
    if (passage == PASSAGE_SOLID && (!is_diagonal(command.direction) || player_has_seen(game, to)))
        return REFUSED_SOLID;
    if (passage == PASSAGE_SOLID || passage == PASSAGE_OUT_OF_REACH)
        return REFUSED_CORNER;

    const struct item_kind *key = entry_for(game, &game->player, to).key;
    return key && inventory_count(&game->player, key) == 0 ? REFUSED_LOCKED : ACCEPTED;
}

static int32_t step(struct game *game, struct command command)
{
    const gr_point to = gr_neighbour(game->player.at, command.direction);
    struct actor *monster = game_monster_at(game, to);
    if (monster && monster->side != game->player.side) {
        player_attacks(game, monster, game->player.damage);
        return 1;
    }

    const int32_t turns = entry_for(game, &game->player, to).turns;
    if (monster)
        swap_actors(game, monster, &game->player);
    else
        move_actor(game, &game->player, to);
    return turns;
}

static int32_t stand(struct game *game, struct command command)
{
    (void)game;
    (void)command;
    return 1;
}

static enum refusal check_descend(const struct game *game, struct command command)
{
    (void)command;
    if (!terrain_is_exit(floor_terrain(game->floor, game->player.at)))
        return REFUSED_NO_EXIT;
    return game->prizes > 0 ? REFUSED_EXIT_SHUT : ACCEPTED;
}

/* It takes a turn, but the monsters of the next floor do not get it. */
static int32_t descend(struct game *game, struct command command)
{
    (void)command;
    game->turn++;
    if ((size_t)game->depth == game->adventure->levels.count) {
        game->fate = FATE_WON;
        emit_notice(game, (struct notice){NOTICE_WON, .at = game->player.at});
    } else {
        game_descend_to(game, game->depth + 1);
    }
    return 0;
}

static enum refusal check_close(const struct game *game, struct command command)
{
    (void)command;
    return has_door_to_shut(game, WHEN_CLOSED) ? ACCEPTED : REFUSED_NO_DOOR;
}

static int32_t close_doors(struct game *game, struct command command)
{
    (void)command;
    shut_doors(game, WHEN_CLOSED);
    return 1;
}

static enum refusal check_use(const struct game *game, struct command command)
{
    if (command.slot >= game->player.inventory.count)
        return REFUSED_NO_ITEM;
    return item_check(game, game->player.inventory.at[command.slot].kind, command.target);
}

static int32_t use(struct game *game, struct command command)
{
    const struct item_stack used =
        inventory_take(&game->player, game->player.inventory.at[command.slot].kind, 1);
    item_use(game, used.kind, command.target);
    return 1;
}

static enum refusal check_choose(const struct game *game, struct command command)
{
    return command.slot < game->offers.count ? ACCEPTED : REFUSED_NO_OFFER;
}

static int32_t choose(struct game *game, struct command command)
{
    take_offer(game, command.slot);
    return 0;
}

static const struct {
    enum refusal (*check)(const struct game *game, struct command command); /* NULL: any time */
    int32_t (*apply)(struct game *game, struct command command); /* gives the turns that it took */
} commands[COMMAND_TYPE_COUNT] = {
    [COMMAND_STEP] = {check_step, step},
    [COMMAND_WAIT] = {NULL, stand},
    [COMMAND_DESCEND] = {check_descend, descend},
    [COMMAND_CLOSE] = {check_close, close_doors},
    [COMMAND_USE] = {check_use, use},
    [COMMAND_CHOOSE] = {check_choose, choose},
};

/* Updates the player's map. Sightings go in at `first`, ahead of what the monsters then did. */
static void look_around(struct game *game, size_t first)
{
    const size_t told = game->notices.count;
    player_map_update(game);
    const size_t sightings = game->notices.count - told;
    if (sightings == 0 || first == told)
        return;

    struct notice *notices = game->notices.at;
    struct notice *moved = gr_allocate(sightings, sizeof *moved);
    memcpy(moved, notices + told, sightings * sizeof *moved);
    memmove(notices + first + sightings, notices + first, (told - first) * sizeof *moved);
    memcpy(notices + first, moved, sightings * sizeof *moved);
    free(moved);
}

enum refusal game_check(const struct game *game, struct command command)
{
    if ((unsigned)command.type >= COMMAND_TYPE_COUNT)
        return REFUSED_NO_COMMAND;
    if (game->fate != FATE_PLAYING)
        return REFUSED_GAME_OVER;
    return commands[command.type].check ? commands[command.type].check(game, command) : ACCEPTED;
}

enum refusal game_apply(struct game *game, struct command command)
{
    if (view_is_lazy(game) && command.type != COMMAND_STEP)
        vision_look_around(game);

    const enum refusal refusal = game_check(game, command);
    if (refusal != ACCEPTED)
        return refusal;
    game->notices.count = 0;
    const int32_t turns = commands[command.type].apply(game, command);
    const size_t own_notices = game->notices.count;
    pass_time(game, turns);
    look_around(game, own_notices);
    return ACCEPTED;
}
